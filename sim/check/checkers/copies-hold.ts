// Recovery repairs a copy that has lost a batch, so by the end of a run nothing shows that for a
// while one more failure would have lost an acknowledged write.

import type { Evidence, Report } from '../evidence/evidence.js';
import type { AssignmentSeen } from '../history/history.js';
import { timeText } from '../story/wording.js';

/** A batch that a primary has applied, and so may have acknowledged. */
interface Applied {
  readonly seq: number;
  readonly assignment: AssignmentSeen;
}

/** Every in-sync copy holds each batch that a primary has applied. */
export function checkCopiesHold({ history }: Evidence, report: Report): void {
  const assignments = new Map(
    history.assignments.map((seen) => [`${seen.partition} ${seen.epoch}`, seen]),
  );
  const newest = new Map<number, Applied>();
  const told = new Set<string>();
  for (const { partition, copies, occasion, order, atMs } of history.copies) {
    for (const { storageId, fence, epoch, seq } of copies) {
      const assignment = assignments.get(`${partition} ${epoch}`);
      // Past its own epoch, a primary may have been handed a batch that it never applied.
      if (fence !== epoch || assignment?.primary.storageId !== storageId) continue;
      if (epoch >= (newest.get(partition)?.assignment.epoch ?? 0))
        newest.set(partition, { seq, assignment });
    }
    const applied = newest.get(partition);
    if (!applied?.seq) continue;
    const { epoch, origin, primary } = applied.assignment;
    for (const { node, storageId, fence, complete, seq } of copies) {
      if ((complete && seq >= applied.seq) || told.has(`${partition} ${node}`)) continue;
      const own = assignments.get(`${partition} ${Math.max(fence, epoch)}`);
      if (own?.origin !== origin || !own.inSync.some((member) => member.storageId === storageId))
        continue;
      const isHarmed = history.faults.some(
        (fault) => fault.targets.includes(node) && fault.kind === 'roll-back',
      );
      if (isHarmed) continue;
      told.add(`${partition} ${node}`);
      const held = complete ? `ended in batch ${seq}` : 'was incomplete';
      const message =
        `When ${occasion} at ${timeText(atMs)}, the in-sync copy of partition ${partition} on ${node} ${held}, ` +
        `although ${primary.node} had applied batch ${applied.seq} as the primary of epoch ${epoch}.`;
      report.violation({
        kind: 'copy-behind',
        describe: () => ({ message, partition, events: [], decisive: [order] }),
      });
    }
  }
}
