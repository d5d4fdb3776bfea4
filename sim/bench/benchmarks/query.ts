import { invariant } from '../../../proto/base/errors.js';
import type { Client } from '../../client/client.js';
import { ShardlabDeployment } from '../../systems/shardlab/deployment.js';
import { SET } from '../../systems/system.js';
import { standardRecord } from '../../transfer/standard-records.js';
import { type Benchmark, cost, type Figure, timed } from '../benchmark.js';
import {
  checkShape,
  DATA_PARAMETERS,
  type LoadedParameters,
  SHAPE_PARAMETERS,
} from '../parameters.js';
import { DataSet, IdCounter, wrongData } from '../steps/data-set.js';

const SMALL_SET = 'small';
const SMALL_RECORDS = 1000;
/** One scan of the small set is too short to time. */
const SMALL_SCANS = 10;
const PAGE_RECORDS = 1000;
/** Each keeps the ids that end in 00. */
const BY_INTEGER = 'id % 100 == 0';
const BY_STRING = "endsWith(name, '00')";

export const query: Benchmark<LoadedParameters> = {
  description: 'Hold a 1% filter, paging, a count and a small set against the full scan',
  examples: ['--records 1000000'],
  parameters: { ...DATA_PARAMETERS, ...SHAPE_PARAMETERS },
  modes: ['processes'],
  hasPeers: false,
  check: checkShape,
  notes: () => [
    `The filters are ${BY_INTEGER} and ${BY_STRING}. Every scan counts the ids that it delivers.`,
    'The small set is also scanned in a second cluster that holds nothing else.',
  ],
  async prepare(parameters, { system, scope }) {
    const data = new DataSet(parameters);
    const [full, empty] = [
      await system.start(parameters, scope),
      await system.start(parameters, scope),
    ];
    invariant(
      full instanceof ShardlabDeployment && empty instanceof ShardlabDeployment,
      'this benchmark has no peers',
    );
    await full.load(data);
    const small = Array.from({ length: SMALL_RECORDS }, (_, id) => standardRecord(id));
    for (const { client } of [full, empty]) await client.putMany(SMALL_SET, small);
    const run = async (): Promise<{ figures: Record<string, Figure> }> => ({
      figures: {
        ...(await timeLargeSet(full.client, data.count)),
        ...(await timeSmallSet(full.client, empty.client)),
      },
    });
    return [{ run }];
  },
};

async function timeLargeSet(client: Client, count: number): Promise<Record<string, Figure>> {
  const full = await timeIds(count, async (tally) => {
    for await (const { bins } of client.scan(SET)) tally.add(bins.id);
  });
  const timeFilter = (where: string): Promise<number> =>
    timeIds(Math.ceil(count / 100), async (tally) => {
      for await (const { bins } of client.scan(SET, { where })) tally.add(Number(bins.id) / 100);
    });
  const byInteger = await timeFilter(BY_INTEGER);
  const byString = await timeFilter(BY_STRING);
  const paged = await timeIds(count, async (tally) => {
    let cursor: string | undefined;
    for (let last = false; !last; ) {
      const page = await client.page(SET, { limit: PAGE_RECORDS, cursor });
      for (const { bins } of page.records) tally.add(bins.id);
      ({ cursor, last } = page);
    }
  });
  const counting = await timed(async () => {
    const counted = await client.count(SET);
    if (counted !== count) throw wrongData('shardlab', `it counted ${counted} of ${count} records`);
  });
  return {
    full: cost('Full scan', 's', full, true),
    integerFilter: cost(
      '1% filter on an integer, over the full scan',
      'ratio',
      byInteger / full,
      true,
    ),
    stringFilter: cost('1% filter on a string, over the full scan', 'ratio', byString / full, true),
    paged: cost('Pages of 1,000, over the full scan', 'ratio', paged / full, true),
    count: cost('Count, over the full scan', 'ratio', counting / full, true),
  };
}

async function timeSmallSet(crowded: Client, lone: Client): Promise<Record<string, Figure>> {
  const timeScan = (client: Client): Promise<number> =>
    timeIds(SMALL_RECORDS, async (tally) => {
      for await (const { bins } of client.scan(SMALL_SET)) tally.add(bins.id);
    });
  let [beside, alone] = [0, 0];
  for (let scans = 0; scans < SMALL_SCANS; scans++) {
    beside += await timeScan(crowded);
    alone += await timeScan(lone);
  }
  return {
    smallAlone: cost('A set of 1,000 alone', 's', alone / SMALL_SCANS, true),
    smallBeside: cost('The same beside the large set, over alone', 'ratio', beside / alone, true),
  };
}

/** The seconds that `read` takes. Throws unless it tallies each id below `count` once. */
async function timeIds(count: number, read: (tally: IdCounter) => Promise<void>): Promise<number> {
  const tally = new IdCounter(count);
  const seconds = await timed(() => read(tally));
  tally.check('shardlab');
  return seconds;
}
