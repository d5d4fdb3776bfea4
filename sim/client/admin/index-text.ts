// An index's status in words, for the command line, the shell and the dashboard alike.
import type { IndexEntry, KeyBin } from '../../../proto/model/set-definitions.js';
import type { GlobalIndexStatus } from './index-admin.js';

export function keyBinText(key: KeyBin | undefined): string {
  return key ? `${key.bin}:${key.type}` : '';
}

export function projectionText({
  projection,
  include,
}: Pick<IndexEntry, 'projection' | 'include'>): string {
  return `${projection} ${include.join(', ')}`.trim();
}

export function writeRateText({ writeRate, currentRate }: GlobalIndexStatus): string {
  if (typeof writeRate === 'object')
    return `${currentRate}/s, from ${writeRate.min} to ${writeRate.max}`;
  return writeRate === 0 ? 'no limit' : `${writeRate}/s`;
}

/** What the figures alone do not tell. */
export function indexWarnings({
  name,
  backfill: { skipped },
  unreached,
}: GlobalIndexStatus): string[] {
  const unfit = `The backfill of ${name} left out ${skipped} of the records: a key bin has another type, or is too long.`;
  const silent = `The figures for ${name} lack ${unreached} of the partitions. See "shardlab status".`;
  return [...(skipped > 0 ? [unfit] : []), ...(unreached > 0 ? [silent] : [])];
}
