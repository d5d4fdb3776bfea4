import type { Evidence, Report } from '../evidence/evidence.js';
import { countText } from '../story/wording.js';

/** A partition is lost only when more copies were destroyed than the cluster was set to survive. */
export function checkLostPartitions(
  { history, finalState, losses }: Evidence,
  report: Report,
): void {
  const { replicas, minCopies } = history.shape;
  const setting = `${countText(replicas, 'replica')}, min-copies ${minCopies ?? 'at its default'}`;
  for (const [partition, { beyondTolerance, destroyed }] of losses) {
    if (beyondTolerance && finalState.expectLoss) continue;
    const nodes = destroyed.map(({ node }) => node).join(' and ');
    const copies = destroyed.length === 1 ? 'copy' : 'copies';
    const message = beyondTolerance
      ? `Partition ${partition} lost more copies than the cluster was set to survive (${setting}): ` +
        `faults destroyed its ${copies} on ${nodes}. Space the faults out, add replicas, or have ` +
        'the scenario expect the loss.'
      : `Partition ${partition} was lost although the cluster (${setting}) should have survived: ` +
        `faults destroyed ${nodes ? `only its ${copies} on ${nodes}` : 'none of its copies'}.`;
    report.violation({
      kind: beyondTolerance ? 'too-many-copies-lost' : 'lost-within-tolerance',
      describe: () => ({ message, partition, decisive: destroyed.map(({ order }) => order) }),
    });
  }
  if (finalState.expectLoss && losses.size === 0) {
    report.violation({
      kind: 'expected-loss-missing',
      describe: () => ({ message: 'The scenario expects partitions to be lost, and none was.' }),
    });
  }
}
