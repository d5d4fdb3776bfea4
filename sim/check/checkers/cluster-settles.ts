import type { Evidence, Report } from '../evidence/evidence.js';
import { countText, sentence } from '../story/wording.js';

export function checkClusterSettles(evidence: Evidence, report: Report): void {
  const { finalState } = evidence;
  if (finalState.settled?.ok) checkCopyCounts(evidence, report);
  if (!finalState.settled || finalState.settled.ok) return;
  const { detail, partitions = [] } = finalState.settled;
  const partition = partitions.find((one) => !finalState.lost?.includes(one));
  if (partitions.length > 0 && partition === undefined) return;
  const text = `the cluster did not settle after the faults were healed${detail ? `: ${detail}` : ''}`;
  report.violation({
    kind: 'not-settled',
    describe: () => ({ message: sentence(text), partition }),
  });
}

/** The coordinator's word that it has settled is not enough. */
function checkCopyCounts({ history, finalState }: Evidence, report: Report): void {
  const { replicas } = history.shape;
  const held = new Map<number, number>();
  for (const { partition } of finalState.copies ?? [])
    held.set(partition, (held.get(partition) ?? 0) + 1);
  for (const [partition, copies] of held) {
    if (copies >= replicas) continue;
    const message =
      `The cluster says that it has settled, but partition ${partition} has ${copies} of its ` +
      `${countText(replicas, 'replica')} in sync.`;
    report.violation({ kind: 'not-settled', describe: () => ({ message, partition }) });
  }
}
