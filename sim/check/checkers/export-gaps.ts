import type { Evidence, Report } from '../evidence/evidence.js';
import { readerText, recordText, sentence } from '../story/wording.js';

/** For clocks that count whole milliseconds. */
const SLACK_MS = 1;

/**
 * An incremental export asks for what was stamped after the last one began. So a scan must show
 * every write with an earlier stamp, even one that was not yet acknowledged.
 */
export function checkExportGaps({ history, changes, updateTimes }: Evidence, report: Report): void {
  const apartMs = history.faults.reduce(
    (sum, { skew }) => sum + Math.abs(skew?.offsetMs ?? 0),
    SLACK_MS,
  );
  for (const scan of history.scans) {
    const { clockMs, started, deliveries } = scan;
    if (clockMs === undefined) continue;
    for (const [i, record] of deliveries.record.entries()) {
      const [generation, order] = [deliveries.generation[i] ?? Infinity, deliveries.order[i]];
      const life = changes.lifeOf(record, { from: started.order, to: order });
      const missed = updateTimes
        .sightingsOf(record)
        .find(
          (one) =>
            one.life === life &&
            one.generation > generation &&
            one.lastUpdateMs < clockMs - apartMs,
        );
      if (!missed) continue;
      report.violation({
        kind: 'export-gap',
        describe: () => ({
          message: sentence(
            `${readerText(scan)} delivered generation ${generation} of ${recordText(history.records[record])}, ` +
              `although generation ${missed.generation} was stamped ${Math.round(clockMs - missed.lastUpdateMs)} ms ` +
              'before it began. A scan of what has changed since would miss that write too',
          ),
          record,
          decisive: [started.order, order, missed.order],
        }),
      });
    }
  }
}
