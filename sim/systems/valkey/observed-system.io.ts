import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { PeerAssignment, PeerOptions } from '../../cluster/peer-cluster.js';
import { prepareFolder } from '../../runtime/processes/folder/folder.io.js';
import { startWatchdog } from '../../runtime/processes/watchdog.io.js';
import type { PeerName } from '../peers.js';
import type { Scope } from '../scope.js';
import type { System } from '../system.js';
import { planCluster } from './cluster/cluster-plan.io.js';
import { RealCluster } from './cluster/real-cluster.io.js';
import { realDeployment } from './deployment.io.js';

const RENEW_MS = 10_000;

/** A real cluster for scenarios, with every fault and all that can be seen of it. */
export function observedPeer(name: PeerName, options: PeerOptions, scope: Scope): System {
  const plan = planCluster(name, options);
  const dir = mkdtempSync(join(tmpdir(), 'shardlab-run-'));
  prepareFolder(dir);
  const watchdog = startWatchdog(dir);
  watchdog.watch([], false);
  let starting: Promise<RealCluster> | undefined;
  let founding: readonly PeerAssignment[] | undefined;
  scope.defer(async () => {
    await (await starting?.catch(() => undefined))?.stop();
    await watchdog.close();
  });
  return {
    name,
    version: plan.binary.version,
    async start(_size, inner, { observer } = {}) {
      starting ??= RealCluster.start(plan, dir);
      const cluster = await starting;
      founding ??= [...cluster.assignments];
      return realDeployment(cluster, observer, inner);
    },
    /** Only one in which no slot has changed hands, so that a hazard meets what it would meet alone. */
    async renew() {
      const cluster = await starting?.catch(() => undefined);
      if (!cluster || cluster.resharder.isBusy || cluster.crashes.length > 0) return false;
      const { topology } = cluster;
      const isAsFounded = (): boolean =>
        topology.running.length === plan.shards * plan.replicas &&
        topology.assignments.every((each, slot) => each === founding?.[slot]);
      if (!isAsFounded()) return false;
      try {
        await cluster.heal();
        await cluster.settled({ timeout: RENEW_MS });
        const primaries = topology.running.filter(({ report }) => !report?.self.follows);
        await Promise.all(
          primaries.flatMap(({ redis }) => [redis.flushall(), redis.script('FLUSH')]),
        );
        cluster.setNodeTimeout('usual');
        return isAsFounded();
      } catch {
        return false;
      }
    },
    clearUp({ keepLogs }) {
      if (keepLogs) return join(dir, 'logs');
      rmSync(dir, { recursive: true, force: true });
      return null;
    },
  };
}
