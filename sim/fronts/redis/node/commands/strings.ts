import { NO_BYTES } from '../../../../../proto/base/wire.js';
import { MAX_VALUE_BYTES } from '../../wire/limits.js';
import type { Reply } from '../../wire/reply.js';
import {
  CannotRun,
  fits64Bits,
  integerOf,
  keyword,
  RedisError,
  syntaxError,
} from '../../wire/words.js';
import { typeOfRecord } from '../head.js';
import type { Command, StoredKey } from '../stored-key.js';
import { expiryFrom, invalidExpiry, TIME_FORMS, type TimeForm } from './expiries.js';
import { longDoubleOf, sumText } from './long-doubles.js';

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

const getex: Command = (key, words, reply) => {
  let lifetime: string | undefined;
  let time: Buffer | undefined;
  for (let i = 0; i < words.length; ) {
    const name = keyword(words[i++]);
    const takesTime = Object.hasOwn(TIME_FORMS, name) && i < words.length;
    if (!(name === 'persist' || takesTime) || (lifetime ?? name) !== name) throw syntaxError();
    lifetime = name;
    if (takesTime) time = words[i++];
  }
  const value = key.string();
  const expiryMs = value && time ? positiveExpiry(key, time, lifetime as TimeForm, 'getex') : 0;
  reply.bulk(value);
  if (lifetime && expiryMs !== key.expiryMs) key.setExpiry(expiryMs);
};

const getrange: Command = (key, words, reply) => {
  const [start, stop] = words.map((word) => Number(integerOf(word)));
  const value = key.string() ?? NO_BYTES;
  const [from, last] = [start, stop].map((at) => Math.max(0, at < 0 ? value.length + at : at));
  reply.bulk(stop < 0 && start < 0 && start > stop ? NO_BYTES : value.subarray(from, last + 1));
};

function writeAt(key: StoredKey, offset: number, part: Buffer, reply: Reply): void {
  const old = key.string() ?? NO_BYTES;
  const length = Math.max(old.length, offset + part.length);
  if (length > MAX_VALUE_BYTES)
    throw new CannotRun(`ERR string exceeds maximum allowed size (${MAX_VALUE_BYTES} bytes)`);
  const value = Buffer.concat([old], length);
  part.copy(value, offset);
  key.save({ type: 'string', value });
  reply.integer(length);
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
  getex,
  getset: (key, [value], reply) => {
    reply.bulk(key.string());
    key.save({ type: 'string', value }, 0);
  },
  getrange,
  substr: getrange,
  append: (key, [part], reply) => writeAt(key, key.string()?.length ?? 0, part, reply),
  setrange: (key, [word, part], reply) => {
    const offset = Number(integerOf(word));
    if (offset < 0) throw new RedisError('ERR offset is out of range');
    if (part.length === 0) reply.integer(key.string()?.length ?? 0);
    else writeAt(key, offset, part, reply);
  },
  incrbyfloat: (key, [step], reply) => {
    const old = key.string();
    const value = sumText(old ? longDoubleOf(old) : 0n, longDoubleOf(step));
    reply.bulk(value);
    key.save({ type: 'string', value });
  },
  strlen: (key, _, reply) => reply.integer(key.string()?.length ?? 0),
  incr: (key, _, reply) => increment(key, 1n, reply),
  decr: (key, _, reply) => increment(key, -1n, reply),
  incrby: (key, [step], reply) => increment(key, integerOf(step), reply),
  decrby: (key, [step], reply) => increment(key, -integerOf(step), reply),
} satisfies Record<string, Command>;
