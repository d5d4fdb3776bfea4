import { inspect } from 'node:util';
import { badInput, ShardlabError } from '../../../proto/base/errors.js';
import { SetName } from '../../../proto/encoding/keys.js';
import type { StoredRecord } from '../../../proto/encoding/record-reader.js';
import { FILTER_OPTIONS } from '../../../proto/filters/options.js';
import { durationMs } from '../../../proto/host/time.js';
import { tunable } from '../../../proto/host/tunable.js';
import { definitionOf } from '../../../proto/model/global-indexes.js';
import { checkDefinition } from '../../../proto/model/set-definitions.js';
import type { CallOptions } from '../../client/routing.js';
import type { Scan } from '../../client/scan/scan.js';
import type { ScanOptions, ScanTarget } from '../../client/scan/scan-options.js';
import { Checkpoints } from './checkpoints.js';
import type { BackupContext } from './context.js';
import { type BackupSummary, describeBackup, type Manifest, summaryOf } from './manifest.js';
import { encodeRecords } from './parts.js';
import { wholeKeysOf } from './whole-keys.js';

/** A checkpoint follows this many bytes, or this much time. */
const partBytes = tunable('backup part', 4 * 1024 * 1024);
const CHECKPOINT_MS = 500;
/** Each checkpoint puts the next off by this much more, so that a slow backup has few files. */
const CHECKPOINT_GROWTH_MS = 20;

/** The scan options that decide what a backup holds. */
const PUSHDOWN = [
  ...FILTER_OPTIONS,
  'bins',
  'partitions',
  'segment',
  'totalSegments',
  'afterDigest',
  'sortKey',
];

export interface BackupOptions
  extends Omit<ScanOptions, 'cursor' | 'limit' | 'index' | 'keepDoubles'> {
  /** Go on with the backup in the folder, if there is one. */
  readonly resume?: boolean;
  /** Called after each batch of records. The backup waits for a promise. */
  readonly onProgress?: (progress: BackupProgress) => unknown;
}

type Batches = Iterable<StoredRecord[]> | AsyncIterable<StoredRecord[]>;

interface BackupProgress {
  /** Records read so far, those of earlier runs included. */
  readonly records: number;
  /** How many of them would outlast a crash. */
  readonly saved: number;
  /** The share of the partitions that is done, from 0 to 1. */
  readonly share: number;
}

export interface BackupResult extends BackupSummary {
  /** How many of the records earlier runs had saved. */
  readonly resumedAfter: number;
}

/** Scans `target` into a folder. If the scan fails, what it has brought is saved first. */
export async function writeBackup(
  { client, folder, clock }: BackupContext,
  target: ScanTarget,
  { resume = false, onProgress, ...options }: BackupOptions = {},
): Promise<BackupResult> {
  const refused = ['cursor', 'limit', 'index'].find(
    (name) => Reflect.get(options, name) !== undefined,
  );
  if (refused)
    throw badInput(`A backup takes no "${refused}". It reads all that its scan selects.`);
  const checkpoints = await Checkpoints.open(folder, resume);
  const earlier = checkpoints.manifest;
  const timestamp = (): string => new Date(clock.now()).toISOString();
  const resumedAfter = earlier ? summaryOf(earlier).records : 0;
  try {
    const scan = client.scan(target, { ...options, cursor: earlier?.cursor, keepDoubles: true });
    const start = earlier ?? firstManifest(target, options, scan.cursor(), timestamp());
    const endMs = clock.elapsed() + durationMs(options.timeout ?? Infinity);
    const callOptions = (): CallOptions => ({
      timeout: Math.max(0, endMs - clock.elapsed()),
      signal: options.signal,
    });
    const whole = start.wholeKeys && wholeKeysOf(start.namespace);
    const recordsOf = (batch: StoredRecord[]): Batches =>
      whole ? whole.read({ client, clock }, batch, callOptions) : [batch];
    const manifest = start.finished
      ? start
      : await copy(scan, checkpoints, start, { clock, timestamp, recordsOf, onProgress });
    await checkpoints.removeLeftovers();
    return { ...summaryOf(manifest), resumedAfter };
  } catch (error) {
    if (!earlier || !(error instanceof ShardlabError) || error.code !== 'BAD_CURSOR') throw error;
    throw badInput(
      `${folder.path} holds a backup of ${describeBackup(earlier)}, and can be resumed only with ` +
        `that set, those options and the same cluster. ${error.message.split('. ')[0]}.`,
    );
  }
}

async function copy(
  scan: Scan,
  checkpoints: Checkpoints,
  start: Manifest,
  {
    clock,
    timestamp,
    recordsOf,
    onProgress,
  }: Pick<BackupContext, 'clock'> &
    Pick<BackupOptions, 'onProgress'> & {
      timestamp(): string;
      recordsOf(batch: StoredRecord[]): Batches;
    },
): Promise<Manifest> {
  let manifest = start;
  let saved = summaryOf(start).records;
  let since = { records: 0, bytes: 0, ms: clock.elapsed() };
  let held = { chunks: [] as Uint8Array[], records: 0, bytes: 0 };
  const sorted = new Set<string>();
  const writePart = async (): Promise<void> => {
    // A part never stands in a folder without a manifest, so one that does is known to be damage.
    if (!checkpoints.manifest) await checkpoints.save(start);
    if (held.records > 0) await checkpoints.addPart(held.records, Buffer.concat(held.chunks));
    held = { chunks: [], records: 0, bytes: 0 };
  };
  const save = async (finished: string | null): Promise<void> => {
    const cursor = scan.cursor();
    await writePart();
    manifest = await checkpoints.save({
      ...withDefinitions(manifest, scan, sorted),
      cursor,
      finished,
    });
    saved += since.records;
    since = { records: 0, bytes: 0, ms: clock.elapsed() };
  };
  const take = async (records: StoredRecord[]): Promise<void> => {
    // One batch of keys can bring any number of members.
    if (held.bytes >= partBytes(clock)) await writePart();
    const chunk = encodeRecords(records);
    for (const { set, sortKey } of records) if (sortKey !== undefined) sorted.add(set);
    held.chunks.push(chunk);
    for (const tally of [held, since]) {
      tally.records += records.length;
      tally.bytes += chunk.length;
    }
  };
  let isWithinBatch = false;
  try {
    for await (const batch of scan.batches()) {
      isWithinBatch = true;
      for await (const records of recordsOf(batch)) await take(records);
      isWithinBatch = false;
      const dueMs = since.ms + CHECKPOINT_MS + CHECKPOINT_GROWTH_MS * manifest.parts.length;
      // The first comes at once, so that a folder that cannot be written fails early.
      if (!checkpoints.manifest || since.bytes >= partBytes(clock) || clock.elapsed() >= dueMs)
        await save(null);
      const { partitions, partitionsDone } = scan.progress();
      const share = partitionsDone / (partitions || 1);
      await onProgress?.({ records: saved + since.records, saved, share });
    }
  } catch (error) {
    if (!(error instanceof ShardlabError)) throw error;
    // The scan's cursor is past the batch, so only the last checkpoint can be resumed from.
    const { code, message, partitions } = error;
    if (isWithinBatch)
      throw new ShardlabError(code, message, { partitions, cursor: manifest.cursor });
    if (error.cursor !== undefined) await save(null);
    throw error;
  }
  if (!scan.finished) throw new ShardlabError('INTERNAL', 'The scan ended before it had finished.');
  for (const { set } of withDefinitions(manifest, scan, sorted).sets ?? []) sorted.delete(set);
  if (sorted.size > 0) {
    await save(null);
    throw new ShardlabError(
      'UNREACHABLE',
      `The coordinator has not told the backup the sort key of ${[...sorted].join(', ')}. Resume it.`,
    );
  }
  await save(timestamp());
  return manifest;
}

/** A set that is dropped meanwhile keeps its place, since earlier parts may hold its records. */
function withDefinitions(manifest: Manifest, scan: Scan, sorted: ReadonlySet<string>): Manifest {
  const known = manifest.sets ?? [];
  const whole = manifest.wholeKeys && wholeKeysOf(manifest.namespace);
  // Members follow their keys, even where the scan does not read their set.
  const defined =
    whole && sorted.has(whole.members.set)
      ? [{ set: whole.members.set, ...whole.membersDefinition }]
      : scan.definedSets();
  const added = defined
    .filter((entry) => !known.some(({ set }) => set === entry.set))
    .map((entry) => ({ set: entry.set, ...checkDefinition(entry) }));
  const indexes = scan.globalIndexes().map((index) => ({ set: index.set, ...definitionOf(index) }));
  const declarations = scan.declarations().map(({ extension, name, body }) => ({
    set: SetName.parse(name).set,
    front: extension,
    body: body.toString('base64'),
  }));
  const { globalIndexes: _, declarations: __, ...rest } = manifest;
  return {
    ...rest,
    ...(added.length > 0 && { sets: [...known, ...added] }),
    ...(indexes.length > 0 && { globalIndexes: indexes }),
    ...(declarations.length > 0 && { declarations }),
  };
}

function firstManifest(
  target: ScanTarget,
  options: object,
  cursor: string,
  started: string,
): Manifest {
  const { namespace, set } =
    typeof target === 'string' ? SetName.parse(target) : { ...target, set: null };
  const given = Object.entries(options).filter(
    ([name, value]) => value !== undefined && PUSHDOWN.includes(name),
  );
  const texts = Object.fromEntries(given.map(([name, value]) => [name, textOf(value)]));
  const scanned = { namespace, set, options: texts };
  return {
    ...scanned,
    ...(readsWholeKeys(scanned) && { wholeKeys: true }),
    started,
    finished: null,
    cursor,
    parts: [],
  };
}

/** Refuses a backup that would hold only parts of keys. */
function readsWholeKeys({
  namespace,
  set,
  options,
}: Pick<Manifest, 'namespace' | 'set' | 'options'>): boolean {
  const whole = wholeKeysOf(namespace);
  if (set === whole?.members.set)
    throw badInput(
      `Members mean nothing without their keys. Back up ${whole.keys}, and they follow.`,
    );
  if (!whole || (set !== null && set !== whole.keys.set)) return false;
  if (options.bins === undefined) return true;
  throw badInput(
    `A ${whole.title} key cannot be restored from some of its bins. Back up all of them.`,
  );
}

function textOf(value: unknown): string {
  if (value instanceof Uint8Array) return Buffer.from(value).toString('base64');
  if (value instanceof Date) return value.toISOString();
  return value?.constructor === Object ? inspect(value, { breakLength: Infinity }) : String(value);
}
