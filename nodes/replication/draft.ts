import { MUTATION } from '../../proto/mutations.js';
import { Packer } from '../../proto/packer.js';
import { packRow, rowValue } from '../../proto/rows.js';
import type { Store } from '../../proto/store.js';
import { NO_BYTES } from '../../proto/wire.js';

const DELETED = -1;

/** A batch being built. Reads see the mutations before them (rule 10). */
export class Draft {
  /** The batch must be committed even without mutations, for the sake of its time (rule 25). */
  keepsTime = false;
  private readonly packer = new Packer(512);
  /** Where each key's newest row begins in the mutations, or DELETED. */
  private readonly changed = new Map<string, number>();
  private readonly deletedRanges: [from: Buffer, to: Buffer][] = [];

  constructor(
    private readonly store: Store,
    readonly partition: number,
    /** The partition's time in this batch. */
    readonly timeMs: number,
  ) {}

  get mutations(): Buffer {
    return this.packer.view();
  }

  get bytes(): number {
    return this.packer.at;
  }

  /** The value, as a view that holds until the next mutation. */
  get(key: Buffer): Buffer | undefined {
    const at = this.changed.size > 0 ? this.changed.get(key.toString('latin1')) : undefined;
    if (at !== undefined) return at === DELETED ? undefined : rowValue(this.packer.bytes, at);
    for (const [from, to] of this.deletedRanges) if (within(key, from, to)) return undefined;
    return this.store.get(this.partition, key);
  }

  put(key: Buffer, value: Buffer): void {
    this.packer.byte(MUTATION.PUT);
    this.changed.set(key.toString('latin1'), this.packer.at);
    packRow(this.packer, key, value);
  }

  delete(key: Buffer): void {
    this.packer.byte(MUTATION.DELETE);
    this.changed.set(key.toString('latin1'), DELETED);
    packRow(this.packer, key, NO_BYTES);
  }

  /** Deletes the rows with `from <= key < to`. */
  deleteRange(from: Buffer, to: Buffer): void {
    for (const key of this.changed.keys()) {
      if (within(Buffer.from(key, 'latin1'), from, to)) this.changed.delete(key);
    }
    this.deletedRanges.push([from, to]);
    this.packer.byte(MUTATION.DELETE_RANGE);
    packRow(this.packer, from, to);
  }
}

function within(key: Buffer, from: Buffer, to: Buffer): boolean {
  return key.compare(from) >= 0 && key.compare(to) < 0;
}
