import { existsSync, readFileSync } from 'node:fs';
import { startCoordinator } from '../../../coordinator/coordinator.js';
import { serveFeed } from '../../../coordinator/feed-server.io.js';
import { replaceDurably } from '../../../proto/durable-file.io.js';
import { LOOPBACK } from '../../../proto/endpoint.js';
import { invariant } from '../../../proto/errors.js';
import type { CoordinatorHost, StatePart } from '../../../proto/host.js';
import { instrument } from '../instrument.js';
import type { Role } from './control-messages.js';
import { coordinatorStatePath } from './folder.io.js';

export const play: Role = async (base, spec, placement, watcher) => {
  invariant(spec.role === 'coordinator', 'a process is started in the role that it was forked for');
  const inner = { ...base, ...stateInFolder(placement.dir) };
  const { host, instruct } = instrument(inner, spec.instructions, watcher);
  const coordinator = await startCoordinator(host, { shape: spec.shape, settings: spec.settings });
  await serveFeed(coordinator.feed, placement.feedPort, LOOPBACK, base.guard);
  return { serving: { address: coordinator.address, feed: coordinator.feed.url }, instruct };
};

export function stateInFolder(dir: string): Pick<CoordinatorHost, 'loadState' | 'saveState'> {
  const pathOf = (part?: StatePart): string => coordinatorStatePath(dir, part);
  return {
    loadState: (part) => (existsSync(pathOf(part)) ? readFileSync(pathOf(part)) : undefined),
    saveState: (state, part) => replaceDurably(pathOf(part), state),
  };
}
