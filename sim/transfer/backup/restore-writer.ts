import { ShardlabError } from '../../../proto/base/errors.js';
import type { Table } from '../../../proto/model/set-definitions.js';
import { latestExpiryMs } from '../../../proto/model/ttl.js';
import { aborted } from '../../../proto/rpc/router.js';
import type { CallOptions } from '../../client/routing.js';
import { keyBinsRefusal } from '../../client/writes/put-check.js';
import type { BackupRecord } from './parts.js';
import type { VerifiedBackup } from './verify-backup.js';
import type { ClusterContext, Collection, RestorePace } from './whole-keys.js';

/** A throttled restore writes this much of its rate at a time. */
const SLICE_SECONDS = 0.1;
const COLLECTIONS_AT_ONCE = 64;

export interface RestoreCounts {
  restored: number;
  /** Records that were left out because their expiry has passed. */
  expired: number;
  /** Records whose expiry was more than ten years away, and has been cut to that. */
  shortened: number;
  /** Restored records that a global index of their set leaves out, since a bin does not suit it. */
  unindexed: number;
  /** Collections that were left out, since the backup has none of their members. */
  incomplete: number;
  /** How many records went into each "namespace.set". */
  readonly sets: Record<string, number>;
}

/** Writes a backup's records at a rate, and counts those that the cluster has acknowledged. */
export class RestoreWriter implements RestorePace {
  readonly counts: RestoreCounts = {
    restored: 0,
    expired: 0,
    shortened: 0,
    unindexed: 0,
    incomplete: 0,
    sets: {},
  };
  /** How many records to give `write` at a time. */
  readonly slice: number;
  /** Records that have been sent, whatever became of them. */
  sent = 0;
  private readonly startMs: number;

  constructor(
    private readonly context: ClusterContext,
    private readonly tables: ReadonlyMap<string, Table>,
    private readonly backup: Pick<VerifiedBackup, 'whole' | 'collections'>,
    private readonly rps: number,
    readonly options: CallOptions,
  ) {
    this.slice = Math.ceil(rps * SLICE_SECONDS);
    this.startMs = context.clock.elapsed();
  }

  async write(records: readonly [BackupRecord, string][]): Promise<void> {
    const bySet = new Map<string, BackupRecord[]>();
    const gathered: Collection[] = [];
    const { collections } = this.backup;
    for (const [saved, into] of records) {
      if (collections?.includes(into, saved)) {
        const collection = collections.gather(into, saved);
        if (collection) gathered.push(collection);
        continue;
      }
      const record = this.inTime(saved, 1);
      if (record && !bySet.get(into)?.push(record)) bySet.set(into, [record]);
    }
    for (const [set, own] of bySet) await this.put(set, own);
    while (gathered.length > 0) {
      const some = gathered.splice(0, COLLECTIONS_AT_ONCE);
      // All must have ended before the counts are told.
      for (const end of await Promise.allSettled(some.map((each) => this.replace(each))))
        if (end.status === 'rejected') throw end.reason;
    }
  }

  private async put(set: string, records: BackupRecord[]): Promise<void> {
    await this.keepRate(records.length);
    await this.context.client.putRestored(set, records, this.options).catch((error) => {
      // What it says of the other records is true of this call, and not of the restore.
      if (!(error?.cause instanceof ShardlabError)) throw error;
      throw new ShardlabError(error.code, error.cause.message, { partitions: error.partitions });
    });
    this.count(set, records.length);
    const table = this.tables.get(set);
    if (table?.globalIndexes.length)
      this.counts.unindexed += records.filter(({ bins }) => keyBinsRefusal(table, bins)).length;
  }

  private async replace(saved: Collection): Promise<void> {
    const { whole } = this.backup;
    const collection = saved.members > 0 && this.inTime(saved, 1 + saved.members);
    if (saved.members === 0) this.counts.incomplete++;
    if (!collection || !whole) return;
    await saved.write(this.context, collection.expiry?.getTime() ?? 0, this);
    this.count(String(whole.keys), 1);
    this.count(String(whole.members), saved.members);
  }

  /** With an expiry that can be written. Undefined if that has passed, for all of its `records`. */
  private inTime<Saved extends { readonly expiry?: Date }>(
    saved: Saved,
    records: number,
  ): Saved | undefined {
    if (!saved.expiry) return saved;
    const nowMs = this.context.clock.now();
    const expiryMs = saved.expiry.getTime();
    if (expiryMs <= nowMs) {
      this.counts.expired += records;
      return undefined;
    }
    if (expiryMs <= latestExpiryMs(nowMs)) return saved;
    this.counts.shortened++;
    return { ...saved, expiry: new Date(latestExpiryMs(nowMs)) };
  }

  async keepRate(records: number): Promise<void> {
    const { clock } = this.context;
    if (this.options.signal?.aborted) throw aborted();
    const aheadMs = this.startMs + (this.sent * 1000) / this.rps - clock.elapsed();
    this.sent += records;
    if (aheadMs >= 1) await new Promise<void>((resolve) => clock.after(aheadMs, resolve));
  }

  private count(set: string, records: number): void {
    const { counts } = this;
    counts.restored += records;
    counts.sets[set] = (counts.sets[set] ?? 0) + records;
  }
}
