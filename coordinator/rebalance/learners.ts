import type { Assignment } from '../../proto/model/partition-map.js';
import type { BrokenLinks } from '../membership/broken-links.js';
import type { Member } from '../membership/member.js';
import { answeringCopies, type ClusterFacts } from '../placement/assignments.js';
import { scatter } from '../placement/scatter.js';

/**
 * The nodes that may get a partition's next copy, the best first. They are those of `wanted` that
 * lack it. While the partition is short of copies and its primary can reach none of those, any
 * other node may hold one for the time being (rule 28).
 */
export function nextLearners(
  assignment: Assignment,
  wanted: readonly Member[],
  members: readonly Member[],
  links: BrokenLinks,
  now: ClusterFacts,
): Member[] {
  const { partition, primary, inSync, silent, staleReplicas } = assignment;
  const lacks = ({ storageId }: Member): boolean => !inSync.includes(storageId);
  const ready = wanted.filter(({ health }) => health === 'ready');
  const missing = ready.filter(lacks);
  if (answeringCopies(assignment) >= Math.max(now.minCopies, ready.length)) return missing;

  const suspicion = ({ storageId }: Member): number => links.suspicion(primary, storageId);
  const usable = missing.filter((member) => member.takesCopies && suspicion(member) === 0);
  if (usable.length > 0) return usable;

  const zones = inSync.filter((member) => !silent.includes(member)).map(now.zoneOf);
  const cost = ({ zone, storageId }: Member): number =>
    (zone !== undefined && zones.includes(zone) ? 2 : 0) +
    (staleReplicas.includes(storageId) ? 0 : 1) +
    scatter(partition, storageId);
  const others = members
    .filter((member) => member.health === 'ready' && member.takesCopies && lacks(member))
    .sort((one, other) => suspicion(one) - suspicion(other) || cost(one) - cost(other));
  const reachable = others.filter((member) => suspicion(member) === 0);
  return [reachable, others].find(({ length }) => length > 0) ?? missing;
}
