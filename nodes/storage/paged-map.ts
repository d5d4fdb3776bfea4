// One partition's rows, sorted and packed in pages, so that scans and copies take whole pages.
// Every write passes through here, so it works on offsets and allocates next to nothing.
import { ROW_KIND } from '../../proto/encoding/keys.js';
import {
  compareRowKey,
  keyLength,
  ROW_HEADER_BYTES,
  rowEnd,
  rowValue,
  valueOffset,
} from '../../proto/encoding/rows.js';
import { PAGE_BYTES, type PagePool, type RowPage } from './page-pool.js';

const MERGED_BYTES = PAGE_BYTES * 0.7;

/** Totals that the maps of one store share. */
export interface Size {
  records: number;
  bytes: number;
}

export class PagedMap {
  /** In key order. None is empty. */
  private readonly pages: RowPage[] = [];
  /** Where the last `seek` ended, from a page's start: at the first row not below its key, or at the end. */
  private index = 0;
  private offset = 0;
  /** How many bytes the keys of the last `compare` begin with alike. */
  private shared = 0;

  constructor(
    private readonly pool: PagePool,
    private readonly size: Size,
  ) {}

  get(key: Buffer): Buffer | undefined {
    return this.row(key, 0, key.length, rowValue);
  }

  /** What `look` makes of the row with the key `key[from, to)`, if there is one. */
  row<Seen>(
    key: Buffer,
    from: number,
    to: number,
    look: (rows: Buffer, at: number) => Seen,
  ): Seen | undefined {
    if (!this.seek(key, from, to)) return undefined;
    const { bytes, start } = this.pages[this.index];
    return look(bytes, start + this.offset);
  }

  read(from: Buffer, to: Buffer, take: (rows: Buffer) => boolean): void {
    this.walk(from, to, (page, start, end) => take(viewOf(page, start, end)));
  }

  readBackward(from: Buffer, to: Buffer, take: (rows: Buffer) => boolean): void {
    if (this.pages.length === 0) return;
    this.seek(from, 0, from.length);
    const { index: first, offset: firstOffset } = this;
    this.seek(to, 0, to.length);
    const { index: last, offset: lastOffset } = this;
    for (let i = last; i >= first; i--) {
      const page = this.pages[i];
      const start = i === first ? firstOffset : 0;
      const end = i === last ? lastOffset : page.used;
      if (start < end && !take(viewOf(page, start, end))) return;
    }
  }

  /** Puts the row that begins at `at`. */
  put(source: Buffer, at: number): void {
    const end = rowEnd(source, at);
    if (this.seek(source, at + ROW_HEADER_BYTES, valueOffset(source, at))) {
      const page = this.pages[this.index];
      const oldEnd = endOfRow(page, this.offset);
      if (oldEnd - this.offset === end - at) {
        source.copy(page.bytes, page.start + this.offset, at, end);
        return;
      }
      this.cut(page, this.offset, oldEnd);
      if (page.used === 0) this.drop(this.index, 1);
    }
    countRows(this.size, source, at, end, 1);
    const page = this.pageWithRoom(end - at);
    const gap = page.start + this.offset;
    if (this.offset < page.used) page.bytes.copyWithin(gap + end - at, gap, page.start + page.used);
    page.used += source.copy(page.bytes, gap, at, end);
  }

  /** Puts ascending rows. Those beyond the last key, as in a copy, go in a page at a time. */
  putAll(rows: Buffer): void {
    let at = 0;
    for (; at < rows.length && !this.isBeyondLast(rows, at); at = rowEnd(rows, at))
      this.put(rows, at);
    countRows(this.size, rows, at, rows.length, 1);
    while (at < rows.length) {
      let end = rowEnd(rows, at);
      const last = this.pages.at(-1);
      const open = last && last.used + end - at <= PAGE_BYTES ? last : undefined;
      const limit = at + PAGE_BYTES - (open?.used ?? 0);
      while (end < rows.length && rowEnd(rows, end) <= limit) end = rowEnd(rows, end);
      const page = open ?? this.add(this.pages.length, end - at);
      if (open) this.pool.resize(open, open.used + end - at);
      page.used += rows.copy(page.bytes, page.start + page.used, at, end);
      at = end;
    }
  }

  remove(key: Buffer): void {
    if (!this.seek(key, 0, key.length)) return;
    const page = this.pages[this.index];
    this.cut(page, this.offset, endOfRow(page, this.offset));
    if (page.used === 0) this.drop(this.index, 1);
    this.tidyAround(this.index);
  }

  /** An empty `to` means no bound. */
  removeRange(from: Buffer, to: Buffer): void {
    this.walk(from, to, (page, start, end) => {
      this.cut(page, start, end);
      return true;
    });
    const first = this.index + Number(this.pages[this.index]?.used > 0);
    let end = first;
    while (this.pages[end]?.used === 0) end++;
    if (end > first) this.drop(first, end - first);
    this.tidyAround(this.index);
  }

  private seek(key: Buffer, from: number, to: number): boolean {
    const { pages } = this;
    let low = 0;
    // What the key shares with a row on each side, it shares with all between. Under one
    // record key that is dozens of bytes, which need not be compared again.
    let sharedBelow = 0;
    let sharedAbove = 0;
    for (let high = pages.length - 1; low < high; ) {
      const middle = (low + high + 1) >> 1;
      const known = Math.min(sharedBelow, sharedAbove);
      const { bytes, start } = pages[middle];
      if (this.compare(bytes, start, key, from, to, known) <= 0) {
        low = middle;
        sharedBelow = this.shared;
      } else {
        high = middle - 1;
        sharedAbove = this.shared;
      }
    }
    const known = Math.min(sharedBelow, sharedAbove);
    this.index = low;
    this.offset = 0;
    if (pages.length === 0) return false;
    const { bytes, start, used } = pages[low];
    const end = start + used;
    let order = -1;
    let at = start;
    for (; at < end; at = rowEnd(bytes, at)) {
      order = this.compare(bytes, at, key, from, to, known);
      if (order >= 0) break;
    }
    this.offset = at - start;
    return order === 0;
  }

  /** As `compareRowKey`, for keys whose first `known` bytes are the same. Sets `shared`. */
  private compare(
    rows: Buffer,
    at: number,
    key: Buffer,
    from: number,
    to: number,
    known: number,
  ): number {
    const length = keyLength(rows, at);
    const both = Math.min(length, to - from);
    const start = at + ROW_HEADER_BYTES;
    let i = known;
    while (i < both && rows[start + i] === key[from + i]) i++;
    this.shared = i;
    return i < both ? rows[start + i] - key[from + i] : length - (to - from);
  }

  /** Visits each page's part of a range, and leaves `index` at the first. */
  private walk(
    from: Buffer,
    to: Buffer,
    visit: (page: RowPage, start: number, end: number) => boolean,
  ): void {
    let lastIndex = this.pages.length;
    let lastOffset = 0;
    if (to.length > 0) {
      this.seek(to, 0, to.length);
      lastIndex = this.index;
      lastOffset = this.offset;
    }
    this.seek(from, 0, from.length);
    let start = this.offset;
    for (let i = this.index; i <= lastIndex && i < this.pages.length; i++, start = 0) {
      const end = i === lastIndex ? lastOffset : this.pages[i].used;
      if (start < end && !visit(this.pages[i], start, end)) return;
    }
  }

  private isBeyondLast(rows: Buffer, at: number): boolean {
    const page = this.pages.at(-1);
    if (!page) return true;
    let last = 0;
    for (let next = 0; next < page.used; next = endOfRow(page, next)) last = next;
    const keyAt = at + ROW_HEADER_BYTES;
    return compareRowKey(page.bytes, page.start + last, rows, keyAt, valueOffset(rows, at)) < 0;
  }

  /** The page that takes a row of `bytes` where the last `seek` ended. It adjusts `offset`. */
  private pageWithRoom(bytes: number): RowPage {
    const { pages } = this;
    while (this.index < pages.length) {
      const page = pages[this.index];
      if (page.used + bytes <= PAGE_BYTES) {
        this.pool.resize(page, page.used + bytes);
        return page;
      }
      const middle = bytes > PAGE_BYTES / 2 ? this.offset : middleOf(page);
      if (middle > 0 && middle < page.used) this.split(middle);
      else if (this.offset === 0) break;
      else {
        this.index++;
        this.offset = 0;
      }
    }
    return this.add(this.index, bytes);
  }

  /** Cuts the page of the last `seek` in two, and keeps that place. */
  private split(middle: number): void {
    const page = this.pages[this.index];
    const rest = this.add(this.index + 1, page.used - middle);
    rest.used = page.bytes.copy(
      rest.bytes,
      rest.start,
      page.start + middle,
      page.start + page.used,
    );
    page.used = middle;
    this.pool.resize(page, middle);
    if (this.offset <= middle) return;
    this.index++;
    this.offset -= middle;
  }

  /** After a removal, joins small pages and gives back the room that is left over. */
  private tidyAround(index: number): void {
    const { pages, pool } = this;
    for (let at = Math.min(index + 1, pages.length - 1); at >= Math.max(index, 0); at--) {
      const page = pages[at];
      const into = at > 0 ? pages[at - 1] : undefined;
      if (into && into.used + page.used <= MERGED_BYTES) {
        pool.resize(into, into.used + page.used);
        const { bytes, start, used } = page;
        into.used += bytes.copy(into.bytes, into.start + into.used, start, start + used);
        this.drop(at, 1);
      } else if (page.shelf) {
        pool.resize(page, page.used);
      }
    }
  }

  private add(index: number, bytes: number): RowPage {
    const page = this.pool.take(bytes);
    if (index === this.pages.length) this.pages.push(page);
    else this.pages.splice(index, 0, page);
    return page;
  }

  private drop(index: number, count: number): void {
    for (const page of this.pages.splice(index, count)) this.pool.give(page);
  }

  private cut(page: RowPage, from: number, to: number): void {
    const { bytes, start } = page;
    countRows(this.size, bytes, start + from, start + to, -1);
    bytes.copyWithin(start + from, start + to, start + page.used);
    page.used -= to - from;
  }
}

function viewOf({ bytes, start }: RowPage, from: number, to: number): Buffer {
  return bytes.subarray(start + from, start + to);
}

function endOfRow({ bytes, start }: RowPage, offset: number): number {
  return rowEnd(bytes, start + offset) - start;
}

/** The boundary between two rows that is nearest below the page's middle, or else above. 0 if it has one row. */
function middleOf(page: RowPage): number {
  let middle = endOfRow(page, 0);
  if (middle === page.used) return 0;
  while (endOfRow(page, middle) <= page.used / 2) middle = endOfRow(page, middle);
  return middle;
}

/** Adds the rows in `rows[start, end)` to `size`, or takes them from it. */
export function countRows(
  size: Size,
  rows: Buffer,
  start: number,
  end: number,
  sign: 1 | -1,
): void {
  size.bytes += sign * (end - start);
  for (let at = start; at < end; at = rowEnd(rows, at)) {
    if (rows[at + ROW_HEADER_BYTES] === ROW_KIND.RECORD) size.records += sign;
  }
}
