import { badInput, ShardlabError } from '../../../proto/base/errors.js';
import { describePartitions } from '../../../proto/base/partition-list.js';
import type { wire } from '../../../proto/base/wire.js';
import { RecordReader, type StoredRecord } from '../../../proto/encoding/record-reader.js';
import { rowEnd, rowKey } from '../../../proto/encoding/rows.js';
import type { Bins } from '../../../proto/encoding/values.js';
import type { ScanReport } from '../../../proto/host/transition.js';
import type { ExtensionEntry } from '../../../proto/model/extension-entries.js';
import type { ScanChange } from '../../../proto/model/scan-terms.js';
import type { GlobalIndexEntry, SetEntry } from '../../../proto/model/set-definitions.js';
import { Cursor } from './cursor.js';
import { isRefusal, type KeyOptions } from './lookup-options.js';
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
export class Scan<Shape = Bins> implements AsyncIterable<StoredRecord<Shape>> {
  private readonly spec: ScanSpec;
  private readonly run: ScanRun;
  private readonly reader: RecordReader;
  /** The run's cursor lags behind by what has been delivered of this segment. */
  private segment: wire.Segment | undefined;
  private records: StoredRecord[] = [];
  /** How many of the segment's records have been delivered. */
  private next = 0;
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
    const { cursor } = options;
    const start = cursor === undefined ? new Cursor(this.spec) : Cursor.parse(cursor, this.spec);
    this.run = new ScanRun(context, this.spec, start);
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
    const { cursor, delivered, setbacks } = this.run;
    const { selected: partitions, remaining } = cursor;
    return {
      delivered,
      filteredOut: this.filteredOut,
      resumes: setbacks.resumes,
      partitions,
      partitionsDone: partitions - remaining,
    };
  }

  /** @internal */
  report(): ScanReport {
    return this.run.report();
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

  /** @internal What fronts have declared of the sets that it reads, once it has begun. */
  declarations(): ExtensionEntry[] {
    const { namespace, set } = this.spec;
    return this.context.maps.map.catalog.entries.filter(({ name }) =>
      set === '' ? name.startsWith(`${namespace}.`) : name === `${namespace}.${set}`,
    );
  }

  // Written by hand: a generator would take several promises for each record.
  [Symbol.asyncIterator](): AsyncIterableIterator<StoredRecord<Shape>> {
    return this.iterator(() => this.records[this.deliver(1)] as StoredRecord<Shape>);
  }

  /** The same records in arrays, each from one partition. */
  batches(): AsyncIterableIterator<StoredRecord<Shape>[]> {
    return this.iterator(() => {
      const first = this.deliver(this.run.allowed - this.run.delivered);
      return this.records.slice(first, this.next) as StoredRecord<Shape>[];
    });
  }

  /** How many records it would deliver, counted on the nodes. Call it instead of iterating. */
  async count(): Promise<number> {
    const { run, spec } = this;
    // A pool may read past the limit, and only the rows tell where in its last segment that is.
    this.begin(!spec.pool || spec.limit === Infinity);
    for (let count = await this.fetch(); count > 0; count = await this.fetch()) {
      this.deliver(count); // All at once, since a cursor cannot point into a segment without rows.
      this.position();
      while (count > 0 && !run.isOver) count -= await run.allow(count);
    }
    if (run.failure) throw this.errorOf(run.failure);
    return run.delivered;
  }

  /** Gives each record to `listener`. Resolves once it has heard of the end. */
  listen(listener: Listener<StoredRecord<Shape>>): Promise<void> {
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
    const { run } = this;
    this.begin(false);
    let advancing: Promise<boolean> | undefined;
    const advanced = (hasMore: boolean): boolean => {
      advancing = undefined;
      return hasMore;
    };
    const failed = (error: unknown): never => {
      advancing = undefined;
      throw error;
    };
    const goOn = (hasMore: boolean): IteratorResult<Item> | Promise<IteratorResult<Item>> =>
      hasMore ? next() : { value: undefined, done: true };
    const next = (): Promise<IteratorResult<Item>> => {
      if (run.delivered < run.allowed && !advancing)
        return Promise.resolve({ value: take(), done: false });
      advancing ??= this.advance().then(advanced, failed);
      return advancing.then(goOn);
    };
    return {
      next,
      return: async () => {
        run.stop('cancel');
        return { value: undefined, done: true };
      },
      [Symbol.asyncIterator]() {
        return this;
      },
    };
  }

  /** Waits until more records of the segment in hand are allowed. False at the scan's end. */
  private async advance(): Promise<boolean> {
    const { run, reader, context } = this;
    const left = this.left || (await this.fetch());
    const { segment } = this;
    if (segment && this.records.length === 0)
      this.records = reader.read(segment.rows, segment.partition, context.host.now());
    await run.allow(left);
    if (run.failure) throw this.errorOf(run.failure);
    return !run.isOver;
  }

  /** Takes segments until one has records left to deliver, and gives their number. 0 at the end. */
  private async fetch(): Promise<number> {
    const { run, spec } = this;
    if (!run.isOver && run.delivered >= spec.limit) run.stop('finish');
    while (!run.isOver && this.next === (this.segment?.count ?? 0)) {
      this.position();
      this.segment = undefined;
      // Emptied, since an array in the old generation keeps its records alive even as garbage.
      this.records.length = 0;
      this.next = 0;
      this.segment = await run.take();
      this.filteredOut += this.segment?.filteredOut ?? 0;
    }
    return this.left;
  }

  /** How many records of the segment in hand are still to be delivered. */
  private get left(): number {
    const { run, spec, segment } = this;
    if (run.isOver || !segment) return 0;
    return Math.min(segment.count - this.next, spec.limit - run.delivered);
  }

  /** Counts the segment's next records as delivered, and gives the index of the first. */
  private deliver(count: number): number {
    this.run.delivered += count;
    this.next += count;
    return this.next - count;
  }

  /** Brings the cursor up to the record in hand. */
  private position(): Cursor {
    const { segment, next } = this;
    const { cursor } = this.run;
    if (segment && next === segment.count) {
      advance(cursor, segment);
    } else if (segment && next > 0) {
      let at = 0;
      for (let i = 1; i < next; i++) at = rowEnd(segment.rows, at);
      cursor.advance(
        segment.partition,
        segment.positions[next - 1] ?? rowKey(segment.rows, at).subarray(this.spec.prefixBytes),
      );
    }
    return cursor;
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
