import { badInput, ShardlabError } from '../../../proto/base/errors.js';
import { describePartitions, formatPartitions } from '../../../proto/base/partition-list.js';
import type { wire } from '../../../proto/base/wire.js';
import { RecordReader, type StoredRecord } from '../../../proto/encoding/record-reader.js';
import { rowEnd, rowKey } from '../../../proto/encoding/rows.js';
import type { ScanReport } from '../../../proto/host/transition.js';
import type { ScanChange } from '../../../proto/model/scan-terms.js';
import type { GlobalIndexEntry, SetEntry } from '../../../proto/model/set-definitions.js';
import { Cursor } from './cursor.js';
import type { KeyOptions } from './lookup-options.js';
import { isRefusal } from './node-stream.js';
import { type Listener, listen } from './pools/listen.js';
import {
  checkChange,
  noCursor,
  type ScanOptions,
  type ScanSpec,
  type ScanTarget,
  specOf,
} from './scan-options.js';
import { advance } from './scan-plans.js';
import { type ScanContext, ScanRun } from './scan-run.js';

/** A throttled scan hands over this much of its rate at a time. */
const SLICE_SECONDS = 0.01;

export interface ScanProgress {
  /** Records handed to the consumer by this scan, not counting those before its cursor. */
  readonly delivered: number;
  /** Records that the nodes looked at and the filter turned down. */
  readonly filteredOut: number;
  /** How often a move or a failure made it ask again. */
  readonly resumes: number;
  /** How many it reads. 0 until the scan has begun. */
  readonly partitions: number;
  readonly partitionsDone: number;
}

/**
 * A scan's records, to be iterated once. One that cannot finish throws a ShardlabError with the
 * `partitions` that it lacks and a `cursor`. Leaving the loop cancels it.
 */
export class Scan implements AsyncIterable<StoredRecord> {
  private readonly spec: ScanSpec;
  private readonly run: ScanRun;
  private readonly reader: RecordReader;
  /** How far the consumer has come, but for the segment in hand. */
  private consumed: Cursor;
  private segment: wire.Segment | undefined;
  /** The segment's records. Those before `next` are consumed, and those before `due` may be. */
  private records: StoredRecord[] = [];
  private next = 0;
  private due = 0;
  private deliveredBefore = 0;
  private filteredOut = 0;
  private isIterated = false;

  /** @internal */
  constructor(
    private readonly context: ScanContext,
    target: ScanTarget,
    options: ScanOptions & KeyOptions,
  ) {
    this.spec = specOf(target, options);
    this.reader = new RecordReader(options.keepDoubles);
    this.consumed =
      options.cursor === undefined
        ? new Cursor(this.spec)
        : Cursor.parse(options.cursor, this.spec);
    this.run = new ScanRun(context, this.spec, this.consumed, {
      planned: (start) => {
        this.consumed = start;
      },
      taking: ({ definition }) => this.consumed.tieTo(definition),
      steered: () => {
        this.due = this.next;
      },
      ended: () => {
        this.due = this.next;
      },
      report: () => this.report(),
    });
  }

  /** Names it in `admin.scans` and in "shardlab scans". */
  get id(): string {
    return this.run.steering.terms.id;
  }

  /** Changes its rate or its priority, from the next record on. */
  set(change: ScanChange): void {
    this.run.steering.change(checkChange(change));
  }

  /** Every record has been delivered. After a `limit`, false means that more may remain. */
  get finished(): boolean {
    if (this.spec.strategy === 'per-node') return this.run.isComplete;
    return this.position().isComplete;
  }

  /** Resumes after the record, or the batch, in hand. It is short, URL-safe text. */
  cursor(): string {
    if (this.spec.strategy === 'per-node') throw noCursor();
    return this.position().toString();
  }

  progress(): ScanProgress {
    const { selected: partitions, remaining } = this.consumed;
    const delivered = this.deliveredBefore + this.next;
    return {
      delivered,
      filteredOut: this.filteredOut,
      resumes: this.run.resumes,
      partitions,
      partitionsDone: partitions - remaining,
    };
  }

  /** @internal */
  report(): ScanReport {
    const { id, state } = this.run;
    const { delivered, resumes } = this.progress();
    const finished = formatPartitions(this.consumed.done());
    const target = `${this.spec.namespace}.${this.spec.set}`;
    return { id, target, state, delivered, resumes, finished };
  }

  /** @internal The sets with a sort key among those that it reads, once it has begun. */
  definedSets(): SetEntry[] {
    const { namespace, set } = this.spec;
    return this.context.maps.map.catalog.sets.filter(
      (entry) =>
        !entry.pending && entry.namespace === namespace && (set === '' || entry.set === set),
    );
  }

  /** @internal The global indexes of the sets that it reads, once it has begun. */
  globalIndexes(): GlobalIndexEntry[] {
    const { namespace, set } = this.spec;
    return this.context.maps.map.catalog.globalIndexes.filter(
      (index) =>
        index.state !== 'deleting' &&
        index.namespace === namespace &&
        (set === '' || index.set === set),
    );
  }

  // Written by hand: a generator would take several promises for each record.
  [Symbol.asyncIterator](): AsyncIterableIterator<StoredRecord> {
    return this.iterator(() => this.records[this.next++]);
  }

  /** The same records in arrays, each from one partition. */
  batches(): AsyncIterableIterator<StoredRecord[]> {
    return this.iterator(() => {
      const batch = this.records.slice(this.next, this.due);
      this.next = this.due;
      return batch;
    });
  }

  /** How many records it would deliver, counted on the nodes. Call it instead of iterating. */
  async count(): Promise<number> {
    const { run, spec } = this;
    // A pool cuts its last segment at the limit, and needs the rows to tell where that is.
    this.begin(!spec.pool || spec.limit === Infinity);
    while (!run.isOver && this.deliveredBefore < spec.limit) {
      const segment = await run.take();
      if (!segment) break;
      advance(this.consumed, segment);
      this.deliveredBefore += segment.count;
      this.filteredOut += segment.filteredOut;
      for (let left = segment.count; left > 0 && !run.isOver; ) left -= await this.keepRate(left);
    }
    if (run.failure) throw this.errorOf(run.failure);
    if (!run.isOver) run.stop('finish');
    return this.deliveredBefore;
  }

  /** Gives each record to `listener`. Resolves once it has heard of the end. */
  listen(listener: Listener<StoredRecord>): Promise<void> {
    return listen(this, listener);
  }

  private begin(countOnly: boolean): void {
    if (this.isIterated)
      throw badInput('A scan can be iterated once. Start another from its cursor.');
    this.isIterated = true;
    this.spec.pushdown.countOnly = countOnly;
    this.run.begin();
  }

  private iterator<Item>(take: () => Item): AsyncIterableIterator<Item> {
    this.begin(false);
    let advancing: Promise<boolean> | undefined;
    const next = (): Promise<IteratorResult<Item>> => {
      if (this.next < this.due && !advancing)
        return Promise.resolve({ value: take(), done: false });
      advancing ??= this.advance().finally(() => {
        advancing = undefined;
      });
      return advancing.then((hasMore) => (hasMore ? next() : { value: undefined, done: true }));
    };
    return {
      next,
      return: async () => {
        this.run.stop('cancel');
        return { value: undefined, done: true };
      },
      [Symbol.asyncIterator]() {
        return this;
      },
    };
  }

  /** Makes at least one more record due. False at the scan's end. */
  private async advance(): Promise<boolean> {
    const { run, spec } = this;
    while (!run.isOver && this.next === this.records.length) {
      if (this.progress().delivered >= spec.limit) run.stop('finish');
      else await this.nextSegment();
    }
    const left = this.records.length - this.next;
    const count = run.steering.pace.rate < Infinity ? await this.keepRate(left) : left;
    if (run.failure) throw this.errorOf(run.failure);
    if (!run.isOver) this.due = this.next + count;
    return !run.isOver;
  }

  private async nextSegment(): Promise<void> {
    if (this.segment) advance(this.consumed, this.segment);
    this.deliveredBefore += this.next;
    this.segment = undefined;
    // Emptied, since an array in the old generation keeps its records alive even as garbage.
    this.records.length = 0;
    this.next = 0;
    this.due = 0;
    const segment = await this.run.take();
    if (!segment) return;
    this.segment = segment;
    this.filteredOut += segment.filteredOut;
    this.records = this.reader.read(segment.rows, segment.partition, this.context.host.now());
  }

  /** Waits until the rate allows some of the `left` records, and gives their number. */
  private async keepRate(left: number): Promise<number> {
    const { run, context } = this;
    const { pace } = run.steering;
    const delayMs = (): number => pace.delayMs(context.host.elapsed());
    while (!run.isOver && delayMs() > 0) await run.sleep(delayMs());
    const count = Math.min(left, Math.ceil(pace.rate * SLICE_SECONDS));
    pace.spend(count, context.host.elapsed());
    return count;
  }

  /** Brings `consumed` up to the record in hand. */
  private position(): Cursor {
    const { segment, consumed, next } = this;
    if (segment && next === this.records.length) {
      advance(consumed, segment);
    } else if (segment && next > 0) {
      let at = 0;
      for (let i = 1; i < next; i++) at = rowEnd(segment.rows, at);
      consumed.advance(
        segment.partition,
        segment.positions[next - 1] ?? rowKey(segment.rows, at).subarray(this.spec.prefixBytes),
      );
    }
    return consumed;
  }

  private errorOf({ code, cause }: NonNullable<ScanRun['failure']>): ShardlabError {
    const refusal = new ShardlabError(code, cause);
    if (isRefusal(refusal)) return refusal;
    const partitions = this.position().unfinished();
    const cursor = this.spec.strategy === 'per-node' ? undefined : this.cursor();
    const lacks =
      partitions.length > 0 ? `The scan did not finish ${describePartitions(partitions)}. ` : '';
    return new ShardlabError(code, `${lacks}${cause}`, { partitions, cursor });
  }
}
