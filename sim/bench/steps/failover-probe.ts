import { badInput } from '../../../proto/base/errors.js';
import type { BenchDeployment, ClusterSize, Failure } from '../../systems/system.js';
import { timed } from '../benchmark.js';
import type { DataSet } from './data-set.js';

const PROBES = 256;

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
