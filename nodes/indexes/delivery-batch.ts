import { ShardlabError } from '../../proto/base/errors.js';
import { Packer } from '../../proto/encoding/packer.js';
import { type Tuner, tunable } from '../../proto/host/tunable.js';
import type { GlobalIndexEntry } from '../../proto/model/set-definitions.js';
import type { Deadline, Router } from '../../proto/rpc/router.js';

/** One delivery holds about this much, so that its batch stays small. */
const deliveryBytes = tunable('index delivery', 256 * 1024);
const FIRST_CAPACITY = 2048;

/** What one partition has put into a delivery batch. */
export class OutboxBatch {
  /** Its deliveries that have not ended. */
  open = 0;
  failed = false;
  /** The latest time of a partition that found its stamp too old. */
  lateAtMs = 0;
  backfills = false;
  /** Called once all of its deliveries have ended. */
  done: () => void = () => {};

  constructor(readonly stampMs: number) {}
}

interface Delivery {
  readonly partition: number;
  readonly packer: Packer;
  readonly sources: OutboxBatch[];
}

/**
 * Entries from many partitions, sorted by the partition that they go to. One partition's entries
 * scatter over all others, so only together do they make batches that are worth their cost.
 */
export class DeliveryBatch {
  bytes = 0;
  private readonly deliveries: Delivery[] = [];
  private readonly filling = new Map<number, Delivery>();

  constructor(
    private readonly host: Tuner,
    readonly index: GlobalIndexEntry,
  ) {}

  /** Where to append a row of about this size. Add one outbox batch's rows together. */
  packerFor(partition: number, changes: OutboxBatch, bytes: number): Packer {
    let delivery = this.filling.get(partition);
    if (!delivery || delivery.packer.at >= deliveryBytes(this.host)) {
      delivery = { partition, packer: new Packer(FIRST_CAPACITY), sources: [] };
      this.filling.set(partition, delivery);
      this.deliveries.push(delivery);
    }
    const { sources } = delivery;
    if (sources[sources.length - 1] !== changes) {
      sources.push(changes);
      changes.open++;
    }
    this.bytes += bytes;
    return delivery.packer;
  }

  async send(router: Router, deadline: Deadline): Promise<void> {
    await Promise.all(this.deliveries.map((each) => this.deliver(each, router, deadline)));
  }

  private async deliver(
    { partition, packer, sources }: Delivery,
    router: Router,
    deadline: Deadline,
  ): Promise<void> {
    const { id: index, cleared } = this.index;
    const deliver = {
      index,
      cleared,
      earliestMs: Infinity,
      latestMs: 0,
      backfills: false,
      rows: packer.view(),
    };
    for (const { stampMs, backfills } of sources) {
      deliver.earliestMs = Math.min(deliver.earliestMs, stampMs);
      deliver.latestMs = Math.max(deliver.latestMs, stampMs);
      deliver.backfills ||= backfills;
    }
    let lateAtMs: number | undefined;
    try {
      ({ lateAtMs } = await router.send({ partition, deliver }, deadline));
    } catch (error) {
      if (!(error instanceof ShardlabError)) throw error;
    }
    for (const changes of sources) {
      changes.failed ||= lateAtMs === undefined;
      changes.lateAtMs = Math.max(changes.lateAtMs, lateAtMs ?? 0);
      if (--changes.open === 0) changes.done();
    }
  }
}
