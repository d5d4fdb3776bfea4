import { type Key, partitionOf, SetName } from '../../../proto/encoding/keys.js';
import type { StoryEvent, ViolationKind } from '../findings.js';
import type { Deliveries, FinalState, History, Operation } from '../history/history.js';
import type { Reader } from '../search/claim.js';
import { type Interval, overlap } from './changes.js';
import { Lifetimes } from './lifetimes.js';
import { findLosses, type Loss } from './losses.js';
import { RecordChanges } from './record-changes.js';
import { UpdateTimes } from './update-times.js';

/** A violation as a checker reports it. Only the first few of a kind are put into words. */
export interface Finding {
  readonly kind: ViolationKind;
  /** The scan or consumer whose tally it goes into. */
  readonly reader?: Reader;
  describe(): Description;
}

export interface Description {
  readonly message: string;
  readonly record?: number;
  readonly partition?: number;
  /** The orders of the events that prove it. Its story ends at the last of them. */
  readonly decisive?: readonly number[];
  /** What else its story is to show, where it concerns no record. */
  readonly events?: readonly StoryEvent[];
}

export interface Report {
  violation(finding: Finding): void;
  /** Whether the system does not promise otherwise. */
  isKnown?(finding: Finding): boolean;
  /** These guarantees could be neither confirmed nor refuted. */
  inconclusive(reason: string): void;
}

/** A history and its final state, with the indexes that checkers and stories share. */
export class Evidence {
  readonly readers: readonly Reader[];
  readonly losses: ReadonlyMap<number, Loss>;
  readonly changes: RecordChanges;
  readonly updateTimes: UpdateTimes;
  readonly lifetimes: Lifetimes;
  private readonly operations = new Map<number, Operation[]>();
  private readonly kept = new Map<Reader, Kept>();
  private readonly sets = new Map<string, SetName>();
  private readonly partitions: Int16Array;
  private readonly hasRevivals: boolean;

  constructor(
    readonly history: History,
    readonly finalState: FinalState,
  ) {
    this.readers = [...history.scans, ...history.outputs];
    this.losses = history.peer ? new Map() : findLosses(history, finalState.lost ?? []);
    this.partitions = new Int16Array(history.records.length).fill(-1);
    this.lifetimes = new Lifetimes(history, (record) => this.partitionOf(record));
    for (const operation of history.operations) {
      const list = this.operations.get(operation.record);
      if (list) list.push(operation);
      else this.operations.set(operation.record, [operation]);
    }
    this.hasRevivals = [...this.losses.values()].some(({ revivals }) => revivals.length > 0);
    this.changes = new RecordChanges(history, this);
    this.updateTimes = new UpdateTimes(history, this.changes);
  }

  operationsOn(record: number): readonly Operation[] {
    return this.operations.get(record) ?? [];
  }

  /** Worked out only when needed, since a digest costs more than checking a delivery. */
  partitionOf(record: number): number {
    if (this.partitions[record] < 0) {
      const { set, key } = this.history.records[record];
      this.partitions[record] = this.partitionOfKey(set, key);
    }
    return this.partitions[record];
  }

  partitionOfKey(set: string, key: Key): number {
    if (this.history.peer) return this.history.peer.partitionOf(set, key);
    const name = this.sets.get(set) ?? SetName.parse(set);
    this.sets.set(set, name);
    return partitionOf(name.digest(key), this.history.shape.partitions);
  }

  /** When a revival deleted this key. A loss alone excuses no answer: requests must fail. */
  revivalsOf(set: string, key: Key): readonly Interval[] {
    if (!this.hasRevivals) return [];
    return this.losses.get(this.partitionOfKey(set, key))?.revivals ?? [];
  }

  /** Whether the partition, or with none any partition, was lost at some instant of `during`. */
  wasLost(partition: number | undefined, during: Interval): boolean {
    const losses =
      partition === undefined ? [...this.losses.values()] : [this.losses.get(partition)];
    return losses.some((loss) => loss?.outages.some((outage) => overlap(outage, during)));
  }

  /** The deliveries that count for `reader`. */
  keptBy(reader: Reader): Kept {
    const kept = this.kept.get(reader) ?? keep(reader, this.history.records.length);
    this.kept.set(reader, kept);
    return kept;
  }
}

export interface Kept {
  /** 1 for each delivery that a crash made the consumer forget. */
  readonly forgotten: Uint8Array;
  /** 1 for each record that the consumer has. */
  readonly has: Uint8Array;
  /** The deliveries of a record that the consumer already had. */
  readonly repeats: readonly number[];
  readonly count: number;
}

/** A program that changes records need not report any. */
export function isSilent(reader: Reader): boolean {
  return 'keys' in reader && reader.silent === true && reader.keys.record.length === 0;
}

export function deliveriesOf(reader: Reader): Pick<Deliveries, 'record' | 'order' | 'atMs'> {
  return 'deliveries' in reader ? reader.deliveries : reader.keys;
}

function keep(reader: Reader, records: number): Kept {
  const { record } = deliveriesOf(reader);
  const forgotten = new Uint8Array(record.length);
  let safe = 0;
  for (const mark of 'marks' in reader ? reader.marks : []) {
    if (mark.type === 'crashed') forgotten.fill(1, safe, mark.deliveries);
    safe = mark.deliveries;
  }
  const has = new Uint8Array(records);
  const repeats: number[] = [];
  let count = 0;
  for (let i = 0; i < record.length; i++) {
    if (forgotten[i]) continue;
    count++;
    if (has[record[i]]) repeats.push(i);
    has[record[i]] = 1;
  }
  return { forgotten, has, repeats, count };
}
