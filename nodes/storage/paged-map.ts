// One partition's rows, sorted and packed in pages, so that scans and copies take whole pages.
// Every write passes through here, so it works on offsets and allocates next to nothing.
import { ROW_KIND } from '../../proto/encoding/keys.js';
import {
  compareRowKey,
  keyLength,
  lastRow,
  ROW_HEADER_BYTES,
  rowEnd,
  rowValue,
  valueOffset,
} from '../../proto/encoding/rows.js';
import { PAGE_BYTES, type PagePool, type RowPage } from './page-pool.js';

/** A larger row gets a page of its own, which bounds the room that a shared page wastes. */
const SHARED_ROW_BYTES = PAGE_BYTES / 4;
/** Pages are repacked to at most this, so that the next few inserts fit. */
const REPACKED_BYTES = PAGE_BYTES * 0.93;
const MERGED_BYTES = PAGE_BYTES * 0.7;
const scratch = Buffer.allocUnsafeSlow(4 * PAGE_BYTES);

/** Totals that the maps of one store share. */
export interface Size {
  records: number;
  bytes: number;
}

export class PagedMap {
  /** In key order. None is empty. */
  private readonly pages: RowPage[] = [];
  /** Where the last `seek` ended: at the first row not below its key, or at a page's end. */
  private index = 0;
  private offset = 0;
  /** How many bytes the keys of the last `compare` begin with alike. */
  private shared = 0;

  constructor(
    private readonly pool: PagePool,
    private readonly size: Size,
  ) {}

  get(key: Buffer): Buffer | undefined {
    if (!this.seek(key, 0, key.length)) return undefined;
    return rowValue(this.pages[this.index].bytes, this.offset);
  }

  read(from: Buffer, to: Buffer, take: (rows: Buffer) => boolean): void {
    this.walk(from, to, (page, start, end) => take(page.bytes.subarray(start, end)));
  }

  readBackward(from: Buffer, to: Buffer, take: (rows: Buffer) => boolean): void {
    if (this.pages.length === 0) return;
    this.seek(from, 0, from.length);
    const { index: first, offset: firstOffset } = this;
    this.seek(to, 0, to.length);
    const { index: last, offset: lastOffset } = this;
    for (let i = last; i >= first; i--) {
      const { bytes, used } = this.pages[i];
      const start = i === first ? firstOffset : 0;
      const end = i === last ? lastOffset : used;
      if (start < end && !take(bytes.subarray(start, end))) return;
    }
  }

  /** Puts the row that begins at `at`. */
  put(source: Buffer, at: number): void {
    const end = rowEnd(source, at);
    if (this.seek(source, at + ROW_HEADER_BYTES, valueOffset(source, at))) {
      const page = this.pages[this.index];
      const oldEnd = rowEnd(page.bytes, this.offset);
      if (oldEnd - this.offset === end - at) {
        source.copy(page.bytes, this.offset, at, end);
        return;
      }
      this.cut(page, this.offset, oldEnd);
      if (page.used === 0) this.replace(this.index, 1);
    }
    countRows(this.size, source, at, end, 1);
    if (end - at > SHARED_ROW_BYTES) this.insertOversize(source, at, end);
    else this.insert(source, at, end);
  }

  /** Puts ascending rows. Those beyond the last key, as in a copy, go in a page at a time. */
  putAll(rows: Buffer): void {
    let at = 0;
    for (; at < rows.length && !this.isBeyondLast(rows, at); at = rowEnd(rows, at))
      this.put(rows, at);
    countRows(this.size, rows, at, rows.length, 1);
    while (at < rows.length) {
      let end = rowEnd(rows, at);
      if (end - at > SHARED_ROW_BYTES) {
        this.pages.push(this.pool.takeOversize(rows, at, end));
      } else {
        let page = this.pages.at(-1);
        if (!page || page.used + end - at > page.bytes.length) {
          page = this.pool.take();
          this.pages.push(page);
        }
        while (end < rows.length && page.used + rowEnd(rows, end) - at <= PAGE_BYTES) {
          end = rowEnd(rows, end);
        }
        page.used += rows.copy(page.bytes, page.used, at, end);
      }
      at = end;
    }
  }

  remove(key: Buffer): void {
    if (!this.seek(key, 0, key.length)) return;
    const page = this.pages[this.index];
    this.cut(page, this.offset, rowEnd(page.bytes, this.offset));
    if (page.used === 0) this.replace(this.index, 1);
    this.mergeAround(this.index);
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
    if (end > first) this.replace(first, end - first);
    this.mergeAround(this.index);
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
      if (this.compare(pages[middle].bytes, 0, key, from, to, known) <= 0) {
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
    const { bytes, used } = pages[low];
    let order = -1;
    let at = 0;
    for (; at < used; at = rowEnd(bytes, at)) {
      order = this.compare(bytes, at, key, from, to, known);
      if (order >= 0) break;
    }
    this.offset = at;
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
    const last = lastRow(page.bytes, page.used);
    return compareRowKey(page.bytes, last, rows, at + ROW_HEADER_BYTES, valueOffset(rows, at)) < 0;
  }

  private insert(source: Buffer, at: number, end: number): void {
    if (this.offset > 0 && this.pages[this.index].oversize) {
      this.index++;
      this.offset = 0;
    }
    const { index, offset } = this;
    if (!this.isShared(index)) this.pages.splice(index, 0, this.pool.take());
    const page = this.pages[index];
    if (page.used + end - at > PAGE_BYTES) {
      this.repackWith(source, at, end);
      return;
    }
    page.bytes.copyWithin(offset + end - at, offset, page.used);
    page.used += source.copy(page.bytes, offset, at, end);
  }

  private insertOversize(source: Buffer, at: number, end: number): void {
    const added = [this.pool.takeOversize(source, at, end)];
    const page = this.pages[this.index];
    if (this.offset > 0 && this.offset < page.used) {
      const rest = this.pool.take();
      rest.used = page.bytes.copy(rest.bytes, 0, this.offset, page.used);
      page.used = this.offset;
      added.push(rest);
    }
    this.pages.splice(this.offset > 0 ? this.index + 1 : this.index, 0, ...added);
  }

  /**
   * Spreads a full page, its neighbours and the new row evenly over as few pages as hold them.
   * Pages stay about 85% full, where splitting in halves leaves 69%.
   */
  private repackWith(source: Buffer, at: number, end: number): void {
    const { index, offset } = this;
    const first = this.isShared(index - 1) ? index - 1 : index;
    const last = this.isShared(index + 1) ? index + 1 : index;
    let total = 0;
    for (let i = first; i <= last; i++) {
      const { bytes, used } = this.pages[i];
      total += bytes.copy(scratch, total, 0, i === index ? offset : used);
      if (i !== index) continue;
      total += source.copy(scratch, total, at, end);
      total += bytes.copy(scratch, total, offset, used);
    }
    const repacked: RowPage[] = [];
    for (let from = 0, left = Math.ceil(total / REPACKED_BYTES); from < total; left--) {
      const goal = from + (total - from) / Math.max(left, 1);
      let to = rowEnd(scratch, from);
      while (to < goal && rowEnd(scratch, to) - from <= PAGE_BYTES) to = rowEnd(scratch, to);
      const page = this.pool.take();
      page.used = scratch.copy(page.bytes, 0, from, to);
      repacked.push(page);
      from = to;
    }
    this.replace(first, last - first + 1, repacked);
  }

  private mergeAround(index: number): void {
    for (const right of [index + 1, index]) {
      if (!this.isShared(right - 1) || !this.isShared(right)) continue;
      const into = this.pages[right - 1];
      const { bytes, used } = this.pages[right];
      if (into.used + used > MERGED_BYTES) continue;
      into.used += bytes.copy(into.bytes, into.used, 0, used);
      this.replace(right, 1);
    }
  }

  private isShared(index: number): boolean {
    return index >= 0 && index < this.pages.length && !this.pages[index].oversize;
  }

  private replace(index: number, count: number, pages: RowPage[] = []): void {
    for (const page of this.pages.splice(index, count, ...pages)) this.pool.give(page);
  }

  private cut(page: RowPage, start: number, end: number): void {
    countRows(this.size, page.bytes, start, end, -1);
    page.bytes.copyWithin(start, end, page.used);
    page.used -= end - start;
  }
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
