// Turns rows into records: the client's inner loop, and what bounds the speed of a scan.
// Neighbouring rows nearly always share their set and their bin names, so both are decoded
// only when their bytes change.
import { DIGEST_BYTES, digestOffset, type Key } from './keys.js';
import { expiryOf, generationOf, lastUpdateOf, RECORD_HEADER_BYTES } from './record-format.js';
import { ROW_HEADER_BYTES, valueOffset } from './rows.js';
import { Unpacker } from './unpacker.js';
import { type Bins, setOwn, type Value } from './values.js';

/** A record as reads and scans give it. */
export interface StoredRecord {
  key: Key;
  namespace: string;
  set: string;
  /** RIPEMD-160 of the set's name and the key, in base64. */
  digest: string;
  partition: number;
  /** 1 when created, and one more with each write. */
  generation: number;
  /** Seconds until it expires, or -1 for never. */
  ttl: number;
  /** When it expires, if it does. */
  expiry?: Date;
  lastUpdate: Date;
  bins: Bins;
}

export class RecordReader {
  private packedSet = '';
  private namespace = '';
  private set = '';
  private packedNames = '';
  private names: string[] = [];
  /** Has the names as its properties. Copying it is faster than adding them one by one. */
  private template: Bins = {};

  /** With `keepDoubles`, doubles are read as `Double`, so that writing them keeps their type. */
  constructor(private readonly keepDoubles = false) {}

  /** Every record in `rows`, which come from `partition`. Their TTLs count from `nowMs`. */
  read(rows: Buffer, partition: number, nowMs: number): StoredRecord[] {
    const unpacker = new Unpacker(rows, 0, this.keepDoubles);
    const records: StoredRecord[] = [];
    while (unpacker.at < rows.length) records.push(this.record(unpacker, partition, nowMs));
    return records;
  }

  private record(unpacker: Unpacker, partition: number, nowMs: number): StoredRecord {
    const { bytes, latin1 } = unpacker;
    const keyAt = unpacker.at + ROW_HEADER_BYTES;
    const valueAt = valueOffset(bytes, unpacker.at);
    const digestAt = digestOffset(bytes, keyAt);
    const packedSet = latin1.slice(keyAt, digestAt);
    if (packedSet !== this.packedSet) this.learnSet(packedSet);
    unpacker.at = valueAt + RECORD_HEADER_BYTES;
    const key = unpacker.value() as Key;
    const expiry = expiryOf(bytes, valueAt);
    const record: StoredRecord = {
      key,
      namespace: this.namespace,
      set: this.set,
      digest: bytes.toString('base64', digestAt, digestAt + DIGEST_BYTES),
      partition,
      generation: generationOf(bytes, valueAt),
      ttl: expiry === 0 ? -1 : Math.max(1, Math.ceil((expiry - nowMs) / 1000)),
      lastUpdate: new Date(lastUpdateOf(bytes, valueAt)),
      bins: this.bins(unpacker),
    };
    if (expiry !== 0) record.expiry = new Date(expiry);
    return record;
  }

  private bins(unpacker: Unpacker): Bins {
    const { bytes, latin1, at } = unpacker;
    unpacker.at = at + 2 + (bytes[at] | (bytes[at + 1] << 8));
    const packedNames = latin1.slice(at + 2, unpacker.at);
    if (packedNames !== this.packedNames) this.learnNames(packedNames);
    const { names } = this;
    const bins = { ...this.template };
    for (let i = 0; i < names.length; i++) bins[names[i]] = unpacker.value() as Value;
    return bins;
  }

  private learnSet(packed: string): void {
    this.packedSet = packed;
    [this.namespace, this.set] = unpackNames(packed.slice(1));
  }

  private learnNames(packed: string): void {
    this.packedNames = packed;
    this.names = unpackNames(packed);
    this.template = {};
    for (const name of this.names) setOwn<Value>(this.template, name, '');
  }
}

/** Reads UTF-8 names that each follow their size in one byte. */
function unpackNames(latin1: string): string[] {
  const bytes = Buffer.from(latin1, 'latin1');
  const names: string[] = [];
  for (let at = 0; at < bytes.length; at += 1 + bytes[at]) {
    names.push(bytes.toString('utf8', at + 1, at + 1 + bytes[at]));
  }
  return names;
}
