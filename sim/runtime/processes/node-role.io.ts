import { wipeDataFolder } from '../../../nodes/storage/data-folder.io.js';
import { openStore } from '../../../nodes/storage/open-store.io.js';
import { invariant } from '../../../proto/base/errors.js';
import type { Host, NodeHost } from '../../../proto/host/host.js';
import type { Store } from '../../../proto/host/store.js';
import { every, HEARTBEAT_MS } from '../../../proto/host/time.js';
import { startNodeWithFronts } from '../../fronts/start-fronts.js';
import { digestCopies } from '../copy-digests.js';
import { instrument } from '../inject/instrument.js';
import { luaBinary } from '../lua-binary.io.js';
import type { ProcessRole } from './control-messages.js';
import { dataFolder } from './folder/folder.io.js';
import { frontAccess } from './gateway-role.io.js';

export const play: ProcessRole = async (base, spec, placement, watcher, connected) => {
  invariant(spec.role === 'node', 'a process is started in the role that it was forked for');
  const { dir, storage, memoryLimitBytes: limitBytes } = placement;
  const folder = dataFolder(dir, spec.name);
  if (storage === 'disk' && spec.wipe) await wipeDataFolder(folder, spec.name);
  const store = await openStore({ storage, folder, node: spec.name, limitBytes });
  const inner = nodeHost(base, store);
  const { host, applyFaults, forFronts } = instrument(inner, spec.faultState, watcher);
  const options = { ...spec, ...forFronts, ...frontAccess(spec.name, placement.access), connected };
  const { address, storageId, fronts } = await startNodeWithFronts(host, options);
  return {
    serving: { address, storageId, fronts },
    applyFaults,
    copies: (detailed) => digestCopies(store, detailed),
  };
};

export function nodeHost(base: Host, store: Store): NodeHost {
  // Each reading opens a file, and a node reports its load with every message of a rebalance.
  let residentBytes = process.memoryUsage.rss();
  every(base, HEARTBEAT_MS, () => {
    residentBytes = process.memoryUsage.rss();
  });
  return { ...base, store, luaBinary, memoryBytes: () => residentBytes };
}
