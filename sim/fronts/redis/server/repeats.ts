// The fault "repeat-keys". Redis's SCAN goes over some buckets again when its table shrinks between
// two calls. Here the cursor of a page with keys leads back to where that page began, once.

import { z } from 'zod';
import type { FrontContext, FrontFault } from '../../front.js';
import { type KeyPage, partitionStart } from './key-scan.js';

const MAX_REMEMBERED = 10_000;

export const repeatKeys = {
  schema: z
    .strictObject({ do: z.literal('repeat-keys') })
    .describe("Give each page of the Redis gateway's SCAN twice"),
  describe: () => 'give each page of SCAN twice',
} satisfies FrontFault;

export class Repeats {
  /** By a cursor that leads back, where to. One that is forgotten leads further back, never ahead. */
  private readonly origins = new Map<number, number>();

  constructor(
    private readonly random: () => number,
    private readonly faults: FrontContext['faults'],
  ) {}

  async page(cursor: number, read: (from: number) => Promise<KeyPage>): Promise<KeyPage> {
    const origin = this.origins.get(cursor);
    const page = await read(origin ?? cursor);
    const holds = this.faults().some(({ fault }) => fault.do === 'repeat-keys');
    if (!holds || origin !== undefined || page.found === 0) return page;
    const back = partitionStart(cursor, this.random());
    this.origins.set(back, cursor);
    if (this.origins.size > MAX_REMEMBERED)
      this.origins.delete(this.origins.keys().next().value as number);
    return { ...page, cursor: back };
  }
}
