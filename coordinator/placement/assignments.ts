// The ways in which an assignment may change (rules 1, 2, 23 and 28). Each function gives back the
// very object that it was given if nothing is to change.
import { type Assignment, NOBODY } from '../../proto/model/partition-map.js';

/**
 * ready: it answers, and may be given work. pending: it has yet to be heard from.
 * failed: it does not answer, and may return. gone: its storage never will.
 */
export type MemberHealth = 'ready' | 'pending' | 'failed' | 'gone';

export interface ClusterFacts {
  readonly minCopies: number;
  /** One copy is enough for a partition that no second node could hold. */
  readonly mayRunAlone: boolean;
  /** Some living node outside the in-sync set could take a copy. */
  hasSpare(assignment: Assignment): boolean;
  healthOf(member: number): MemberHealth;
  isOutdated(member: number): boolean;
  mayReturn(member: number): boolean;
  zoneOf(member: number): string | undefined;
}

export function answeringCopies({ inSync, silent }: Assignment): number {
  return inSync.length - silent.length;
}

/** Takes failed members out, as far as that is safe. `wanted` guides the choice of a primary. */
export function repaired(
  assignment: Assignment,
  wanted: readonly number[],
  now: ClusterFacts,
): Assignment {
  const isAlive = (member: number): boolean => ['ready', 'pending'].includes(now.healthOf(member));
  if (assignment.inSync.every(isAlive) && assignment.learners.every(isAlive)) return assignment;
  const present = assignment.inSync.filter((member) => now.healthOf(member) !== 'gone');
  if (present.length === 0)
    return assignment.learners.length > 0 ? { ...assignment, learners: [] } : assignment;

  const alive = present.filter(isAlive);
  // An outdated member is worth waiting for only while no other can serve the partition.
  const isServable = alive.some((member) => now.healthOf(member) === 'ready');
  const failed = present.filter(
    (member) => !isAlive(member) && !(isServable && now.isOutdated(member)),
  );
  // With nobody alive there is no telling who will return first, so all stay.
  const staying = alive.length === 0 ? failed.length : Math.max(0, now.minCopies - alive.length);
  const inSync = [...alive, ...failed.slice(0, staying)];
  const candidates = alive.length > 0 ? alive : inSync;
  const primary =
    [assignment.primary, ...wanted].find((member) => candidates.includes(member)) ?? candidates[0];
  const silent = inSync.filter(
    (member) => member !== primary && (!isAlive(member) || assignment.silent.includes(member)),
  );
  const isSame =
    inSync.length === assignment.inSync.length &&
    primary === assignment.primary &&
    silent.length === assignment.silent.length;
  if (isSame && assignment.learners.every(isAlive)) return assignment;
  return withMembers({ ...assignment, silent }, primary, inSync, failed.slice(staying));
}

/**
 * The primary cannot reach `peers`. They go; or it does, if too few would be left without them.
 * If neither leaves enough copies, the peers stay until learners have taken their place.
 */
export function unstuck(
  assignment: Assignment,
  peers: readonly number[],
  now: ClusterFacts,
): Assignment {
  const { primary, inSync } = assignment;
  const reached = inSync.filter((member) => !peers.includes(member));
  const cutOff = inSync.filter((member) => peers.includes(member));
  const hasSpare = now.hasSpare(assignment);
  // It takes both witnesses: a node that only one of them misses could still hold a copy.
  const isLastNode =
    now.mayRunAlone && !hasSpare && cutOff.every((member) => now.healthOf(member) === 'failed');
  if (cutOff.length === 0 || reached.length >= now.minCopies || isLastNode) {
    return withMembers(assignment, primary, reached, cutOff);
  }
  const others = inSync.filter((member) => member !== primary);
  if (
    others.length >= now.minCopies &&
    others.every((member) => now.healthOf(member) === 'ready')
  ) {
    return withMembers({ ...assignment, silent: [] }, others[0], others, [primary]);
  }
  const silent = [...new Set([...assignment.silent, ...cutOff])];
  const isNews = hasSpare && silent.length > assignment.silent.length;
  return isNews ? { ...assignment, silent, learners: [] } : assignment;
}

/** The copy of `member` cannot be used. If it was the last, the partition is lost. */
export function withoutCopy(assignment: Assignment, member: number): Assignment {
  const others = assignment.inSync.filter((other) => other !== member);
  const inSync = others.length > 0 ? others : [NOBODY];
  const primary = inSync.includes(assignment.primary) ? assignment.primary : inSync[0];
  return withMembers(assignment, primary, inSync, [member]);
}

/** The primary has reached every member, so those that the coordinator hears too are back. */
export function reunited(assignment: Assignment, now: ClusterFacts): Assignment {
  const silent = assignment.silent.filter((member) => now.healthOf(member) !== 'ready');
  return silent.length < assignment.silent.length ? { ...assignment, silent } : assignment;
}

/** Of two members that cannot reach each other, `member` is to lead and make the new copy. */
export function ledBy(assignment: Assignment, member: number): Assignment {
  const silent = assignment.silent.map((other) => (other === member ? assignment.primary : other));
  return { ...assignment, primary: member, silent };
}

/** Its learner has caught up, and takes the place of a silent member if there is one. */
export function promoted(assignment: Assignment, now: ClusterFacts): Assignment {
  const members = [...assignment.inSync, ...assignment.learners];
  const replaced = assignment.silent.slice(0, Math.max(0, members.length - now.minCopies));
  const inSync = members.filter((member) => !replaced.includes(member));
  return withMembers(assignment, assignment.primary, inSync, replaced);
}

/** Says whether the partition's one copy may take writes. */
export function withAlone(assignment: Assignment, now: ClusterFacts): Assignment {
  const alone = now.mayRunAlone && assignment.inSync.length === 1 && !now.hasSpare(assignment);
  return alone === assignment.alone ? assignment : { ...assignment, alone };
}

/** Drops copies that are no longer needed, and hands the lead to the first of `wanted`. */
export function tidied(
  assignment: Assignment,
  wanted: readonly number[],
  now: ClusterFacts,
): Assignment {
  if (assignment.silent.length > 0) return assignment;
  if (!assignment.inSync.every((member) => now.healthOf(member) === 'ready')) return assignment;
  const needed = Math.max(wanted.length, now.mayRunAlone ? 1 : now.minCopies);
  // The first to go is a copy that shares its zone, so a partition stays spread while it moves.
  const neighbours = (member: number): number => {
    const zone = now.zoneOf(member);
    return zone ? assignment.inSync.filter((other) => now.zoneOf(other) === zone).length - 1 : 0;
  };
  const rank = (member: number): number =>
    wanted.includes(member) ? 0 : 2 * neighbours(member) + (member === assignment.primary ? 1 : 2);
  const inSync = [...assignment.inSync].sort((a, b) => rank(a) - rank(b)).slice(0, needed);
  const isPlaced = wanted.length > 0 && wanted.every((member) => inSync.includes(member));
  const primary = isPlaced
    ? wanted[0]
    : inSync.includes(assignment.primary)
      ? assignment.primary
      : inSync[0];
  // A disk that is away keeps its copy, which may still be current when it returns.
  const staleReplicas = isPlaced
    ? assignment.staleReplicas.filter(now.mayReturn)
    : assignment.staleReplicas;
  const isSame =
    inSync.length === assignment.inSync.length &&
    primary === assignment.primary &&
    staleReplicas.length === assignment.staleReplicas.length;
  return isSame ? assignment : { ...assignment, primary, inSync, staleReplicas };
}

function withMembers(
  assignment: Assignment,
  primary: number,
  inSync: number[],
  removed: number[],
): Assignment {
  const staleReplicas = [...assignment.staleReplicas, ...removed].filter(
    (member) => !inSync.includes(member),
  );
  const silent = assignment.silent.filter(
    (member) => inSync.includes(member) && member !== primary,
  );
  const alone = assignment.alone && inSync.length === 1;
  return { ...assignment, primary, inSync, learners: [], staleReplicas, silent, alone };
}
