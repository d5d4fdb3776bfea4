// What scan and query share: their flags, and how they print.

import { fstatSync } from 'node:fs';
import { type Command, Option } from 'commander';
import { ShardlabError } from '../../proto/errors.js';
import type { Priority } from '../../proto/scan-terms.js';
import type { Client } from '../client/client.js';
import type { KeyOptions } from '../client/lookup-options.js';
import type { Scan } from '../client/scan.js';
import {
  choosesAll,
  type ScanOptions,
  type ScanTarget,
  type Strategy,
  specOf,
} from '../client/scan-options.js';
import { CsvFormat } from '../transfer/csv-format.js';
import { CursorFile } from '../transfer/cursor-file.js';
import { NDJSON, type OutputFormat } from '../transfer/output-format.js';
import { writeScan } from '../transfer/write-scan.js';
import { withClient } from './connection.js';
import { noteEmpty } from './empty-set.js';
import { interruption } from './interruption.js';
import { type NarrowingFlags, narrowingOptionsOf } from './narrowing-options.js';
import { duration, integer } from './options.js';
import { formatCount, formatRecords, note, print } from './output.js';
import { PagedTableFormat } from './paged-table-format.js';
import { poolOption } from './pool-option.js';
import { priorityOption } from './priority-option.js';
import { startProgress } from './progress.js';
import { type IndexFlags, indexOptionsOf } from './sort-key-options.js';

const FORMATS = {
  ndjson: (): OutputFormat => NDJSON,
  csv: (withSet: boolean): OutputFormat => new CsvFormat(withSet),
  table: (withSet: boolean): OutputFormat => new PagedTableFormat(withSet),
};
const PROGRESS_MS = 100;

export interface ScanFlags extends NarrowingFlags, IndexFlags {
  count?: boolean;
  format?: keyof typeof FORMATS;
  rps?: number;
  priority?: Priority;
  wait?: boolean;
  pool?: ScanOptions['pool'];
  timeout?: number;
  limit?: number;
  cursor?: string;
  strategy?: Strategy;
}

export function addOutputFlags(command: Command): Command {
  return command
    .addOption(
      new Option('--count', 'print only the number of records').conflicts(['cursor', 'format']),
    )
    .addOption(
      new Option('--format <format>', '(default: table on a terminal, else ndjson)').choices(
        Object.keys(FORMATS),
      ),
    )
    .option('--rps <n>', 'at most this many records a second', integer(1))
    .addOption(priorityOption())
    .addOption(poolOption())
    .option('--wait', 'wait for room if a node is at its limit of scans or workers')
    .option('--timeout <duration>', 'fail if the scan takes longer', duration)
    .option('--limit <n>', 'stop after this many records', integer(1))
    .option('--cursor <file>', 'start from this file if it exists, and save to it on stopping');
}

/** With a `key`, it is a query. */
export async function runScan(
  command: Command,
  target: ScanTarget,
  flags: ScanFlags,
  key: KeyOptions = {},
  indexKeyOf?: (client: Client) => Promise<KeyOptions['key']>,
): Promise<void> {
  const plain = { ...optionsOf(flags), ...key };
  // A mistake in the options is reported even where no cluster runs.
  specOf(target, plain);
  const cursorFile = flags.cursor === undefined ? undefined : await CursorFile.open(flags.cursor);
  await withClient(command, async (client) => {
    const set = typeof target === 'string' ? target : undefined;
    const options = { ...plain, ...(await indexOptionsOf(client, set, flags)) };
    options.key = (await indexKeyOf?.(client)) ?? key.key;
    if (flags.count) return printCount(client.scan(target, options));
    return printScan(client, target, options, flags, cursorFile);
  }).catch((error) => {
    if (!(error instanceof ShardlabError) || error.code !== 'BAD_CURSOR' || !cursorFile)
      throw error;
    throw new ShardlabError(error.code, `${flags.cursor}: ${error.message} The file is unchanged.`);
  });
}

function optionsOf(flags: ScanFlags): ScanOptions {
  const { rps, priority, wait, timeout, limit, strategy, pool } = flags;
  return { ...narrowingOptionsOf(flags), rps, priority, wait, timeout, limit, strategy, pool };
}

/** Follows the scan itself, not what it prints: a filter may match nothing for a long time. */
function showProgress(scan: Scan): () => void {
  const bar = startProgress('Scanning', 1);
  const timer = setInterval(() => {
    const { delivered, filteredOut, partitions, partitionsDone } = scan.progress();
    const others = filteredOut > 0 ? `, ${formatCount(filteredOut)} filtered out` : '';
    bar.update(partitionsDone / (partitions || 1), `${formatRecords(delivered)}${others}`);
  }, PROGRESS_MS);
  return () => {
    clearInterval(timer);
    bar.stop();
  };
}

async function printCount(scan: Scan): Promise<void> {
  print(String(await scan.count().finally(showProgress(scan))));
}

async function printScan(
  client: Client,
  target: ScanTarget,
  options: ScanOptions,
  flags: ScanFlags,
  cursorFile: CursorFile | undefined,
): Promise<void> {
  const { stdout } = process;
  const signal = interruption();
  const scan = client.scan(target, {
    ...options,
    signal,
    cursor: cursorFile?.cursor,
    keepDoubles: true,
  });
  const format = FORMATS[flags.format ?? (stdout.isTTY ? 'table' : 'ndjson')](
    typeof target !== 'string',
  );
  const hideProgress = showProgress(scan);
  // The bar would garble records that reach the same terminal, be it through a pipe.
  const beforeWrite = fstatSync(stdout.fd).isFile() ? undefined : hideProgress;
  // A failed write is reported to the writer, which still has the cursor to save.
  stdout.on('error', () => {});
  const { written, end } = await writeScan(scan, {
    format,
    stream: stdout,
    cursorFile,
    signal,
    beforeWrite,
  }).finally(hideProgress);
  if (end === 'closed') return;
  const records = formatRecords(written);
  const resume = cursorFile && !scan.finished ? ' Run the command again to go on.' : '';
  if (end !== 'ended') note(`Stopped after ${records}.${resume}`);
  else if (cursorFile && flags.limit && scan.finished) note(`${records}. This is the last page.`);
  else if (cursorFile?.cursor && written === 0)
    note(`${flags.cursor} is at the end of the scan. Remove it to start again.`);
  else if (written === 0 && choosesAll(options) && !cursorFile) noteEmpty(target);
  else if (stdout.isTTY) note(`${records}.${resume}`);
  // The pending write would keep the process alive.
  if (end === 'stalled') process.exit();
}
