// A scan goes through the partitions in order, and through each by digest. That order is cut into
// 2^24 cells, and a segment is a run of them. So an item's segment depends on its key alone.

import { partitionOf, shareBelow } from '../../../../proto/encoding/keys.js';

const CELLS = 2 ** 24;

/** A place in the order of a scan: in a partition, before the digests that begin with `start` or more. */
export interface Border {
  readonly partition: number;
  readonly start: Buffer;
}

export function segmentOf(digest: Buffer, partitions: number, segments: number): number {
  const cell =
    ((partitionOf(digest, partitions) + shareBelow(digest, partitions)) * CELLS) / partitions;
  return Math.floor((cell * segments) / CELLS);
}

/** Where a segment begins. That after the last begins in the partition after the last. */
export function borderOf(segment: number, partitions: number, segments: number): Border {
  const cell = Math.ceil((segment * CELLS) / segments);
  const cellsInEach = CELLS / partitions;
  const partition = Math.floor(cell / cellsInEach);
  // The low bits of a digest's first two bytes are its partition's number, and the cell is the rest.
  const bits = Math.log2(partitions);
  const fixed = [Math.min(8, bits), Math.max(0, bits - 8)];
  const free = (cell % cellsInEach) >> 8;
  const start = Buffer.of(
    ((free >> (8 - fixed[1])) << fixed[0]) | (partition & 0xff),
    ((free << fixed[1]) & 0xff) | (partition >> 8),
    cell & 0xff,
  );
  return { partition, start };
}
