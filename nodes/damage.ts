import { ShardlabError } from '../proto/base/errors.js';
import type { NodeHost } from '../proto/host/host.js';

/**
 * Gives the partitions that were damaged when the store was opened, which replication mends
 * (rule 34). Damage that shows later may have broken off any work, so it counts as a failed disk.
 */
export function watchForDamage(host: NodeHost, fail: (error: ShardlabError) => void): number[] {
  const damaged = new Set<number>();
  let isOpen = false;
  host.store.onDamage((partition) => {
    if (!isOpen) damaged.add(partition);
    if (damaged.has(partition)) return;
    const message =
      `The disk of ${host.name} has damaged its copy of partition ${partition}. Check the disk, ` +
      `then restart ${host.name}: the copy is replaced from a good one.`;
    fail(new ShardlabError('DISK_FAILED', message));
  });
  isOpen = true;
  if (damaged.size > 0) host.log('error', 'Found damaged copies', { partitions: [...damaged] });
  return [...damaged];
}
