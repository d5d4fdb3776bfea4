// The sets lie on different nodes, so the gateway combines them. It holds one set, and the others pass by.
import { MAX_VALUE_BYTES } from '../../wire/limits.js';
import { integerOf, keyword, RedisError, syntaxError, wrongType } from '../../wire/words.js';
import type { KeyCalls } from './key-calls.js';
import { allWords, type KeysCommand, pagesOf } from './several-keys.js';

/** What a member takes in memory beside its bytes. */
const MEMBER_BYTES = 48;
const STEP_MEMBERS = 4000;

type Operation = 'inter' | 'union' | 'diff';

/** The members as Latin-1. */
async function combine(
  calls: KeyCalls,
  operation: Operation,
  keys: Buffer[],
): Promise<Set<string>> {
  const sizes = new Map<Buffer, number>();
  for (const key of keys) sizes.set(key, await calls.integer(key, 'scard'));
  const bySize = (one: Buffer, other: Buffer): number =>
    Number(sizes.get(one)) - Number(sizes.get(other));
  let result = new Set<string>();
  for (const [i, key] of (operation === 'inter' ? keys.toSorted(bySize) : keys).entries()) {
    const adds = i === 0 || operation === 'union';
    if (!adds && result.size === 0) break;
    const common = new Set<string>();
    for await (const { type, words } of pagesOf(calls, key)) {
      if (type !== 'set') throw wrongType();
      for (const member of words.map((word) => word.toString('latin1'))) {
        if (adds && !result.has(member))
          calls.gathering.keep(member.length + MEMBER_BYTES, 'Use SSCAN');
        if (adds) result.add(member);
        else if (result.delete(member) && operation === 'inter') common.add(member);
      }
    }
    if (!adds && operation === 'inter') result = common;
  }
  return result;
}

const replying = (operation: Operation): KeysCommand => ({
  arity: -2,
  writes: false,
  keys: allWords,
  async run(calls, keys, reply) {
    const members = await combine(calls, operation, keys);
    reply.set(members.size);
    for (const member of members) reply.bulk(Buffer.from(member, 'latin1'));
    return reply;
  },
});

const storing = (operation: Operation): KeysCommand => ({
  arity: -3,
  writes: true,
  keys: allWords,
  async run(calls, [to, ...keys], reply) {
    const members = await combine(calls, operation, keys);
    await calls.must(to, 'del');
    let [words, bytes]: [Buffer[], number] = [[], 0];
    for (const member of members) {
      if (words.length === STEP_MEMBERS || (bytes > 0 && bytes + member.length > MAX_VALUE_BYTES)) {
        await calls.must(to, 'sadd', words);
        [words, bytes] = [[], 0];
      }
      words.push(Buffer.from(member, 'latin1'));
      bytes += member.length + 2 * to.length;
    }
    if (words.length > 0) await calls.must(to, 'sadd', words);
    return reply.integer(members.size);
  },
});

export const SET_ALGEBRA: Record<string, KeysCommand> = {
  sinter: replying('inter'),
  sunion: replying('union'),
  sdiff: replying('diff'),
  sinterstore: storing('inter'),
  sunionstore: storing('union'),
  sdiffstore: storing('diff'),
  sintercard: {
    arity: -3,
    writes: false,
    keys: ([count, ...words]) => words.slice(0, Number(count.toString('latin1', 0, 21))),
    async run(calls, [word, ...words], reply) {
      const refusal = 'numkeys should be greater than 0';
      const count = Number(integerOf(word, refusal));
      if (count < 1) throw new RedisError(`ERR ${refusal}`);
      if (count > words.length)
        throw new RedisError("ERR Number of keys can't be greater than number of args");
      let limit = 0;
      for (let i = count; i < words.length; i += 2) {
        if (keyword(words[i]) !== 'limit' || i + 1 === words.length) throw syntaxError();
        limit = Number(integerOf(words[i + 1], "LIMIT can't be negative"));
        if (limit < 0) throw new RedisError("ERR LIMIT can't be negative");
      }
      const { size } = await combine(calls, 'inter', words.slice(0, count));
      return reply.integer(Math.min(size, limit || size));
    },
  },
};
