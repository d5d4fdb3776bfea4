/** As in Redis, an arity counts the command's name, and a negative one is a minimum. */
// biome-ignore format: one type a line
const READ_ARITIES = {
  exists: -2, type: 2, ttl: 2, pttl: 2,
  get: 2, strlen: 2,
  hget: 3, hmget: -3, hlen: 2, hexists: 3, hgetall: 2, hkeys: 2, hvals: 2, hscan: -3,
  scard: 2, sismember: 3, smembers: 2, sscan: -3,
  zcard: 2, zscore: 3, zrange: -4, zrevrange: -4, zscan: -3,
  llen: 2, lindex: 3, lrange: 4,
  mget: -2,
};

// biome-ignore format: one type a line
const WRITE_ARITIES = {
  del: -2, unlink: -2, expire: -3, pexpire: -3, expireat: -3, pexpireat: -3, persist: 2,
  set: -3, setnx: 3, setex: 4, psetex: 4, getdel: 2, incr: 2, decr: 2, incrby: 3, decrby: 3,
  hset: -4, hmset: -4, hdel: -3, hincrby: 4,
  sadd: -3, srem: -3,
  zadd: -4, zrem: -3, zremrangebyrank: 4,
  lpush: -3, rpush: -3, lpop: -2, rpop: -2, ltrim: 4,
};

export type KeyCommandName = keyof typeof READ_ARITIES | keyof typeof WRITE_ARITIES;

/** A node that is full still runs these. */
const SHRINKING = /^(del|unlink|p?expire(at)?|getdel|hdel|srem|zrem.*|[lr]pop|ltrim)$/;

export interface KeyCommand {
  readonly arity: number;
  readonly writes: boolean;
  readonly grows: boolean;
}

/** The commands that a node runs on one key. */
export const KEY_COMMANDS: ReadonlyMap<string, KeyCommand> = new Map(
  [READ_ARITIES, WRITE_ARITIES].flatMap((arities) =>
    Object.entries(arities).map(([name, arity]) => {
      const writes = arities === WRITE_ARITIES;
      return [name, { arity, writes, grows: writes && !SHRINKING.test(name) }] as const;
    }),
  ),
);

export function fitsArity(arity: number, words: number): boolean {
  return arity < 0 ? words >= -arity : words === arity;
}
