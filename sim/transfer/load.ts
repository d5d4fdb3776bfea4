import { ShardlabError } from '../../proto/base/errors.js';
import { SetName } from '../../proto/encoding/keys.js';
import type { Duration } from '../../proto/host/time.js';
import type { Client } from '../client/client.js';
import { runsOf } from './read/lifetimes.js';
import {
  type ReadOptions,
  type ReadProgress,
  type ReadSummary,
  type RecordBatch,
  readBatches,
} from './read/read-records.js';
import { standardRecord } from './standard-records.js';

const CALLS_IN_FLIGHT = 2;
const GENERATED_BATCH_RECORDS = 20_000;

export type Writer = Pick<Client, 'putMany'>;

export interface LoadWriteOptions {
  /** Seconds, or a duration such as "2h". It replaces the expiries that `scan` wrote. */
  ttl?: Duration;
  /** Stops the load after the writes in flight. */
  signal?: AbortSignal;
  /** Called once, before the first write. */
  onWriting?: () => void;
  /** Told how many rows have been written so far. */
  onWritten?: (rows: number) => void;
}

export type LoadOptions = ReadOptions & LoadWriteOptions & { onProgress?: ReadProgress };

export interface LoadSummary extends ReadSummary {
  /** Records in the set that this load wrote: its rows, less the skipped, the expired and the replaced. */
  loaded: number;
}

/** Loads a file into a set. A failure's message says which lines were loaded. */
export async function loadFile(
  client: Writer & Partial<Pick<Client, 'routing' | 'putCheck'>>,
  set: string,
  path: string,
  options: LoadOptions = {},
): Promise<LoadSummary> {
  let summary: ReadSummary = { rows: 0, skipped: 0, expired: 0, duplicates: 0, types: {} };
  const batches = readBatches(path, {
    ...options,
    keepsExpiries: options.ttl === undefined,
    into: {
      name: SetName.parse(set),
      table: await client.routing?.definedSet(set),
      check: await client.putCheck?.(set),
      catalog: await client.routing?.currentCatalog(),
    },
    onProgress: (...progress) => {
      throwIfStopped(options.signal);
      options.onProgress?.(...progress);
    },
    onSummary: (found) => {
      summary = found;
    },
    onChecked: ({ definitions }) => {
      if (definitions.length === 0) return;
      options.onNote?.(
        `The file also holds ${definitions.map(({ title }) => title).join(', ')}. Only shardlab restore makes those.`,
      );
    },
  });
  const written = await writeBatches(client, set, batches, 'line', options);
  return { loaded: written - summary.duplicates, ...summary };
}

/** Writes the standard records with keys 0 to `count` - 1. */
export async function loadStandardRecords(
  client: Writer,
  set: string,
  count: number,
  options: LoadWriteOptions = {},
): Promise<LoadSummary> {
  function* batches(): Generator<RecordBatch> {
    for (let first = 0; first < count; first += GENERATED_BATCH_RECORDS) {
      throwIfStopped(options.signal);
      const length = Math.min(GENERATED_BATCH_RECORDS, count - first);
      const records = Array.from({ length }, (_, i) => standardRecord(first + i));
      yield { records, lastLine: String(first + length - 1) };
    }
  }
  const loaded = await writeBatches(client, set, batches(), 'key', options);
  const types = { id: 'integer', name: 'string', age: 'integer', payload: 'string' };
  return { loaded, rows: count, skipped: 0, expired: 0, duplicates: 0, types };
}

function throwIfStopped(signal: AbortSignal | undefined): void {
  if (signal?.aborted) throw new ShardlabError('ABORTED', 'The load was stopped.');
}

async function writeBatches(
  client: Writer,
  set: string,
  batches: AsyncIterable<RecordBatch> | Iterable<RecordBatch>,
  unit: 'line' | 'key',
  { ttl, onWriting, onWritten }: LoadWriteOptions,
): Promise<number> {
  SetName.parse(set);
  const inFlight: Promise<void>[] = [];
  const failures: unknown[] = [];
  /** Rows written with no failure before them, and the last line of those. */
  let written = 0;
  let writtenTo = '';
  let sentTo: string | undefined;
  let inOrder = Promise.resolve();
  try {
    for await (const { records, lastLine } of batches) {
      if (inFlight.length === CALLS_IN_FLIGHT) await inFlight.shift();
      if (failures.length > 0) break;
      if (sentTo === undefined) onWriting?.();
      sentTo = lastLine;
      const { length } = records;
      const call = Promise.allSettled(
        runsOf(records, ttl).map((run) =>
          client.putMany(set, run.records, { ttl: run.ttl, wait: true }),
        ),
      );
      inOrder = inOrder.then(async () => {
        for (const result of await call)
          if (result.status === 'rejected') failures.push(result.reason);
        if (failures.length > 0) return;
        written += length;
        writtenTo = lastLine;
        onWritten?.(written);
      });
      inFlight.push(inOrder);
    }
  } catch (error) {
    await inOrder;
    failures.push(error);
  }
  await inOrder;
  if (failures.length === 0) return written;
  const [failure] = failures;
  if (!(failure instanceof ShardlabError)) throw failure;
  const sure = written > 0 ? `Loaded ${written} rows, up to ${unit} ${writtenTo}. ` : '';
  let outcome = `${sure}Nothing after that was loaded.`;
  if (written === 0 && (sentTo === undefined || failure.badInput)) outcome = 'Nothing was loaded.';
  else if (written === 0 || sentTo !== writtenTo) {
    outcome =
      `${sure}Some of the ${sure ? 'later ' : ''}rows up to ${unit} ${sentTo} may have been loaded, ` +
      'and none after it. Loading again is safe.';
  }
  // What `putMany` says of the partitions that it wrote holds for one batch, not for the load.
  const { message } = failure.cause instanceof ShardlabError ? failure.cause : failure;
  throw new ShardlabError(failure.code, `${message}\n${outcome}`, { cause: failure });
}
