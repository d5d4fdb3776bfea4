import { badInput, ShardlabError } from '../../../proto/base/errors.js';
import type { SortKey } from '../../../proto/encoding/sort-keys.js';
import type { Table } from '../../../proto/model/set-definitions.js';
import type { PutCheck } from '../../client/writes/put-check.js';
import type { ReadOptions } from '../text/read-options.js';
import { TextSource } from '../text/source.js';
import { JsonReader } from './json-reader.js';
import { jsonItems, jsonLines } from './json-rows.js';
import type { FileRecord, Row, RowReader } from './row-reader.js';
import { SharedKeys } from './shared-keys.js';
import { findLayout } from './table-layout.js';
import { TableReader } from './table-reader.js';

export type { FileRecord, ReadOptions };

const BATCH_RECORDS = 20_000;
const BATCH_BYTES = 8 * 1024 * 1024;
const MAX_NAMED_ROWS = 10;
const MAX_BAD_ROWS = 1_000_000;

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

/** Records in the order of their rows, which lie between two lines. */
export interface RecordBatch {
  records: FileRecord[];
  firstLine: number;
  lastLine: number;
}

/**
 * The records of a CSV, TSV, JSON or JSON Lines file ("-" is standard input), in the file's order.
 * The whole file is checked before the first is given. Rows that share a key are all given.
 */
export async function* readRecords(
  path: string,
  options: ReadOptions = {},
): AsyncGenerator<FileRecord[]> {
  for await (const { records } of readBatches(path, options)) yield records;
}

/** As `readRecords`, with lines, progress and a summary. */
export async function* readBatches(
  path: string,
  options: ReadOptions & {
    /** The set that they are for, if it has a sort key or an index. */
    into?: Table;
    /** Why the set would refuse a record. */
    check?: PutCheck;
    onProgress?: ReadProgress;
    onSummary?: (summary: ReadSummary) => void;
  },
): AsyncGenerator<RecordBatch> {
  const source = await TextSource.open(path, options.encoding);
  try {
    const reader = await readerFor(source, options);
    const { rows, bad, types } = await checkRows(reader, options, () =>
      options.onProgress?.('checking', source.bytesRead, source.sizeBytes),
    );
    const { into, check } = options;
    if (check) await checkKeys(reader, check, into, bad, options);
    const sharedKeys = reader.hasKeys ? new SharedKeys(rows) : undefined;
    let batch: RecordBatch = { records: [], firstLine: 0, lastLine: 0 };
    let batchFromBytes = 0;
    let number = 0;
    let expired = 0;
    for await (const chunk of reader.rows()) {
      for (const { line, content } of chunk) {
        if (bad.has(++number)) continue;
        const record = reader.record(content, number);
        if (record.expiry && record.expiry.getTime() <= Date.now()) {
          expired++;
          continue;
        }
        sharedKeys?.see(
          record.key,
          line,
          into?.sortKey && (record.bins[into.sortKey.bin] as SortKey),
        );
        batch.records.push(record);
        batch.firstLine ||= line;
        batch.lastLine = line;
      }
      options.onProgress?.('loading', source.bytesRead, source.sizeBytes);
      if (
        batch.records.length >= BATCH_RECORDS ||
        source.bytesRead - batchFromBytes >= BATCH_BYTES
      ) {
        if (batch.records.length > 0) yield batch;
        batch = { records: [], firstLine: 0, lastLine: 0 };
        batchFromBytes = source.bytesRead;
      }
    }
    if (batch.records.length > 0) yield batch;
    const warning = sharedKeys?.warning();
    if (warning) options.onNote?.(warning);
    if (expired > 0)
      options.onNote?.(
        `${expired} of ${rows} rows have expired, and are left out. With --ttl, all are loaded.`,
      );
    options.onSummary?.({
      rows,
      skipped: bad.size,
      expired,
      duplicates: sharedKeys?.count ?? 0,
      types,
    });
  } finally {
    await source.close();
  }
}

async function readerFor(source: TextSource, options: ReadOptions): Promise<RowReader<unknown>> {
  const sample = await source.sample();
  const isWhole = source.bytesRead === source.sizeBytes;
  if (isWhole && sample.trim() === '') throw badInput(`${source.name} is empty.`);
  const newline =
    /^[^\n]*\r[^\n]/.test(sample.slice(0, 4096)) && !/\r\n/.test(sample) ? '\r' : '\n';
  const { format } = options;
  const looksJson =
    /^\s*(\{|\[\s*([{[\]"\d]|$))/.test(sample) || /\.(nd)?jsonl?$/i.test(source.name);
  if (format === 'csv' || format === 'tsv' || (format === undefined && !looksJson)) {
    return new TableReader(source, findLayout(sample, isWhole, newline, options), options);
  }
  // Cutting at line ends is what lets one broken line be named and skipped.
  const isLines =
    format === 'jsonl' ||
    format === 'ndjson' ||
    (/^\s*\{(?![ \t]*[\r\n])/.test(sample) && /^\{.*\}[ \t]*$/m.test(sample));
  const cut = isLines ? jsonLines : jsonItems;
  return new JsonReader(() => cut(source.text(), newline), options);
}

/** The first pass. `bad` has the numbers of the rows to skip. */
async function checkRows(
  reader: RowReader<unknown>,
  { skipBadRows, onNote }: ReadOptions,
  onChunk: () => void,
): Promise<{ rows: number; bad: Set<number>; types: Record<string, string> }> {
  const bad = new Set<number>();
  const named: string[] = [];
  let rows = 0;
  for await (const chunk of reader.rows()) {
    for (const row of chunk) {
      rows++;
      const problem = row.problem ?? problemOf(reader, row);
      if (problem === undefined) continue;
      bad.add(rows);
      if (named.length < MAX_NAMED_ROWS) named.push(`Line ${row.line}: ${problem}`);
    }
    onChunk();
    if (bad.size > MAX_BAD_ROWS)
      throw badInput(`${named.join('\n')}\nMore than ${MAX_BAD_ROWS} rows are bad.`);
  }
  if (bad.size > named.length) named.push(`… and ${bad.size - named.length} more.`);
  const share = `${bad.size} of ${rows} rows`;
  const noneGood = bad.size > 0 && bad.size === rows;
  // A column that no row has explains more than the rows that lack it.
  if (noneGood) reader.settle();
  if (noneGood || (bad.size > 0 && !skipBadRows)) {
    const fix = noneGood ? '' : ' Fix them, or leave them out with --skip-bad-rows.';
    throw badInput(`${named.join('\n')}\nBad rows: ${share}.${fix}`);
  }
  if (bad.size > 0) onNote?.(`${named.join('\n')}\nSkipped ${share}.`);
  return { rows, bad, types: reader.settle() };
}

/** One more pass, for a set with key bins: a bin's type is known only after the first. */
async function checkKeys(
  reader: RowReader<unknown>,
  check: PutCheck,
  set: Table | undefined,
  bad: Set<number>,
  { skipBadRows, onNote }: ReadOptions,
): Promise<void> {
  const named: string[] = [];
  let rows = 0;
  let unfit = 0;
  for await (const chunk of reader.rows()) {
    for (const { line, content } of chunk) {
      if (bad.has(++rows)) continue;
      const refusal = await check(reader.record(content, rows));
      if (!refusal) continue;
      bad.add(rows);
      if (unfit++ < MAX_NAMED_ROWS) named.push(`Line ${line}: ${refusal.message}`);
    }
    if (bad.size > MAX_BAD_ROWS)
      throw badInput(`${named.join('\n')}\nMore than ${MAX_BAD_ROWS} rows are bad.`);
  }
  if (unfit === 0) return;
  const asks = set ? `the set's ${set.sortKey ? 'sort keys' : 'indexes'}` : 'the set';
  const text = `${named.join('\n')}\n${unfit} of ${rows} rows do not suit ${asks}.`;
  const fix = set ? 'Give a column its type with --type, or leave' : 'Leave';
  if (!skipBadRows || bad.size === rows)
    throw badInput(`${text} ${fix} rows out with --skip-bad-rows.`);
  onNote?.(`${text} They are skipped.`);
}

function problemOf(
  reader: RowReader<unknown>,
  { content, line }: Row<unknown>,
): string | undefined {
  try {
    reader.survey(content, line);
    return undefined;
  } catch (error) {
    if (error instanceof ShardlabError) return error.message;
    throw error;
  }
}
