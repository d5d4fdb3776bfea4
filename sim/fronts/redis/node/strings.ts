import type { Reply } from '../wire/reply.js';
import { fits64Bits, integerOf, keyword, RedisError, syntaxError } from '../wire/words.js';
import { expiryFrom, invalidExpiry, TIME_FORMS, type TimeForm } from './expiries.js';
import { typeOfRecord } from './head.js';
import type { Command, StoredKey } from './stored-key.js';

const set: Command = (key, [value, ...words], reply) => {
  let condition: string | undefined;
  let lifetime: string | undefined;
  let time: Buffer | undefined;
  let givesOld = false;
  for (let i = 0; i < words.length; ) {
    const name = keyword(words[i++]);
    const takesTime = Object.hasOwn(TIME_FORMS, name) && i < words.length;
    if (name === 'get') givesOld = true;
    else if ((name === 'nx' || name === 'xx') && (condition ?? name) === name) condition = name;
    else if ((name === 'keepttl' || takesTime) && (lifetime ?? name) === name) lifetime = name;
    else throw syntaxError();
    if (takesTime) time = words[i++];
  }
  const keptMs = lifetime === 'keepttl' ? key.expiryMs : 0;
  const expiryMs = time ? positiveExpiry(key, time, lifetime as TimeForm, 'set') : keptMs;
  const isRefused = condition === (key.record ? 'nx' : 'xx');
  if (givesOld) reply.bulk(key.string());
  else if (isRefused) reply.bulk(undefined);
  else reply.status('OK');
  if (!isRefused) key.save({ type: 'string', value }, expiryMs);
};

function positiveExpiry(key: StoredKey, word: Buffer, form: TimeForm, command: string): number {
  const time = integerOf(word);
  if (time <= 0) throw invalidExpiry(command);
  return expiryFrom(time, form, key.nowMs, command);
}

const setExpiring =
  (command: string, form: TimeForm): Command =>
  (key, [time, value], reply) => {
    key.save({ type: 'string', value }, positiveExpiry(key, time, form, command));
    reply.status('OK');
  };

export function checkedSum(old: bigint, step: bigint): bigint {
  if (fits64Bits(old + step)) return old + step;
  throw new RedisError('ERR increment or decrement would overflow');
}

function increment(key: StoredKey, step: bigint, reply: Reply): void {
  if (!fits64Bits(step)) throw new RedisError('ERR decrement would overflow');
  const old = key.string();
  const sum = checkedSum(old ? integerOf(old) : 0n, step);
  key.save({ type: 'string', value: Buffer.from(String(sum)) });
  reply.integer(sum);
}

export const STRINGS = {
  set,
  setex: setExpiring('setex', 'ex'),
  psetex: setExpiring('psetex', 'px'),
  setnx: (key, [value], reply) => {
    if (!key.record) key.save({ type: 'string', value });
    reply.integer(!key.record);
  },
  get: (key, _, reply) => reply.bulk(key.string()),
  mget: (key, _, reply) =>
    reply.bulk(key.record && typeOfRecord(key.record) === 'string' ? key.string() : undefined),
  getdel: (key, _, reply) => {
    reply.bulk(key.string());
    key.delete();
  },
  strlen: (key, _, reply) => reply.integer(key.string()?.length ?? 0),
  incr: (key, _, reply) => increment(key, 1n, reply),
  decr: (key, _, reply) => increment(key, -1n, reply),
  incrby: (key, [step], reply) => increment(key, integerOf(step), reply),
  decrby: (key, [step], reply) => increment(key, -integerOf(step), reply),
} satisfies Record<string, Command>;
