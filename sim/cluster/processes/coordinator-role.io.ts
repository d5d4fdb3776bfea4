import { startCoordinator } from '../../../coordinator/coordinator.js';
import { serveFeed } from '../../../coordinator/feed-server.io.js';
import { LOOPBACK } from '../../../proto/endpoint.js';
import { invariant } from '../../../proto/errors.js';
import { instrument } from '../instrument.js';
import type { Role } from './control-messages.js';
import { hostInFolder } from './folder-host.io.js';

export const play: Role = async (base, spec, placement, watcher) => {
  invariant(spec.role === 'coordinator', 'a process is started in the role that it was forked for');
  const inner = await hostInFolder(base, placement.dir, spec.shape);
  const { host, instruct } = instrument(inner, spec.instructions, watcher);
  const coordinator = await startCoordinator(host, { shape: spec.shape, settings: spec.settings });
  await serveFeed(coordinator.feed, placement.feedPort, LOOPBACK, base.guard);
  return { serving: { address: coordinator.address, feed: coordinator.feed.url }, instruct };
};
