import type { Evidence, Report } from '../evidence/evidence.js';
import { mayMatchDuring } from '../filters/wanted.js';
import { covers } from '../history/targets.js';
import { timeText } from '../story/wording.js';

/** A record that matched throughout a count must be in it, and one that never did must not. */
export function checkCounts(evidence: Evidence, report: Report): void {
  const { counts, records, jobs } = evidence.history;
  for (const { name, set: target, pushdown, count, started, order, atMs } of counts) {
    const during = { from: started.order, to: order };
    const mayMatch = mayMatchDuring(evidence, pushdown, during, jobs);
    let [least, most] = [0, 0];
    records.forEach(({ set }, record) => {
      if (!covers(target, set)) return;
      const matches = evidence.changes
        .statesDuring(record, during)
        .map((state) => mayMatch(record, state));
      if (matches.every((match) => match === true)) least++;
      if (matches.some((match) => match !== false)) most++;
    });
    if (count >= least && count <= most) continue;
    const right = least < most ? `from ${least} to ${most}` : least;
    report.violation({
      kind: 'wrong-count',
      describe: () => ({
        message: `"${name}" counted ${count} records at ${timeText(atMs)}, and there were ${right}.`,
      }),
    });
  }
}
