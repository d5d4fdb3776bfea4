import { storedForm } from '../../layout.js';
import { integerOf, keyword, RedisError, syntaxError, wrongArity } from '../../wire/words.js';
import { hashOf, itemOf, memberOf, sumBytes } from '../members.js';
import type { Command, StoredKey } from '../stored-key.js';
import { longDoubleOf, sumText } from './long-doubles.js';
import { allMembers, hasMember, removeMembers, scanMembers, size } from './member-commands.js';
import { drawCountOf, drawMembers } from './random-members.js';
import { checkedSum } from './strings.js';

/** Returns how many fields are new. */
function setFields(key: StoredKey, words: Buffer[], command: string): number {
  if (words.length % 2 === 1) throw wrongArity(command);
  const head = key.collection('hash');
  const members = key.members(head);
  key.checkMembersSet();
  members.checkRoom(words.length / 2, sumBytes(words));
  const before = head.size;
  for (let i = 0; i < words.length; i += 2) {
    const place = hashOf(words[i]);
    if (!members.get(place)) head.size++;
    members.put(place, { member: storedForm(words[i]), value: storedForm(words[i + 1]) });
  }
  key.save(head);
  return head.size - before;
}

function fieldReader(key: StoredKey): (field: Buffer) => Buffer | undefined {
  const members = key.members(key.collection('hash'));
  return (field) => {
    const record = members.get(hashOf(field));
    key.examined++;
    return record && itemOf(record);
  };
}

export const HASHES = {
  hset: (key, words, reply) => reply.integer(setFields(key, words, 'hset')),
  hmset: (key, words, reply) => {
    setFields(key, words, 'hmset');
    reply.status('OK');
  },
  hincrby: (key, [field, word], reply) => {
    const step = integerOf(word);
    const old = fieldReader(key)(field);
    const sum = checkedSum(old ? integerOf(old, 'hash value is not an integer') : 0n, step);
    setFields(key, [field, Buffer.from(String(sum))], 'hincrby');
    reply.integer(sum);
  },
  hincrbyfloat: (key, [field, word], reply) => {
    const step = longDoubleOf(word);
    if (step === undefined) throw new RedisError('ERR value is NaN or Infinity');
    const old = fieldReader(key)(field);
    const sum = sumText(old ? longDoubleOf(old, 'hash value is not a float') : 0n, step);
    reply.bulk(sum);
    setFields(key, [field, sum], 'hincrbyfloat');
  },
  hsetnx: (key, words, reply) =>
    reply.integer(fieldReader(key)(words[0]) ? 0 : setFields(key, words, 'hsetnx')),
  hstrlen: (key, [field], reply) => reply.integer(fieldReader(key)(field)?.length ?? 0),
  hrandfield: (key, [word, ...words], reply, random) => {
    const count = word ? drawCountOf(word) : 1;
    const withValues = words.length > 0;
    if (words.length > 1 || (withValues && keyword(words[0]) !== 'withvalues')) throw syntaxError();
    if (withValues && Math.abs(count) > 2 ** 62) throw new RedisError('ERR value is out of range');
    const records = drawMembers(key, key.collection('hash'), count, random);
    if (!word) return reply.bulk(records[0] && memberOf(records[0]));
    reply.array(records.length * (withValues && !reply.resp3 ? 2 : 1));
    for (const record of records) {
      if (withValues && reply.resp3) reply.array(2);
      reply.bulk(memberOf(record));
      if (withValues) reply.bulk(itemOf(record));
    }
    return reply;
  },
  hget: (key, [field], reply) => reply.bulk(fieldReader(key)(field)),
  hmget: (key, fields, reply) => {
    const read = fieldReader(key);
    reply.array(fields.length);
    for (const field of fields) reply.bulk(read(field));
  },
  hdel: removeMembers('hash'),
  hlen: size('hash'),
  hexists: hasMember('hash'),
  hgetall: allMembers('hash', 'map', memberOf, itemOf),
  hkeys: allMembers('hash', 'array', memberOf),
  hvals: allMembers('hash', 'array', itemOf),
  hscan: scanMembers('hash', itemOf),
} satisfies Record<string, Command>;
