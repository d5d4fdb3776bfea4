// Which partitions were lost, and whether the faults were enough to account for it.
import type { AssignmentSeen, History, StorageLoss } from './history.js';

/** A copy may be dropped this long after the fault that silenced it was undone. */
const SUSPICION_LAG_MS = 5000;

export interface Loss {
  /** The copies that faults destroyed since the partition last had all of its own. */
  readonly destroyed: readonly StorageLoss[];
  /** More were destroyed than the cluster was set to survive. */
  readonly beyondTolerance: boolean;
  /** The order at which the last of them went. */
  readonly order: number;
  /** The orders from which an operator's revival may have emptied it. */
  readonly revivals: readonly number[];
}

export function findLosses(history: History, reported: readonly number[]): Map<number, Loss> {
  const gone = new Map(history.storageLosses.toReversed().map((loss) => [loss.storageId, loss]));
  // A life of a partition runs from one origin to the next.
  const lives = new Map<number, AssignmentSeen[][]>(reported.map((partition) => [partition, []]));
  for (const assignment of history.assignments) {
    const own = lives.get(assignment.partition) ?? [];
    lives.set(assignment.partition, own);
    const life = own.at(-1);
    if (life?.[0].origin === assignment.origin) life.push(assignment);
    else own.push([assignment]);
  }
  const reportedLost = new Set(reported);
  const losses = new Map<number, Loss>();
  for (const [partition, own] of lives) {
    const ended = own.slice(0, -1);
    const last = own.at(-1) ?? [];
    if (reportedLost.has(partition) || allGone(last, gone)) ended.push(last);
    if (ended.length === 0) continue;
    const judged = ended.map((life) => judge(history, life, gone));
    const revivals = own.slice(1).flatMap(([first], index) => {
      const asked = history.faults.find(
        ({ kind, order }) => kind === 'revive' && order > judged[index].order,
      );
      return asked ? [Math.min(asked.order, first.order)] : [];
    });
    const worst = judged.find(({ beyondTolerance }) => !beyondTolerance) ?? judged[0];
    losses.set(partition, { ...worst, revivals });
  }
  return losses;
}

type Gone = ReadonlyMap<number, StorageLoss>;

function allGone(life: readonly AssignmentSeen[], gone: Gone): boolean {
  return life.at(-1)?.inSync.every(({ storageId }) => gone.has(storageId)) ?? false;
}

function judge(
  { shape, faults }: History,
  life: readonly AssignmentSeen[],
  gone: Gone,
): Omit<Loss, 'revivals'> {
  const isWhole = ({ inSync, order }: AssignmentSeen): boolean =>
    inSync.filter(({ storageId }) => (gone.get(storageId)?.order ?? Infinity) > order).length >=
    shape.replicas;
  const decline = life.slice(Math.max(0, life.findLastIndex(isWhole)));
  const members = new Set(decline.flatMap(({ inSync }) => inSync.map((one) => one.storageId)));
  const destroyed = [...members]
    .flatMap((storageId) => gone.get(storageId) ?? [])
    .sort((one, other) => one.order - other.order);
  const order = destroyed.at(-1)?.order ?? life.at(-1)?.order ?? 0;
  // A cut or a pause rightly shrinks a partition to min-copies, and then fewer losses are fatal.
  const hadReasonToShrink = faults.some(
    (fault) =>
      fault.order < order &&
      (fault.undone?.atMs ?? Infinity) > (decline[0]?.atMs ?? 0) - SUSPICION_LAG_MS &&
      !(
        ['kill', 'restart'].includes(fault.kind) &&
        destroyed.some(({ node }) => fault.targets.includes(node))
      ),
  );
  const fatal = hadReasonToShrink ? shape.minCopies : shape.replicas;
  return { destroyed, order, beyondTolerance: allGone(life, gone) && destroyed.length >= fatal };
}
