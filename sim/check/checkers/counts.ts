import type { Evidence, Report } from '../evidence.js';
import { wantedBy } from '../filters/wanted.js';
import { timeText } from '../story/wording.js';
import { covers } from '../targets.js';

/** A record that nobody has tried to write must be counted if it matches. Any other may be. */
export function checkCounts(evidence: Evidence, report: Report): void {
  for (const { name, set: target, narrowing, count, order, atMs } of evidence.history.counts) {
    const wanted = wantedBy(evidence, narrowing);
    const readsVersions = narrowing.where !== undefined || narrowing.modifiedAfterMs !== undefined;
    const jobs = evidence.history.jobs.filter(({ started }) => started.order < order);
    let [least, doubtful] = [0, 0];
    evidence.history.records.forEach(({ set, loaded }, record) => {
      if (!covers(target, set)) return;
      const mayDiffer =
        evidence
          .operationsOn(record)
          .some(({ request, invoked }) => request.type !== 'get' && invoked.order < order) ||
        evidence.history.truncations.some(
          (each) => each.set === set && each.invoked.order < order,
        ) ||
        (readsVersions && jobs.some((job) => covers(job.set, set))) ||
        (evidence.losses.size > 0 && evidence.losses.has(evidence.partitionOf(record)));
      const matches = mayDiffer ? undefined : loaded !== undefined && wanted(record, loaded);
      if (matches === undefined) doubtful++;
      else if (matches) least++;
    });
    if (count >= least && count <= least + doubtful) continue;
    const right = doubtful > 0 ? `from ${least} to ${least + doubtful}` : least;
    report.violation({
      kind: 'wrong-count',
      describe: () => ({
        message: `"${name}" counted ${count} records at ${timeText(atMs)}, and there were ${right}.`,
      }),
    });
  }
}
