import { NO_BYTES } from '../../proto/base/wire.js';
import { MUTATION } from '../../proto/encoding/mutations.js';
import { Packer } from '../../proto/encoding/packer.js';
import { compareRowKey, packRow, rowEnd, rowKey, rowValue } from '../../proto/encoding/rows.js';
import type { Store } from '../../proto/host/store.js';

const NONE = -1;
/** Enough for the headers of rows, and the row that remembers the answer. */
const SPARE_BYTES = 64;
/** So that a batch always fits a message. */
export const FULL_BATCH_BYTES = 1024 * 1024;

/** A batch being built. Reads see the mutations before them (rule 10). */
export class WriteBatch {
  /** The batch must be committed even without mutations, for the sake of its time (rule 25). */
  keepsTime = false;
  /** Each is called once the batch is applied, if it is in this leadership. */
  onApplied: Set<(partition: number) => void> | undefined;
  private readonly packer = new Packer(0);
  /** For each hash of a key, where the newest row that puts or deletes such a key begins. */
  private readonly newest = new Map<number, number>();
  /** Where the rows of range deletes begin. */
  private readonly ranges: number[] = [];

  constructor(
    private readonly store: Pick<Store, 'get' | 'read' | 'readBackward'>,
    readonly partition: number,
    /** The partition's time in this batch. */
    readonly timeMs: number,
    /** 0 for a write batch that will be thrown away. */
    readonly seq = 0,
    private readonly fullBytes = FULL_BATCH_BYTES,
  ) {}

  /** It takes no further write, and a change of many records stops early. */
  get isFull(): boolean {
    return this.bytes >= this.fullBytes;
  }

  get mutations(): Buffer {
    return this.packer.view();
  }

  get bytes(): number {
    return this.packer.at;
  }

  /** The value, as a view that holds until the next mutation. */
  get(key: Buffer): Buffer | undefined {
    const { bytes } = this.packer;
    const at = this.find(key);
    for (const range of this.ranges) {
      const covers =
        key.compare(rowKey(bytes, range)) >= 0 && key.compare(rowValue(bytes, range)) < 0;
      if (range > at && covers) return undefined;
    }
    if (at === NONE) return this.store.get(this.partition, key);
    return bytes[at - 1] === MUTATION.PUT ? rowValue(bytes, at) : undefined;
  }

  /** False only if `get` would give what the store holds. */
  touches(key: Buffer): boolean {
    return this.ranges.length > 0 || this.find(key) !== NONE;
  }

  /** Hands over the rows with `from <= key < to` as `get` would give them, until `take` returns false. */
  read(
    from: Buffer,
    to: Buffer,
    backward: boolean,
    take: (value: Buffer, key: Buffer) => boolean,
  ): void {
    if (from.compare(to) >= 0) return;
    const sign = backward ? -1 : 1;
    /** The next to be handed over stands last. */
    const own = this.keysPut(from, to).sort((one, other) => sign * other.compare(one));
    let goesOn = true;
    const offer = (key: Buffer, value: Buffer | undefined): void => {
      if (goesOn && value) goesOn = take(value, key);
    };
    const offerOwn = (upTo?: Buffer): void => {
      while (goesOn && own.length > 0 && (!upTo || sign * own[own.length - 1].compare(upTo) <= 0)) {
        const key = own.pop() as Buffer;
        offer(key, this.get(key));
      }
    };
    this.store[backward ? 'readBackward' : 'read'](this.partition, from, to, (rows) => {
      const starts: number[] = [];
      for (let at = 0; at < rows.length; at = rowEnd(rows, at)) starts.push(at);
      for (const at of backward ? starts.reverse() : starts) {
        const key = rowKey(rows, at);
        offerOwn(key);
        if (this.bytes === 0 || !this.replaces(key)) offer(key, rowValue(rows, at));
        if (!goesOn) break;
      }
      return goesOn;
    });
    offerOwn();
  }

  /** Makes room for mutations of about so many bytes, so that they need not be moved. */
  expect(bytes: number): void {
    this.packer.reserve(bytes + SPARE_BYTES);
  }

  put(key: Buffer, value: Buffer): void {
    this.newest.set(hashOf(key), this.add(MUTATION.PUT, key, value));
  }

  delete(key: Buffer): void {
    this.newest.set(hashOf(key), this.add(MUTATION.DELETE, key, NO_BYTES));
  }

  /** Deletes the rows with `from <= key < to`. */
  deleteRange(from: Buffer, to: Buffer): void {
    this.ranges.push(this.add(MUTATION.DELETE_RANGE, from, to));
  }

  /** The write batch has put or deleted this key. */
  private replaces(key: Buffer): boolean {
    const { bytes } = this.packer;
    const covers = (range: number): boolean =>
      compareRowKey(bytes, range, key, 0, key.length) <= 0 &&
      key.compare(rowValue(bytes, range)) < 0;
    return this.find(key) !== NONE || this.ranges.some(covers);
  }

  /** The keys within a range whose newest row puts them. */
  private keysPut(from: Buffer, to: Buffer): Buffer[] {
    const { bytes, at: end } = this.packer;
    const keys: Buffer[] = [];
    for (let at = 1; at < end; at = rowEnd(bytes, at) + 1) {
      const isWithin =
        bytes[at - 1] === MUTATION.PUT &&
        compareRowKey(bytes, at, from, 0, from.length) >= 0 &&
        compareRowKey(bytes, at, to, 0, to.length) < 0;
      if (isWithin && this.find(rowKey(bytes, at)) === at) keys.push(rowKey(bytes, at));
    }
    return keys;
  }

  private add(kind: number, key: Buffer, value: Buffer): number {
    if (this.packer.bytes.length === 0) this.expect(key.length + value.length);
    this.packer.byte(kind);
    const { at } = this.packer;
    packRow(this.packer, key, value);
    return at;
  }

  /** Where the newest row that puts or deletes `key` begins. */
  private find(key: Buffer): number {
    const { bytes } = this.packer;
    const newest = this.bytes === 0 ? NONE : (this.newest.get(hashOf(key)) ?? NONE);
    if (newest === NONE || compareRowKey(bytes, newest, key, 0, key.length) === 0) return newest;
    let found = NONE;
    for (let at = 1; at < newest; at = rowEnd(bytes, at) + 1) {
      const isRange = bytes[at - 1] === MUTATION.DELETE_RANGE;
      if (!isRange && compareRowKey(bytes, at, key, 0, key.length) === 0) found = at;
    }
    return found;
  }
}

/**
 * A small integer, which costs a bulk write less than a string of each key. The
 * factor is large because neighbouring sort keys differ in only a few bytes.
 */
function hashOf(key: Buffer): number {
  let hash = 0;
  for (let i = 0; i < key.length; i++) hash = (Math.imul(hash, 0x0100_0193) + key[i]) | 0;
  return hash & 0x3fff_ffff;
}
