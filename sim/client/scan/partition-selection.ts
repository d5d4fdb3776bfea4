import { badInput } from '../../../proto/base/errors.js';
import { MAX_PARTITIONS } from '../../../proto/base/limits.js';
import { formatPartitions, parsePartitions } from '../../../proto/base/partition-list.js';
import { NO_BYTES } from '../../../proto/base/wire.js';
import { DIGEST_BYTES, partitionOf } from '../../../proto/encoding/keys.js';
import { wholeNumber } from '../../../proto/model/settings.js';

/** No sort key begins with this byte, so a digest followed by it is past all of that key's rows. */
const PAST_SORT_KEYS = Buffer.of(0xff);

export interface SelectionOptions {
  /** Only these partitions: numbers, or text with inclusive ranges such as "0-99,512". */
  readonly partitions?: string | readonly number[];
  /** One of `total` equal parts of the scan, counted from 0. As text, "0/4". */
  readonly segment?: string | number | { readonly index: number; readonly total: number };
  /** With a `segment` that is a number, the total. */
  readonly totalSegments?: number;
  /** Only what follows this digest in its partition, and all later partitions. */
  readonly afterDigest?: string | Uint8Array;
}

/** Which partitions a scan reads, and from where, in a cluster of any size. */
export class PartitionSelection {
  /** The same for options that select the same, and empty for everything. */
  readonly identity: string;
  private readonly listed: readonly number[] | undefined;
  private readonly segment: { readonly index: number; readonly total: number };
  private readonly digest: Buffer | undefined;

  /** With `only`, it selects just the partition of that digest. */
  constructor(
    { partitions, segment: given, totalSegments, afterDigest }: SelectionOptions = {},
    private readonly only?: Buffer,
  ) {
    const segment =
      totalSegments === undefined ? given : { index: given as number, total: totalSegments };
    this.listed = partitions === undefined ? undefined : listOf(partitions);
    this.segment = segment === undefined ? { index: 0, total: 1 } : segmentOf(segment);
    this.digest = afterDigest === undefined ? undefined : digestOf(afterDigest);
    const { index, total } = this.segment;
    this.identity = [
      this.listed ? `partitions ${formatPartitions(this.listed)};` : '',
      total > 1 ? `segment ${index}/${total};` : '',
      this.digest ? `after ${this.digest.toString('hex')};` : '',
      only ? `only ${only.toString('hex')};` : '',
    ].join('');
  }

  /** The selected ones of a cluster's `count` partitions, in ascending order. */
  among(count: number): number[] {
    const { listed, digest, segment, only } = this;
    if (only) return [partitionOf(only, count)];
    const beyond = listed?.find((partition) => partition >= count);
    if (beyond !== undefined) {
      throw badInput(`There is no partition ${beyond}. This cluster's run from 0 to ${count - 1}.`);
    }
    const first = digest ? partitionOf(digest, count) : 0;
    const edge = (index: number): number =>
      Math.floor(((listed?.length ?? count) * index) / segment.total);
    const selected: number[] = [];
    for (let i = edge(segment.index), end = edge(segment.index + 1); i < end; i++) {
      const partition = listed ? listed[i] : i;
      if (partition >= first) selected.push(partition);
    }
    return selected;
  }

  /** The position that the scan of a partition starts after. */
  start(partition: number, count: number): Buffer {
    if (!this.digest || partitionOf(this.digest, count) !== partition) return NO_BYTES;
    return Buffer.concat([this.digest, PAST_SORT_KEYS]);
  }
}

function listOf(partitions: string | readonly number[]): number[] {
  if (typeof partitions === 'string') return parsePartitions(partitions);
  if (!Array.isArray(partitions)) {
    throw badInput('Give the partitions as an array of numbers, or as text such as "0-99,512".');
  }
  for (const partition of partitions) wholeNumber('A partition', partition, 0, MAX_PARTITIONS - 1);
  return [...new Set(partitions)].sort((a, b) => a - b);
}

export function segmentOf(segment: NonNullable<SelectionOptions['segment']>): {
  index: number;
  total: number;
} {
  const [, first, second] = /^\s*(\d+)\s*(?:\/|of)\s*(\d+)\s*$/i.exec(String(segment)) ?? [];
  const { index, total } =
    typeof segment === 'object' && segment ? segment : { index: +first, total: +second };
  if (!Number.isInteger(index) || !Number.isInteger(total)) {
    throw badInput('Give a segment as its index and the total, as in 0/4 for the first of four.');
  }
  wholeNumber('The total of segments', total, 1, MAX_PARTITIONS);
  if (index < 0 || index >= total) {
    throw badInput(`There is no segment ${index} of ${total}. They run from 0 to ${total - 1}.`);
  }
  return { index, total };
}

export function digestOf(digest: string | Uint8Array): Buffer {
  if (digest instanceof Uint8Array && digest.length === DIGEST_BYTES) return Buffer.from(digest);
  const text = typeof digest === 'string' ? digest.trim() : '';
  if (/^[\da-f]{40}$/i.test(text)) return Buffer.from(text, 'hex');
  if (/^[\w+/-]{27}=?$/.test(text)) return Buffer.from(text, 'base64');
  throw badInput('A digest is 20 bytes. Give it in base64, as a record shows it, or in hex.');
}
