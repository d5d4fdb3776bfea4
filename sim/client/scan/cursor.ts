import { createHash } from 'node:crypto';
import { ShardlabError } from '../../../proto/base/errors.js';
import { MAX_PARTITIONS, MAX_ROW_KEY_BYTES } from '../../../proto/base/limits.js';
import { wire } from '../../../proto/base/wire.js';
import type { PartitionSelection } from './partition-selection.js';

const FORMAT = 1;
const CHECKSUM_BYTES = 4;
const MAX_TEXT_LENGTH = 1024 * 1024;

/** What has become of a partition. One that the scan does not select is never written down. */
const OPEN = 0;
const FINISHED = 1;
const UNSELECTED = 2;

/** What a cursor belongs to. */
export interface CursorSpec {
  /** From `specName`. */
  readonly name: string;
  readonly selection: PartitionSelection;
}

/** `options` tells apart the scans of one target that give different records. */
export function specName(namespace: string, set: string, options: string): string {
  const target = `${namespace}.${set}`;
  if (options === '') return target;
  return `${target}\n${createHash('sha256').update(options).digest('base64url').slice(0, 12)}`;
}

/** How far a scan has come in each partition. It names no node, so it holds on any topology. */
export class Cursor {
  /** The number of partitions that the scan selects. */
  readonly selected: number;
  /** How many of those are not finished. */
  remaining: number;
  /** Every partition below this is finished or not selected. */
  private watermark = 0;
  /** No partition at or above this is finished. */
  private horizon = 0;
  /** Of the index or set that its positions lie in; 0 until a segment has named one. */
  private definition = 0;
  private readonly states: Uint8Array;
  private readonly positions = new Map<number, Buffer>();

  /** With no `clusterId` and no `partitions`, it is the start of a scan in any cluster. */
  constructor(
    private readonly spec: CursorSpec,
    readonly clusterId = '',
    readonly partitions = 0,
  ) {
    this.states = new Uint8Array(partitions).fill(OPEN);
    this.selected = partitions;
    // Each page makes several cursors, so the usual ones go through no list of partitions.
    if (partitions > 0 && spec.selection.identity !== '') {
      const selected = spec.selection.among(partitions);
      this.states.fill(UNSELECTED);
      for (const partition of selected) this.states[partition] = OPEN;
      this.selected = selected.length;
      this.watermark = selected[0] ?? partitions;
    }
    this.remaining = this.selected;
  }

  /** Reads what `toString` wrote for the same scan. */
  static parse(text: string, spec: CursorSpec): Cursor {
    const stored = decode(text);
    if (stored.spec !== spec.name) throw otherScan(stored.spec, spec.name);
    const { clusterId, partitions, watermark, finished, positions } = stored;
    const isSound =
      partitions <= MAX_PARTITIONS &&
      watermark <= partitions &&
      positions.every(
        ({ partition, after }) => partition < partitions && after.length <= MAX_ROW_KEY_BYTES,
      );
    if (!isSound) throw badCursor('is damaged');
    const cursor = new Cursor(spec, clusterId, partitions);
    cursor.definition = stored.definition;
    for (const { partition, after } of positions) cursor.advance(partition, after);
    for (let partition = 0; partition < partitions; partition++) {
      const bit = partition - watermark;
      if (bit < 0 || finished[bit >> 3] & (1 << (bit & 7))) cursor.finish(partition);
    }
    return cursor;
  }

  /** A copy for use in a cluster, which must be the one that the cursor came from. */
  copyFor(cluster: { clusterId: string; partitions: number }): Cursor {
    const { clusterId, partitions } = cluster;
    if (this.clusterId !== '' && (this.clusterId !== clusterId || this.partitions !== partitions)) {
      throw badCursor('belongs to another cluster');
    }
    const copy = new Cursor(this.spec, clusterId, partitions);
    copy.definition = this.definition;
    for (const [partition, position] of this.positions) copy.advance(partition, position);
    if (this.partitions === partitions) {
      copy.states.set(this.states);
      copy.remaining = this.remaining;
      copy.watermark = this.watermark;
      copy.horizon = this.horizon;
    }
    return copy;
  }

  /** Ties it to the first definition that it meets. Gives the refusal for any other. */
  tieTo(definition: number): ShardlabError | undefined {
    this.definition ||= definition;
    if (this.definition === definition) return undefined;
    return badCursor('belongs to an index or a set that has been dropped since');
  }

  get isComplete(): boolean {
    return this.partitions > 0 && this.remaining === 0;
  }

  isOpen(partition: number): boolean {
    return this.states[partition] === OPEN;
  }

  /** Empty before the partition's first record. */
  position(partition: number): Buffer {
    return this.positions.get(partition) ?? this.spec.selection.start(partition, this.partitions);
  }

  advance(partition: number, position: Buffer): void {
    if (position.length === 0) this.positions.delete(partition);
    else this.positions.set(partition, Buffer.from(position));
  }

  finish(partition: number): void {
    if (this.states[partition] !== OPEN) return;
    this.remaining--;
    this.states[partition] = FINISHED;
    this.positions.delete(partition);
    this.horizon = Math.max(this.horizon, partition + 1);
    while (this.states[this.watermark] > OPEN) this.watermark++;
  }

  /** The partitions that are not finished, in ascending order, up to `most` of them. */
  unfinished(most = Infinity): number[] {
    const partitions: number[] = [];
    for (let partition = this.watermark; partition < this.partitions; partition++) {
      if (this.states[partition] === OPEN && partitions.push(partition) === most) break;
    }
    return partitions;
  }

  /** The partitions that are finished, in ascending order. */
  done(): number[] {
    return [...this.states.keys()].filter((partition) => this.states[partition] === FINISHED);
  }

  /** URL-safe text: the format's version, a ScanCursor message and a checksum, in base64url. */
  toString(): string {
    const { clusterId, partitions, watermark } = this;
    const finished = Buffer.alloc(Math.ceil(Math.max(0, this.horizon - watermark) / 8));
    for (let bit = 0; watermark + bit < this.horizon; bit++) {
      if (this.states[watermark + bit] === FINISHED) finished[bit >> 3] |= 1 << (bit & 7);
    }
    const positions = [...this.positions].map(([partition, after]) => ({ partition, after }));
    const message = wire.ScanCursor.encode({
      clusterId,
      spec: this.spec.name,
      partitions,
      watermark,
      finished,
      positions,
      definition: this.definition || undefined,
    });
    const body = Buffer.concat([Buffer.of(FORMAT), message.finish()]);
    return Buffer.concat([body, checksumOf(body)]).toString('base64url');
  }
}

function decode(text: string): wire.ScanCursor {
  if (typeof text !== 'string' || text.length > MAX_TEXT_LENGTH)
    throw badCursor('is not one that a scan gave');
  if (text.trim() === '') throw badCursor('is empty');
  const bytes = Buffer.from(text.trim(), 'base64url');
  const body = bytes.subarray(0, -CHECKSUM_BYTES);
  if (body.length === 0 || !checksumOf(body).equals(bytes.subarray(body.length)))
    throw badCursor('is damaged');
  if (body[0] !== FORMAT) throw badCursor(`has format ${body[0]}, which needs a newer Shardlab`);
  try {
    return wire.ScanCursor.decode(body.subarray(1));
  } catch {
    throw badCursor('is damaged');
  }
}

function checksumOf(body: Buffer): Buffer {
  return createHash('sha256').update(body).digest().subarray(0, CHECKSUM_BYTES);
}

function otherScan(theirs: string, ours: string): ShardlabError {
  const [theirTarget, ourTarget] = [theirs, ours].map((name) => describe(name.split('\n')[0]));
  return badCursor(
    theirTarget === ourTarget
      ? `belongs to a scan of ${theirTarget} with another filter, or other bins or partitions, or another key, index, key condition or direction`
      : `belongs to a scan of ${theirTarget}, not of ${ourTarget}`,
  );
}

function describe(name: string): string {
  return name.indexOf('.') === name.length - 1 ? `the namespace ${name.slice(0, -1)}` : name;
}

function badCursor(fault: string): ShardlabError {
  return new ShardlabError(
    'BAD_CURSOR',
    `The cursor ${fault}. Use the right one, or start again without it.`,
  );
}
