import { badInput } from './errors.js';
import { MAX_PARTITIONS } from './limits.js';

/** Reads ids and inclusive ranges, "0-2,9", in any order. Gives each partition once, ascending. */
export function parsePartitions(text: string): number[] {
  const isListed = new Uint8Array(MAX_PARTITIONS);
  for (const item of text.split(',')) {
    const [, first, last = first] = /^(\d+)(?:\s*-\s*(\d+))?$/.exec(item.trim()) ?? [];
    const shown = JSON.stringify(item.trim().slice(0, 40));
    if (first === undefined) {
      throw badInput(`${shown} is not a partition or a range. List them as in 0-99,512.`);
    }
    if (Math.max(+first, +last) >= MAX_PARTITIONS) {
      throw badInput(`${shown} is past the last partition that a cluster can have.`);
    }
    if (+last < +first) {
      throw badInput(`The range ${shown} runs backwards. Give its first and its last partition.`);
    }
    isListed.fill(1, +first, +last + 1);
  }
  const partitions: number[] = [];
  for (let at = isListed.indexOf(1); at >= 0; at = isListed.indexOf(1, at + 1)) partitions.push(at);
  return partitions;
}

/** Ascending partitions as ids and inclusive ranges: "0-2,9". */
export function formatPartitions(partitions: readonly number[]): string {
  return rangesOf(partitions).join(',');
}

const RANGES_SHOWN = 20;

/** For a sentence: "partition 7", or "4 partitions (0-2,9)". A long list is cut short. */
export function describePartitions(partitions: readonly number[]): string {
  if (partitions.length === 1) return `partition ${partitions[0]}`;
  const ranges = rangesOf(partitions);
  const rest = ranges.length > RANGES_SHOWN ? ',…' : '';
  return `${partitions.length} partitions (${ranges.slice(0, RANGES_SHOWN).join(',')}${rest})`;
}

function rangesOf(partitions: readonly number[]): string[] {
  const ranges: string[] = [];
  for (let first = 0, last = 0; first < partitions.length; first = ++last) {
    while (partitions[last + 1] === partitions[last] + 1) last++;
    ranges.push(
      first === last ? `${partitions[first]}` : `${partitions[first]}-${partitions[last]}`,
    );
  }
  return ranges;
}
