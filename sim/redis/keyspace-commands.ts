// The commands on several keys, or on all. Each key changes atomically, but not all together.
import { REDIS_KEYS } from '../../proto/redis/layout.js';
import { MAX_GATHERED_BYTES, PIPELINE_COMMANDS } from '../../proto/redis/limits.js';
import type { Reply } from '../../proto/redis/reply.js';
import {
  cursorOf,
  keyword,
  RedisError,
  scanWordsOf,
  syntaxError,
  wrongArity,
} from '../../proto/redis/words.js';
import { sleep } from '../../proto/time.js';
import { scanKeys } from './key-scan.js';
import { COMMAND_TIMEOUT_MS, type Keyspace, partitionOfKey } from './keyspace.js';
import type { GatewayCommand, Session } from './session.js';

const KEYS_PAGE_COUNT = 1000;
const MINUS = '-'.charCodeAt(0);
/** The keys that are hashed before other connections have their turn. */
const TURN_KEYS = 2048;

type Entry = [key: Buffer, ...words: Buffer[]];

/**
 * Puts the keys of each partition together, so that they share its batches, which cost more than
 * the keys in them. A key that is too long is refused here, before any other has changed.
 */
async function byPartition({ host, client }: Keyspace, entries: Entry[]): Promise<Entry[]> {
  const partitions = await client.partitions();
  const groups = new Map<number, Entry[]>();
  for (const [i, entry] of entries.entries()) {
    if (i > 0 && i % TURN_KEYS === 0) await sleep(host, 0);
    const partition = partitionOfKey(entry[0], partitions);
    if (!groups.get(partition)?.push(entry)) groups.set(partition, [entry]);
  }
  return [...groups.values()].flat();
}

/** Runs one command on each key, and hands over the replies in order. It stops at a failure. */
async function onEach(
  { keyspace, resp3 }: Session,
  name: string,
  entries: readonly Entry[],
  take: (reply: Buffer) => void = () => {},
): Promise<void> {
  const run = async ([key, ...words]: Buffer[], large: boolean): Promise<Buffer | undefined> =>
    (await keyspace.run(key, [{ name, words }], { resp3, large }))[0];
  for (let first = 0; first < entries.length; first += PIPELINE_COMMANDS) {
    const some = entries.slice(first, first + PIPELINE_COMMANDS);
    // All must have ended before the connection's next command begins.
    const outcomes = await Promise.allSettled(some.map((entry) => run(entry, false)));
    for (const [i, outcome] of outcomes.entries()) {
      if (outcome.status === 'rejected') throw outcome.reason;
      const reply = outcome.value ?? ((await run(some[i], true)) as Buffer);
      if (reply[0] === MINUS) throw new RedisError(reply.toString('latin1', 1, reply.length - 2));
      take(reply);
    }
  }
}

const summing = (name: string): GatewayCommand => ({
  arity: -2,
  async run(session, keys, reply) {
    let sum = 0;
    const entries = keys.map((key): Entry => [key]);
    await onEach(session, name, await byPartition(session.keyspace, entries), (one) => {
      sum += Number(one.toString('latin1', 1));
    });
    return reply.integer(sum);
  },
});

const flush: GatewayCommand = {
  arity: -1,
  async run({ keyspace }, words, reply) {
    if (words.length > 1 || words.some((word) => !/^a?sync$/.test(keyword(word))))
      throw syntaxError();
    await keyspace.flush();
    return reply.status('OK');
  },
};

function gather(items: Reply, more: Buffer, advice: string): void {
  if (items.bytes.length + more.length > MAX_GATHERED_BYTES)
    throw new RedisError(`ERR the reply is larger than ${MAX_GATHERED_BYTES} bytes. ${advice}`);
  items.raw(more);
}

export const KEYSPACE_COMMANDS: Record<string, GatewayCommand> = {
  del: summing('del'),
  unlink: summing('unlink'),
  exists: summing('exists'),
  mget: {
    arity: -2,
    async run(session, keys, reply) {
      reply.array(keys.length);
      const entries = keys.map((key): Entry => [key]);
      await onEach(session, 'mget', entries, (one) => gather(reply, one, 'Ask for fewer keys'));
      return reply;
    },
  },
  mset: {
    arity: -3,
    async run(session, words, reply) {
      if (words.length % 2 === 1) throw wrongArity('mset');
      const lastOfEach = new Map<string, Entry>();
      for (let i = 0; i < words.length; i += 2)
        lastOfEach.set(words[i].toString('latin1'), [words[i], words[i + 1]]);
      await onEach(session, 'set', await byPartition(session.keyspace, [...lastOfEach.values()]));
      return reply.status('OK');
    },
  },
  scan: {
    arity: -2,
    async run({ keyspace }, [cursor, ...words], reply) {
      const page = await scanKeys(keyspace, cursorOf(cursor), scanWordsOf(words, 'type'));
      return reply
        .array(2)
        .bulk(String(page.cursor))
        .array(page.found)
        .raw(Buffer.concat(page.keys));
    },
  },
  keys: {
    arity: 2,
    async run({ keyspace }, [match], reply) {
      const items = reply.part();
      let [cursor, found] = [0, 0];
      do {
        const page = await scanKeys(keyspace, cursor, { count: KEYS_PAGE_COUNT, match });
        gather(items, Buffer.concat(page.keys), 'Use SCAN');
        found += page.found;
        cursor = page.cursor;
      } while (cursor !== 0);
      return reply.array(found).raw(items.bytes);
    },
  },
  dbsize: {
    arity: 1,
    run: async ({ keyspace: { client } }, _, reply) =>
      reply.integer(
        await client.count(String(REDIS_KEYS), { wait: true, timeout: COMMAND_TIMEOUT_MS }),
      ),
  },
  flushdb: flush,
  flushall: flush,
};
