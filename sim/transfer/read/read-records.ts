import type { ReadOptions } from '../text/read-options.js';
import { type CheckOptions, checkFile } from './check-file.js';
import { readerFor } from './file-formats.js';
import { Input } from './input.js';
import type { Definition, FileRecord } from './row-reader.js';

export type { FileRecord, ReadOptions };

const BATCH_RECORDS = 20_000;
const BATCH_BYTES = 8 * 1024 * 1024;

/** What reading a file found. */
export interface ReadSummary {
  /** Rows of data, the skipped ones included. */
  rows: number;
  skipped: number;
  /** Rows that were left out because their expiry has passed. */
  expired: number;
  /** Rows whose key an earlier row has. */
  duplicates: number;
  /** Each bin's type. */
  types: Record<string, string>;
}

/** Told how much of the file each of the two passes has read. */
export type ReadProgress = (
  pass: 'checking' | 'loading',
  bytes: number,
  totalBytes: number,
) => void;

/** Records in the order of their rows. */
export interface RecordBatch {
  records: FileRecord[];
  /** As `Input` names it. */
  lastLine: string;
}

export interface BatchOptions extends CheckOptions {
  /** Give the records whose expiry has passed too. */
  keepsExpired?: boolean;
  /** 20,000 unless given. */
  batchRecords?: number;
  onProgress?: ReadProgress;
  /** Called after the checks, before the first batch. */
  onChecked?: (found: {
    hasKeys: boolean;
    definitions: readonly Definition[];
    /** The "namespace.set" of each that the file names. */
    sets: readonly string[];
  }) => void;
  onSummary?: (summary: ReadSummary) => void;
}

/**
 * The records of a file ("-" is standard input) or of a folder of parts, in their order. All of it
 * is checked before the first is given. Rows that may share a key are all given.
 */
export async function* readBatches(
  path: string,
  options: BatchOptions,
): AsyncGenerator<RecordBatch> {
  const input = await Input.open(path, options.encoding);
  try {
    const { onProgress, keepsExpired, batchRecords = BATCH_RECORDS } = options;
    const reader = await readerFor(input, options, options.into);
    const { goodRows, ...checked } = await checkFile(input, reader, options, () =>
      onProgress?.('checking', input.progress('bytesRead'), input.sizeBytes),
    );
    const { hasKeys, definitions = [] } = reader;
    options.onChecked?.({ hasKeys, definitions, sets: checked.sets });
    let records: FileRecord[] = [];
    let lastLine = 0;
    let batchFromBytes = 0;
    let expired = 0;
    for await (const rows of goodRows()) {
      for (const { line, record } of rows) {
        if (!keepsExpired && record.expiry && record.expiry.getTime() <= Date.now()) expired++;
        else {
          records.push(record);
          lastLine = line;
        }
      }
      onProgress?.('loading', input.progress('bytesRead'), input.sizeBytes);
      const bytes = input.progress('unpackedBytes');
      if (records.length < batchRecords && bytes - batchFromBytes < BATCH_BYTES) continue;
      if (records.length > 0) yield { records, lastLine: input.lineName(lastLine) };
      records = [];
      batchFromBytes = bytes;
    }
    if (records.length > 0) yield { records, lastLine: input.lineName(lastLine) };
    const { rows, skipped, duplicates, types } = checked;
    if (expired > 0)
      options.onNote?.(
        `${expired} of ${rows} rows have expired, and are left out. With --ttl, all are loaded.`,
      );
    options.onSummary?.({ rows, skipped, expired, duplicates, types });
  } finally {
    await input.close();
  }
}
