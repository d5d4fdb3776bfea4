/** As in Redis, an arity counts the command's name, and a negative one is a minimum. */
// biome-ignore format: one type a line
const READ_ARITIES = {
  exists: -2, type: 2, ttl: 2, pttl: 2, expiretime: 2, pexpiretime: 2,
  get: 2, strlen: 2, getrange: 4, substr: 4,
  hget: 3, hmget: -3, hlen: 2, hstrlen: 3, hexists: 3, hgetall: 2, hkeys: 2, hvals: 2, hscan: -3, hrandfield: -2,
  scard: 2, sismember: 3, smismember: -3, smembers: 2, sscan: -3, srandmember: -2,
  zcard: 2, zscore: 3, zmscore: -3, zcount: 4, zrank: 3, zrevrank: 3, zscan: -3,
  zrange: -4, zrevrange: -4, zrangebyscore: -4, zrevrangebyscore: -4,
  llen: 2, lindex: 3, lrange: 4,
  mget: -2,
  // No client can name these two, since a keyword is in lower case.
  Usage: 2, Export: 3,
};

// biome-ignore format: one type a line
const WRITE_ARITIES = {
  del: -2, unlink: -2, expire: -3, pexpire: -3, expireat: -3, pexpireat: -3, persist: 2,
  set: -3, setnx: 3, setex: 4, psetex: 4, getdel: 2, getex: -2, getset: 3, append: 3, setrange: 4,
  incr: 2, decr: 2, incrby: 3, decrby: 3, incrbyfloat: 3,
  hset: -4, hmset: -4, hsetnx: 4, hdel: -3, hincrby: 4, hincrbyfloat: 4,
  sadd: -3, srem: -3, spop: -2,
  zadd: -4, zincrby: 4, zrem: -3, zremrangebyrank: 4, zremrangebyscore: 4, zpopmin: -2, zpopmax: -2,
  lpush: -3, rpush: -3, lpushx: -3, rpushx: -3, lpop: -2, rpop: -2, ltrim: 4, lset: 4, lrem: 4,
};

export type KeyCommandName = keyof typeof READ_ARITIES | keyof typeof WRITE_ARITIES;

/** A node that is full still runs these. */
const SHRINKING =
  /^(del|unlink|p?expire(at)?|getdel|getex|[hsl](del|rem)|zrem.*|[slr]pop|zpop.*|ltrim)$/;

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

/** A command on one key. `words` are those that follow the key. */
export interface KeyCall {
  readonly name: string;
  readonly words: Buffer[];
}

export const writes = ({ name }: KeyCall): boolean => KEY_COMMANDS.get(name)?.writes ?? false;
export const grows = ({ name }: KeyCall): boolean => KEY_COMMANDS.get(name)?.grows ?? false;
