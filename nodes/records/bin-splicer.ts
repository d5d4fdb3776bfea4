// Rewrites some bins of a stored record and copies the bytes of the rest. It is the inner loop of
// a job, so it decodes only the bins that it is asked about, and makes no object for a record.

import { MAX_RECORD_BYTES } from '../../proto/base/limits.js';
import { Packer, tooBig } from '../../proto/encoding/packer.js';
import {
  binNameBytes,
  binsOffset,
  checkNamesBytes,
  namesOffset,
} from '../../proto/encoding/record-format.js';
import { isName, valueAt } from '../../proto/encoding/row-bins.js';
import { skipValue } from '../../proto/encoding/unpacker.js';
import type { Bin } from './bin-operations.js';

/** Up to here a loop copies faster than a call into the runtime does. */
const LOOP_COPY_BYTES = 128;
const ABSENT = -1;

/** A named bin of the record in hand. */
interface Slot {
  readonly name: Buffer;
  /** Where its name begins, or ABSENT, and where its value begins and ends. */
  nameAt: number;
  from: number;
  to: number;
}

export class BinSplicer {
  /** The named bins of the record in hand, in the order of the names. Change them, then `write`. */
  readonly bins: Bin[] = [];
  private readonly slots: Slot[];
  /** Indexes of slots, by the length of the name. */
  private readonly byLength: number[][] = [];
  /** Indexes of the slots that the record has, in its order. */
  private found: number[] = [];
  private namesAt = 0;
  private binsAt = 0;
  private others = 0;
  private readonly out = new Packer();

  /** The names are distinct. */
  constructor(names: readonly string[]) {
    this.slots = names.map((name) => ({ name: binNameBytes(name), nameAt: 0, from: 0, to: 0 }));
    this.slots.forEach(({ name }, index) => {
      this.byLength[name.length] ??= [];
      this.byLength[name.length].push(index);
    });
  }

  /** Takes a record's value in hand, and returns how many bins it has. */
  read(value: Buffer): number {
    const { slots, bins } = this;
    for (let index = 0; index < slots.length; index++) {
      slots[index].nameAt = ABSENT;
      bins[index] = undefined;
    }
    const namesAt = namesOffset(value, 0);
    const binsAt = binsOffset(value, namesAt);
    this.namesAt = namesAt;
    this.binsAt = binsAt;
    this.found = [];
    this.others = 0;
    for (let nameAt = namesAt, from = binsAt; nameAt < binsAt; nameAt += 1 + value[nameAt]) {
      const to = skipValue(value, from, value.length);
      const index = this.slotNamed(value, nameAt);
      if (index === ABSENT) {
        this.others++;
      } else {
        const slot = slots[index];
        slot.nameAt = nameAt;
        slot.from = from;
        slot.to = to;
        bins[index] = valueAt(value, from);
        this.found.push(index);
      }
      from = to;
    }
    return this.others + this.found.length;
  }

  /** The record in hand would have no bin. */
  get isEmpty(): boolean {
    return this.others === 0 && this.bins.every((bin) => bin == null);
  }

  /** The value that was read, with `bins` in it, as a view that holds until the next call. */
  write(value: Buffer): Buffer {
    const { slots, bins, found, out } = this;
    out.at = 0;
    let at = 0;
    for (const index of found) {
      if (bins[index] != null) continue;
      const { nameAt, name } = slots[index];
      this.copy(value, at, nameAt);
      at = nameAt + 1 + name.length;
    }
    this.copy(value, at, this.binsAt);
    for (let index = 0; index < slots.length; index++) {
      if (!this.isNew(index)) continue;
      const { name } = slots[index];
      out.byte(name.length);
      this.copy(name, 0, name.length);
    }
    out.bytes.writeUInt16LE(checkNamesBytes(out.at - this.namesAt), this.namesAt - 2);
    at = this.binsAt;
    for (const index of found) {
      this.copy(value, at, slots[index].from);
      if (bins[index] != null) out.value(bins[index]);
      at = slots[index].to;
    }
    this.copy(value, at, value.length);
    for (let index = 0; index < slots.length; index++)
      if (this.isNew(index)) out.value(bins[index]);
    if (out.at > MAX_RECORD_BYTES) throw tooBig();
    return out.view();
  }

  private slotNamed(value: Buffer, nameAt: number): number {
    const indexes = this.byLength[value[nameAt]];
    if (!indexes) return ABSENT;
    for (const index of indexes) {
      const slot = this.slots[index];
      if (slot.nameAt === ABSENT && isName(value, nameAt, slot.name)) return index;
    }
    return ABSENT;
  }

  private isNew(index: number): boolean {
    return this.slots[index].nameAt === ABSENT && this.bins[index] != null;
  }

  private copy(source: Buffer, from: number, to: number): void {
    const { out } = this;
    out.reserve(to - from);
    const { bytes, at } = out;
    if (to - from > LOOP_COPY_BYTES) source.copy(bytes, at, from, to);
    else for (let i = from; i < to; i++) bytes[at + i - from] = source[i];
    out.at += to - from;
  }
}
