import type { Evidence, Report } from '../evidence/evidence.js';
import { EXPIRY_BIN } from '../history/history.js';
import { readerText, recordText, sentence, timeText } from '../story/wording.js';

/** Lasting TTLs are whole days, so this tells them apart and allows for slow writes and wrong clocks. */
const SLACK_MS = 12 * 3_600_000;

/** A record that was put with a lasting TTL keeps its expiry through increments, jobs, moves and backups. */
export function checkExpiriesKept({ history }: Evidence, report: Report): void {
  const put = new Set(
    history.operations.flatMap(({ record, request }) => ('lasts' in request ? record : [])),
  );
  if (put.size === 0) return;
  const when = (ms: number): string =>
    ms ? `on ${new Date(ms).toISOString().slice(0, 10)}` : 'never';
  for (const reader of history.scans) {
    const { record: records, bins, expiryMs, order, atMs } = reader.deliveries;
    for (const [i, record] of records.entries()) {
      const due = bins[i][EXPIRY_BIN];
      if (!put.has(record) || typeof due !== 'number' || Math.abs(expiryMs[i] - due) < SLACK_MS)
        continue;
      const text =
        `${readerText(reader)} delivered ${recordText(history.records[record])} at ${timeText(atMs[i])} ` +
        `to expire ${when(expiryMs[i])}, although it was put to expire ${when(due)}`;
      report.violation({
        kind: 'wrong-expiry',
        reader,
        describe: () => ({ message: sentence(text), record, decisive: [order[i]] }),
      });
    }
  }
}
