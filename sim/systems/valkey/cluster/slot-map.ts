import type { PeerAssignment } from '../../../cluster/peer-cluster.js';
import { type NodeReport, SLOTS } from './node-report.js';

/** A node, with the last that it said. */
export interface Witness {
  readonly name: string;
  readonly report: NodeReport | undefined;
  readonly runs: boolean;
  /** Its process runs, and answered when it was last asked. */
  readonly answers: boolean;
}

/** Who has each slot, by what each node says of itself. It needs no node to have heard the gossip. */
export class SlotMap {
  readonly assignments: PeerAssignment[] = [];
  private basis = '';

  /** `moving` has the target of each slot that is being moved. Returns whether anything changed. */
  update(nodes: readonly Witness[], moving: ReadonlyMap<number, string>): boolean {
    const known = nodes.flatMap(({ name, report, runs }) =>
      report
        ? { name, ...report.self, follows: runs && report.isLinked && report.self.follows }
        : [],
    );
    const basis = JSON.stringify([known, moving.size, moving.keys().next().value]);
    if (basis === this.basis) return false;
    this.basis = basis;
    const nameOf = new Map(known.map(({ id, name }) => [id, name]));
    const holders = new Array<readonly string[] | undefined>(SLOTS);
    const targets = new Map<number, string | undefined>(moving);
    for (const { id, name, ranges, migrating } of known.toSorted((a, b) => a.epoch - b.epoch)) {
      const inSync = [name, ...known.flatMap((other) => (other.follows === id ? other.name : []))];
      for (const [first, last] of ranges) holders.fill(inSync, first, last + 1);
      for (const [slot, target] of migrating) targets.set(slot, nameOf.get(target));
    }
    let hasChanged = false;
    for (let partition = 0; partition < SLOTS; partition++) {
      const before = this.assignments.at(partition);
      const inSync = holders[partition];
      // Its old owner may have been asked after it let go, and its new one before it took over.
      if (!inSync) continue;
      const target = targets.get(partition);
      const learners = target && !inSync.includes(target) ? [target] : [];
      if (before && same(before.inSync, inSync) && same(before.learners, learners)) continue;
      const epoch = (before?.epoch ?? 0) + 1;
      this.assignments[partition] = { partition, epoch, primary: inSync[0], inSync, learners };
      hasChanged = true;
    }
    return hasChanged;
  }
}

function same(one: readonly string[], other: readonly string[]): boolean {
  return one.length === other.length && one.every((name, at) => name === other[at]);
}

/** Why clients could not yet rely on these nodes, if so. They are those whose processes run. */
export function disagreement(running: readonly Witness[]): string | undefined {
  const silent = running.find(({ answers, report }) => !answers || !report);
  if (silent) return `${silent.name} does not answer`;
  const nodes = running.map(({ name, report }) => ({ name, ...(report as NodeReport) }));
  const ranges = nodes.flatMap(({ self }) => self.ranges);
  const owned = ranges.reduce((sum, [first, last]) => sum + last - first + 1, 0);
  if (owned < SLOTS) return `${SLOTS - owned} slots have no primary that runs`;
  for (const { name, self, members, isUp, isLinked } of nodes) {
    if (!isUp) return `${name} holds the cluster to be down`;
    const isLed = nodes.some((other) => other.self.id === self.follows);
    if (isLed && !isLinked) return `${name} has not caught up with its primary`;
    const misjudged = nodes.find(({ self: truth }) => {
      const seen = members.find(({ id }) => id === truth.id);
      if (!seen || seen.flags.some((flag) => flag.startsWith('fail'))) return true;
      return seen.follows !== truth.follows || `${seen.ranges}` !== `${truth.ranges}`;
    });
    if (misjudged) return `${name} has an old view of ${misjudged.name}`;
  }
  return undefined;
}
