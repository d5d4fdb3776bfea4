import { MAX_REMOVED_MEMBERS } from '../../wire/limits.js';
import { doubleText } from '../../wire/reply.js';
import {
  CannotRun,
  countOf,
  floatOf,
  integerOf,
  keyword,
  RedisError,
  rankRange,
  syntaxError,
} from '../../wire/words.js';
import { memberOf } from '../members.js';
import { Ranking, scoreOf, scorePlace } from '../ranking.js';
import type { Command, StoredKey } from '../stored-key.js';
import { scanMembers, size } from './member-commands.js';

const INCR = Buffer.from('incr');
const ADD_FLAGS = ['nx', 'xx', 'gt', 'lt', 'ch', 'incr'];

const zadd: Command = (key, words, reply) => {
  const flagCount = words.findIndex((word) => !ADD_FLAGS.includes(keyword(word)));
  const flags = words.slice(0, flagCount).map(keyword);
  const [nx, xx, gt, lt, ch, incr] = ADD_FLAGS.map((flag) => flags.includes(flag));
  const pairs = words.slice(flagCount);
  if (flagCount < 0 || pairs.length % 2 === 1) throw syntaxError();
  if (nx && xx) throw new RedisError('ERR XX and NX options at the same time are not compatible');
  if ((nx && (gt || lt)) || (gt && lt))
    throw new RedisError('ERR GT, LT, and/or NX options at the same time are not compatible');
  if (incr && pairs.length > 2)
    throw new RedisError('ERR INCR option supports a single increment-element pair');
  const scores = pairs.filter((_, i) => i % 2 === 0).map((word) => floatOf(word));
  const members = pairs.filter((_, i) => i % 2 === 1);
  const ranking = new Ranking(key);
  key.checkMembersSet();
  ranking.checkRoom(members);
  let [added, changed] = [0, 0];
  let result: number | undefined;
  for (const [i, member] of members.entries()) {
    const old = ranking.score(member);
    if (old === undefined ? xx : nx) continue;
    const score = incr && old !== undefined ? old + scores[i] : scores[i];
    if (Number.isNaN(score)) throw new RedisError('ERR resulting score is not a number (NaN)');
    if (old !== undefined && ((gt && score <= old) || (lt && score >= old))) continue;
    result = score;
    if (score === old) continue;
    ranking.put(member, score, old);
    changed++;
    if (old === undefined) added++;
  }
  if (changed > 0) key.save(ranking.head);
  if (incr) reply.double(result);
  else reply.integer(ch ? changed : added);
};

interface RangeWords {
  reversed: boolean;
  withScores?: boolean;
  byScore?: boolean;
  offset: number;
  /** Negative for all. */
  count: number;
}

/** The older commands have in their names what ZRANGE takes as words. */
type RangeName = Pick<RangeWords, 'reversed' | 'byScore'>;

function rangeWordsOf(words: Buffer[], named?: RangeName): RangeWords {
  const options: RangeWords = { reversed: false, ...named, offset: 0, count: -1 };
  for (let i = 0; i < words.length; ) {
    const name = keyword(words[i++]);
    if (name === 'withscores') options.withScores = true;
    else if (name === 'limit' && i + 2 <= words.length) {
      options.offset = Number(integerOf(words[i++]));
      options.count = Number(integerOf(words[i++]));
    } else if (name === 'rev' && !named && !options.reversed) options.reversed = true;
    else if (name === 'byscore' && !named && !options.byScore) options.byScore = true;
    else if (name === 'bylex' && !named) throw new CannotRun('ERR BYLEX is not supported');
    else throw syntaxError();
  }
  if (options.count === -1 || options.byScore) return options;
  throw new RedisError(
    'ERR syntax error, LIMIT is only supported in combination with either BYSCORE or BYLEX',
  );
}

function byRank(key: StoredKey, ends: Buffer[], { reversed }: RangeWords): Buffer[] {
  const [start, stop] = ends.map((word) => integerOf(word));
  const ranking = new Ranking(key);
  const { size } = ranking.head;
  const [from, to] = rankRange(start, stop, size);
  return reversed ? ranking.ranked([size - to, size - from]).reverse() : ranking.ranked([from, to]);
}

function scoreRange(ends: Buffer[]): { from: Buffer; to: Buffer } {
  const [from, to] = ends.map((word, end) => {
    const isOpen = word.toString('latin1', 0, 1) === '(';
    const score = floatOf(isOpen ? word.subarray(1) : word, 'min or max is not a float');
    return scorePlace(score, isOpen === (end === 0));
  });
  return { from, to };
}

function byScore(key: StoredKey, ends: Buffer[], options: RangeWords): Buffer[] {
  const { reversed, offset, count } = options;
  const { from, to } = scoreRange(reversed ? ends.toReversed() : ends);
  const ranking = new Ranking(key);
  const records: Buffer[] = [];
  if (offset < 0 || count === 0) return records;
  ranking.read(
    { from, to, backward: reversed },
    (record) => key.examined++ < offset || records.push(record) !== count,
  );
  return records;
}

const range =
  (named?: RangeName): Command =>
  (key, words, reply) => {
    const options = rangeWordsOf(words.slice(2), named);
    const { withScores } = options;
    const records = (options.byScore ? byScore : byRank)(key, words.slice(0, 2), options);
    reply.array(records.length * (withScores && !reply.resp3 ? 2 : 1));
    for (const record of records) {
      if (withScores && reply.resp3) reply.array(2);
      reply.bulk(memberOf(record));
      if (withScores) reply.double(scoreOf(record));
    }
  };

function checkRemoved(count: number): void {
  if (count > MAX_REMOVED_MEMBERS)
    throw new CannotRun(
      `ERR remove at most ${MAX_REMOVED_MEMBERS} members at once, or all by rank`,
    );
}

function removeRun(key: StoredKey, records: readonly Buffer[]): void {
  if (records.length === 0) return;
  const ranking = new Ranking(key);
  ranking.deleteRun(records);
  key.save(ranking.head);
}

const pop =
  (highest: boolean): Command =>
  (key, words, reply) => {
    if (words.length > 1) throw syntaxError();
    const asked = words.length > 0 ? countOf(words[0]) : 1;
    const ranking = new Ranking(key);
    const { size } = ranking.head;
    const count = Math.min(asked, size);
    checkRemoved(count);
    const records = ranking.ranked(highest ? [size - count, size] : [0, count]);
    const isNested = reply.resp3 && words.length > 0;
    reply.array(records.length * (isNested ? 1 : 2));
    for (const record of highest ? records.toReversed() : records) {
      if (isNested) reply.array(2);
      reply.bulk(memberOf(record)).double(scoreOf(record));
    }
    removeRun(key, records);
  };

const rank =
  (backward: boolean): Command =>
  (key, [member], reply) => {
    const ranking = new Ranking(key);
    if (ranking.score(member) === undefined) return reply.bulk(undefined);
    ranking.read({ backward }, (record) => ++key.examined > 0 && !memberOf(record).equals(member));
    return reply.integer(key.examined - 1);
  };

export const SORTED_SETS = {
  zadd,
  zcard: size('zset'),
  zscore: (key, [member], reply) => reply.double(new Ranking(key).score(member)),
  zrange: range(),
  zrevrange: range({ reversed: true }),
  zrangebyscore: range({ reversed: false, byScore: true }),
  zrevrangebyscore: range({ reversed: true, byScore: true }),
  zincrby: (key, [step, member], reply, random) => zadd(key, [INCR, step, member], reply, random),
  zpopmin: pop(false),
  zpopmax: pop(true),
  zrank: rank(false),
  zrevrank: rank(true),
  zcount: (key, ends, reply) => {
    const range = scoreRange(ends);
    new Ranking(key).read(range, () => ++key.examined > 0);
    reply.integer(key.examined);
  },
  zmscore: (key, members, reply) => {
    const ranking = new Ranking(key);
    const items = reply.part();
    for (const member of members) items.double(ranking.score(member));
    key.examined += members.length;
    reply.array(members.length).raw(items.bytes);
  },
  zremrangebyscore: (key, ends, reply) => {
    const records = byScore(key, ends, {
      reversed: false,
      offset: 0,
      count: MAX_REMOVED_MEMBERS + 1,
    });
    checkRemoved(records.length);
    removeRun(key, records);
    reply.integer(records.length);
  },
  zscan: scanMembers('zset', (record) => doubleText(scoreOf(record))),
  zrem: (key, members, reply) => {
    const ranking = new Ranking(key);
    ranking.checkRoom(members);
    const before = ranking.head.size;
    for (const member of members) {
      const score = ranking.score(member);
      if (score !== undefined) ranking.delete(member, score);
    }
    if (ranking.head.size < before) key.save(ranking.head);
    reply.integer(before - ranking.head.size);
  },
  zremrangebyrank: (key, words, reply) => {
    const [start, stop] = words.map((word) => integerOf(word));
    const ranking = new Ranking(key);
    const [from, to] = rankRange(start, stop, ranking.head.size);
    if (to - from === ranking.head.size) {
      key.delete();
      return reply.integer(to - from);
    }
    checkRemoved(to - from);
    const records = ranking.ranked([from, to]);
    removeRun(key, records);
    return reply.integer(records.length);
  },
} satisfies Record<string, Command>;
