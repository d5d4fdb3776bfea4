import { ShardlabError } from '../../proto/base/errors.js';
import { QUOTAS } from '../../proto/base/methods.js';
import { Bucket } from '../../proto/host/bucket.js';
import type { Host } from '../../proto/host/host.js';
import { type QuotaKind, quotaOf } from '../../proto/host/quota.js';
import type { PartitionMap } from '../../proto/model/partition-map.js';
import { callUnary } from '../../proto/rpc/calls.js';

const ANSWER_MS = 500;

export interface QuotaContext {
  readonly host: Host;
  readonly map: PartitionMap;
  readonly coordinator: string;
}

/** Where a node gets records of one quota: the coordinator, or while that is silent its own share. */
export class QuotaSource {
  private readonly own = new Bucket();
  private isAlone = false;
  private probedAt = -Infinity;
  private share = { mapVersion: -1, fraction: 0 };

  constructor(
    readonly context: QuotaContext,
    readonly user: string,
    readonly kind: QuotaKind,
  ) {}

  get rate(): number {
    return quotaOf(this.context.host.users?.named(this.user), this.kind);
  }

  /** As `Bucket.draw`. It never fails. */
  async draw(wanted: number, least: number): Promise<number> {
    const { host } = this.context;
    const granted = this.isAlone ? undefined : await this.ask(wanted, least);
    if (this.rate === Infinity) return wanted;
    const now = host.elapsed();
    if (granted !== undefined) {
      // Or a coordinator that comes and goes would give the user both buckets.
      this.own.drain(this.ownRate(), now, granted);
      return granted;
    }
    if (now - this.probedAt >= ANSWER_MS) {
      this.probedAt = now;
      this.ask(0, 0).catch((error) => host.crash(error));
    }
    return this.own.draw(this.ownRate(), now, wanted, least);
  }

  private async ask(wanted: number, least: number): Promise<number | undefined> {
    const { host, coordinator } = this.context;
    const request = { user: this.user, write: this.kind === 'write', wanted, least };
    try {
      const { records } = await callUnary(host, coordinator, QUOTAS.draw, request, ANSWER_MS);
      this.isAlone = false;
      return records;
    } catch (error) {
      if (!(error instanceof ShardlabError)) throw error;
      this.isAlone = true;
      return undefined;
    }
  }

  private ownRate(): number {
    const { host, map } = this.context;
    if (this.share.mapVersion !== map.version) {
      const led = map.assignments.filter((_, each) => map.primaryOf(each)?.id === host.name);
      this.share = { mapVersion: map.version, fraction: led.length / (map.partitions || 1) };
    }
    return this.rate * this.share.fraction;
  }
}
