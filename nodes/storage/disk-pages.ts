// How partitions lie in an ordered database: as pages of rows, so that a scan or a copy fetches
// dozens of rows at a time and decodes none. docs/internals/encodings.md has the layout.

import { NO_BYTES } from '../../proto/base/wire.js';
import { keyAfter, prefixEnd } from '../../proto/encoding/keys.js';
import { MUTATION } from '../../proto/encoding/mutations.js';
import { compareRowKey, lastRow, rowEnd, rowKey, rowValue } from '../../proto/encoding/rows.js';
import { type Change, DamagedCopy } from '../../proto/host/store.js';
import { addChecksum, checkedContent, checksumIn, withChecksum } from './checksums.js';
import { MemoryStore } from './memory-store.js';
import { countRows, type Size } from './paged-map.js';

/** With its checksum and the database's own header, this fills one block of 4 KiB. */
export const DISK_PAGE_BYTES = 4058;
const PREFIX_BYTES = 3;
/** LMDB's keys are shorter than a row's may be. */
const MAX_BOUND_BYTES = 1900;
/** What follows the partition in a key: a page and its bound, or the page that has no bound. */
const BOUNDED = 0;
const LAST = 1;

export interface Entry {
  readonly key: Buffer;
  readonly value: Buffer;
}

/** Puts an entry or, without a value, removes it. */
export interface Edit {
  readonly key: Buffer;
  readonly value?: Buffer;
}

export interface ReadSnapshot {
  /** The entries with `start <= key < end`, in order. Their bytes are the caller's to keep. */
  entries(start: Buffer, end: Buffer): Iterable<Entry>;
  /** Those with `end < key <= start`, from the last. */
  entriesBackward(start: Buffer, end: Buffer): Iterable<Entry>;
  keys(start: Buffer, end: Buffer): Iterable<Buffer>;
}

/** What a partition's pages add up to. */
export interface Totals extends Size {
  /** The sum of their checksums. */
  checksum: number;
}

export const NO_TOTALS: Readonly<Totals> = { records: 0, bytes: 0, checksum: 0 };

/** A page that has passed its check. `value` is its rows. */
interface Page extends Entry {
  readonly checksum: number;
}

/** A page that a change may alter. `rows` leaves out those that it is sure to delete. */
interface Touched extends Page {
  rows: Buffer;
}

/**
 * A page holds the rows above the bound of the page before it, up to and with its own bound.
 * Whatever meets a page that fails its check throws `DamagedCopy`.
 */
export class DiskPages {
  /** Changes are worked out by the memory store, on just the pages that they touch. */
  private readonly scratch = new MemoryStore();

  constructor(
    private readonly snapshot: ReadSnapshot,
    private readonly pageBytes = DISK_PAGE_BYTES,
  ) {}

  get(partition: number, key: Buffer): Buffer | undefined {
    const { value } = this.pageFor(partition, key);
    const at = seek(value, key);
    const isFound = at < value.length && compareRowKey(value, at, key, 0, key.length) === 0;
    return isFound ? rowValue(value, at) : undefined;
  }

  read(partition: number, from: Buffer, to: Buffer, take: (rows: Buffer) => boolean): void {
    let isFirst = true;
    for (const { key, value } of this.pagesFrom(partition, from)) {
      const isFinal = to.length > 0 && reaches(key, to);
      const start = isFirst ? seek(value, from) : 0;
      const end = isFinal ? seek(value, to) : value.length;
      isFirst = false;
      if ((start < end && !take(value.subarray(start, end))) || isFinal) return;
    }
  }

  readBackward(partition: number, from: Buffer, to: Buffer, take: (rows: Buffer) => boolean): void {
    const last = this.pageFor(partition, to).key;
    const below = keyOf(partition, BOUNDED);
    for (const { key, value } of checked(partition, this.snapshot.entriesBackward(last, below))) {
      if (!reaches(key, from)) return;
      const [start, end] = [seek(value, from), seek(value, to)];
      if (start < end && !take(value.subarray(start, end))) return;
    }
  }

  /** The edits that make `change`, and the partition's totals after them. */
  plan(partition: number, change: Change, before: Totals): { edits: Edit[]; totals: Totals } {
    const totals = { ...(change.clear ? NO_TOTALS : before) };
    const edits: Edit[] = [];
    if (change.clear) {
      const keys = this.snapshot.keys(keyOf(partition, BOUNDED), keyOf(partition + 1, BOUNDED));
      for (const key of keys) edits.push({ key });
    }
    if (!change.rows?.length && !change.mutations?.length) return { edits, totals };

    const { scratch } = this;
    const { rows, mutations, state } = change;
    const pages = change.clear ? [emptyLastPage(partition)] : this.touchedBy(partition, change);
    for (const page of pages) {
      countRows(totals, page.value, 0, page.value.length, -1);
      scratch.apply(0, { rows: page.rows, state });
    }
    scratch.apply(0, { rows, mutations, state });
    totals.records += scratch.size.records;
    totals.bytes += scratch.size.bytes;
    let from = NO_BYTES;
    for (const page of pages) {
      const to = page.key[2] === LAST ? NO_BYTES : keyAfter(page.key.subarray(PREFIX_BYTES));
      const runs: Buffer[] = [];
      scratch.read(0, from, to, (run) => runs.push(run) > 0);
      rewrite(partition, page, Buffer.concat(runs), edits, totals, this.pageBytes);
      from = to;
    }
    scratch.apply(0, { clear: true, state });
    return { edits, totals };
  }

  /** In order. */
  private touchedBy(partition: number, { rows = NO_BYTES, mutations = NO_BYTES }: Change) {
    const keys: Buffer[] = [];
    const touched = new Map<string, Touched>();
    const touch = (met: Page): Touched => {
      const name = met.key.toString('latin1');
      const page = touched.get(name) ?? { ...met, rows: met.value };
      touched.set(name, page);
      return page;
    };
    for (let at = 0; at < rows.length; at = rowEnd(rows, at)) keys.push(rowKey(rows, at));
    for (let at = 1; at < mutations.length; at = rowEnd(mutations, at) + 1) {
      const from = rowKey(mutations, at);
      if (mutations[at - 1] !== MUTATION.DELETE_RANGE) {
        keys.push(from);
        continue;
      }
      const to = rowValue(mutations, at);
      for (const entry of this.pagesFrom(partition, from)) {
        const { key, value } = entry;
        const isWithin =
          seek(value, from) === 0 &&
          (to.length === 0 || compareRowKey(value, lastRow(value), to, 0, to.length) < 0);
        const page = touch(entry);
        if (isWithin) page.rows = NO_BYTES;
        if (to.length > 0 && reaches(key, to)) break;
      }
    }
    let page: Touched | undefined;
    for (const key of keys.sort(Buffer.compare)) {
      if (!page || !reaches(page.key, key)) page = touch(this.pageFor(partition, key));
    }
    return [...touched.values()].sort((a, b) => a.key.compare(b.key));
  }

  private pageFor(partition: number, key: Buffer): Page {
    for (const page of this.pagesFrom(partition, key)) return page;
    return emptyLastPage(partition);
  }

  private pagesFrom(partition: number, key: Buffer): Iterable<Page> {
    // No bound lies between a longer key and this much of it.
    const start = keyOf(partition, BOUNDED, key.subarray(0, MAX_BOUND_BYTES + 1));
    const end = keyOf(partition + 1, BOUNDED);
    return checked(partition, this.snapshot.entries(start, end));
  }
}

function* checked(partition: number, entries: Iterable<Entry>): Iterable<Page> {
  try {
    for (const { key, value } of entries) {
      const rows = checkedContent(key, value);
      if (!rows) throw new DamagedCopy(partition);
      yield { key, value: rows, checksum: checksumIn(value) };
    }
  } catch (error) {
    throw isDamage(error) ? new DamagedCopy(partition) : error;
  }
}

/** Whether LMDB has found its own file to be unsound. */
function isDamage(error: unknown): boolean {
  return /MDB_(CORRUPTED|PAGE_NOTFOUND|INVALID|CURSOR_FULL|BAD_TXN)/.test((error as Error).message);
}

/** Spreads `rows` evenly over as few pages as hold them. The last keeps the old page's key. */
function rewrite(
  partition: number,
  page: Page,
  rows: Buffer,
  edits: Edit[],
  totals: Totals,
  pageBytes: number,
): void {
  if (rows.equals(page.value)) return;
  totals.checksum = addChecksum(totals.checksum, -page.checksum);
  if (rows.length === 0) edits.push({ key: page.key });
  for (let from = 0; from < rows.length; ) {
    const left = rows.length - from;
    const goal = from + left / Math.ceil(left / pageBytes);
    let last = from;
    let to = rowEnd(rows, from);
    for (; to < goal && rowEnd(rows, to) - from <= pageBytes; to = rowEnd(rows, to)) last = to;
    let bound = boundBetween(rows, last, to);
    for (; !bound && to < rows.length; bound = boundBetween(rows, last, to))
      [last, to] = [to, rowEnd(rows, to)];
    const key = bound ? keyOf(partition, BOUNDED, bound) : page.key;
    const content = rows.subarray(from, to);
    const value = withChecksum(key, content);
    totals.checksum = addChecksum(totals.checksum, checksumIn(value));
    // A large row stays as it lies when a small one is put before it.
    if (key !== page.key || !content.equals(page.value)) edits.push({ key, value });
    from = to;
  }
}

/** Undefined if no row follows, or if the two keys begin alike for longer than a bound may be. */
function boundBetween(rows: Buffer, last: number, next: number): Buffer | undefined {
  if (next === rows.length) return undefined;
  const key = rowKey(rows, last);
  if (key.length <= MAX_BOUND_BYTES) return key;
  const start = key.subarray(0, MAX_BOUND_BYTES);
  if (start.every((byte) => byte === 0xff)) return undefined;
  const bound = prefixEnd(start);
  return bound.compare(rowKey(rows, next)) < 0 ? bound : undefined;
}

function keyOf(partition: number, kind: number, bound: Buffer = NO_BYTES): Buffer {
  const key = Buffer.allocUnsafe(PREFIX_BYTES + bound.length);
  key.writeUInt16BE(partition);
  key[2] = kind;
  key.set(bound, PREFIX_BYTES);
  return key;
}

function emptyLastPage(partition: number): Touched {
  return { key: keyOf(partition, LAST), value: NO_BYTES, rows: NO_BYTES, checksum: 0 };
}

/** Whether the bound of the page with `pageKey` is at or above a row's `key`. */
function reaches(pageKey: Buffer, key: Buffer): boolean {
  return pageKey[2] === LAST || key.compare(pageKey, PREFIX_BYTES) <= 0;
}

/** Where the first row that is not below `key` begins. */
function seek(rows: Buffer, key: Buffer): number {
  let at = 0;
  while (at < rows.length && compareRowKey(rows, at, key, 0, key.length) < 0) at = rowEnd(rows, at);
  return at;
}
