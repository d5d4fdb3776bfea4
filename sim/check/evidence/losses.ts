// Which partitions were lost, and whether the faults were enough to account for it.

import type {
  AssignmentSeen,
  FaultSeen,
  History,
  Replica,
  StorageLoss,
} from '../history/history.js';
import type { Interval } from './changes.js';
import { AFTERMATH_MS, endMsOf, maySilence } from './fault-reach.js';

export interface Loss {
  /** The copies that faults destroyed since the partition last had all of its own. */
  readonly destroyed: readonly StorageLoss[];
  /** More were destroyed than the cluster was set to survive. */
  readonly beyondTolerance: boolean;
  /** Each time from the destruction of its last copy until it had been revived, if it was. */
  readonly outages: readonly Interval[];
  /** An operator's revival emptied it at one instant of each of these. */
  readonly revivals: readonly Interval[];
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
    const revivals = judged.map(({ order }, index) => {
      const seen = own[index + 1]?.[0].order;
      const asked = history.faults.find((fault) => fault.kind === 'revive' && fault.order > order);
      if (!asked || seen === undefined) return undefined;
      return { from: Math.min(asked.order, seen), to: Math.max(asked.order, seen) };
    });
    const { destroyed, beyondTolerance } = judged.find((one) => !one.beyondTolerance) ?? judged[0];
    losses.set(partition, {
      destroyed,
      beyondTolerance,
      outages: judged.map(({ order }, i) => ({ from: order, to: revivals[i]?.to ?? Infinity })),
      revivals: revivals.filter((revival) => revival !== undefined),
    });
  }
  return losses;
}

type Gone = ReadonlyMap<number, StorageLoss>;

function allGone(life: readonly AssignmentSeen[], gone: Gone): boolean {
  return life.at(-1)?.inSync.every(({ storageId }) => gone.has(storageId)) ?? false;
}

/** Once its last copy is found damaged, an assignment names no storage. */
function hasMembers({ inSync }: AssignmentSeen): boolean {
  return inSync.some(({ storageId }) => storageId > 0);
}

/** The copies that faults damaged, and that were not made anew. */
function damagedIn(
  life: readonly AssignmentSeen[],
  faults: readonly FaultSeen[],
): [number, StorageLoss][] {
  return faults.flatMap(({ partition, targets, order, atMs }): [number, StorageLoss][] => {
    const isHit = ({ node }: Replica): boolean => targets.includes(node);
    const held = life.findLast((seen) => seen.order < order && seen.partition === partition);
    const copy = held?.inSync.find(isHit);
    const later = life.filter((seen) => seen.order > order).map(({ inSync }) => inSync.some(isHit));
    const isRefilled = later.includes(false) && later.includes(true, later.indexOf(false));
    return copy && !isRefilled ? [[copy.storageId, { ...copy, order, atMs }]] : [];
  });
}

function judge(
  { shape, faults, assignments }: History,
  life: readonly AssignmentSeen[],
  lost: Gone,
): Pick<Loss, 'destroyed' | 'beyondTolerance'> & { order: number } {
  const gone = new Map([...damagedIn(life, faults), ...lost]);
  const isWhole = ({ inSync, order }: AssignmentSeen): boolean =>
    inSync.filter(({ storageId }) => (gone.get(storageId)?.order ?? Infinity) > order).length >=
    shape.replicas;
  const decline = life.slice(Math.max(0, life.findLastIndex(isWhole)));
  const members = new Set(decline.flatMap(({ inSync }) => inSync.map((one) => one.storageId)));
  const destroyed = [...members]
    .flatMap((storageId) => gone.get(storageId) ?? [])
    .sort((one, other) => one.order - other.order);
  const order = destroyed.at(-1)?.order ?? life.at(-1)?.order ?? 0;
  const holders = new Set(decline.flatMap(({ inSync }) => inSync.map(({ node }) => node)));
  const recent = faults.filter(
    (fault) => fault.order < order && endMsOf(fault) > (decline[0]?.atMs ?? 0) - AFTERMATH_MS,
  );
  // A cut or a pause rightly shrinks a partition to min-copies, and then fewer losses are fatal.
  const hadReasonToShrink = recent.some(
    (fault) =>
      maySilence(fault, holders) &&
      !(
        ['kill', 'restart', 'damage'].includes(fault.kind) &&
        destroyed.some(({ node }) => fault.targets.includes(node))
      ),
  );
  // Rule 28: the default leaves a partition on one copy only while no other node could hold one.
  const couldNotHold = (node: string): boolean =>
    destroyed.some((loss) => loss.node === node) ||
    faults.some(({ kind, targets }) => kind === 'drain' && targets.includes(node)) ||
    recent.some((fault) => maySilence(fault, new Set([node])));
  const wasAlone = assignments.every(
    (seen) => seen.order > order || seen.inSync.every(({ node }) => couldNotHold(node)),
  );
  const fewest = shape.minCopies ?? (wasAlone ? 1 : shape.replicas);
  const fatal = hadReasonToShrink ? fewest : shape.replicas;
  return {
    destroyed,
    order,
    beyondTolerance: allGone(life.filter(hasMembers), gone) && destroyed.length >= fatal,
  };
}
