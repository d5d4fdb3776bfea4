import type { Redis } from 'ioredis';
import { quantile } from 'simple-statistics';
import type { ClusterSize } from '../../systems/system.js';
import { type Benchmark, cost, type Figure, rate, type Sample, timed } from '../benchmark.js';
import { checkShape, DATA_PARAMETERS, SHAPE_PARAMETERS } from '../parameters.js';
import { IdCounter, wrongData } from '../steps/data-set.js';
import { COLLECTIONS, drainCollection, fillCollection } from '../steps/redis-collections.js';
import { redisEndpoint } from '../steps/redis-endpoint.io.js';

const BATCH = 1000;
const QUIET_READS = 1000;
/** The small collections have this share of the members. */
const SMALL_SHARE = 0.2;

type Given = ClusterSize & { readonly records: number; readonly members: number };

export const redis: Benchmark<Given> = {
  description: 'Scan keys, and empty large collections, through the Redis gateway',
  examples: ['--peer redis', '--records 1000000 --members 500000 --repeats 1'],
  parameters: {
    records: { ...DATA_PARAMETERS.records, meaning: 'keys to scan' },
    members: {
      meaning: 'members of each collection; 0 for the key scan alone',
      unit: 'count',
      initial: 50_000,
      most: 10_000_000,
    },
    ...SHAPE_PARAMETERS,
  },
  modes: ['processes'],
  hasPeers: true,
  check: checkShape,
  notes: (_, withPeers) => [
    'The client is ioredis. Keys are scanned with COUNT 1000, and collections emptied 100 members at a time.',
    'Each collection is emptied at a fifth of its size too, so a ratio of 1 is time in proportion to size.',
    'The other client repeats GET over all keys, from this same process.',
    ...(withPeers ? ['A peer is one server, with one copy.'] : []),
  ],
  async prepare(parameters, { system, scope }) {
    const { records, members } = parameters;
    const connect = await redisEndpoint(system, parameters, scope);
    const [client, other] = [connect(), connect()];
    for (let first = 0; first < records; first += BATCH) {
      const ids = Array.from({ length: Math.min(BATCH, records - first) }, (_, i) => first + i);
      await client.mset(ids.flatMap((id) => [`key:${id}`, String(id)]));
    }
    const run = async (): Promise<Sample> => ({
      figures: { scan: await timeScan(system.name, client, records) },
    });
    const once = async (): Promise<Sample> => ({
      figures: await timeCollections(system.name, client, other, parameters),
    });
    return [members > 0 ? { run, once } : { run }];
  },
};

async function timeScan(system: string, client: Redis, records: number): Promise<Figure> {
  const pages: string[][] = [];
  const seconds = await timed(async () => {
    let cursor = '0';
    do {
      const [next, keys] = await client.scan(cursor, 'COUNT', BATCH);
      pages.push(keys);
      cursor = next;
    } while (cursor !== '0');
  });
  const tally = new IdCounter(records);
  for (const keys of pages) for (const key of keys) tally.add(Number(key.slice('key:'.length)));
  tally.check(system);
  return rate('Key scan', records, seconds);
}

async function timeCollections(
  system: string,
  client: Redis,
  other: Redis,
  { records, members }: Given,
): Promise<Record<string, Figure>> {
  const p99Until = async (isOver: (reads: number) => boolean): Promise<number> => {
    const latencies: number[] = [];
    do latencies.push(1000 * (await timed(() => other.get(`key:${latencies.length % records}`))));
    while (!isOver(latencies.length));
    return quantile(latencies, 0.99);
  };
  const empty = async (type: (typeof COLLECTIONS)[number], size: number) => {
    const call = (words: string[]) => client.call(words[0], words.slice(1));
    await fillCollection(call, type, 'large', size);
    const quietMs = await p99Until((reads) => reads >= QUIET_READS);
    let removed: number | undefined;
    const [busyMs, seconds] = await Promise.all([
      p99Until(() => removed !== undefined),
      timed(async () => {
        removed = await drainCollection(call, type, 'large');
      }),
    ]);
    if (removed !== size) throw wrongData(system, `its ${type} gave ${removed} of ${size} members`);
    return { perMember: seconds / size, seconds, slowdown: busyMs / quietMs };
  };
  const figures: Record<string, Figure> = {};
  for (const type of COLLECTIONS) {
    const small = await empty(type, Math.ceil(members * SMALL_SHARE));
    const { perMember, seconds, slowdown } = await empty(type, members);
    figures[type] = rate(`Emptying a ${type}`, members, seconds);
    figures[`${type}Growth`] = cost(
      `A ${type}'s time per member, over a small one's`,
      'ratio',
      perMember / small.perMember,
      true,
    );
    figures[`${type}P99`] = cost(
      `Another client's p99 beside a ${type}, over quiet`,
      'ratio',
      slowdown,
      true,
    );
  }
  return figures;
}
