import { pick } from '../../../runtime/virtual/seeded-random.js';
import type { CollectionType } from '../layout.js';
import type { RedisValue } from './client.js';

export type Words = (string | number)[];
export type Call = (...words: Words) => Promise<RedisValue>;

/** An expiry this far off outlasts any run. */
const EXPIRY_MS = 86_400_000;
const SIZES = { set: 'SCARD', hash: 'HLEN', zset: 'ZCARD', list: 'LLEN' };

/** A Redis collection with one writer, who therefore knows every state that it goes through. */
export class ModelledKey {
  /** One for each command that has been drawn, as `read` gives it. */
  readonly states: string[] = [];
  /** A command on it has failed, so its states are not known. */
  isInDoubt = false;
  /** Members and their values or scores. A list's items are in order. */
  private readonly members = new Map<string, string>();
  private expires = false;
  private serial = 0;

  constructor(
    readonly name: string,
    private type: CollectionType,
    private readonly random: () => number,
  ) {}

  /** Draws the command that fills it, once it is empty. */
  create(members: number, type = this.type): Words {
    this.type = type;
    this.members.clear();
    this.expires = false;
    return this.noted(this.add(Array.from({ length: members }, () => this.fresh())));
  }

  /** Draws a command that changes several members at once, or the expiry. It never empties the key. */
  change(nowMs: number): Words {
    const { name, type, members, random } = this;
    const draw = random();
    if (draw < 0.1) {
      this.expires = !this.expires;
      const at = Math.floor(nowMs) + EXPIRY_MS;
      return this.noted(this.expires ? ['PEXPIREAT', name, at] : ['PERSIST', name]);
    }
    const all = [...members.keys()];
    const some = type === 'list' ? all.slice(0, 2) : [pick(random, all), pick(random, all)];
    if (draw < 0.4 && members.size > 2) {
      for (const member of some) members.delete(member);
      if (type === 'list') return this.noted(['LPOP', name, 2]);
      return this.noted([{ set: 'SREM', hash: 'HDEL', zset: 'ZREM' }[type], name, ...some]);
    }
    const updates = draw < 0.7 && (type === 'hash' || type === 'zset');
    return this.noted(this.add(updates ? some : [this.fresh(), this.fresh()]));
  }

  /** Its state by what commands say. If they disagree, the result says how, and is no state. */
  async read(call: Call): Promise<string> {
    const { name } = this;
    const type = (await call('TYPE', name)) as CollectionType;
    if (!Object.hasOwn(SIZES, type)) return `of the type ${type}`;
    const items = await {
      set: async () => ((await call('SMEMBERS', name)) as string[]).map((each) => `${each}=`),
      list: async () => ((await call('LRANGE', name, 0, -1)) as string[]).map((each) => `${each}=`),
      hash: async () => pairsOf(await call('HGETALL', name)),
      zset: () => this.scanScores(call),
    }[type]();
    const size = await call(SIZES[type], name);
    if (size !== items.length) return `a ${type} of the size ${size} with ${items.length} members`;
    if (type === 'zset') {
      const ranked = pairsOf(await call('ZRANGE', name, 0, -1, 'WITHSCORES'));
      if (String(ranked.sort()) !== String(items.sort())) return 'a zset whose two orders differ';
    }
    return stateOf(type, items, (await call('TTL', name)) !== -1);
  }

  private async scanScores(call: Call): Promise<string[]> {
    const items: string[] = [];
    let cursor = '0';
    do {
      const page = (await call('ZSCAN', this.name, cursor, 'COUNT', 1000)) as [string, RedisValue];
      items.push(...pairsOf(page[1]));
      [cursor] = page;
    } while (cursor !== '0');
    return items;
  }

  private fresh(): string {
    return `m${++this.serial}`;
  }

  private add(members: readonly string[]): Words {
    const { name, type } = this;
    const value = type === 'hash' || type === 'zset' ? String(++this.serial) : '';
    for (const member of members) this.members.set(member, value);
    if (type === 'hash') return ['HSET', name, ...members.flatMap((member) => [member, value])];
    if (type === 'zset') return ['ZADD', name, ...members.flatMap((member) => [value, member])];
    return [type === 'set' ? 'SADD' : 'RPUSH', name, ...members];
  }

  private noted(command: Words): Words {
    const items = [...this.members].map(([member, value]) => `${member}=${value}`);
    this.states.push(stateOf(this.type, items, this.expires));
    return command;
  }
}

function stateOf(type: CollectionType, items: string[], expires: boolean): string {
  const ordered = type === 'list' ? items : items.toSorted();
  return `a ${type} of ${items.length} members${expires ? ' with an expiry' : ''}: ${ordered.join(' ')}`;
}

function pairsOf(reply: RedisValue): string[] {
  const words = reply as string[];
  return words.flatMap((word, i) => (i % 2 === 0 ? `${word}=${words[i + 1]}` : []));
}
