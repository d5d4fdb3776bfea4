// The commands on several keys, or on all. Each key changes atomically, but not all together.

import { sleep } from '../../../../proto/host/time.js';
import { REDIS_KEYS } from '../layout.js';
import { partitionOfKey } from '../wire/ask.js';
import { MAX_REPLY_BYTES, PIPELINE_COMMANDS, SMALL_REPLY_BYTES } from '../wire/limits.js';
import {
  cursorOf,
  keyword,
  RedisError,
  scanWordsOf,
  syntaxError,
  wrongArity,
} from '../wire/words.js';
import { scanKeys } from './key-scan.js';
import { COMMAND_TIMEOUT_MS, type Keyspace } from './keyspace.js';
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
  { keyspace, resp3, gathering }: Session,
  name: string,
  entries: readonly Entry[],
  take: (reply: Buffer) => void = () => {},
): Promise<void> {
  const run = async ([key, ...words]: Buffer[], large: boolean): Promise<Buffer | undefined> =>
    (await keyspace.run(key, [{ name, words }], { resp3, large }))[0];
  for (let first = 0; first < entries.length; ) {
    let count = Math.min(PIPELINE_COMMANDS, entries.length - first);
    // The other commands reply with a word or a number.
    if (name === 'mget') count = await gathering.reserveUpTo(count, SMALL_REPLY_BYTES);
    const some = entries.slice(first, first + count);
    first += count;
    // All must have ended before the connection's next command begins.
    const outcomes = await Promise.allSettled(some.map((entry) => run(entry, false)));
    let earlyBytes = 0;
    for (const outcome of outcomes)
      if (outcome.status === 'fulfilled') earlyBytes += outcome.value?.length ?? 0;
    for (const [i, outcome] of outcomes.entries()) {
      if (outcome.status === 'rejected') throw outcome.reason;
      if (!outcome.value) await gathering.reserve(MAX_REPLY_BYTES, earlyBytes);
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

export const KEYSPACE_COMMANDS: Record<string, GatewayCommand> = {
  del: summing('del'),
  unlink: summing('unlink'),
  exists: summing('exists'),
  mget: {
    arity: -2,
    async run(session, keys, reply) {
      const { gathering } = session;
      const entries = keys.map((key): Entry => [key]);
      await onEach(session, 'mget', entries, (one) => gathering.add(one, 'Ask for fewer keys'));
      return gathering.after(reply.array(keys.length));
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
    async run({ keyspace, gathering }, [cursor, ...words], reply) {
      const page = await scanKeys(
        keyspace,
        gathering,
        cursorOf(cursor),
        scanWordsOf(words, 'type'),
      );
      for (const keys of page.keys) gathering.add(keys, 'Give a smaller COUNT');
      return gathering.after(reply.array(2).bulk(String(page.cursor)).array(page.found));
    },
  },
  keys: {
    arity: 2,
    async run({ keyspace, gathering }, [match], reply) {
      let [cursor, found] = [0, 0];
      do {
        const page = await scanKeys(keyspace, gathering, cursor, { count: KEYS_PAGE_COUNT, match });
        gathering.add(Buffer.concat(page.keys), 'Use SCAN');
        found += page.found;
        cursor = page.cursor;
      } while (cursor !== 0);
      return gathering.after(reply.array(found));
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
