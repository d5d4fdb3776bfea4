import type { Evidence, Report } from '../evidence/evidence.js';
import { countText, listText, sentence, timeText } from '../story/wording.js';

export function checkClusterSettles(evidence: Evidence, report: Report): void {
  const { finalState } = evidence;
  if (finalState.settled?.ok) checkCopyCounts(evidence, report);
  if (!finalState.settled || finalState.settled.ok) return;
  const { detail, partitions = [] } = finalState.settled;
  const partition = partitions.find((one) => !finalState.lost?.includes(one));
  if (partitions.length > 0 && partition === undefined) return;
  const text = `the cluster did not settle after the faults were healed${detail ? `: ${detail}` : ''}`;
  const open = unsettledPartitions(evidence);
  const which = open.size > 0 ? ` Unsettled: ${listText([...open.values()])}.` : '';
  report.violation({
    kind: 'not-settled',
    describe: () => ({
      message: `${sentence(text)}${which}`,
      partition: partition ?? [...open.keys()].at(0),
    }),
  });
}

/** What the last map and the last step of each migration leave undone, by partition. */
function unsettledPartitions({ history, finalState }: Evidence): Map<number, string> {
  const { assignments, transitions, shape } = history;
  const open = new Map<number, string>();
  for (const { partition, inSync, atMs } of new Map(
    assignments.map((seen) => [seen.partition, seen]),
  ).values()) {
    if (inSync.length >= shape.replicas || finalState.lost?.includes(partition)) continue;
    const nodes = inSync.map(({ node }) => node).join(' and ');
    open.set(
      partition,
      `partition ${partition} is in sync only on ${nodes}, as of ${timeText(atMs)}`,
    );
  }
  const migrations = transitions.filter(({ transition }) => transition.machine === 'migration');
  for (const { transition, atMs } of new Map(
    migrations.map((seen) => [seen.transition.partition, seen]),
  ).values()) {
    const { partition, target, to } = transition;
    if (partition === undefined || to === 'done') continue;
    if (to === 'aborted' && !open.has(partition)) continue;
    const tries = migrations.filter(
      (seen) => seen.transition.partition === partition && seen.transition.to === 'aborted',
    ).length;
    const after = tries > 0 ? `, after ${countText(tries, 'aborted attempt')}` : '';
    const state = `its copy to ${target} entered "${to}" at ${timeText(atMs)}${after}`;
    open.set(
      partition,
      `${open.get(partition) ?? `partition ${partition} is moving`}, and ${state}`,
    );
  }
  return open;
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
