import { ShardlabError } from '../../../proto/base/errors.js';
import { partitionOf, SetName } from '../../../proto/encoding/keys.js';
import type { Bins } from '../../../proto/encoding/values.js';
import { sameBins } from '../../check/history/same-bins.js';
import { type ScanAll, SET } from '../../systems/system.js';
import { standardRecord } from '../../transfer/standard-records.js';

const SET_NAME = SetName.parse(SET);
const STANDARD_PAYLOAD = 64;
const BATCH_BYTES = 3_200_000;
export const OTHER_BINS_BYTES = 96;
/** Above every standard age, so that each overwrite is told from the original and from the others. */
const FIRST_NEW_AGE = 100;

export interface DataParameters {
  readonly records: number;
  readonly recordSize: number;
  readonly skew: number;
  readonly partitions: number;
}

export interface BenchRecord {
  readonly key: number;
  readonly bins: Bins;
}

export function partitionOfKey(key: number, partitions: number): number {
  return partitionOf(SET_NAME.digest(key), partitions);
}

/** Each partition's size against the mean, by Zipf's law, with the large ones scattered. */
function partitionWeights(partitions: number, skew: number): number[] {
  const rankOf = (partition: number): number => Math.imul(partition, 0x9e3779b1) & (partitions - 1);
  const weights = Array.from({ length: partitions }, (_, p) => (rankOf(p) + 1) ** -skew);
  const mean = weights.reduce((sum, weight) => sum + weight) / partitions;
  return weights.map((weight) => weight / mean);
}

export function wrongData(system: string, problem: string): ShardlabError {
  return new ShardlabError('INTERNAL', `Wrong data from ${system}: ${problem}.`);
}

/** The records that a system should hold, by id from 0. Only overwrites take memory. */
export class DataSet {
  readonly set = SET;
  readonly count: number;
  private readonly weights: number[] | undefined;
  /** For each overwritten id, the ages that it may have: the last acknowledged, and any in doubt. */
  private readonly ages = new Map<number, number[]>();
  private nextAge = FIRST_NEW_AGE;

  constructor(
    private readonly parameters: DataParameters,
    readonly keyOf: (id: number) => number = (id) => id,
  ) {
    const { records, partitions, skew } = parameters;
    this.count = records;
    this.weights = skew > 0 ? partitionWeights(partitions, skew) : undefined;
  }

  /** The standard record, with its payload repeated or cut to size. */
  record(id: number): BenchRecord {
    const { bins } = standardRecord(id);
    const key = this.keyOf(id);
    const { recordSize, partitions } = this.parameters;
    const size = Math.ceil(recordSize * (this.weights?.[partitionOfKey(key, partitions)] ?? 1));
    if (size !== STANDARD_PAYLOAD) bins.payload = ''.padEnd(size, bins.payload as string);
    return { key, bins };
  }

  /** Every record, in batches of about 3 MB. */
  *batches(): Generator<BenchRecord[]> {
    const length = Math.ceil(BATCH_BYTES / (this.parameters.recordSize + OTHER_BINS_BYTES));
    for (let first = 0; first < this.count; first += length) {
      const batch = [];
      for (let id = first; id < Math.min(first + length, this.count); id++)
        batch.push(this.record(id));
      yield batch;
    }
  }

  /** Gives a record a new age through `put`. One id must have one overwrite under way at most. */
  async overwrite(id: number, put: (record: BenchRecord) => Promise<unknown>): Promise<void> {
    const record = this.record(id);
    const age = this.nextAge++;
    this.ages.set(id, [...(this.ages.get(id) ?? [record.bins.age as number]), age]);
    record.bins.age = age;
    await put(record);
    this.ages.set(id, [age]);
  }

  /** Throws unless the scan gives every record once, with every bin as it was last written. */
  async verify(system: string, scan: ScanAll): Promise<void> {
    const tally = new IdCounter(this.count);
    let wrong: string | undefined;
    await scan((bins) => {
      if (!tally.add(bins.id)) return;
      const id = bins.id as number;
      const expected = this.record(id).bins;
      const ages = this.ages.get(id);
      if (ages) expected.age = ages.find((age) => age === bins.age) ?? ages[0];
      if (!sameBins(expected, bins)) wrong ??= `record ${id} is not as it was last written`;
    });
    tally.check(system);
    if (wrong) throw wrongData(system, wrong);
  }
}

/** Counts the ids that a scan delivers, cheaply enough to do so while it is timed. */
export class IdCounter {
  delivered = 0;
  private distinct = 0;
  private readonly seen: Uint8Array;

  constructor(count: number) {
    this.seen = new Uint8Array(count);
  }

  /** False if the id is unknown or repeated. */
  add(id: unknown): boolean {
    this.delivered++;
    if (this.seen[id as number] !== 0) return false;
    this.seen[id as number] = 1;
    this.distinct++;
    return true;
  }

  check(system: string): void {
    const missing = this.seen.length - this.distinct;
    const surplus = this.delivered - this.distinct;
    if (missing + surplus === 0) return;
    throw wrongData(system, `${missing} records are missing, and ${surplus} repeated or unknown`);
  }
}
