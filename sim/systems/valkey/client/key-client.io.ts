import { badInput } from '../../../../proto/base/errors.js';
import type { Key } from '../../../../proto/encoding/keys.js';
import type { Bins, Value } from '../../../../proto/encoding/values.js';
import { type Ttl, ttlSeconds } from '../../../../proto/model/ttl.js';
import { binsOf, KeyLayout, type Words, writeOf } from './key-layout.js';
import { type RouterOptions, SlotRouter } from './slot-router.io.js';

const WRITES_AT_ONCE = 1000;
/** Reads a key of any type at one instant. */
const READ = `local key = KEYS[1]
local type = redis.call('TYPE', key).ok
local items = {}
if type == 'string' then items = {redis.call('GET', key)}
elseif type == 'hash' then items = redis.call('HGETALL', key)
elseif type == 'set' then items = redis.call('SMEMBERS', key)
elseif type == 'list' then items = redis.call('LRANGE', key, 0, -1)
elseif type == 'zset' then
  items = redis.call('ZRANGE', key, 0, -1, 'WITHSCORES')
  for i = 1, #items, 2 do items[i], items[i + 1] = items[i + 1], items[i] end
end
return {type, items, redis.call('PEXPIRETIME', key)}`;

type Change = { readonly op: string; readonly bin: string; readonly value?: Value };
type Held = { readonly bins: Bins; readonly expiry?: Date };
type Given = { readonly key: Key; readonly bins: object; readonly expiry?: Date };

/** Reads and writes records as the keys of a real cluster. They have no generations. */
export class KeyClient {
  readonly router: SlotRouter;
  private lastLoad: Promise<unknown> = Promise.resolve();

  constructor(options: RouterOptions) {
    this.router = new SlotRouter(options);
  }

  async get(set: string, key: Key): Promise<Held | undefined> {
    return this.read(new KeyLayout(set).nameOf(key));
  }

  async read(name: Buffer): Promise<Held | undefined> {
    const [reply] = await this.router.send(name, [readOf(name)], true);
    const [bins, expiryMs] = [binsRead(reply), (reply as number[])[2]];
    return bins && (expiryMs > 0 ? { bins, expiry: new Date(expiryMs) } : { bins });
  }

  async put(set: string, key: Key, bins: Bins, { ttl }: { ttl?: Ttl } = {}): Promise<object> {
    const layout = new KeyLayout(set);
    const name = layout.nameOf(key);
    const commands = [...writeOf(name, layout.contentOf(bins)), ...expireOf(name, ttl)];
    await this.router.send(name, commands, false);
    return {};
  }

  async delete(set: string, key: Key): Promise<boolean> {
    const name = new KeyLayout(set).nameOf(key);
    const [deleted] = await this.router.send(name, [['DEL', name]], false);
    return deleted === 1;
  }

  async operate(set: string, key: Key, changes: readonly Change[]): Promise<{ bins: Bins }> {
    const name = new KeyLayout(set).nameOf(key);
    if (changes.some(({ op }) => op !== 'add'))
      throw badInput('A real cluster can only add to a bin.');
    const commands = changes.map(({ bin, value }) => ['HINCRBY', name, bin, String(value)]);
    const sums = await this.router.send(name, commands, false);
    return { bins: Object.fromEntries(changes.map(({ bin }, at) => [bin, Number(sums[at])])) };
  }

  /** Each write is sent again until it is acknowledged. Of two records with one key, the later stays. */
  async putMany(
    set: string,
    records: readonly Given[],
    { ttl }: { ttl?: Ttl } = {},
  ): Promise<void> {
    const layout = new KeyLayout(set);
    const write = ([name, { bins, expiry }]: [string, Given]): Promise<unknown> => {
      const key = Buffer.from(name, 'latin1');
      const commands = writeOf(key, layout.contentOf(bins as Bins));
      if (expiry) commands.push(['PEXPIREAT', key, expiry.getTime()]);
      else commands.push(...expireOf(key, ttl));
      return this.router.send(key, commands, true);
    };
    const turn = this.lastLoad.then(async () => {
      const latest = [
        ...new Map(records.map((each) => [layout.nameOf(each.key).toString('latin1'), each])),
      ];
      for (let first = 0; first < latest.length; first += WRITES_AT_ONCE)
        await Promise.all(latest.slice(first, first + WRITES_AT_ONCE).map(write));
    });
    this.lastLoad = turn.catch(() => {});
    return turn;
  }

  close(): void {
    this.router.close();
  }
}

function expireOf(name: Buffer, ttl: Ttl | undefined): Words[] {
  const seconds = ttl === undefined ? 0 : ttlSeconds(ttl);
  return seconds > 0 ? [['EXPIRE', name, seconds]] : [];
}

export function readOf(name: Buffer): Words {
  return ['EVAL_RO', READ, 1, name];
}

export function binsRead(reply: unknown): Bins | undefined {
  const [type, items] = reply as [Buffer, Buffer[]];
  return String(type) === 'none' ? undefined : binsOf({ type: String(type), items });
}
