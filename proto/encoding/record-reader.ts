// Turns rows into records: the client's inner loop, and what bounds the speed of a scan.
// Neighbouring rows nearly always share their set, and have one of a few lists of bin names, so
// both are decoded only when their bytes are new.

import { DIGEST_TEXT_LENGTH, digestTexts } from './digest-text.js';
import { DIGEST_BYTES, Digest, digestOffset, type Key } from './keys.js';
import { expiryOf, generationOf, lastUpdateOf, RECORD_HEADER_BYTES } from './record-format.js';
import { ROW_HEADER_BYTES, valueOffset } from './rows.js';
import { decodeSortKey, type SortKey } from './sort-keys.js';
import { Unpacker } from './unpacker.js';
import { type Bins, setOwn, type Value } from './values.js';

/** A record as reads and scans give it. `Shape` is what the caller says its bins are, unchecked. */
export interface StoredRecord<Shape = Bins> {
  /** A `Digest` if the record was stored without its key. */
  key: Key;
  /** In a set that has one. It is there even if its bin was not chosen. */
  sortKey?: SortKey;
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
  bins: Shape;
}

const KEPT_LAYOUTS = 8;

export class RecordReader {
  private packedSet = new KnownBytes(Buffer.alloc(0));
  /** Has the namespace and the set of the last row. */
  private readonly blank: StoredRecord = {
    key: '',
    namespace: '',
    set: '',
    digest: '',
    partition: 0,
    generation: 0,
    ttl: 0,
    lastUpdate: new Date(0),
    bins: {},
  };
  /** The newest first. */
  private readonly layouts: Layout[] = [];

  /** With `keepDoubles`, doubles are read as `Double`, so that writing them keeps their type. */
  constructor(private readonly keepDoubles = false) {}

  /** Every record in `rows`, which come from `partition`. Their TTLs count from `nowMs`. */
  read(rows: Buffer, partition: number, nowMs: number): StoredRecord[] {
    const unpacker = new Unpacker(rows, 0, this.keepDoubles);
    const view = viewOf(rows);
    const records: StoredRecord[] = [];
    while (unpacker.at < rows.length) {
      const digests = digestTexts(rows, view, unpacker.at, rows.length);
      for (let at = 0; at < digests.length; at += DIGEST_TEXT_LENGTH) {
        const digest = digests.slice(at, at + DIGEST_TEXT_LENGTH);
        records.push(this.record(unpacker, view, digest, partition, nowMs));
      }
    }
    return records;
  }

  /** The record of the first row alone, whose value may go on after its bins, as an index entry's does. */
  first(rows: Buffer): StoredRecord {
    const view = viewOf(rows);
    const digest = digestTexts(rows, view, 0, 1);
    return this.record(new Unpacker(rows, 0, this.keepDoubles), view, digest, 0, 0);
  }

  private record(
    unpacker: Unpacker,
    view: DataView,
    digest: string,
    partition: number,
    nowMs: number,
  ): StoredRecord {
    const { bytes } = unpacker;
    const keyAt = unpacker.at + ROW_HEADER_BYTES;
    const valueAt = valueOffset(bytes, unpacker.at);
    const digestAt = digestOffset(bytes, keyAt);
    if (!this.packedSet.areAt(view, keyAt, digestAt))
      this.learnSet(bytes.subarray(keyAt, digestAt));
    unpacker.at = valueAt + RECORD_HEADER_BYTES;
    const key = unpacker.value() as Key | null;
    const expiry = expiryOf(bytes, valueAt);
    // Not a literal: once V8 has seen a literal's objects live long, as in a scan that is collected
    // or stalls, it puts all later ones in the old generation, which halves the speed of a scan.
    const record = { ...this.blank };
    record.digest = digest;
    record.key = key ?? new Digest(record.set, record.digest);
    record.partition = partition;
    record.generation = generationOf(bytes, valueAt);
    record.ttl = expiry === 0 ? -1 : Math.max(1, Math.ceil((expiry - nowMs) / 1000));
    record.lastUpdate = new Date(lastUpdateOf(bytes, valueAt));
    record.bins = this.bins(unpacker, view);
    if (expiry !== 0) record.expiry = new Date(expiry);
    if (digestAt + DIGEST_BYTES < valueAt)
      record.sortKey = decodeSortKey(bytes, digestAt + DIGEST_BYTES);
    return record;
  }

  private bins(unpacker: Unpacker, view: DataView): Bins {
    const at = unpacker.at + 2;
    unpacker.at = at + view.getUint16(at - 2, true);
    const { names, template } = this.layoutAt(unpacker.bytes, view, at, unpacker.at);
    const { length } = names;
    const bins = { ...template };
    // Unrolled, since V8 makes an assignment fast only if it always sees the same name there.
    if (length > 0) bins[names[0]] = unpacker.value() as Value;
    if (length > 1) bins[names[1]] = unpacker.value() as Value;
    if (length > 2) bins[names[2]] = unpacker.value() as Value;
    if (length > 3) bins[names[3]] = unpacker.value() as Value;
    if (length > 4) bins[names[4]] = unpacker.value() as Value;
    if (length > 5) bins[names[5]] = unpacker.value() as Value;
    for (let i = 6; i < length; i++) bins[names[i]] = unpacker.value() as Value;
    return bins;
  }

  private learnSet(packed: Buffer): void {
    this.packedSet = new KnownBytes(packed);
    [this.blank.namespace, this.blank.set] = unpackNames(packed.subarray(1));
  }

  private layoutAt(bytes: Buffer, view: DataView, from: number, to: number): Layout {
    const { layouts } = this;
    for (let i = 0; i < layouts.length; i++)
      if (layouts[i].packed.areAt(view, from, to)) return layouts[i];
    if (layouts.unshift(layoutOf(bytes.subarray(from, to))) > KEPT_LAYOUTS) layouts.pop();
    return layouts[0];
  }
}

/** The names of a record's bins. */
interface Layout {
  readonly packed: KnownBytes;
  readonly names: readonly string[];
  /** Has the names as its properties. Copying it is faster than adding them one by one. */
  readonly template: Bins;
}

function layoutOf(packed: Buffer): Layout {
  const names = unpackNames(packed).map(interned);
  const template: Bins = {};
  for (const name of names) setOwn<Value>(template, name, '');
  return { packed: new KnownBytes(packed), names, template };
}

/** Bytes that the next row is likely to repeat. */
class KnownBytes {
  private readonly view: DataView;
  private readonly length: number;

  constructor(bytes: Buffer) {
    this.view = viewOf(Buffer.from(bytes));
    this.length = bytes.length;
  }

  areAt(other: DataView, from: number, to: number): boolean {
    const { view, length } = this;
    if (to - from !== length) return false;
    let i = 0;
    for (; i + 4 <= length; i += 4)
      if (view.getInt32(i, true) !== other.getInt32(from + i, true)) return false;
    for (; i < length; i++) if (view.getUint8(i) !== other.getUint8(from + i)) return false;
    return true;
  }
}

function viewOf(bytes: Buffer): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

/** The same text as V8 keeps it for a property's name, which it compares by address. */
function interned(name: string): string {
  return Object.keys({ [name]: 0 })[0];
}

/** Reads UTF-8 names that each follow their size in one byte. */
function unpackNames(bytes: Buffer): string[] {
  const names: string[] = [];
  for (let at = 0; at < bytes.length; at += 1 + bytes[at]) {
    names.push(bytes.toString('utf8', at + 1, at + 1 + bytes[at]));
  }
  return names;
}
