import { z } from 'zod';
import type { Bins } from '../../../../proto/encoding/values.js';
import { sleep } from '../../../../proto/host/time.js';
import type { EntryTerms } from '../../../check/history/entries.js';
import type { EntryRecorder } from '../../../check/history/entry-recorder.js';
import { pick } from '../../../runtime/virtual/seeded-random.js';
import type {
  Workload,
  WorkloadContext,
  WorkloadKind,
} from '../../../scenario/workloads/workload.js';
import { RedisError } from '../wire/words.js';
import type { RedisValue } from './client.js';
import { isRedisSet } from './data.js';
import { Gateways } from './gateways.js';
import type { Words } from './modelled-key.js';
import { SeveralKeys, statusAfter } from './several-keys.js';

const WRITERS = 3;
const RETRY_MS = 250;
/** A walk pauses between pages for as long as this many changes take, at most. */
const PAUSE_CHANGES = 2;
/** A pipeline is read this soon after it is sent, while it may be half applied. */
const OVERLAP_MS = 100;
const LASTING_SECONDS = 30 * 86_400;

const KINDS = ['keys', 'set', 'hash', 'zset'] as const;
type Kind = (typeof KINDS)[number];

export const TERMS: EntryTerms = {
  name: 'redis-commands',
  text: 'A Redis scan delivers each lasting member once, a command or a transaction is atomic and applied once, and a pipeline keeps its order.',
  work: 'Redis workload',
  kinds: {
    missing: 'redis-missing',
    duplicate: 'redis-duplicate',
    stale: 'redis-stale',
    miscounted: 'redis-miscounted',
    torn: 'redis-torn',
  },
};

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
  /** Apart, since a SCAN is to deliver the strings alone. */
  private readonly strings: EntryRecorder;
  private readonly collections: EntryRecorder;
  /** An entry for each key that was given a lasting TTL, which no later command may drop. */
  private readonly expiries: EntryRecorder;
  private readonly gateways: Gateways;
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
    this.prefix = `${context.name.replace(' ', '-')}:`;
    this.strings = context.recorder.entries('redis.keys', TERMS);
    this.collections = context.recorder.entries('redis.keys', TERMS);
    this.expiries = context.recorder.entries('redis.keys', TERMS);
    this.gateways = new Gateways(context);
    this.done = this.run();
  }

  stop(): void {
    this.stopped = true;
  }

  abandon(): void {
    this.stopped = this.abandoned = true;
  }

  private async run(): Promise<void> {
    const { gateways } = this;
    await gateways.start();
    const members = Array.from({ length: this.options.members ?? 24 }, (_, i) => `m${i}`);
    await Promise.all(
      KINDS.flatMap((kind) => members.map((member) => this.change(kind, member, false))),
    );
    const changeMs = (2000 * WRITERS) / this.rate;
    const { host, random } = this.context;
    const several = new SeveralKeys(this.prefix, this.collections, random, host.now());
    const readTwins = (): Promise<void> => gateways.connected((send) => several.readTwins(send));
    const readSequence = (): Promise<void> =>
      gateways.connected((send) => several.readSequence(send));
    await Promise.all([
      // Each member has one writer, so its changes have an order.
      ...Array.from({ length: WRITERS }, (_, writer) => {
        const own = members.filter((_, i) => i % WRITERS === writer);
        return this.repeat(changeMs, () =>
          this.change(
            pick(this.context.random, KINDS),
            pick(this.context.random, own),
            this.context.random() < 0.25,
            this.context.random() < 0.4,
          ),
        );
      }),
      ...KINDS.map((kind) => this.repeat(this.pauseMs, () => this.walk(kind))),
      ...gateways.addresses.map(() => this.repeat(2 * changeMs, () => this.add())),
      this.repeat(changeMs, () => this.readPairs()),
      this.repeat(2 * changeMs, () => this.keepExpiry()),
      ...gateways.addresses.map(() =>
        this.repeat(2 * changeMs, () => gateways.connected((send) => several.transact(send))),
      ),
      this.repeat(2 * changeMs, () =>
        Promise.all([
          gateways.connected((send) => several.pipeline(send)),
          sleep(host, OVERLAP_MS * random()).then(readSequence),
        ]),
      ),
      this.repeat(2 * changeMs, readTwins),
      this.repeat(changeMs, () => gateways.connected((send) => several.replace(send))),
    ]);
    await Promise.all([readTwins(), readSequence()]);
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

  private async change(
    kind: Kind,
    member: string,
    removes: boolean,
    inMulti = false,
  ): Promise<void> {
    const key = this.keyOf(kind);
    const own = `${this.prefix}k:${member}`;
    const value = String(++this.serial);
    const ttl =
      kind === 'keys' && !removes && this.context.random() < 0.3
        ? pick(this.context.random, [1, 2])
        : undefined;
    const [adding, removing] = {
      keys: [
        ['SET', own, value, ...(ttl ? ['EX', ttl] : [])],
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
    const shown: Bins = kind === 'hash' || kind === 'zset' ? { value } : {};
    const bins = removes ? undefined : shown;
    const complete =
      kind === 'keys'
        ? this.strings.write({ key: own }, bins, ttl)
        : this.collections.write({ key, item: member }, bins);
    const command = removes ? removing : adding;
    const [reply] = await (inMulti ? this.sendInMulti(command) : this.gateways.send(command));
    complete(reply instanceof RedisError ? statusAfter(reply) : 'ok');
  }

  /** The transaction also locks a collection that it may only read. */
  private async sendInMulti(command: Words): Promise<RedisValue[]> {
    const look = ['EXISTS', this.keyOf(pick(this.context.random, KINDS.slice(1)))];
    const [, , , replies] = await this.gateways.send(['MULTI'], command, look, ['EXEC']);
    return Array.isArray(replies) ? replies : [replies];
  }

  /** Each page goes over a new connection to either gateway. Resolves to whether it finished. */
  private async walk(kind: Kind, final = false): Promise<boolean> {
    const { host, random } = this.context;
    const key = this.keyOf(kind);
    const isRanked = kind === 'zset' && random() < 0.3;
    const command = isRanked ? 'ZRANGE' : kind === 'keys' ? 'SCAN' : `${kind[0].toUpperCase()}SCAN`;
    const walk =
      kind === 'keys'
        ? this.strings.read({ method: command, final })
        : this.collections.read({ method: command, key, final });
    const step = kind === 'hash' || kind === 'zset' ? 2 : 1;
    for (let cursor = '0'; !this.abandoned; ) {
      const count = ['COUNT', 1 + Math.floor(random() * 6)];
      const paging = kind === 'keys' ? [cursor, 'MATCH', key] : [key, cursor];
      const reply = await this.persist(
        final,
        isRanked ? [command, key, 0, -1, 'WITHSCORES'] : [command, ...paging, ...count],
      );
      if (reply instanceof RedisError) break;
      const [next, items] = (isRanked ? ['0', reply] : reply) as [string, string[]];
      for (let i = 0; i < items.length; i += step) {
        const entry = kind === 'keys' ? { key: items[i] } : { key, item: items[i] };
        walk.delivered(entry, step === 2 ? { value: items[i + 1] } : {});
      }
      if (next === '0') {
        walk.finished();
        return true;
      }
      cursor = next;
      await sleep(host, 1 + random() * this.pauseMs);
    }
    return false;
  }

  private async lookUp(only: string): Promise<void> {
    const walk = this.strings.read({ method: 'EXISTS', key: only, final: true });
    const reply = await this.persist(true, ['EXISTS', only]);
    if (reply instanceof RedisError) return;
    if (Number(reply) > 0) walk.delivered({ key: only }, {});
    walk.finished();
  }

  /** Asks again after each failure: until the run ends, or in a final walk until it meets a loss. */
  private async persist(final: boolean, words: Words): Promise<RedisValue> {
    for (;;) {
      const [reply] = await this.gateways.send(words);
      if (!(reply instanceof RedisError) || this.abandoned) return reply;
      if (final ? reply.message.startsWith('PARTITION_LOST') : this.stopped) return reply;
      await sleep(this.context.host, RETRY_MS);
    }
  }

  /** Pipelines additions to a counter, or of a pair of items to a list. */
  private async add(): Promise<void> {
    const isList = this.context.random() < 0.5;
    const key = `${this.prefix}${isList ? 'list' : 'counter'}`;
    const answers = this.collections.pipeline(key, pick(this.context.random, [1, 2, 3]));
    const additions = answers.map(
      (): Words => (isList ? ['RPUSH', key, ++this.serial, this.serial] : ['INCR', key]),
    );
    const pair = ['HSET', `${this.prefix}pair`, 'a', ++this.serial, 'b', this.serial];
    const replies = await this.gateways.send(...additions, pair);
    for (const [i, answer] of answers.entries()) {
      const reply = replies[i];
      answer(reply instanceof RedisError ? statusAfter(reply) : Number(reply) / (isList ? 2 : 1));
    }
  }

  /** Asks whether a key that is only ever added to has kept its TTL, and gives it one if it has none. */
  private async keepExpiry(): Promise<void> {
    const key = `${this.prefix}${pick(this.context.random, ['list', 'counter', 'pair'])}`;
    const entry = { key, item: 'TTL' };
    const read = this.expiries.read({ method: 'TTL', key });
    const [left] = await this.gateways.send(['TTL', key]);
    if (left instanceof RedisError) return;
    if (Number(left) > 0) read.delivered(entry, {});
    read.finished();
    if (left !== -1) return;
    const complete = this.expiries.write(entry, {}, LASTING_SECONDS);
    const [reply] = await this.gateways.send(['EXPIRE', key, LASTING_SECONDS]);
    complete(reply instanceof RedisError ? statusAfter(reply) : reply === 1 ? 'ok' : 'failed');
  }

  private async readPairs(): Promise<void> {
    const keys = [`${this.prefix}pair`, `${this.prefix}list`];
    const replies = await this.gateways.send(
      ['HMGET', keys[0], 'a', 'b'],
      ['LRANGE', keys[1], -2, -1],
    );
    for (const [i, values] of replies.entries())
      if (Array.isArray(values) && values.length > 0)
        this.collections.history.pairs.push({ key: keys[i], values });
  }

  private keyOf(kind: Kind): string {
    return `${this.prefix}${kind === 'keys' ? 'k:*' : kind}`;
  }
}
