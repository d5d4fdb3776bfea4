import { MAX_REMOVED_MEMBERS } from '../wire/limits.js';
import { doubleText } from '../wire/reply.js';
import { floatOf, integerOf, keyword, RedisError, rankRange, syntaxError } from '../wire/words.js';
import { scanMembers, size } from './member-commands.js';
import { memberOf } from './members.js';
import { Ranking, scoreOf, scorePlace } from './ranking.js';
import type { Command, StoredKey } from './stored-key.js';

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

function rangeWordsOf(words: Buffer[], isReversed: boolean): RangeWords {
  const options: RangeWords = { reversed: isReversed, offset: 0, count: -1 };
  for (let i = 0; i < words.length; ) {
    const name = keyword(words[i++]);
    if (name === 'withscores') options.withScores = true;
    else if (name === 'limit' && i + 2 <= words.length) {
      options.offset = Number(integerOf(words[i++]));
      options.count = Number(integerOf(words[i++]));
    } else if (name === 'rev' && !options.reversed) options.reversed = true;
    else if (name === 'byscore' && !isReversed && !options.byScore) options.byScore = true;
    else if (name === 'bylex' && !isReversed) throw new RedisError('ERR BYLEX is not supported');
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

function byScore(key: StoredKey, ends: Buffer[], options: RangeWords): Buffer[] {
  const { reversed, offset, count } = options;
  const [from, to] = (reversed ? ends.toReversed() : ends).map((word, end) => {
    const isOpen = word.toString('latin1', 0, 1) === '(';
    const score = floatOf(isOpen ? word.subarray(1) : word, 'min or max is not a float');
    return scorePlace(score, isOpen === (end === 0));
  });
  const ranking = new Ranking(key);
  const records: Buffer[] = [];
  if (offset < 0 || count === 0) return records;
  ranking.byScore.read(
    { from, to, backward: reversed },
    (record) => key.examined++ < offset || records.push(record) !== count,
  );
  return records;
}

const range =
  (isReversed: boolean): Command =>
  (key, words, reply) => {
    const options = rangeWordsOf(words.slice(2), isReversed);
    const { withScores } = options;
    const records = (options.byScore ? byScore : byRank)(key, words.slice(0, 2), options);
    reply.array(records.length * (withScores && !reply.resp3 ? 2 : 1));
    for (const record of records) {
      if (withScores && reply.resp3) reply.array(2);
      reply.bulk(memberOf(record));
      if (withScores) reply.double(scoreOf(record));
    }
  };

export const SORTED_SETS = {
  zadd,
  zcard: size('zset'),
  zscore: (key, [member], reply) => reply.double(new Ranking(key).score(member)),
  zrange: range(false),
  zrevrange: range(true),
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
    if (to - from > MAX_REMOVED_MEMBERS)
      throw new RedisError(`ERR remove at most ${MAX_REMOVED_MEMBERS} members at once, or all`);
    const records = ranking.ranked([from, to]);
    if (records.length > 0) {
      ranking.deleteRun(records);
      key.save(ranking.head);
    }
    return reply.integer(records.length);
  },
} satisfies Record<string, Command>;
