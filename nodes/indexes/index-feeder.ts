import { REQUEST_MEMORY_MS } from '../../proto/base/limits.js';
import { RateLimiter } from '../../proto/base/rate-limiter.js';
import type { wire } from '../../proto/base/wire.js';
import { partitionOf } from '../../proto/encoding/keys.js';
import { ROW_HEADER_BYTES } from '../../proto/encoding/rows.js';
import type { NodeHost, Timer } from '../../proto/host/host.js';
import { coalesced, every } from '../../proto/host/time.js';
import { tunable } from '../../proto/host/tunable.js';
import type { PartitionMap } from '../../proto/model/partition-map.js';
import type { Router } from '../../proto/rpc/router.js';
import { type PartitionCatalogs, storedIndex } from '../records/partition-catalog.js';
import type { Leadership } from '../replication/leadership.js';
import type { Replicas } from '../replication/replicas.js';
import type { WriteBatch } from '../replication/write-batch.js';
import { stepBackfill } from './backfill.js';
import { DeliveryBatch, OutboxBatch } from './delivery-batch.js';
import type { GlobalLayout } from './global-layout.js';
import { Outbox } from './outbox.js';

/** How often it looks for partitions that have come to this node, or that can go on. */
const REVIEW_MS = 100;
/** A partition whose outbox batch could not be delivered waits this long. */
const REST_MS = 1000;
const DELIVERY_TIMEOUT_MS = 10_000;
/** What is read of one partition at a time, and of all in one turn of the event loop. */
const turnBytes = tunable('index turn', 256 * 1024);
/** A delivery batch leaves at this size, or when there is no more. The next waits while this much is out. */
const deliveryBatchBytes = tunable('index delivery batch', 8 * 1024 * 1024);
/** A paced index sends this much of its rate at a time. */
const SLICE_SECONDS = 0.05;

export interface FeedContext {
  readonly host: NodeHost;
  readonly map: PartitionMap;
  readonly replicas: Replicas;
  readonly catalogs: PartitionCatalogs;
}

/**
 * Sends one global index the outboxes and the backfills of the partitions that this node leads.
 * A partition has one outbox batch out at a time, under a stamp that it has committed (rule 27).
 * So no entry bears a later stamp than the delete that follows it, whichever primary sends them.
 */
export class IndexFeeder {
  private readonly outbox: Outbox;
  private readonly pace = new RateLimiter();
  private readonly life = new AbortController();
  private readonly timer: Timer;
  private readonly gatherSoon: () => void;
  private readonly seen = new WeakSet<Leadership>();
  /** Those with an outbox batch out, or a write pending. Each is looked at again afterwards. */
  private readonly busy = new Set<Leadership>();
  /** Those whose outbox is to be read. They go before those that have only a backfill to do. */
  private readonly due = new Set<Leadership>();
  private readonly unbuilt = new Set<Leadership>();
  /** Those whose oldest change a fault holds back. */
  private readonly held = new Set<Leadership>();
  private deliveries: DeliveryBatch | undefined;
  private bytesOut = 0;
  private pause: Timer | undefined;

  constructor(
    private readonly context: FeedContext,
    private readonly router: Router,
    /** With the index's entry as this node has last heard it. */
    public layout: GlobalLayout,
  ) {
    this.outbox = new Outbox(context.host.store, layout.index.id);
    this.timer = every(context.host, REVIEW_MS, () => this.review());
    this.gatherSoon = coalesced(context.host, () => this.gather());
  }

  stop(): void {
    this.life.abort();
    this.timer.cancel();
    this.pause?.cancel();
  }

  /** The partition's outbox has grown. */
  wake(partition: number): void {
    const leadership = this.context.replicas.leadershipOf(partition);
    if (!leadership || !this.seen.has(leadership) || this.busy.has(leadership)) return;
    this.due.add(leadership);
    this.gatherSoon();
  }

  /** Takes up new partitions, and this node's share of the rate, which is its share of them all. */
  review(): void {
    const { host, map, replicas } = this.context;
    let led = 0;
    for (const leadership of replicas.leaderships()) {
      led++;
      if (this.seen.has(leadership)) continue;
      this.seen.add(leadership);
      // Only after its recovery does a new primary's store show the whole outbox.
      this.commit(leadership, () => {});
    }
    for (const leadership of this.held) if (!this.busy.has(leadership)) this.due.add(leadership);
    this.held.clear();
    for (const leadership of this.unbuilt) if (leadership.ended) this.unbuilt.delete(leadership);
    const rps = ((this.layout.index.rate || Infinity) * Math.max(1, led)) / map.partitions;
    if (rps !== this.pace.rate) {
      this.pace.change(rps, host.elapsed());
      this.pause?.cancel();
      this.pause = undefined;
    }
    if (this.next()) this.gatherSoon();
  }

  private next(): Leadership | undefined {
    const isBackfilling = this.layout.index.state === 'backfilling';
    const [leadership] = this.due.size > 0 || !isBackfilling ? this.due : this.unbuilt;
    return leadership;
  }

  private gather(): void {
    const { host } = this.context;
    const { index } = this.layout;
    if (this.life.signal.aborted || this.pause) return;
    if (this.deliveries?.index.cleared !== index.cleared) this.ship();
    if (!this.deliveries && this.bytesOut >= deliveryBatchBytes(host)) return;
    const deliveries = this.deliveries ?? new DeliveryBatch(host, index);
    this.deliveries = deliveries;
    let bytes = 0;
    for (
      let next = this.next();
      next && deliveries.bytes < deliveryBatchBytes(host);
      next = this.next()
    ) {
      const delayMs = this.pace.delayMs(host.elapsed());
      if (delayMs > 0) {
        this.pause = host.after(Math.max(delayMs, 1000 * SLICE_SECONDS), () => {
          this.pause = undefined;
          this.gather();
        });
        break;
      }
      if (bytes >= turnBytes(host)) {
        this.gatherSoon();
        return;
      }
      this.due.delete(next);
      this.unbuilt.delete(next);
      if (!next.ended) bytes += this.pack(next, deliveries);
    }
    this.ship();
    if (this.next()) this.gatherSoon();
  }

  /** Adds the partition's next outbox batch, if any, to the delivery. Returns the bytes read. */
  private pack(leadership: Leadership, deliveries: DeliveryBatch): number {
    const { host, map } = this.context;
    const { layout, outbox, pace } = this;
    const { partition, last } = leadership;
    const source = outbox.source(partition);
    const backfills = !source.built && layout.index.state === 'backfilling';
    let hasChanges = false;
    outbox.read(partition, () => {
      hasChanges = true;
      return false;
    });
    if (!hasChanges && !backfills) {
      if (!source.built) this.unbuilt.add(leadership);
      return 0;
    }
    const changes = new OutboxBatch(Math.max(last.timeMs, source.stampMs));
    if (storedIndex(host.store, partition, layout.index.id)?.cleared !== layout.index.cleared) {
      this.rest(leadership, REVIEW_MS);
      return 0;
    }
    if (changes.stampMs < host.now() - REQUEST_MEMORY_MS / 2) {
      this.restamp(leadership, host.now());
      return 0;
    }

    const most = Math.ceil(pace.rate * SLICE_SECONDS);
    const lagMs = host.indexLagMs?.() ?? 0;
    const digestAt = ROW_HEADER_BYTES + layout.prefix.length;
    let entries = 0;
    let bytes = 0;
    let lastKey: Buffer | undefined;
    outbox.read(partition, (key, timeMs, entry) => {
      if (lagMs > 0 && timeMs + lagMs > host.now()) {
        this.held.add(leadership);
        return false;
      }
      deliveries
        .packerFor(partitionOf(entry, map.partitions, digestAt), changes, entry.length)
        .raw(entry);
      lastKey = key;
      bytes += entry.length;
      return ++entries < most && bytes < turnBytes(host);
    });
    const sent = lastKey && Buffer.from(lastKey);
    if (backfills) {
      // It gets at least a record, so that no rate of writes can starve it.
      const step = stepBackfill(host.store, leadership, layout, source, {
        partitions: map.partitions,
        entries: Math.max(1, most - entries),
        bytes: turnBytes(host),
        packerFor: (target, size) => deliveries.packerFor(target, changes, size),
      });
      changes.backfills = true;
      entries += step.entries;
      bytes += step.bytes;
    } else if (!sent) return 0;
    pace.spend(entries, host.elapsed());
    this.busy.add(leadership);
    changes.done = () => this.finish(leadership, changes, sent, source);
    if (changes.open === 0) changes.done();
    return bytes;
  }

  private ship(): void {
    const { host } = this.context;
    const { deliveries } = this;
    this.deliveries = undefined;
    if (!deliveries?.bytes) return;
    const deadline = { at: host.elapsed() + DELIVERY_TIMEOUT_MS, signal: this.life.signal };
    this.bytesOut += deliveries.bytes;
    deliveries.send(this.router, deadline).then(
      () => {
        this.bytesOut -= deliveries.bytes;
        if (this.next()) this.gatherSoon();
      },
      (error) => host.crash(error),
    );
  }

  private finish(
    leadership: Leadership,
    changes: OutboxBatch,
    sent: Buffer | undefined,
    source: wire.IndexSource,
  ): void {
    if (changes.lateAtMs > 0) this.restamp(leadership, changes.lateAtMs);
    else if (changes.failed) this.rest(leadership, REST_MS);
    else {
      this.commit(leadership, (batch) => {
        if (sent) this.outbox.clear(batch, sent);
        if (changes.backfills) this.outbox.putSource(batch, source);
      });
    }
  }

  /** The stamp has a row of its own, so that a fast clock elsewhere expires no record here. */
  private restamp(leadership: Leadership, stampMs: number): void {
    this.commit(leadership, (batch) => {
      const source = this.outbox.source(batch.partition);
      source.stampMs = Math.max(source.stampMs, stampMs);
      this.outbox.putSource(batch, source);
    });
  }

  private rest(leadership: Leadership, delayMs: number): void {
    this.busy.add(leadership);
    this.context.host.after(delayMs, () => this.commit(leadership, () => {}));
  }

  /** Has the partition obey the catalog and make a change, and then looks at it again. */
  private commit(leadership: Leadership, change: (batch: WriteBatch) => void): void {
    if (this.life.signal.aborted) return;
    this.busy.add(leadership);
    leadership.write({
      evaluate: (batch) => {
        const { globalIndexes } = this.context.catalogs.apply(leadership, batch);
        if (globalIndexes.some(({ id }) => id === this.layout.index.id)) change(batch);
      },
      settle: (confirmed) => {
        this.busy.delete(leadership);
        if (leadership.ended) return;
        if (confirmed) this.wake(leadership.partition);
        else this.rest(leadership, REVIEW_MS);
      },
    });
  }
}
