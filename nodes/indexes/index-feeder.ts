import { partitionOf } from '../../proto/encoding/keys.js';
import { ROW_HEADER_BYTES } from '../../proto/encoding/rows.js';
import type { NodeHost, Timer } from '../../proto/host.js';
import { REQUEST_MEMORY_MS } from '../../proto/limits.js';
import { Pace } from '../../proto/pace.js';
import type { PartitionMap } from '../../proto/partition-map.js';
import type { Router } from '../../proto/router.js';
import { coalesced, every } from '../../proto/time.js';
import type { wire } from '../../proto/wire.js';
import { type PartitionCatalogs, storedIndex } from '../records/partition-catalog.js';
import type { Draft } from '../replication/draft.js';
import type { Leadership } from '../replication/leadership.js';
import type { Replicas } from '../replication/replicas.js';
import { stepBackfill } from './backfill.js';
import type { GlobalLayout } from './global-layout.js';
import { Outbox } from './outbox.js';
import { Parcel, Shipment } from './shipment.js';

/** How often it looks for partitions that have come to this node, or that can go on. */
const REVIEW_MS = 100;
/** A partition whose parcel could not be delivered waits this long. */
const REST_MS = 1000;
const DELIVERY_TIMEOUT_MS = 10_000;
/** What is read of one partition at a time, and of all in one turn of the event loop. */
const TURN_BYTES = 256 * 1024;
/** A shipment leaves at this size, or when there is no more. The next waits while this much is out. */
const SHIPMENT_BYTES = 8 * 1024 * 1024;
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
 * A partition has one parcel out at a time, under a stamp that it has committed (rule 27). So no
 * entry bears a later stamp than the delete that follows it, whichever primary sends them.
 */
export class IndexFeeder {
  private readonly outbox: Outbox;
  private readonly pace = new Pace();
  private readonly life = new AbortController();
  private readonly timer: Timer;
  private readonly gatherSoon: () => void;
  private readonly seen = new WeakSet<Leadership>();
  /** Those with a parcel out, or a batch on its way. Each is looked at again afterwards. */
  private readonly busy = new Set<Leadership>();
  /** Those whose outbox is to be read. They go before those that have only a backfill to do. */
  private readonly due = new Set<Leadership>();
  private readonly unbuilt = new Set<Leadership>();
  /** Those whose oldest change a fault holds back. */
  private readonly held = new Set<Leadership>();
  private shipment: Shipment | undefined;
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
    if (rps !== this.pace.rps) {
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
    if (this.shipment?.index.cleared !== index.cleared) this.ship();
    if (!this.shipment && this.bytesOut >= SHIPMENT_BYTES) return;
    const shipment = this.shipment ?? new Shipment(index);
    this.shipment = shipment;
    let bytes = 0;
    for (let next = this.next(); next && shipment.bytes < SHIPMENT_BYTES; next = this.next()) {
      const delayMs = this.pace.delayMs(host.elapsed());
      if (delayMs > 0) {
        this.pause = host.after(Math.max(delayMs, 1000 * SLICE_SECONDS), () => {
          this.pause = undefined;
          this.gather();
        });
        break;
      }
      if (bytes >= TURN_BYTES) {
        this.gatherSoon();
        return;
      }
      this.due.delete(next);
      this.unbuilt.delete(next);
      if (!next.ended) bytes += this.pack(next, shipment);
    }
    this.ship();
    if (this.next()) this.gatherSoon();
  }

  /** Puts the partition's next parcel into the shipment, if it has one. Returns the bytes read. */
  private pack(leadership: Leadership, shipment: Shipment): number {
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
    const parcel = new Parcel(Math.max(last.timeMs, source.stampMs));
    if (storedIndex(host.store, partition, layout.index.id)?.cleared !== layout.index.cleared) {
      this.rest(leadership, REVIEW_MS);
      return 0;
    }
    if (parcel.stampMs < host.now() - REQUEST_MEMORY_MS / 2) {
      this.restamp(leadership, host.now());
      return 0;
    }

    const most = Math.ceil(pace.rps * SLICE_SECONDS);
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
      shipment
        .packerFor(partitionOf(entry, map.partitions, digestAt), parcel, entry.length)
        .raw(entry);
      lastKey = key;
      bytes += entry.length;
      return ++entries < most && bytes < TURN_BYTES;
    });
    const sent = lastKey && Buffer.from(lastKey);
    if (backfills) {
      // It gets at least a record, so that no rate of writes can starve it.
      const step = stepBackfill(host.store, leadership, layout, source, {
        partitions: map.partitions,
        entries: Math.max(1, most - entries),
        bytes: TURN_BYTES,
        packerFor: (target, size) => shipment.packerFor(target, parcel, size),
      });
      parcel.backfills = true;
      entries += step.entries;
      bytes += step.bytes;
    } else if (!sent) return 0;
    pace.spend(entries, host.elapsed());
    this.busy.add(leadership);
    parcel.done = () => this.finish(leadership, parcel, sent, source);
    if (parcel.open === 0) parcel.done();
    return bytes;
  }

  private ship(): void {
    const { host } = this.context;
    const { shipment } = this;
    this.shipment = undefined;
    if (!shipment?.bytes) return;
    const deadline = { at: host.elapsed() + DELIVERY_TIMEOUT_MS, signal: this.life.signal };
    this.bytesOut += shipment.bytes;
    shipment.send(this.router, deadline).then(
      () => {
        this.bytesOut -= shipment.bytes;
        if (this.next()) this.gatherSoon();
      },
      (error) => host.crash(error),
    );
  }

  private finish(
    leadership: Leadership,
    parcel: Parcel,
    sent: Buffer | undefined,
    source: wire.IndexSource,
  ): void {
    if (parcel.lateAtMs > 0) this.restamp(leadership, parcel.lateAtMs);
    else if (parcel.failed) this.rest(leadership, REST_MS);
    else {
      this.commit(leadership, (draft) => {
        if (sent) this.outbox.clear(draft, sent);
        if (parcel.backfills) this.outbox.putSource(draft, source);
      });
    }
  }

  /** The stamp has a row of its own, so that a fast clock elsewhere expires no record here. */
  private restamp(leadership: Leadership, stampMs: number): void {
    this.commit(leadership, (draft) => {
      const source = this.outbox.source(draft.partition);
      source.stampMs = Math.max(source.stampMs, stampMs);
      this.outbox.putSource(draft, source);
    });
  }

  private rest(leadership: Leadership, delayMs: number): void {
    this.busy.add(leadership);
    this.context.host.after(delayMs, () => this.commit(leadership, () => {}));
  }

  /** Has the partition obey the catalog and make a change, and then looks at it again. */
  private commit(leadership: Leadership, change: (draft: Draft) => void): void {
    if (this.life.signal.aborted) return;
    this.busy.add(leadership);
    leadership.write({
      evaluate: (draft) => {
        const { globalIndexes } = this.context.catalogs.obey(leadership, draft);
        if (globalIndexes.some(({ id }) => id === this.layout.index.id)) change(draft);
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
