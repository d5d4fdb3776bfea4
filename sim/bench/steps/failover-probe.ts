import { badInput } from '../../../proto/base/errors.js';
import type { ShardlabDeployment } from '../../systems/shardlab/deployment.js';
import type { BenchDeployment, ClusterSize, Failure } from '../../systems/system.js';
import { cost, type Figure, timed } from '../benchmark.js';
import type { DataSet } from './data-set.js';

const PROBES = 256;
const JOIN_AT = 0.2;
const KILL_AT = 0.5;

export function checkSurvivable({ nodes, replicas }: ClusterSize): void {
  if (replicas < 2) throw badInput("At one copy a node's data dies with it. Give --replicas 2.");
  if (nodes < 3) throw badInput('A failure needs at least 3 nodes, so that most of them survive.');
}

/** Fails a node. Resolves to the seconds until writes to 256 keys all over the cluster are done. */
export function timeFailover(
  deployment: BenchDeployment,
  data: DataSet,
  failure: Failure,
): Promise<number> {
  const ids = Array.from({ length: Math.min(PROBES, data.count) }, (_, id) => id);
  return timed(async () => {
    await deployment.fail(failure);
    await Promise.all(
      ids.map((id) => data.overwrite(id, (record) => deployment.putThroughFailover(record))),
    );
  });
}

/** Has a node join, and then kills another, as `scan` tells what share of the records has come. */
export async function throughJoinAndKill(
  deployment: ShardlabDeployment,
  data: DataSet,
  scan: (passed: (share: number) => void) => Promise<Record<string, Figure>>,
): Promise<Record<string, Figure>> {
  const join = await deployment.prepareGrowth(1);
  const faults: { joined?: Promise<void>; failover?: Promise<number> } = {};
  const figures = await scan((share) => {
    if (share >= JOIN_AT) faults.joined ??= join();
    if (share >= KILL_AT) faults.failover ??= timeFailover(deployment, data, 'kill');
    // They are awaited below, and must not count as unhandled until then.
    void Promise.allSettled(Object.values(faults));
  });
  const [, failoverSeconds = 0] = await Promise.all([faults.joined, faults.failover]);
  await deployment.settled();
  return { ...figures, failover: cost('Kill to service', 's', failoverSeconds) };
}
