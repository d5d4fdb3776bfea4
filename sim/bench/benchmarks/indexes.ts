import { median } from 'simple-statistics';
import { invariant } from '../../../proto/base/errors.js';
import type { Client } from '../../client/client.js';
import type { Scope } from '../../systems/scope.js';
import { ShardlabDeployment } from '../../systems/shardlab/deployment.js';
import type { BenchSystem } from '../../systems/system.js';
import { SET } from '../../systems/system.js';
import { type Benchmark, cost, type Figure, rate, timed } from '../benchmark.js';
import {
  checkShape,
  DATA_PARAMETERS,
  type LoadedParameters,
  SHAPE_PARAMETERS,
} from '../parameters.js';
import { DataSet, IdCounter, wrongData } from '../steps/data-set.js';

const INDEX = 'by-group';
const GROUP_RECORDS = 100;
const QUERIES = 500;
const WARM_UP_QUERIES = 200;

/** The standard records, each with a `group` that it shares with 99 others from all over the set. */
class GroupedData extends DataSet {
  get groups(): number {
    return Math.floor(this.count / GROUP_RECORDS);
  }

  override record(id: number): ReturnType<DataSet['record']> {
    const record = super.record(id);
    record.bins.group = id < this.groups * GROUP_RECORDS ? id % this.groups : -1;
    return record;
  }
}

interface Indexed {
  readonly client: Client;
  readonly data: GroupedData;
  readonly loadSeconds: number;
  readonly buildSeconds: number;
}

export const index: Benchmark<LoadedParameters> = {
  description:
    'Build a global index against the bulk load, and query it against one a tenth its size',
  examples: ['--records 1000000'],
  parameters: {
    ...DATA_PARAMETERS,
    records: { ...DATA_PARAMETERS.records, least: 10 * GROUP_RECORDS },
    ...SHAPE_PARAMETERS,
  },
  modes: ['processes'],
  hasPeers: false,
  check: checkShape,
  notes: () => [
    'The index has a sort key and projects every bin. Its build is timed from the request until it is active.',
    `A query's time is the median of ${QUERIES}, each for ${GROUP_RECORDS} records, taken in turn from the two clusters.`,
  ],
  prepare: async (parameters, { system, scope }) => [
    {
      run: () =>
        scope.within(async (run) => {
          const { records } = parameters;
          const large = await build(system, parameters, run);
          const small = await build(
            system,
            { ...parameters, records: Math.floor(records / 10) },
            run,
          );
          const [inLarge, inSmall] = await timeQueries([large, small]);
          const figures: Record<string, Figure> = {
            backfill: rate('Records indexed', records, large.buildSeconds),
            load: rate('Records loaded', records, large.loadSeconds),
            overLoad: {
              ...cost(
                "The backfill's rate, over the load's",
                'ratio',
                large.loadSeconds / large.buildSeconds,
                true,
              ),
              better: 'higher',
            },
            query: cost('A query for 100 records', 's', inLarge, true),
            smallQuery: cost('The same in a tenth of the records', 's', inSmall),
            overSmall: cost(
              'The query, over that in a tenth of the records',
              'ratio',
              inLarge / inSmall,
              true,
            ),
          };
          return { figures };
        }),
    },
  ],
};

async function build(
  system: BenchSystem,
  parameters: LoadedParameters,
  scope: Scope,
): Promise<Indexed> {
  const data = new GroupedData(parameters);
  const deployment = await system.start(parameters, scope);
  invariant(deployment instanceof ShardlabDeployment, 'this benchmark has no peers');
  const { client } = deployment;
  const loadSeconds = await timed(() => deployment.load(data));
  const create = {
    name: INDEX,
    partitionKey: { bin: 'group', type: 'number' },
    sortKey: { bin: 'id', type: 'number' },
  } as const;
  const buildSeconds = await timed(() => client.updateTable(SET, { create }, { wait: true }));
  const tally = new IdCounter(data.count);
  for await (const { bins } of client.scan(SET, { index: INDEX })) tally.add(bins.id);
  tally.check('shardlab');
  return { client, data, loadSeconds, buildSeconds };
}

/** The median seconds of a query in each. */
async function timeQueries(clusters: readonly Indexed[]): Promise<number[]> {
  const seconds = clusters.map((): number[] => []);
  for (let turn = 0; turn < WARM_UP_QUERIES + QUERIES; turn++) {
    for (const [i, { client, data }] of clusters.entries()) {
      const group = (turn * 7919) % data.groups;
      const ids: unknown[] = [];
      const time = await timed(async () => {
        for await (const { bins } of client.query(SET, group, { index: INDEX })) ids.push(bins.id);
      });
      if (ids.length !== GROUP_RECORDS || ids.some((id, at) => id !== group + at * data.groups))
        throw wrongData(
          'shardlab',
          `the query for the group ${group} did not give its records in order`,
        );
      if (turn >= WARM_UP_QUERIES) seconds[i].push(time);
    }
  }
  return seconds.map((each) => median(each));
}
