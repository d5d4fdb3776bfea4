import { Buckets } from '../buckets.js';
import {
  BIN_SEPARATOR,
  Entries,
  type Entry,
  entryOf,
  type MatchOptions,
  type SideName,
} from './entries.js';
import type { Side, SideRecord } from './sides.js';

export const DIFFERENCES = [
  'onlyLeft',
  'onlyRight',
  'changed',
  'repeatedLeft',
  'repeatedRight',
] as const;
export type Difference = (typeof DIFFERENCES)[number];

/** Some formats keep an expiry in whole seconds, worked out from a TTL in whole seconds. */
const EXPIRY_SLACK_MS = 2000;
const DEFAULT_EXAMPLES = 5;
/** Only data with values in its names has more. */
const MAX_COUNTED_BINS = 1000;
const SIDES = ['left', 'right'] as const;

export interface DiffOptions extends MatchOptions {
  readonly ignoreExpiry?: boolean;
  /** How many records to keep of each kind of difference. */
  readonly examples?: number;
  /** The characters that are held in memory at a time. */
  readonly budget?: number;
  /** Told how many records have been read. */
  readonly onProgress?: (records: number) => void;
}

/** Values are JSON text, as `scan` prints them. A side that lacks the bin has none. */
export interface BinChange {
  readonly bin: string;
  readonly left?: string;
  readonly right?: string;
}

export interface Example extends Pick<Entry, 'id' | 'place'> {
  /** All of its bins, or if it is `changed` those that differ. */
  readonly bins: readonly BinChange[];
  /** If they differ. Infinity is never. */
  readonly expiryMs?: Readonly<Record<SideName, number>>;
}

export class Diff {
  readonly records: Record<SideName, number> = { left: 0, right: 0 };
  /** Records that both sides hold alike. */
  same = 0;
  /** Records that are left out, since they have expired and a cluster could not hold them. */
  expired = 0;
  readonly counts = byDifference(() => 0);
  readonly examples = byDifference((): Example[] => []);
  /** In how many changed records each bin differs. */
  readonly changedBins = new Map<string, number>();
  changedExpiries = 0;

  private constructor(private readonly options: DiffOptions) {}

  /** Reads both sides once, in bounded memory. */
  static async of(sides: Record<SideName, Side>, options: DiffOptions = {}): Promise<Diff> {
    const diff = new Diff(options);
    const buckets = new Buckets(options.budget);
    try {
      await diff.read(sides, buckets);
      const isLive = sides.left.isLive || sides.right.isLive;
      const goneMs = isLive && !options.ignoreExpiry ? Date.now() : -Infinity;
      for await (const group of buckets.groups()) await diff.compare(group, goneMs);
      return diff;
    } finally {
      await buckets.close();
    }
  }

  get isEqual(): boolean {
    return DIFFERENCES.every((kind) => this.counts[kind] === 0);
  }

  private async read(sides: Record<SideName, Side>, buckets: Buckets): Promise<void> {
    const readers = SIDES.map((side) => sides[side].batches()[Symbol.asyncIterator]());
    try {
      // A cluster last, so that its scan does not wait while a file is checked.
      const order = sides.left.isLive ? [1, 0] : [0, 1];
      const firsts: (readonly SideRecord[])[] = [];
      for (const i of order) firsts[i] = (await readers[i].next()).value ?? [];
      const entries = new Entries(sides, this.options, firsts.flat());
      const lines = SIDES.map((side, i) => entries.lines(side, resumed(firsts[i], readers[i])));
      // In turns, so that neither scan is left idle for long.
      for (let open = [0, 1]; open.length > 0; ) {
        for (const i of open) {
          const { value, done } = await lines[i].next();
          if (done) open = open.filter((other) => other !== i);
          else {
            this.records[SIDES[i]] += value.length;
            await buckets.add(value);
          }
        }
        this.options.onProgress?.(this.records.left + this.records.right);
      }
    } finally {
      for (const reader of readers) await reader.return?.();
    }
  }

  private async compare(group: AsyncIterable<string[]>, goneMs: number): Promise<void> {
    const pairs = new Map<string, Partial<Record<SideName, Entry>>>();
    for await (const lines of group) {
      for (const entry of lines.map(entryOf)) {
        const pair = pairs.get(entry.id) ?? {};
        if (pair[entry.side])
          this.noteWhole(entry.side === 'left' ? 'repeatedLeft' : 'repeatedRight', entry);
        pair[entry.side] = entry;
        pairs.set(entry.id, pair);
      }
    }
    for (const { left, right } of pairs.values()) {
      const only = (left ?? right) as Entry;
      if (left && right) this.comparePair(left, right);
      else if ((only.expiryMs ?? Infinity) <= goneMs) this.expired++;
      else this.noteWhole(left ? 'onlyLeft' : 'onlyRight', only);
    }
  }

  private comparePair(left: Entry, right: Entry): void {
    // A side that does not say gives NaN, and so do two that never expire.
    const expiryMs = { left: left.expiryMs ?? Number.NaN, right: right.expiryMs ?? Number.NaN };
    const expiryDiffers =
      !this.options.ignoreExpiry && Math.abs(expiryMs.left - expiryMs.right) > EXPIRY_SLACK_MS;
    if (left.bins === right.bins && !expiryDiffers) {
      this.same++;
      return;
    }
    const bins = binsOf(left, right).filter((bin) => bin.left !== bin.right);
    const { changedBins } = this;
    for (const { bin } of bins)
      if (changedBins.size < MAX_COUNTED_BINS || changedBins.has(bin))
        changedBins.set(bin, (changedBins.get(bin) ?? 0) + 1);
    if (expiryDiffers) this.changedExpiries++;
    this.note('changed', left, () => ({ bins, ...(expiryDiffers && { expiryMs }) }));
  }

  private noteWhole(kind: Difference, entry: Entry): void {
    this.note(kind, entry, () => ({ bins: binsOf(entry) }));
  }

  /** Keeps the lowest ids, so that the examples do not depend on the order of a scan. */
  private note(
    kind: Difference,
    { id, place }: Entry,
    details: () => Omit<Example, 'id' | 'place'>,
  ): void {
    this.counts[kind]++;
    const { examples: most = DEFAULT_EXAMPLES } = this.options;
    const kept = this.examples[kind];
    if (kept.length === most && !(id < kept[most - 1]?.id)) return;
    kept.push({ id, place, ...details() });
    kept.sort((one, other) => (one.id < other.id ? -1 : 1)).splice(most);
  }
}

function byDifference<Each>(make: () => Each): Record<Difference, Each> {
  return Object.fromEntries(DIFFERENCES.map((kind) => [kind, make()])) as Record<Difference, Each>;
}

function binsOf(...entries: Entry[]): BinChange[] {
  const bins = new Map<string, BinChange>();
  for (const { side, bins: text } of entries) {
    const fields = text.split(BIN_SEPARATOR);
    for (let i = 1; i < fields.length; i += 2) {
      const bin = JSON.parse(fields[i - 1]);
      bins.set(bin, { bin, ...bins.get(bin), [side]: fields[i] });
    }
  }
  return [...bins.values()];
}

async function* resumed<Item>(first: Item, rest: AsyncIterator<Item>): AsyncGenerator<Item> {
  yield first;
  yield* { [Symbol.asyncIterator]: () => rest };
}
