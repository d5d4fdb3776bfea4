// How records go into a peer and come out. Each is one string key that holds its bins as JSON.

import { once } from 'node:events';
import { connect } from 'node:net';
import slotOf from 'cluster-key-slot';
import { ShardlabError } from '../../../../proto/base/errors.js';
import type { Key } from '../../../../proto/encoding/keys.js';
import type { Bins } from '../../../../proto/encoding/values.js';
import { inParallel } from '../../in-parallel.js';
import type { Batches, DataRecord } from '../../system.js';
import { HOST } from '../cluster/server-process.io.js';
import { repliesOf } from '../cluster/slot-moves.io.js';
import type { PeerServer } from './server.io.js';
import type { PeerShards } from './shards.io.js';

const PIPELINE_COMMANDS = 1000;
const PIPELINES_IN_FLIGHT = 8;
const SCAN_COUNT = 1000;
const OK_BYTES = '+OK\r\n'.length;
const PAGE_SCRIPT = `local page = redis.call('SCAN', ARGV[1], 'COUNT', ARGV[2])
local values = {}
for i, key in ipairs(page[2]) do values[i] = redis.call('GET', key) end
return {page[1], '[' .. table.concat(values, ',') .. ']'}`;

/** The next cursor, and what decodes the page's records. */
type Page = { readonly cursor: string; decode(): Promise<Bins[]> };
type ReadPage = (server: PeerServer, cursor: string, count: number) => Promise<Page>;

export function peerKey(key: Key): string {
  return `r:${key}`;
}

export function shardIndexOf({ owners }: PeerShards, key: Key): number {
  return owners[slotOf(peerKey(key))];
}

/** The records in runs of at most `length`, each with the index of the shard that owns them. */
function* runs(
  shards: PeerShards,
  data: Batches,
  length: number,
): Generator<[number, DataRecord[]]> {
  for (const batch of data.batches()) {
    const pending = shards.owning.map((): DataRecord[] => []);
    for (const record of batch) {
      const index = shardIndexOf(shards, record.key);
      if (pending[index].push(record) === length) yield [index, pending[index].splice(0)];
    }
    yield* pending.entries();
  }
}

export const PEER_LOADS: Record<string, (shards: PeerShards, data: Batches) => Promise<void>> = {
  'ioredis pipelines': (shards, data) =>
    inParallel(PIPELINES_IN_FLIGHT, runs(shards, data, PIPELINE_COMMANDS), ([index, records]) => {
      const pipeline = shards.shards[index][0].redis.pipeline();
      for (const { key, bins } of records) pipeline.set(peerKey(key), JSON.stringify(bins));
      return repliesOf(pipeline);
    }),

  /** As `redis-cli --pipe` does: commands are written as bytes, and replies only counted. */
  async 'raw socket'(shards, data) {
    const sockets = shards.owning.map(([{ port }]) => connect(port, HOST));
    const replyBytes = Promise.all(
      sockets.map(async (socket) => {
        let bytes = 0;
        for await (const chunk of socket) bytes += chunk.length;
        return bytes;
      }),
    );
    let count = 0;
    for (const [index, records] of runs(shards, data, PIPELINE_COMMANDS)) {
      count += records.length;
      let text = '';
      for (const record of records) {
        const key = peerKey(record.key);
        const value = JSON.stringify(record.bins);
        text += `*3\r\n$3\r\nSET\r\n$${key.length}\r\n${key}\r\n$${value.length}\r\n${value}\r\n`;
      }
      if (!sockets[index].write(text, 'latin1'))
        await Promise.race([once(sockets[index], 'drain'), replyBytes]);
    }
    for (const socket of sockets) socket.write('QUIT\r\n');
    const replies = (await replyBytes).reduce((sum, bytes) => sum + bytes) / OK_BYTES;
    if (replies !== count + sockets.length)
      throw new ShardlabError('INTERNAL', 'The peer refused some of the records.');
  },
};

export const luaPage: ReadPage = async ({ redis }, from, count) => {
  const [cursor, json] = (await redis.eval(PAGE_SCRIPT, 0, from, count)) as string[];
  return { cursor, decode: async () => JSON.parse(json) };
};

export const scanAndGetPage: ReadPage = async ({ redis }, from, count) => {
  const [cursor, keys] = await redis.scan(from, 'COUNT', count);
  const decode = async (): Promise<Bins[]> => {
    const values = await repliesOf(redis.pipeline(keys.map((key) => ['get', key])));
    return values.map((value) => JSON.parse(value as string));
  };
  return { cursor, decode };
};

/** Scans all primaries at once, and asks each for its next page before decoding the last. */
export async function scanPeer(
  shards: PeerShards,
  readPage: ReadPage,
  take: (bins: Bins) => void,
): Promise<void> {
  const scanOne = async ([primary]: PeerServer[]): Promise<void> => {
    const consume = async (page: Page): Promise<void> => {
      for (const bins of await page.decode()) take(bins);
    };
    let page = await readPage(primary, '0', SCAN_COUNT);
    while (page.cursor !== '0')
      [page] = await Promise.all([readPage(primary, page.cursor, SCAN_COUNT), consume(page)]);
    await consume(page);
  };
  await Promise.all(shards.owning.map(scanOne));
}
