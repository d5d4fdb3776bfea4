import type { Evidence, Report } from '../evidence/evidence.js';
import type { Sighting } from '../evidence/update-times.js';
import { readerText, recordText, sentence } from '../story/wording.js';

/** An incremental export would miss a write that is stamped before the version that it replaces. */
export function checkUpdateTimes(evidence: Evidence, report: Report): void {
  for (const [record, sightings] of evidence.updateTimes.entries()) {
    if (sightings.length < 2) continue;
    const ordered = sightings.toSorted(
      (one, other) =>
        one.life - other.life ||
        one.generation - other.generation ||
        other.lastUpdateMs - one.lastUpdateMs,
    );
    const at = ordered.findIndex(
      (one, i) =>
        one.life === ordered[i - 1]?.life && one.lastUpdateMs < ordered[i - 1].lastUpdateMs,
    );
    if (at < 0) continue;
    const [before, after] = [ordered[at - 1], ordered[at]];
    const text = ({ scan, generation }: Sighting): string =>
      `generation ${generation}, as ${readerText(scan)} delivered it`;
    report.violation({
      kind: 'update-time-went-back',
      describe: () => ({
        message: sentence(
          `the update time of ${recordText(evidence.history.records[record])} is ` +
            `${before.lastUpdateMs - after.lastUpdateMs} ms earlier in ${text(after)}, than in ${text(before)}`,
        ),
        record,
        decisive: [before.order, after.order],
      }),
    });
  }
}
