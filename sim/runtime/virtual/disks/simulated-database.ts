import { checkedContent } from '../../../../nodes/storage/checksums.js';
import type { Edit, Entry, ReadSnapshot } from '../../../../nodes/storage/disk-pages.js';
import {
  decodeStateRow,
  isPageKey,
  partitionOf,
  stateKey,
} from '../../../../nodes/storage/state-rows.js';
import { type Verified, Verifier } from '../../../../nodes/storage/verifier.js';
import type { ReplicaState } from '../../../../proto/host/store.js';
import { pick } from '../seeded-random.js';

const SLICE_ENTRIES = 256;

interface Stored extends Entry {
  /** The value that it replaced, which a disk that drops a write would still hold. */
  readonly older?: Buffer;
}

/** What a node's simulated disk has synced. It outlives the node's processes. */
export class SimulatedDatabase implements ReadSnapshot {
  /** A fault has harmed it at some time. */
  wasHarmed = false;
  /** What `damaged` last found. Undefined if it must look again. */
  private found: ReadonlySet<number> | undefined = new Set();

  /** `sorted` is in the order of its keys. An entry is replaced, and never changed. */
  constructor(private readonly sorted: Stored[] = []) {}

  /** The partitions that a fault has harmed, and that have not been cleared since. */
  get damaged(): ReadonlySet<number> {
    this.found ??= this.verify().damagedPartitions;
    return this.found;
  }

  copy(): SimulatedDatabase {
    const { wasHarmed, found } = this;
    return Object.assign(new SimulatedDatabase([...this.sorted]), { wasHarmed, found });
  }

  *entries(start: Buffer, end: Buffer): Iterable<Entry> {
    const { sorted } = this;
    for (let at = this.seek(start); at < sorted.length && sorted[at].key.compare(end) < 0; at++)
      yield sorted[at];
  }

  *entriesBackward(start: Buffer, end: Buffer): Iterable<Entry> {
    const { sorted } = this;
    const first = this.seek(start);
    let at = sorted[first]?.key.equals(start) ? first : first - 1;
    for (; at >= 0 && sorted[at].key.compare(end) > 0; at--) yield sorted[at];
  }

  *keys(start: Buffer, end: Buffer): Iterable<Buffer> {
    for (const { key } of this.entries(start, end)) yield key;
  }

  slice(start?: Buffer): Entry[] {
    const first = start ? this.seek(start) : 0;
    return this.sorted.slice(first, first + SLICE_ENTRIES);
  }

  apply(edits: readonly Edit[]): void {
    for (const { key, value } of edits) {
      const at = this.seek(key);
      const replaced = this.sorted[at]?.key.equals(key) ? 1 : 0;
      if (!value) this.sorted.splice(at, replaced);
      else if (replaced) this.sorted[at] = { key, value, older: this.sorted[at].value };
      else this.sorted.splice(at, 0, { key, value });
    }
    if (this.found?.size) this.found = undefined;
  }

  verify(): Verified {
    const verifier = new Verifier();
    for (const entry of this.sorted) verifier.take(entry);
    return verifier.finish();
  }

  /** Undefined if the partition has none, or a damaged one. */
  stateOf(partition: number): ReplicaState | undefined {
    const key = stateKey(partition);
    const entry = this.sorted.at(this.seek(key));
    const content = entry?.key.equals(key) && checkedContent(key, entry.value);
    return content ? decodeStateRow(content).state : undefined;
  }

  /** Flips a bit of one of the partition's entries, or loses it or its last write. False if it has no page. */
  harm(partition: number, loses: boolean, random: () => number): boolean {
    const own = this.sorted.filter(({ key }) => partitionOf(key) === partition);
    if (own.length < 2) return false;
    // An older page of the same size is the hardest to notice.
    const alike = own.filter(
      ({ key, value, older }) =>
        isPageKey(key) && older?.length === value.length && !older.equals(value),
    );
    const goesBack = loses && alike.length > 0 && random() < 0.5;
    const { key, value, older } = pick(random, goesBack ? alike : own);
    const flipped = Buffer.from(value);
    flipped[Math.floor(random() * value.length)] ^= 1;
    this.apply([{ key, value: goesBack ? older : loses ? undefined : flipped }]);
    this.wasHarmed = true;
    this.found = undefined;
    return true;
  }

  /** Where the first entry that is not below `key` stands. */
  private seek(key: Buffer): number {
    let [low, high] = [0, this.sorted.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (isBelow(this.sorted[middle].key, key)) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}

/** Most keys differ in their first few bytes, where a loop costs less than a call of `compare`. */
function isBelow(one: Buffer, other: Buffer): boolean {
  const length = Math.min(one.length, other.length);
  for (let at = 0; at < length; at++) if (one[at] !== other[at]) return one[at] < other[at];
  return one.length < other.length;
}
