// The ways in which an assignment may change (rules 1, 2 and 23). Each function gives back the
// very object that it was given if nothing is to change.
import type { Assignment } from '../proto/partition-map.js';

/**
 * ready: it answers, and may be given work. pending: it has yet to be heard from.
 * failed: it does not answer, and may return. gone: its storage never will.
 */
export type Health = 'ready' | 'pending' | 'failed' | 'gone';

export interface Circumstances {
  readonly minCopies: number;
  healthOf(member: number): Health;
  mayReturn(member: number): boolean;
  zoneOf(member: number): string | undefined;
}

/** Takes failed members out, as far as that is safe. `wanted` guides the choice of a primary. */
export function repaired(
  assignment: Assignment,
  wanted: readonly number[],
  now: Circumstances,
): Assignment {
  const isAlive = (member: number): boolean => ['ready', 'pending'].includes(now.healthOf(member));
  if (assignment.inSync.every(isAlive) && assignment.learners.every(isAlive)) return assignment;
  const present = assignment.inSync.filter((member) => now.healthOf(member) !== 'gone');
  if (present.length === 0)
    return assignment.learners.length > 0 ? { ...assignment, learners: [] } : assignment;

  const alive = present.filter(isAlive);
  const failed = present.filter((member) => !isAlive(member));
  // With nobody alive there is no telling who will return first, so all stay.
  const staying = alive.length === 0 ? failed.length : Math.max(0, now.minCopies - alive.length);
  const inSync = [...alive, ...failed.slice(0, staying)];
  const candidates = alive.length > 0 ? alive : inSync;
  const primary =
    [assignment.primary, ...wanted].find((member) => candidates.includes(member)) ?? candidates[0];
  const isSame = inSync.length === assignment.inSync.length && primary === assignment.primary;
  if (isSame && assignment.learners.every(isAlive)) return assignment;
  return withMembers(assignment, primary, inSync, failed.slice(staying));
}

/** The primary cannot reach `peers`. They go; or it does, if too few would be left without them. */
export function unstuck(
  assignment: Assignment,
  peers: readonly number[],
  now: Circumstances,
): Assignment {
  const { primary, inSync } = assignment;
  const reached = inSync.filter((member) => !peers.includes(member));
  const cutOff = inSync.filter((member) => peers.includes(member));
  if (cutOff.length === 0 || reached.length >= now.minCopies) {
    return withMembers(assignment, primary, reached, cutOff);
  }
  const others = inSync.filter((member) => member !== primary);
  if (
    others.length >= now.minCopies &&
    others.every((member) => now.healthOf(member) === 'ready')
  ) {
    return withMembers(assignment, others[0], others, [primary]);
  }
  return assignment;
}

/** Its learner has caught up. */
export function promoted(assignment: Assignment): Assignment {
  return withMembers(
    assignment,
    assignment.primary,
    [...assignment.inSync, ...assignment.learners],
    [],
  );
}

/** Drops copies that are no longer needed, and hands the lead to the first of `wanted`. */
export function tidied(
  assignment: Assignment,
  wanted: readonly number[],
  now: Circumstances,
): Assignment {
  if (!assignment.inSync.every((member) => now.healthOf(member) === 'ready')) return assignment;
  const needed = Math.max(wanted.length, now.minCopies);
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
  const keepers = isPlaced ? assignment.keepers.filter(now.mayReturn) : assignment.keepers;
  const isSame =
    inSync.length === assignment.inSync.length &&
    primary === assignment.primary &&
    keepers.length === assignment.keepers.length;
  return isSame ? assignment : { ...assignment, primary, inSync, keepers };
}

function withMembers(
  assignment: Assignment,
  primary: number,
  inSync: number[],
  removed: number[],
): Assignment {
  const keepers = [...assignment.keepers, ...removed].filter((member) => !inSync.includes(member));
  return { ...assignment, primary, inSync, learners: [], keepers };
}
