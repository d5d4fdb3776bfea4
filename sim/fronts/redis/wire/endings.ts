// How a transaction ends, for its gateway and for a node that finds it left behind.

import { partitionOf } from '../../../../proto/encoding/keys.js';
import { redis as redisWire } from '../../../../proto/generated/redis-messages.js';
import { type Ask, hasCode, sideBySide } from './ask.js';

const { ABORT, COMMIT, APPLY, FORGET } = redisWire.Ending.Kind;

/** Keys are named by their digests. Each call is safe to repeat. */
export class Endings {
  constructor(
    private readonly ask: Ask,
    private readonly partitions: number,
    private readonly transaction: Buffer,
    private readonly primary: Buffer,
  ) {}

  /** The point at which it happens. Resolves to false if it was aborted before. */
  async commit(others: Buffer[]): Promise<boolean> {
    return !(await this.send(COMMIT, this.primary, others)).conflict;
  }

  /** Call once it is committed. */
  apply(others: readonly Buffer[]): Promise<void> {
    return sideBySide(others, (digest) => this.unlessLost(APPLY, digest));
  }

  /** Call once all keys are applied. */
  async forget(): Promise<void> {
    await this.send(FORGET, this.primary);
  }

  /** Aborts it unless it is committed, and unlocks these keys accordingly. */
  async settle(others: readonly Buffer[]): Promise<void> {
    const kind = (await this.unlessLost(ABORT, this.primary))?.committed ? APPLY : ABORT;
    await sideBySide(others, (digest) => this.unlessLost(kind, digest));
  }

  /** A lost partition has lost its locks too, and its decisions. */
  private async unlessLost(
    kind: redisWire.Ending.Kind,
    digest: Buffer,
  ): Promise<redisWire.Answer | undefined> {
    try {
      return await this.send(kind, digest);
    } catch (error) {
      if (hasCode(error, 'PARTITION_LOST')) return undefined;
      throw error;
    }
  }

  private send(
    kind: redisWire.Ending.Kind,
    digest: Buffer,
    others?: Buffer[],
  ): Promise<redisWire.Answer> {
    const ending = { kind, transaction: this.transaction, digest, others };
    return this.ask(partitionOf(digest, this.partitions), { ending, writes: true });
  }
}
