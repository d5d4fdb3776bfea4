import { z } from 'zod';
import { ShardlabError } from '../../../../proto/base/errors.js';
import { sleep } from '../../../../proto/host/time.js';
import type {
  RedisAddition,
  RedisChange,
  RedisHistory,
  RedisWalk,
} from '../../../check/history/redis-history.js';
import { pick } from '../../../runtime/virtual/seeded-random.js';
import type {
  Workload,
  WorkloadContext,
  WorkloadKind,
} from '../../../scenario/workloads/workload.js';
import { prepareKeyspace } from '../server/keyspace.js';
import { LocalClient, type RedisValue } from '../server/local-client.js';
import { Gateway } from '../server/session.js';
import { RedisError } from '../wire/words.js';
import { isRedisSet } from './data.js';

const GATEWAYS = 2;
const WRITERS = 3;
const RETRY_MS = 250;
/** A walk pauses between pages for as long as this many changes take, at most. */
const PAUSE_CHANGES = 2;
const TIMEOUT_MS = 5000;
/** The errors that faults may cause. After the first alone, a write may have been applied. */
const PASSING =
  /^(IN_DOUBT|TIMEOUT|UNREACHABLE|ABORTED|PARTITION_LOST|DISK_FAILED|OOM|QUOTA_EXCEEDED|STALE_REQUEST) /;

const KINDS = ['keys', 'set', 'hash', 'zset'] as const;
type Kind = (typeof KINDS)[number];
type Words = (string | number)[];

const schema = z
  .strictObject({
    members: z
      .int()
      .min(3)
      .max(1000)
      .optional()
      .describe('Keys, and members of each type. Default 24.'),
    rate: z.number().positive().max(200).optional().describe('Changes a second. Default 20.'),
  })
  .describe('Changes and scans Redis keys of every type, through two gateways.');

type Options = z.output<typeof schema>;

export const commands: WorkloadKind<Options> = {
  schema,
  problem: (sets) =>
    sets.some(isRedisSet)
      ? '"redis" makes its own keys. Leave redis.keys out of "data".'
      : undefined,
  start: (options, context) => new RedisWorkload(options, context),
};

class RedisWorkload implements Workload {
  readonly openEnded = true;
  readonly done: Promise<void>;
  private readonly history: RedisHistory = { changes: [], walks: [], additions: [], pairs: [] };
  private readonly gateways: Gateway[];
  private readonly prefix: string;
  private readonly rate: number;
  private readonly pauseMs: number;
  private serial = 0;
  private stopped = false;
  private abandoned = false;

  constructor(
    private readonly options: Options,
    private readonly context: WorkloadContext,
  ) {
    this.rate = options.rate ?? 20;
    this.pauseMs = (1000 * PAUSE_CHANGES) / this.rate;
    const connect = () => context.connect({ timeoutMs: TIMEOUT_MS });
    this.gateways = Array.from({ length: GATEWAYS }, () => new Gateway(context.host, connect));
    this.prefix = `${context.name.replace(' ', '-')}:`;
    context.recorder.history.redis.push(this.history);
    this.done = this.run();
  }

  stop(): void {
    this.stopped = true;
  }

  abandon(): void {
    this.stopped = this.abandoned = true;
    for (const gateway of this.gateways) gateway.close();
  }

  private async run(): Promise<void> {
    const { connect, host } = this.context;
    const client = connect();
    while (await prepareKeyspace(client, TIMEOUT_MS).catch(refusalOf)) {
      if (this.abandoned) return;
      await sleep(host, RETRY_MS);
    }
    const members = Array.from({ length: this.options.members ?? 24 }, (_, i) => `m${i}`);
    await Promise.all(
      KINDS.flatMap((kind) => members.map((member) => this.change(kind, member, false))),
    );
    const changeMs = (2000 * WRITERS) / this.rate;
    await Promise.all([
      // Each member has one writer, so its changes have an order.
      ...Array.from({ length: WRITERS }, (_, writer) => {
        const own = members.filter((_, i) => i % WRITERS === writer);
        return this.repeat(changeMs, () =>
          this.change(
            pick(this.context.random, KINDS),
            pick(this.context.random, own),
            this.context.random() < 0.25,
          ),
        );
      }),
      ...KINDS.map((kind) => this.repeat(this.pauseMs, () => this.walk(kind))),
      ...this.gateways.map(() => this.repeat(2 * changeMs, () => this.add())),
      this.repeat(changeMs, () => this.readPairs()),
    ]);
    // With nothing changed any more, these must give exactly what is there.
    for (const kind of KINDS) {
      if ((await this.walk(kind, true)) || kind !== 'keys') continue;
      // A lost partition ends a SCAN, and must not hide what became of the other keys.
      for (const member of members) await this.lookUp(`${this.prefix}k:${member}`);
    }
  }

  private async repeat(longestPauseMs: number, step: () => Promise<unknown>): Promise<void> {
    while (!this.stopped) {
      await step();
      await sleep(this.context.host, 1 + longestPauseMs * this.context.random());
    }
  }

  private async change(kind: Kind, member: string, removes: boolean): Promise<void> {
    const key = this.keyOf(kind);
    const own = `${this.prefix}k:${member}`;
    const value = String(++this.serial);
    const [adding, removing] = {
      keys: [
        ['SET', own, value],
        ['DEL', own],
      ],
      set: [
        ['SADD', key, member],
        ['SREM', key, member],
      ],
      hash: [
        ['HSET', key, member, value],
        ['HDEL', key, member],
      ],
      zset: [
        ['ZADD', key, value, member],
        ['ZREM', key, member],
      ],
    }[kind];
    const shown = kind === 'hash' || kind === 'zset' ? value : '';
    const change: RedisChange = {
      key,
      member: kind === 'keys' ? own : member,
      value: removes ? undefined : shown,
      invoked: this.order(),
      completed: undefined,
    };
    const { changes } = this.history;
    changes.push(change);
    const [reply] = await this.send(removes ? removing : adding);
    if (!(reply instanceof RedisError)) change.completed = this.order();
    else if (!reply.message.startsWith('IN_DOUBT')) changes.splice(changes.indexOf(change), 1);
  }

  /** Each page goes over a new connection to either gateway. Resolves to whether it finished. */
  private async walk(kind: Kind, final = false): Promise<boolean> {
    const { host, random } = this.context;
    const key = this.keyOf(kind);
    const isRanked = kind === 'zset' && random() < 0.3;
    const command = isRanked ? 'ZRANGE' : kind === 'keys' ? 'SCAN' : `${kind[0].toUpperCase()}SCAN`;
    const walk = this.begin({ command, key, final });
    const step = kind === 'hash' || kind === 'zset' ? 2 : 1;
    for (let cursor = '0'; !this.abandoned; ) {
      const count = ['COUNT', 1 + Math.floor(random() * 6)];
      const paging = kind === 'keys' ? [cursor, 'MATCH', key] : [key, cursor];
      const reply = await this.persist(
        walk,
        isRanked ? [command, key, 0, -1, 'WITHSCORES'] : [command, ...paging, ...count],
      );
      if (reply instanceof RedisError) break;
      const [next, items] = (isRanked ? ['0', reply] : reply) as [string, string[]];
      for (let i = 0; i < items.length; i += step) {
        const value = step === 2 ? items[i + 1] : '';
        walk.deliveries.push({ member: items[i], value, order: this.order() });
      }
      if (next === '0') {
        walk.finished = this.order();
        return true;
      }
      cursor = next;
      await sleep(host, 1 + random() * this.pauseMs);
    }
    return false;
  }

  private async lookUp(only: string): Promise<void> {
    const walk = this.begin({ command: 'EXISTS', key: this.keyOf('keys'), only, final: true });
    const reply = await this.persist(walk, ['EXISTS', only]);
    if (reply instanceof RedisError) return;
    if (Number(reply) > 0) walk.deliveries.push({ member: only, value: '', order: this.order() });
    walk.finished = this.order();
  }

  private begin(asked: Pick<RedisWalk, 'command' | 'key' | 'only' | 'final'>): RedisWalk {
    const walk: RedisWalk = {
      ...asked,
      started: this.order(),
      deliveries: [],
      finished: undefined,
    };
    this.history.walks.push(walk);
    return walk;
  }

  /** Asks again after each failure: until the run ends, or in a final walk until it meets a loss. */
  private async persist({ final }: RedisWalk, words: Words): Promise<RedisValue> {
    for (;;) {
      const [reply] = await this.send(words);
      if (!(reply instanceof RedisError) || this.abandoned) return reply;
      if (final ? reply.message.startsWith('PARTITION_LOST') : this.stopped) return reply;
      await sleep(this.context.host, RETRY_MS);
    }
  }

  /** Pipelines additions to a counter, or of a pair of items to a list. */
  private async add(): Promise<void> {
    const { additions } = this.history;
    const isList = this.context.random() < 0.5;
    const key = `${this.prefix}${isList ? 'list' : 'counter'}`;
    const own: RedisAddition[] = [];
    const additionsAsked = Array.from(
      { length: pick(this.context.random, [1, 2, 3]) },
      (): Words => {
        own.push({ key, invoked: this.order(), follows: own.at(-1), reply: undefined });
        return isList ? ['RPUSH', key, ++this.serial, this.serial] : ['INCR', key];
      },
    );
    additions.push(...own);
    const pair = ['HSET', `${this.prefix}pair`, 'a', ++this.serial, 'b', this.serial];
    const replies = await this.send(...additionsAsked, pair);
    for (const [i, addition] of own.entries()) {
      const reply = replies[i];
      if (!(reply instanceof RedisError))
        addition.reply = { sum: Number(reply) / (isList ? 2 : 1), order: this.order() };
      else if (!reply.message.startsWith('IN_DOUBT'))
        additions.splice(additions.indexOf(addition), 1);
    }
  }

  private async readPairs(): Promise<void> {
    const keys = [`${this.prefix}pair`, `${this.prefix}list`];
    const replies = await this.send(['HMGET', keys[0], 'a', 'b'], ['LRANGE', keys[1], -2, -1]);
    for (const [i, values] of replies.entries())
      if (Array.isArray(values) && values.length > 0)
        this.history.pairs.push({ key: keys[i], values });
  }

  private async send(...commands: Words[]): Promise<RedisValue[]> {
    const client = new LocalClient(pick(this.context.random, this.gateways));
    const replies = commands.map((words) =>
      client.call(...words).catch((error) => {
        if (error instanceof RedisError && PASSING.test(error.message)) return error;
        throw error;
      }),
    );
    return Promise.all(replies).finally(() => client.close());
  }

  private keyOf(kind: Kind): string {
    return `${this.prefix}${kind === 'keys' ? 'k:*' : kind}`;
  }

  private order(): number {
    return this.context.recorder.nextOrder();
  }
}

function refusalOf(error: unknown): ShardlabError {
  if (error instanceof ShardlabError && !error.badInput && error.code !== 'EXISTS') return error;
  throw error;
}
