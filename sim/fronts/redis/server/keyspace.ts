import { errorOfFailure, ShardlabError } from '../../../../proto/base/errors.js';
import type { redis as redisWire } from '../../../../proto/generated/redis-messages.js';
import type { Host } from '../../../../proto/host/host.js';
import type { Served } from '../../../../proto/host/served.js';
import { type Duration, sleep } from '../../../../proto/host/time.js';
import type { Client } from '../../../client/client.js';
import { MEMBERS_DEFINITION, REDIS_KEYS, REDIS_MEMBERS, REDIS_NAMESPACE } from '../layout.js';
import { type Ask, ask, partitionOfKey, sideBySide } from '../wire/ask.js';
import type { Journals } from './ordering/journals.js';
import type { KeyLocks } from './ordering/key-locks.js';
import { ReadAhead } from './read-ahead.js';
import { touch, type Watchers } from './transactions/watches.js';
import type { WriteClock } from './write-clock.js';

/** How long a command is retried, and how long it waits for its user's quota. */
export const COMMAND_TIMEOUT_MS = 30_000;
const DENSITY_WEIGHT = 0.1;
const MIN_DENSITY = 0.01;
/** The keys that are hashed before other connections have their turn. */
const TURN_KEYS = 2048;
const KEYS_SET = String(REDIS_KEYS);

export type OnAnswer = (served: Pick<Served, 'set' | 'records' | 'writes'>) => void;

export type KeyRequest = redisWire.Request.$Properties & { readonly key: Buffer };

/** What all users of a gateway share. */
export interface Shared {
  readonly locks: KeyLocks;
  readonly journals: Journals;
  readonly watchers: Watchers;
  readonly writes: WriteClock;
}

/** Gives the members' set its sort key, unless it has it. That needs the role admin. */
export async function prepareKeyspace({ admin }: Client, timeout?: Duration): Promise<void> {
  const set = String(REDIS_MEMBERS);
  if (!(await admin.catalog.describeSet(set)))
    await admin.catalog.createSet(set, MEMBERS_DEFINITION, { timeout });
}

/** The least that can be asked of a key. */
export function lookAt(key: Buffer): KeyRequest {
  return { key, commands: [{ name: 'exists', words: [] }] };
}

/** Two reads of a key have the same one only if no other gateway has changed it in between. */
export function stateOf({ marks, version }: redisWire.Answer): string {
  // A key that is absent may have been there meanwhile, unless its partition has had no write.
  return marks.length === 0 ? '' : version || String(marks.map(({ seq }) => seq));
}

/** For a failure after which a write may have been applied, or may still be. */
export function inDoubt(error: unknown): unknown {
  if (!(error instanceof ShardlabError) || error.code === 'IN_DOUBT') return error;
  return errorOfFailure({ inDoubt: true, message: error.message });
}

/** The cluster's Redis keys, as one user reaches them. */
export class Keyspace {
  /** About how many keys a partition has. It only says how many partitions a page asks at once. */
  density = Infinity;
  /** About how long a key is in a reply. It only says how many keys a page asks for at once. */
  keyBytes = 32;
  readonly readAhead: ReadAhead;

  readonly locks: KeyLocks;
  readonly journals: Journals;
  readonly watchers: Watchers;
  readonly writes: WriteClock;
  private recovery: Promise<void> | undefined;
  /** The gateway's name when `recovery` began. It takes another when it gives up on a journal. */
  private recoveredAs: Buffer | undefined;

  constructor(
    readonly host: Host,
    readonly client: Client,
    shared: Shared,
    private readonly onAnswer?: OnAnswer,
  ) {
    this.locks = shared.locks;
    this.journals = shared.journals;
    this.watchers = shared.watchers;
    this.writes = shared.writes;
    this.readAhead = new ReadAhead(host, this.writes);
  }

  sawPartition(keys: number): void {
    const before = this.density === Infinity ? keys : this.density;
    this.density = Math.max(before + DENSITY_WEIGHT * (keys - before), MIN_DENSITY);
  }

  /**
   * In this order the keys of a partition share its batches, which cost more than the keys in them.
   * Throws if a key is too long.
   */
  async byPartition<Item extends { readonly key: Buffer }>(
    items: readonly Item[],
  ): Promise<Item[]> {
    const partitions = await this.client.routing.partitions();
    const groups = new Map<number, Item[]>();
    for (const [i, item] of items.entries()) {
      if (i > 0 && i % TURN_KEYS === 0) await sleep(this.host, 0);
      const partition = partitionOfKey(item.key, partitions);
      if (!groups.get(partition)?.push(item)) groups.set(partition, [item]);
    }
    return [...groups.values()].flat();
  }

  /** Its answer may be shown at once. */
  async run(request: KeyRequest): Promise<redisWire.Answer> {
    const answer = await this.send(request.key, request);
    if (answer.marks.length > 0) await this.awaitOthers(answer, Boolean(request.writes));
    return answer;
  }

  /** Call `awaitOthers` before its answer is shown. */
  async send(key: Buffer, request: redisWire.Request.$Properties): Promise<redisWire.Answer> {
    const partition = partitionOfKey(key, await this.client.routing.partitions());
    if (!request.writes || request.step) return this.ask(partition, request);
    try {
      const answer = await this.ask(partition, request);
      if (answer.changed) touch(this.watchers, key);
      return answer;
    } finally {
      this.writes.ended(partition);
    }
  }

  async page(partition: number, page: redisWire.Page.$Properties): Promise<redisWire.Answer> {
    const answer = await this.ask(partition, { page });
    if (answer.marks.length > 0) await this.awaitOthers(answer, false);
    return answer;
  }

  async awaitOthers({ marks }: redisWire.Answer, hasWritten: boolean): Promise<void> {
    try {
      await this.journals.awaitOthers(this.ask, marks as redisWire.Mark[]);
    } catch (error) {
      throw hasWritten ? inDoubt(error) : error;
    }
  }

  /** Resolves once what an earlier gateway left half done is finished, in every partition. */
  recovered(): Promise<void> {
    if (this.recoveredAs !== this.journals.gateway) this.recovery = undefined;
    this.recoveredAs = this.journals.gateway;
    this.recovery ??= this.client.routing
      .partitions()
      .then((length) =>
        sideBySide(
          Array.from({ length }, (_, i) => i),
          (each) => this.page(each, { count: 1, type: 'none' }),
        ),
      )
      .catch((error) => {
        this.recovery = undefined;
        throw error;
      });
    return this.recovery;
  }

  async flush(): Promise<void> {
    try {
      await this.client.admin.catalog.truncate({ namespace: REDIS_NAMESPACE });
    } finally {
      this.writes.ended();
    }
  }

  readonly ask: Ask = async (partition, request) => {
    const { host: clock, client } = this;
    request.gateway ??= this.journals.gateway;
    const answer = await ask({ client, clock }, partition, request, {
      quotaMs: COMMAND_TIMEOUT_MS,
    });
    // A page may be read ahead, so it counts only once it goes into a reply.
    if (!request.page) this.served(answer.found + answer.replies.length, !!request.writes);
    return answer;
  };

  served(records: number, writes?: boolean): void {
    if (records > 0) this.onAnswer?.({ set: KEYS_SET, records, writes });
  }
}
