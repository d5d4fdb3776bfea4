// The fault "repeat-keys". Redis's SCAN goes over some buckets again when its table shrinks between
// two calls, and their keys may have come many pages before. Here the cursor of a page with keys
// leads back to where that page began, once, and the scan ends with its first page.

import { z } from 'zod';
import type { FrontContext, FrontFault } from '../../front.js';
import { type KeyPage, partitionStart } from './key-scan.js';

const MAX_REMEMBERED = 10_000;

export const repeatKeys = {
  schema: z
    .strictObject({ do: z.literal('repeat-keys') })
    .describe("Make the Redis gateway's SCAN give keys again"),
  describe: () => 'make SCAN give keys again',
} satisfies FrontFault;

interface WayBack {
  readonly to: number;
  /** The scan has been through every key, and ends with this page. */
  readonly isLast: boolean;
}

export class Repeats {
  /** By the cursor that takes it. One that is forgotten leads further back, never ahead. */
  private readonly waysBack = new Map<number, WayBack>();

  constructor(
    private readonly random: () => number,
    private readonly faults: FrontContext['faults'],
  ) {}

  async page(cursor: number, read: (from: number) => Promise<KeyPage>): Promise<KeyPage> {
    const way = this.waysBack.get(cursor);
    const page = await read(way?.to ?? cursor);
    if (way?.isLast) return { ...page, cursor: 0 };
    if (!this.faults().some(({ fault }) => fault.do === 'repeat-keys')) return page;
    if (!way && page.found > 0) return this.leadBack(page, { to: cursor, isLast: false });
    return page.cursor === 0 ? this.leadBack(page, { to: 0, isLast: true }) : page;
  }

  private leadBack(page: KeyPage, way: WayBack): KeyPage {
    const cursor = partitionStart(way.to, this.random());
    this.waysBack.set(cursor, way);
    if (this.waysBack.size > MAX_REMEMBERED)
      this.waysBack.delete(this.waysBack.keys().next().value as number);
    return { ...page, cursor };
  }
}
