import type { Bins } from '../../../proto/encoding/values.js';
import { sleep } from '../../../proto/host/time.js';
import { createProcessHost } from '../../../proto/os/process-host.io.js';
import { binsOfItem, itemOfBins } from '../../fronts/dynamodb/items/stored.js';
import type { Item } from '../../fronts/dynamodb/items/values.js';
import { DynamoClient } from '../../fronts/dynamodb/scenario/client.js';
import { MAX_BATCH_WRITES } from '../../fronts/dynamodb/wire/limits.js';
import { dynaliteSystem } from '../../systems/dynalite/dynalite-system.io.js';
import { inParallel } from '../../systems/in-parallel.js';
import { ShardlabDeployment } from '../../systems/shardlab/deployment.js';
import { SET } from '../../systems/system.js';
import { type Benchmark, cost, type Figure, rate, type Trial, timed } from '../benchmark.js';
import {
  checkShape,
  DATA_PARAMETERS,
  type LoadedParameters,
  SHAPE_PARAMETERS,
} from '../parameters.js';
import { DataSet, IdCounter, wrongData } from '../steps/data-set.js';
import { throughJoinAndKill } from '../steps/failover-probe.js';

const BATCHES_IN_FLIGHT = 8;

type Given = LoadedParameters & { readonly segments: number };
/** Calls `take` with the items of each page. */
type ScanPages = (take: (items: Item[]) => void) => Promise<unknown>;

export const dynamodb: Benchmark<Given> = {
  description: 'Scan a DynamoDB table in parallel segments: quietly, and through faults',
  examples: ['--records 1000000 --peer dynalite'],
  parameters: {
    ...DATA_PARAMETERS,
    segments: {
      meaning: 'segments that are scanned at once',
      unit: 'count',
      initial: 4,
      least: 1,
      most: 64,
    },
    ...SHAPE_PARAMETERS,
  },
  modes: ['processes'],
  hasPeers: true,
  peers: { dynalite: dynaliteSystem },
  check: checkShape,
  notes: (_, withPeers) => [
    'The client sends plain HTTP and parses each reply as JSON, since an SDK would be slower than the servers.',
    'A timed scan reads every attribute and counts every id. An untimed one compares every attribute.',
    'The scan through a join and a kill runs once, last, so that no other meets a node that has just started.',
    ...(withPeers ? ['dynalite is one process, with one copy in memory.'] : []),
  ],
  async prepare(parameters, { system, scope }) {
    const data = new DataSet(parameters);
    const started =
      system.name === 'shardlab' && (await system.start(parameters, scope, { front: 'dynamodb' }));
    const ours = started instanceof ShardlabDeployment ? started : undefined;
    const host = createProcessHost('client');
    scope.defer(() => host.close());
    const dynamo = new DynamoClient(
      host,
      String(ours?.cluster.dynamodb ?? (await system.serve?.('dynamodb', parameters, scope))),
    );
    scope.defer(() => dynamo.close());
    await dynamo.call('CreateTable', {
      TableName: SET,
      BillingMode: 'PAY_PER_REQUEST',
      KeySchema: [{ AttributeName: 'id', KeyType: 'HASH' }],
      AttributeDefinitions: [{ AttributeName: 'id', AttributeType: 'N' }],
    });
    const describe = () =>
      dynamo.call<{ Table: { TableStatus: string } }>('DescribeTable', { TableName: SET });
    while ((await describe()).Table.TableStatus !== 'ACTIVE') await sleep(host, 10);
    await (ours ? ours.load(data) : writeAll(system.name, dynamo, data));
    const scanPages: ScanPages = (take) =>
      Promise.all(
        Array.from({ length: parameters.segments }, (_, i) =>
          scanSegment(dynamo, i, parameters.segments, take),
        ),
      );
    const scanAll = async (take: (bins: Bins) => void): Promise<void> =>
      void (await scanPages((items) => items.forEach((item) => void take(binsOfItem(item)))));
    const quiet: Trial<Given> = {
      run: async () => ({ figures: await timeScan(system.name, data, scanPages) }),
      once: () => data.verify(system.name, scanAll).then(() => ({ figures: {} })),
    };
    if (!ours || parameters.replicas < 2) return [quiet];
    const once = async () => ({
      figures: await throughJoinAndKill(ours, data, (passed) =>
        timeScan(system.name, data, scanPages, passed),
      ),
    });
    return [quiet, { method: 'through a join and a kill', apart: true, once }];
  },
};

function writeAll(system: string, dynamo: DynamoClient, data: DataSet): Promise<void> {
  const firsts = Array.from(
    { length: Math.ceil(data.count / MAX_BATCH_WRITES) },
    (_, i) => i * MAX_BATCH_WRITES,
  );
  return inParallel(BATCHES_IN_FLIGHT, firsts.values(), async (first) => {
    const writes = Array.from(
      { length: Math.min(MAX_BATCH_WRITES, data.count - first) },
      (_, i) => ({
        PutRequest: { Item: itemOfBins(data.record(first + i).bins) },
      }),
    );
    const reply = await dynamo.call<{ UnprocessedItems: object }>('BatchWriteItem', {
      RequestItems: { [SET]: writes },
    });
    if (SET in reply.UnprocessedItems) throw wrongData(system, 'it left items unprocessed');
  });
}

async function scanSegment(
  dynamo: DynamoClient,
  Segment: number,
  TotalSegments: number,
  take: (items: Item[]) => void,
): Promise<void> {
  let ExclusiveStartKey: Item | undefined;
  do {
    const request = { TableName: SET, Segment, TotalSegments, ExclusiveStartKey };
    const page: { Items: Item[]; LastEvaluatedKey?: Item } = await dynamo.call('Scan', request);
    take(page.Items);
    ExclusiveStartKey = page.LastEvaluatedKey;
  } while (ExclusiveStartKey);
}

/** `passed` hears after each page what share of the items has come. */
async function timeScan(
  system: string,
  data: DataSet,
  scanPages: ScanPages,
  passed?: (share: number) => void,
): Promise<Record<string, Figure>> {
  const tally = new IdCounter(data.count);
  const seconds = await timed(() =>
    scanPages((items) => {
      for (const { id, name, age, payload } of items)
        tally.add(name.S && payload.S && age.N ? Number(id.N) : undefined);
      passed?.(tally.delivered / data.count);
    }),
  );
  tally.check(system);
  return { rate: rate('Items scanned', data.count, seconds), seconds: cost('Time', 's', seconds) };
}
