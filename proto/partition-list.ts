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
