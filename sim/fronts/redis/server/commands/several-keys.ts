// The commands that name several keys.
import { NO_BYTES } from '../../../../../proto/base/wire.js';
import { COLLECTIONS, type CollectionType } from '../../layout.js';
import { type Reply, stringsOf } from '../../wire/reply.js';
import {
  CannotRun,
  integerOf,
  keyword,
  RedisError,
  syntaxError,
  wrongArity,
  wrongType,
} from '../../wire/words.js';
import { Conflict } from '../transactions/transaction.js';
import { type Call, checked, type KeyCalls } from './key-calls.js';

export interface KeysCommand {
  readonly arity: number;
  readonly writes: boolean;
  /** It only deletes its keys, so outside MULTI a journal can keep it whole. */
  readonly deletes?: boolean;
  /** All that it may touch. It never throws. */
  keys(words: Buffer[]): Buffer[];
  /** It throws a RedisError only before it changes anything. With no result, it has gathered its reply. */
  run(calls: KeyCalls, words: Buffer[], reply: Reply): Promise<Reply | undefined>;
}

export const allWords = (words: Buffer[]): Buffer[] => words;
const firstTwo = (words: Buffer[]): Buffer[] => words.slice(0, 2);
const everyOther = (words: Buffer[]): Buffer[] => words.filter((_, i) => i % 2 === 0);
const onEach = (name: string, keys: readonly Buffer[]): Call[] =>
  keys.map((key) => ({ key, name, words: [] }));

const summing = (name: string, writes: boolean): KeysCommand => ({
  arity: -2,
  writes,
  deletes: writes,
  keys: allWords,
  run: async (calls, keys, reply) => reply.integer(await calls.sum(onEach(name, keys))),
});

function setsOf(words: Buffer[], command: string): Call[] {
  if (words.length % 2 === 1) throw wrongArity(command);
  return everyOther(words).map((key, i) => ({ key, name: 'set', words: [words[2 * i + 1]] }));
}

/** A key in pages. `words` are those of the command that would add them. Nothing if there is no such key. */
export async function* pagesOf(
  calls: KeyCalls,
  key: Buffer,
): AsyncGenerator<{ type: string; expiry: Buffer; words: Buffer[] }> {
  let from = NO_BYTES;
  do {
    const strings = stringsOf(await calls.one(key, 'Export', [from]));
    if (strings.length === 0) return;
    yield { type: String(strings[0]), expiry: strings[1], words: strings.slice(3) };
    from = strings[2];
  } while (from.length > 0);
}

/** Replaces `to`. */
async function copyKey(calls: KeyCalls, from: Buffer, to: Buffer): Promise<void> {
  let expiry: Buffer | undefined;
  for await (const page of pagesOf(calls, from)) {
    if (!expiry) await calls.must(to, 'del');
    await calls.must(to, COLLECTIONS[page.type as CollectionType]?.adds ?? 'set', page.words);
    ({ expiry } = page);
  }
  // It has expired since its command found it. Another attempt will say so.
  if (!expiry || !(await calls.integer(from, 'exists'))) throw new Conflict();
  if (String(expiry) !== '0') await calls.must(to, 'pexpireat', [expiry]);
}

const rename = (replaces: boolean): KeysCommand => ({
  arity: 3,
  writes: true,
  keys: allWords,
  async run(calls, [from, to], reply) {
    if (!(await calls.integer(from, 'exists'))) throw new RedisError('ERR no such key');
    const moves = !from.equals(to) && (replaces || !(await calls.integer(to, 'exists')));
    if (moves) {
      await copyKey(calls, from, to);
      await calls.must(from, 'del');
    }
    return replaces ? reply.status('OK') : reply.integer(moves);
  },
});

/** Resolves to whether there is a `from`. If so, both keys have this type or `to` has none. */
async function canMove(
  calls: KeyCalls,
  from: Buffer,
  to: Buffer,
  type: CollectionType,
): Promise<boolean> {
  const source = await calls.type(from);
  if (source === 'none') return false;
  if (source !== type || ![type, 'none'].includes(await calls.type(to))) throw wrongType();
  return true;
}

async function moveItem(
  calls: KeyCalls,
  [from, to]: Buffer[],
  sides: string[],
  reply: Reply,
): Promise<Reply> {
  if (!sides.every((side) => side === 'left' || side === 'right')) throw syntaxError();
  if (!(await canMove(calls, from, to, 'list'))) return reply.bulk(undefined);
  const [item] = stringsOf(
    await calls.one(from, 'lindex', [Buffer.from(sides[0] === 'left' ? '0' : '-1')]),
  );
  if (!item) throw new Conflict();
  // In this order a list that is turned round is never empty, and so keeps its expiry.
  await calls.one(to, `${sides[1][0]}push`, [item]);
  await calls.must(from, `${sides[0][0]}pop`);
  return reply.bulk(item);
}

export const SEVERAL_KEYS: Record<string, KeysCommand> = {
  del: summing('del', true),
  unlink: summing('unlink', true),
  exists: summing('exists', false),
  touch: summing('exists', false),
  mget: {
    arity: -2,
    writes: false,
    keys: allWords,
    async run(calls, keys, reply) {
      const add = (item: Buffer): void => calls.gathering.add(checked(item), 'Ask for fewer keys');
      add(reply.array(keys.length).bytes);
      await calls.each(onEach('mget', keys), add);
      return undefined;
    },
  },
  mset: {
    arity: -3,
    writes: true,
    keys: everyOther,
    async run(calls, words, reply) {
      await calls.sum(setsOf(words, 'mset'));
      return reply.status('OK');
    },
  },
  msetnx: {
    arity: -3,
    writes: true,
    keys: everyOther,
    async run(calls, words, reply) {
      const sets = setsOf(words, 'msetnx');
      if ((await calls.sum(onEach('exists', everyOther(words)))) > 0) return reply.integer(0);
      await calls.sum(sets);
      return reply.integer(1);
    },
  },
  rename: rename(true),
  renamenx: rename(false),
  copy: {
    arity: -3,
    writes: true,
    keys: firstTwo,
    async run(calls, [from, to, ...words], reply) {
      let replaces = false;
      for (let i = 0; i < words.length; ) {
        const option = keyword(words[i++]);
        if (option === 'replace') replaces = true;
        else if (option !== 'db' || i === words.length) throw syntaxError();
        else if (integerOf(words[i++]) !== 0n) throw new CannotRun('ERR DB index is out of range');
      }
      if (from.equals(to)) throw new RedisError('ERR source and destination objects are the same');
      if (!(await calls.integer(from, 'exists'))) return reply.integer(0);
      if (!replaces && (await calls.integer(to, 'exists'))) return reply.integer(0);
      await copyKey(calls, from, to);
      return reply.integer(1);
    },
  },
  smove: {
    arity: 4,
    writes: true,
    keys: firstTwo,
    async run(calls, [from, to, member], reply) {
      if (!(await canMove(calls, from, to, 'set'))) return reply.integer(0);
      if (from.equals(to)) return reply.integer(await calls.integer(from, 'sismember', [member]));
      const moved = await calls.integer(from, 'srem', [member]);
      if (moved) await calls.must(to, 'sadd', [member]);
      return reply.integer(moved);
    },
  },
  rpoplpush: {
    arity: 3,
    writes: true,
    keys: firstTwo,
    run: (calls, words, reply) => moveItem(calls, words, ['right', 'left'], reply),
  },
  lmove: {
    arity: 5,
    writes: true,
    keys: firstTwo,
    run: (calls, words, reply) => moveItem(calls, words, words.slice(2).map(keyword), reply),
  },
};
