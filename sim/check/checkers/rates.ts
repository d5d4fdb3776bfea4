import type { Evidence, Report } from '../evidence/evidence.js';
import { readerText, sentence, timeText } from '../story/wording.js';

/** A scan hands over its records in slices, the first at once, and its timers count whole ms. */
const LEAD_SECONDS = 0.02;

/** A throttled scan may catch up after a delay, but is never ahead of its rate. */
export function checkRates({ history }: Evidence, report: Report): void {
  for (const reader of history.scans) {
    const { atMs, order } = reader.deliveries;
    for (const [index, stretch] of reader.stretches.entries()) {
      const end = reader.stretches[index + 1]?.deliveries ?? atMs.length;
      const changes = history.rateChanges.filter(({ scan }) => scan === stretch.scan);
      for (let i = stretch.deliveries; i < end; i++) {
        let { rps } = stretch;
        // The history does not say when a change reached the scan, so the highest rate counts.
        for (const change of changes) if (change.order < order[i]) rps = Math.max(rps, change.rps);
        const seconds = (atMs[i] - stretch.atMs) / 1000;
        const count = i - stretch.deliveries + 1;
        if (count <= rps * (seconds + LEAD_SECONDS) + 1) continue;
        const text =
          `${readerText(reader)} delivered ${count} records from ${timeText(stretch.atMs)} to ` +
          `${timeText(atMs[i])}, which is more than ${rps} a second`;
        report.violation({ kind: 'rate-exceeded', describe: () => ({ message: sentence(text) }) });
        break;
      }
    }
  }
}
