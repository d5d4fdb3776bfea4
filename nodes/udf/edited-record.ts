import { NO_BYTES } from '../../proto/base/wire.js';
import { RECORD_HEADER_BYTES } from '../../proto/encoding/record-format.js';
import { valueAt } from '../../proto/encoding/row-bins.js';
import { skipValue } from '../../proto/encoding/unpacker.js';
import { BinSplicer } from '../records/bin-splicer.js';

const NAMES_SIZE_BYTES = 2;
export const NO_BIN = -1;

/**
 * The record that a function works on, as its updates so far have left it. Nothing reaches the
 * batch until the function has returned. One object serves all records in turn, because this is
 * the inner loop of a job.
 */
export class EditedRecord {
  key = NO_BYTES;
  /** As stored. Without a record, it has the user's key and no bins. */
  value = NO_BYTES;
  /** As it was before the call, if it existed. Its generation and times hold throughout the call. */
  before: Buffer | undefined;
  /** There is a record to store. */
  exists = false;
  /** It existed or was created. It then takes updates until the call ends, even with no bin. */
  isOpen = false;
  /** It was created, updated or removed. */
  isWritten = false;
  /** It was removed, so what exists now is a new record. */
  wasRemoved = false;
  /** `drop_key` was called. As with `ttl`, that holds for the call's write. */
  dropsKey = false;
  /** Why the function's last write was refused, and where. Empty if it was not. */
  refusal = '';
  /** What `set_ttl` last asked for. It holds for the call's write, before or after which it came. */
  ttl: number | undefined;
  /** `ttl` at the last update, which a refused one goes back to. */
  writtenTtl: number | undefined;
  /** Where the name and the value of each bin begin, and after the last, where both end. */
  private readonly nameAt: number[] = [];
  private readonly binAt: number[] = [];
  private indexedBins: number | undefined;
  /** For the bins of the last update, which the next one usually shares. */
  private last = { names: [] as string[], splicer: new BinSplicer([]) };

  open(key: Buffer, value: Buffer, exists: boolean): void {
    this.key = key;
    this.become(value, exists);
    this.before = exists ? value : undefined;
    this.isOpen = exists;
    this.isWritten = this.wasRemoved = this.dropsKey = false;
    this.ttl = this.writtenTtl = undefined;
  }

  get binCount(): number {
    this.indexedBins ??= this.index();
    return this.indexedBins;
  }

  /** For `bin` below `binCount`. */
  nameOf(bin: number): Buffer {
    return this.value.subarray(this.nameAt[bin] + 1, this.nameAt[bin + 1]);
  }

  /** Where in `value` the bin with the name `source[at, at + size)` begins, or NO_BIN. */
  find(source: Buffer, at: number, size: number): number {
    const { value, nameAt, binCount } = this;
    for (let bin = 0; bin < binCount; bin++) {
      if (value[nameAt[bin]] !== size) continue;
      let same = 0;
      while (same < size && value[nameAt[bin] + 1 + same] === source[at + same]) same++;
      if (same === size) return this.binAt[bin];
    }
    return NO_BIN;
  }

  /** Gives bins the values that follow each other in `packed`. Without bins it is removed. */
  update(names: string[], packed: Buffer): void {
    const known = this.last.names;
    if (names.length !== known.length || names.some((name, i) => name !== known[i]))
      this.last = { names, splicer: new BinSplicer(names) };
    const { splicer } = this.last;
    const before = splicer.read(this.value);
    for (let i = 0, at = 0; i < names.length; i++, at = skipValue(packed, at, packed.length))
      splicer.bins[i] = valueAt(packed, at);
    this.isOpen = true;
    this.writtenTtl = this.ttl;
    if (splicer.isEmpty && (before > 0 || !this.exists)) {
      this.remove();
      return;
    }
    // The splicer writes over its last result, which it must not be reading.
    if (this.isWritten) this.value = Buffer.from(this.value);
    this.become(splicer.write(this.value), true);
    this.isWritten = true;
  }

  remove(): void {
    const { value } = this;
    const keyEnd = skipValue(value, RECORD_HEADER_BYTES, value.length);
    this.become(Buffer.concat([value.subarray(0, keyEnd)], keyEnd + NAMES_SIZE_BYTES), false);
    this.isWritten = this.wasRemoved = true;
  }

  private index(): number {
    const { value, nameAt, binAt } = this;
    nameAt[0] = skipValue(value, RECORD_HEADER_BYTES, value.length) + NAMES_SIZE_BYTES;
    binAt[0] = nameAt[0] + value.readUInt16LE(nameAt[0] - NAMES_SIZE_BYTES);
    let bin = 0;
    for (; nameAt[bin] < binAt[0]; bin++) {
      nameAt[bin + 1] = nameAt[bin] + 1 + value[nameAt[bin]];
      binAt[bin + 1] = skipValue(value, binAt[bin], value.length);
    }
    return bin;
  }

  private become(value: Buffer, exists: boolean): void {
    this.value = value;
    this.exists = exists;
    this.indexedBins = undefined;
    this.refusal = '';
  }
}
