import { NO_BYTES } from '../../proto/base/wire.js';

/** A page holds at most this, or else one row. */
export const PAGE_BYTES = 4096;
const SLAB_BYTES = 16 * PAGE_BYTES;
/** How many slots a slab may be cut into. Most pages are over half full, so there the steps are fine. */
const SLOTS_IN_SLAB = [
  ...Array.from({ length: 17 }, (_, more) => 16 + more),
  ...[34, 36, 40, 48, 64, 96, 128, 256],
];

/** Sorted rows, end to end in `bytes` from `start`. Any call to the pool may move them. */
export class RowPage {
  bytes = NO_BYTES;
  start = 0;
  used = 0;
  /** Undefined for a page that has a buffer to itself. */
  shelf: Shelf | undefined = undefined;
  slot = 0;
}

/** The slots of one size. Those in use come first, with no gap. */
class Shelf {
  readonly slotBytes: number;
  private readonly pages: RowPage[] = [];
  private readonly slabs: Buffer[] = [];

  constructor(
    private readonly slotsInSlab: number,
    private readonly freeSlabs: Buffer[],
  ) {
    this.slotBytes = Math.floor(SLAB_BYTES / slotsInSlab);
  }

  add(page: RowPage): void {
    const slot = this.pages.length;
    if (slot % this.slotsInSlab === 0)
      this.slabs.push(this.freeSlabs.pop() ?? Buffer.allocUnsafeSlow(SLAB_BYTES));
    this.move(page, slot);
  }

  vacate(slot: number): void {
    const last = this.pages.pop() as RowPage;
    if (slot < this.pages.length) this.move(last, slot);
    if (this.pages.length % this.slotsInSlab === 0) this.freeSlabs.push(this.slabs.pop() as Buffer);
  }

  private move(page: RowPage, slot: number): void {
    const bytes = this.slabs[Math.floor(slot / this.slotsInSlab)];
    const start = (slot % this.slotsInSlab) * this.slotBytes;
    page.bytes.copy(bytes, start, page.start, page.start + page.used);
    page.bytes = bytes;
    page.start = start;
    page.shelf = this;
    page.slot = slot;
    this.pages[slot] = page;
  }
}

/**
 * Keeps each page in the smallest slot that holds it, so that about 2% of the memory is slack.
 * Slots are cut from slabs, which are reused. The garbage collector never sees a row, so its
 * pauses and the process's memory do not depend on how often rows change.
 */
export class PagePool {
  /** The room that the pages take. */
  bytes = 0;
  /** From the largest slots to the smallest. */
  private readonly shelves: Shelf[];

  constructor() {
    const freeSlabs: Buffer[] = [];
    this.shelves = SLOTS_IN_SLAB.map((slots) => new Shelf(slots, freeSlabs));
  }

  /** An empty page with room for `bytes`. */
  take(bytes: number): RowPage {
    const page = new RowPage();
    if (bytes <= PAGE_BYTES) {
      this.resize(page, bytes);
    } else {
      page.bytes = Buffer.allocUnsafeSlow(bytes);
      this.bytes += bytes;
    }
    return page;
  }

  /** Makes a page's room suit `bytes`, which is from what it holds up to PAGE_BYTES. */
  resize(page: RowPage, bytes: number): void {
    const { shelves } = this;
    let index = 0;
    while (index + 1 < shelves.length && shelves[index + 1].slotBytes >= bytes) index++;
    const { shelf, slot } = page;
    if (shelf === shelves[index]) return;
    shelves[index].add(page);
    shelf?.vacate(slot);
    this.bytes += shelves[index].slotBytes - (shelf?.slotBytes ?? 0);
  }

  give(page: RowPage): void {
    this.bytes -= page.shelf?.slotBytes ?? page.bytes.length;
    page.shelf?.vacate(page.slot);
  }
}
