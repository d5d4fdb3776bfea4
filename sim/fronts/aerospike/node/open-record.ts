import { MAX_RECORD_BYTES } from '../../../../proto/base/limits.js';
import { Packer, tooBig } from '../../../../proto/encoding/packer.js';
import {
  binsOffset,
  checkNamesBytes,
  expiryOf,
  generationOf,
  namesOffset,
  RECORD_HEADER_BYTES,
} from '../../../../proto/encoding/record-format.js';
import { skipValue } from '../../../../proto/encoding/unpacker.js';
import type { Subject } from '../expressions/term.js';
import type { Item } from '../values/items.js';
import { packStored, storedItem } from '../values/stored.js';

export const EPOCH_SECONDS = Date.UTC(2010, 0, 1) / 1000;
const MAX_GENERATION = 0xffff;

/** Aerospike's has 16 bits, and goes from its highest to 1. */
export function generationAt(bytes: Buffer, valueAt = 0): number {
  return ((generationOf(bytes, valueAt) - 1) % MAX_GENERATION) + 1;
}

/** The expiry in seconds since 2010, or 0 for never. */
export function voidTimeAt(bytes: Buffer, valueAt = 0): number {
  const expiryMs = expiryOf(bytes, valueAt);
  return expiryMs === 0 ? 0 : Math.max(1, Math.floor(expiryMs / 1000) - EPOCH_SECONDS);
}

interface Bin {
  /** A bin that is not written keeps these bytes, and with them any type that Aerospike lacks. */
  readonly packed?: Buffer;
  item?: Item;
}

/** A record as the operations so far have left it. Bins are decoded when they are first read. */
export class OpenRecord implements Subject {
  private opened: Map<string, Bin> | undefined;

  constructor(
    readonly rowKey: Buffer,
    readonly value: Buffer | undefined,
    readonly nowMs: number,
    /** The key that the request gives, or null. */
    private readonly sentKey: Item = null,
  ) {}

  get names(): string[] {
    return [...this.bins.keys()];
  }

  key(): Item {
    return this.value ? storedItem(this.value, RECORD_HEADER_BYTES) : this.sentKey;
  }

  bin(name: string): Item {
    const bin = this.bins.get(name);
    if (bin?.packed) bin.item ??= storedItem(bin.packed);
    return bin?.item ?? null;
  }

  /** Null removes the bin. */
  set(name: string, item: Item): void {
    if (item === null) this.bins.delete(name);
    else this.bins.set(name, { item });
  }

  clear(): void {
    this.opened = new Map();
  }

  /** The value to store, not yet stamped. Undefined if no bin is left. */
  pack(): Buffer | undefined {
    if (this.bins.size === 0) return undefined;
    const out = new Packer();
    out.raw(Buffer.alloc(RECORD_HEADER_BYTES));
    out.raw(packStored(this.key() ?? this.sentKey));
    out.raw(Buffer.alloc(2));
    const namesAt = out.at;
    for (const name of this.bins.keys()) {
      out.byte(Buffer.byteLength(name));
      out.raw(Buffer.from(name));
    }
    out.bytes.writeUInt16LE(checkNamesBytes(out.at - namesAt), namesAt - 2);
    for (const { packed, item = null } of this.bins.values()) {
      out.raw(packed ?? packStored(item));
      if (out.at > MAX_RECORD_BYTES) throw tooBig();
    }
    return out.view();
  }

  private get bins(): Map<string, Bin> {
    this.opened ??= this.value ? binsOf(this.value) : new Map();
    return this.opened;
  }
}

function binsOf(value: Buffer): Map<string, Bin> {
  const bins = new Map<string, Bin>();
  const namesAt = namesOffset(value, 0);
  const binsAt = binsOffset(value, namesAt);
  for (let nameAt = namesAt, at = binsAt; nameAt < binsAt; nameAt += 1 + value[nameAt]) {
    const packed = value.subarray(at, skipValue(value, at, value.length));
    bins.set(value.toString('utf8', nameAt + 1, nameAt + 1 + value[nameAt]), { packed });
    at += packed.length;
  }
  return bins;
}
