// The commands that take a key of any type.
import { integerOf, keyword, RedisError } from '../../wire/words.js';
import { typeOfRecord } from '../head.js';
import type { Command } from '../stored-key.js';
import { expiryFrom, type TimeForm } from './expiries.js';

const del: Command = (key, _, reply) => {
  key.delete();
  reply.integer(key.record !== undefined);
};

const ttl =
  (unitMs: number, fromNow = true): Command =>
  ({ record, expiryMs, nowMs }, _, reply) => {
    if (!record) return reply.integer(-2);
    return reply.integer(
      expiryMs === 0 ? -1 : Math.round((expiryMs - (fromNow ? nowMs : 0)) / unitMs),
    );
  };

const expire =
  (command: string, form: TimeForm): Command =>
  (key, [time, ...words], reply) => {
    const unknown = words.find((word) => !['nx', 'xx', 'gt', 'lt'].includes(keyword(word)));
    if (unknown)
      throw new RedisError(`ERR Unsupported option ${unknown.toString('latin1', 0, 128)}`);
    const [nx, xx, gt, lt] = ['nx', 'xx', 'gt', 'lt'].map((flag) =>
      words.some((word) => keyword(word) === flag),
    );
    if (nx && (xx || gt || lt))
      throw new RedisError('ERR NX and XX, GT or LT options at the same time are not compatible');
    if (gt && lt) throw new RedisError('ERR GT and LT options at the same time are not compatible');
    const expiryMs = expiryFrom(integerOf(time), form, key.nowMs, command);
    const oldMs = key.expiryMs || Infinity;
    const isRefused =
      (oldMs === Infinity ? xx : nx) || (gt && expiryMs <= oldMs) || (lt && expiryMs >= oldMs);
    if (!key.record || isRefused) return reply.integer(0);
    key.setExpiry(expiryMs);
    return reply.integer(1);
  };

export const ANY_TYPE = {
  del,
  unlink: del,
  exists: ({ record }, _, reply) => reply.integer(record !== undefined),
  type: ({ record }, _, reply) =>
    reply.status(record ? typeOfRecord(record).slice(0, 16).replace(/\W/g, '') : 'none'),
  ttl: ttl(1000),
  pttl: ttl(1),
  expiretime: ttl(1000, false),
  pexpiretime: ttl(1, false),
  expire: expire('expire', 'ex'),
  pexpire: expire('pexpire', 'px'),
  expireat: expire('expireat', 'exat'),
  pexpireat: expire('pexpireat', 'pxat'),
  persist: (key, _, reply) => {
    const expires = key.expiryMs > 0;
    if (expires) key.setExpiry(0);
    reply.integer(expires);
  },
} satisfies Record<string, Command>;
