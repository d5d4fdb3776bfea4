export const PAGE_BYTES = 4096;
const SLAB_PAGES = 32;

/** Sorted rows, end to end from the start of `bytes`. */
export interface RowPage {
  readonly bytes: Buffer;
  used: number;
  /** Holds one large row and is exactly its size. */
  readonly oversize: boolean;
}

/**
 * Pages of one size, cut from slabs and reused. The garbage collector never sees a row, so its
 * pauses and the process's memory do not depend on how often rows change.
 */
export class PagePool {
  /** The size of the pages in use. */
  bytes = 0;
  private readonly free: RowPage[] = [];

  take(): RowPage {
    if (this.free.length === 0) {
      const slab = Buffer.allocUnsafeSlow(SLAB_PAGES * PAGE_BYTES);
      for (let at = slab.length; at > 0; at -= PAGE_BYTES) {
        this.free.push({ bytes: slab.subarray(at - PAGE_BYTES, at), used: 0, oversize: false });
      }
    }
    this.bytes += PAGE_BYTES;
    return this.free.pop() as RowPage;
  }

  /** A page that holds just the row `source[from, to)`. */
  takeOversize(source: Buffer, from: number, to: number): RowPage {
    const bytes = Buffer.allocUnsafeSlow(to - from);
    this.bytes += bytes.length;
    return { bytes, used: source.copy(bytes, 0, from, to), oversize: true };
  }

  give(page: RowPage): void {
    this.bytes -= page.bytes.length;
    page.used = 0;
    if (!page.oversize) this.free.push(page);
  }
}
