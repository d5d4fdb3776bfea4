// The gateway's part in a transaction. docs/internals/protocol.md has the rules.
import { ShardlabError } from '../../../../../proto/base/errors.js';
import { partitionOf } from '../../../../../proto/encoding/keys.js';
import type { redis as redisWire } from '../../../../../proto/generated/redis-messages.js';
import { ID_BYTES, REDIS_KEYS, storedForm } from '../../layout.js';
import { hasCode, leaveToOthers } from '../../wire/ask.js';
import { Endings } from '../../wire/endings.js';
import type { KeyRequest, Keyspace } from '../keyspace.js';
import { randomBytes } from '../ordering/journals.js';
import { touch } from './watches.js';

/** Another gateway's work or an expiry came in between. Nothing is applied, and it can all be tried again. */
export class Conflict extends Error {}

/** One try at commands that take effect together. */
export interface Attempt {
  /** One request on a key at a time. */
  run(request: KeyRequest): Promise<redisWire.Answer>;
  commit(): Promise<void>;
  /** Call unless it has been asked to commit. */
  abort(): Promise<void>;
}

interface Locked {
  readonly key: Buffer;
  readonly digest: Buffer;
  steps: number;
  isChanged: boolean;
  /** Of the key as it is stored. Under the lock only its expiry can change that. */
  version?: string;
}

export class Transaction implements Attempt {
  private readonly id: Buffer;
  /** The first is the primary. */
  private readonly locked = new Map<string, Locked>();
  private primary: { readonly digest: Buffer; readonly isLocked: Promise<unknown> } | undefined;
  private oldestCatalog = Infinity;
  private lastEmptied = 0;

  constructor(
    private readonly keyspace: Keyspace,
    private readonly lockTimeoutMs: number,
  ) {
    this.id = randomBytes(keyspace.host, 2 * ID_BYTES);
  }

  async run(request: KeyRequest): Promise<redisWire.Answer> {
    const { key } = request;
    const name = key.toString('latin1');
    const locked = this.locked.get(name) ?? {
      key,
      digest: REDIS_KEYS.digest(storedForm(key)),
      steps: 0,
      isChanged: false,
    };
    this.locked.set(name, locked);
    if (!this.primary) {
      const isLocked = this.step(locked, locked.digest, request);
      this.primary = { digest: locked.digest, isLocked };
      return isLocked;
    }
    // Rule 36: a node that finds the primary unlocked takes the transaction for aborted.
    await this.primary.isLocked;
    return this.step(locked, this.primary.digest, request);
  }

  async commit(): Promise<void> {
    const { keyspace } = this;
    if (!this.primary) return;
    const partitions = await keyspace.client.routing.partitions();
    const [endings, others] = this.ending(partitions);
    try {
      // Some keys were drafted before a FLUSHDB, which took their drafts, and others after it.
      if (this.lastEmptied > this.oldestCatalog || !(await endings.commit(others)))
        throw new Conflict();
      // From here on it has happened, and a key that cannot be reached stays locked until it is applied.
      const applied = endings.apply(others);
      if (others.length > 0) this.leave(applied.then(() => endings.forget()));
      await applied.catch(leaveToOthers);
    } catch (error) {
      const settled = this.leave(endings.settle(others));
      if (error instanceof Conflict) await settled;
      if (!hasCode(error, 'IN_DOUBT')) throw error;
      this.announce(partitions);
      throw error;
    }
    this.announce(partitions);
  }

  async abort(): Promise<void> {
    if (!this.primary) return;
    const [endings, others] = this.ending(await this.keyspace.client.routing.partitions());
    await this.leave(endings.settle(others));
  }

  private async step(
    locked: Locked,
    primary: Buffer,
    request: KeyRequest,
  ): Promise<redisWire.Answer> {
    const step = {
      transaction: this.id,
      primary,
      index: locked.steps++,
      lockTimeoutMs: this.lockTimeoutMs,
    };
    const answer = await this.keyspace
      .run(Object.assign({ step }, request, { writes: true, versioned: true }))
      .catch((error) => {
        // A step that lands late has no effect but a lock, which its node takes away.
        if (!hasCode(error, 'IN_DOUBT')) throw error;
        throw new ShardlabError(
          'TIMEOUT',
          'A key was not reached in time, and nothing was applied.',
        );
      });
    locked.version ??= answer.version;
    if (answer.conflict || answer.version !== locked.version) throw new Conflict();
    locked.isChanged ||= answer.changed;
    this.oldestCatalog = Math.min(this.oldestCatalog, answer.catalog);
    this.lastEmptied = Math.max(this.lastEmptied, answer.emptied);
    return answer;
  }

  private ending(partitions: number): [Endings, Buffer[]] {
    const [primary, ...others] = [...this.locked.values()].map(({ digest }) => digest);
    return [new Endings(this.keyspace.ask, partitions, this.id, primary), others];
  }

  private announce(partitions: number): void {
    for (const { key, digest, isChanged } of this.locked.values()) {
      if (!isChanged) continue;
      this.keyspace.writes.ended(partitionOf(digest, partitions));
      touch(this.keyspace.watchers, key);
    }
  }

  /** Work that the nodes finish if it fails. */
  private leave(work: Promise<void>): Promise<void> {
    return work.catch(leaveToOthers).catch((error) => this.keyspace.host.crash(error));
  }
}
