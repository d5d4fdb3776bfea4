import { startNode } from '../../../nodes/node.js';
import { MemoryStore } from '../../../nodes/storage/memory-store.js';
import { invariant } from '../../../proto/errors.js';
import { digestCopies } from '../copy-digests.js';
import { instrument } from '../instrument.js';
import type { Role } from './control-messages.js';

export const play: Role = async (base, spec, placement, watcher) => {
  invariant(spec.role === 'node', 'a process is started in the role that it was forked for');
  const store = new MemoryStore({ limitBytes: placement.memoryLimitBytes });
  const inner = { ...base, store, memoryBytes: () => process.memoryUsage.rss() };
  const { host, instruct } = instrument(inner, spec.instructions, watcher);
  const { address, storageId } = await startNode(host, { coordinator: spec.coordinator });
  return { serving: { address, storageId }, instruct, copies: () => digestCopies(store) };
};
