import '../../fronts/namespaces.js';
import { serveFeed } from '../../../coordinator/api/feed-server.io.js';
import { startCoordinator } from '../../../coordinator/coordinator.js';
import { LOOPBACK } from '../../../proto/base/endpoint.js';
import { invariant } from '../../../proto/base/errors.js';
import { instrument } from '../inject/instrument.js';
import type { ProcessRole } from './control-messages.js';
import { hostInFolder } from './folder/folder-host.io.js';

export const play: ProcessRole = async (base, spec, placement, watcher) => {
  invariant(spec.role === 'coordinator', 'a process is started in the role that it was forked for');
  const inner = await hostInFolder(base, placement.dir, spec.shape);
  const { host, applyFaults } = instrument(inner, spec.faultState, watcher);
  const coordinator = await startCoordinator(host, { shape: spec.shape, settings: spec.settings });
  await serveFeed(coordinator.feed, placement.feedPort, LOOPBACK, base.guard);
  return { serving: { address: coordinator.address, feed: coordinator.feed.url }, applyFaults };
};
