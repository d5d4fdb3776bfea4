import type { Scope } from '../../systems/scope.js';
import { observedSystem } from '../../systems/shardlab/observed-system.io.js';
import type { System } from '../../systems/system.js';
import { settingsOf, shapeOf } from '../file/cluster-options.js';
import { frontsUsed } from '../file/fronts-used.js';
import type { Plan } from '../file/plan.io.js';
import { peerParts } from '../peer-parts.js';

/** The system that a scenario's `cluster` describes. What it holds is freed when the scope closes. */
export function systemFor({ scenario, mode }: Plan, seed: number, scope: Scope): Promise<System> {
  const { cluster = {} } = scenario;
  const peer = peerParts(cluster);
  if (peer) return peer.open(scope);
  const { zones, storage, quota, links, limits, coordinators } = cluster;
  const network = { ...links, keepAddresses: links?.['keep-addresses'] };
  const simulated = { network, disk: { sync: cluster['disk-sync'] }, limits, coordinators };
  const [shape, settings] = [shapeOf(cluster), settingsOf(cluster)];
  const fronts = frontsUsed(scenario).map(({ name }) => name);
  return observedSystem(
    { mode, fronts, seed, shape, settings, zones, storage, quota, ...simulated },
    scope,
  );
}
