// Measures what a node's CPU spends on a record and on an operation. It counts the CPU time of the
// nodes' processes, which other work on the machine disturbs far less than it does a clock.
import { sum } from 'simple-statistics';
import { sleep } from '../../../../proto/host/time.js';
import type { Scope } from '../../../systems/scope.js';
import type { ShardlabDeployment } from '../../../systems/shardlab/deployment.js';
import { launchedSystem } from '../../../systems/shardlab/launched-system.io.js';
import { DataSet, OTHER_BINS_BYTES, partitionOfKey } from '../../steps/data-set.js';
import { startForeground } from '../foreground.js';
import type { Kind } from './calibration-file.io.js';
import type { Costs } from './costs.js';
import { cpuMs } from './cpu-time.io.js';

/** Few, so that the cost of a partition is small beside that of its records. */
const PARTITIONS = 16;
const MOST_BYTES = 384 * 2 ** 20;
const MOST_RECORDS = 400_000;
const LEAST_RECORDS = 256;
/** The first moves and operations run code that is not yet compiled, and are not counted. */
const WARM_MOVES = 8;
const WARM_SHARE = 1 / 16;
const WARM_MS = 1500;
const WARM_RATE_FACTOR = 6;
const COUNTED_MS = 1000;
/** What one client can keep up, and enough to stand out from the nodes' idle work. */
const RATES = { least: 500, most: 5000 };
const MOST_BYTES_A_SECOND = 50e6;

/** What is known of the cluster whose costs are wanted. */
export interface Wanted extends Kind {
  readonly nodes: number;
  readonly records: number;
  readonly readRate: number;
  readonly writeRate: number;
}

export async function calibrate(wanted: Wanted, scope: Scope): Promise<Costs> {
  const { recordBytes, chunkBytes, replicas, storage } = wanted;
  // With one node more than copies, every partition has exactly one place to go.
  const nodes = replicas + 1;
  const size = { nodes, replicas, storage, partitions: PARTITIONS };
  const most = Math.min(wanted.records, MOST_RECORDS, MOST_BYTES / recordBytes);
  const [warmData, data] = [WARM_SHARE * most, most].map(
    (records) =>
      new DataSet({
        records: Math.ceil(Math.max(LEAST_RECORDS, records)),
        recordSize: Math.max(1, recordBytes - OTHER_BINS_BYTES),
        skew: 0,
        partitions: PARTITIONS,
      }),
  );
  const deployment = (await launchedSystem({}).start(size, scope)) as ShardlabDeployment;
  await deployment.cluster.configure({ chunkBytes });
  await deployment.load(warmData);
  for (let move = 0; move < WARM_MOVES; move++) await fill(deployment, move % nodes);
  await deployment.load(data);
  // Operations that come close together share messages, so their cost depends on their rate.
  const rateLike = (rate: number): number =>
    Math.min(
      Math.max(RATES.least, (rate * nodes) / wanted.nodes),
      RATES.most,
      MOST_BYTES_A_SECOND / recordBytes,
    );
  const costs = {
    ...(await moveCosts(deployment, data)),
    readCost: await operationCost(deployment, data, 'readRate', rateLike(wanted.readRate), scope),
    writeCost: await operationCost(
      deployment,
      data,
      'writeRate',
      rateLike(wanted.writeRate),
      scope,
    ),
  };
  await data.verify('shardlab', deployment.scans['for await']);
  return costs;
}

/** What `work` gives, and the CPU time that each node uses meanwhile. */
async function cpuDuring<Result>(
  deployment: ShardlabDeployment,
  work: () => Promise<Result>,
): Promise<[Result, Map<string, number>]> {
  const pids = deployment.pids();
  pids.delete('coordinator');
  const read = (): Promise<number[]> => Promise.all([...pids.values()].map(cpuMs));
  const before = await read();
  const result = await work();
  const after = await read();
  return [result, new Map([...pids.keys()].map((id, index) => [id, after[index] - before[index]]))];
}

/** Has one node take all the partitions that it lacks. So it only receives, and the others only send. */
async function fill(
  deployment: ShardlabDeployment,
  index: number,
): Promise<{ id: string; partitions: number[] }> {
  const { admin } = deployment.cluster;
  const { nodes, assignments } = await admin.map();
  const { id, storageId } = nodes[index];
  const partitions = assignments.flatMap(({ partition, inSync }) =>
    inSync.includes(storageId) ? [] : partition,
  );
  await Promise.all(partitions.map((partition) => admin.movePartition(partition, id)));
  await deployment.settled();
  return { id, partitions };
}

/**
 * Counts one move, in which the receiver grows as a new node does. In a second it would use its
 * memory again, and the first touch of a page can cost more than all the rest.
 */
async function moveCosts(
  deployment: ShardlabDeployment,
  data: DataSet,
): Promise<Pick<Costs, 'sendCost' | 'receiveCost'>> {
  const counts = Array<number>(PARTITIONS).fill(0);
  for (let id = 0; id < data.count; id++) counts[partitionOfKey(data.keyOf(id), PARTITIONS)]++;
  const index = WARM_MOVES % (deployment.cluster.shape.replicas + 1);
  const [{ id, partitions }, used] = await cpuDuring(deployment, () => fill(deployment, index));
  const records = sum(partitions.map((partition) => counts[partition]));
  const receivingMs = used.get(id) ?? 0;
  return {
    sendCost: (sum([...used.values()]) - receivingMs) / records,
    receiveCost: receivingMs / records,
  };
}

async function operationCost(
  deployment: ShardlabDeployment,
  data: DataSet,
  kind: 'readRate' | 'writeRate',
  perSecond: number,
  scope: Scope,
): Promise<number> {
  let operations = 0;
  const runFor = async (ms: number, rate: number): Promise<void> => {
    const rates = { readRate: 0, writeRate: 0, scanRate: 0, [kind]: rate };
    const [loop] = startForeground('shardlab', deployment, data, rates);
    scope.defer(() => loop.cancel());
    await sleep(deployment.host, ms);
    await loop.stop();
    operations = loop.started;
  };
  await runFor(WARM_MS, Math.min(RATES.most, WARM_RATE_FACTOR * perSecond));
  const [, used] = await cpuDuring(deployment, () => runFor(COUNTED_MS, perSecond));
  return sum([...used.values()]) / operations / deployment.cluster.shape.replicas;
}
