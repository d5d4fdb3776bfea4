// What scan and query share: their flags, and where their records go.

import { type Command, Option } from 'commander';
import { badInput, ShardlabError } from '../../../../proto/base/errors.js';
import type { Priority } from '../../../../proto/model/scan-terms.js';
import type { Client } from '../../../client/client.js';
import type { KeyOptions } from '../../../client/scan/lookup-options.js';
import type { Scan } from '../../../client/scan/scan.js';
import {
  type ScanOptions,
  type ScanTarget,
  type Strategy,
  specOf,
} from '../../../client/scan/scan-options.js';
import { CursorFile } from '../../../transfer/export/cursor-file.js';
import { ExportFile } from '../../../transfer/export/export-file.js';
import { duration, integer } from '../../options/options.js';
import { poolOption } from '../../options/pool-option.js';
import { priorityOption } from '../../options/priority-option.js';
import { type PushdownFlags, pushdownOptionsOf } from '../../options/pushdown-options.js';
import { type IndexFlags, indexOptionsOf } from '../../options/sort-key-options.js';
import { print } from '../../output/output.js';
import { withClient } from '../connection.js';
import { exportScan, FORMATS, type FormatName, printScan, showProgress } from './scan-writing.js';

export interface ScanFlags extends PushdownFlags, IndexFlags {
  count?: boolean;
  format?: FormatName;
  rps?: number;
  priority?: Priority;
  wait?: boolean;
  pool?: ScanOptions['pool'];
  timeout?: number;
  limit?: number;
  cursor?: string;
  output?: string;
  strategy?: Strategy;
}

export function addOutputFlags(command: Command): Command {
  return command
    .addOption(
      new Option('--count', 'print only the number of records').conflicts(['cursor', 'format']),
    )
    .addOption(
      new Option(
        '--format <format>',
        '(default: table on a terminal, csv for --output *.csv, else ndjson)',
      ).choices(FORMATS),
    )
    .option('--rps <n>', 'at most this many records a second', integer(1))
    .addOption(priorityOption())
    .addOption(poolOption())
    .option('--wait', 'wait for room if a node is at its limit of scans or workers')
    .option('--timeout <duration>', 'fail if the scan takes longer', duration)
    .option('--limit <n>', 'stop after this many records', integer(1))
    .option('--cursor <file>', 'start from this file if it exists, and save to it on stopping')
    .addOption(
      new Option(
        '--output <file>',
        'write to this file; the same command resumes it after any stop',
      ).conflicts(['cursor', 'count']),
    );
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
  const { cursor, output, limit } = flags;
  const format = flags.format ?? defaultFormat(output);
  const cursorFile = cursor === undefined ? undefined : await CursorFile.open(cursor);
  const shape = `--format ${format} and ${limit ? `--limit ${limit}` : 'no --limit'}`;
  const exportFile = output === undefined ? undefined : await ExportFile.open(output, shape);
  await withClient(command, async (client) => {
    const set = typeof target === 'string' ? target : undefined;
    const options = { ...plain, ...(await indexOptionsOf(client, set, flags)) };
    options.key = (await indexKeyOf?.(client)) ?? key.key;
    if (flags.count) return printCount(client.scan(target, options));
    const request = { client, target, options: { ...options, keepDoubles: true }, format };
    return exportFile ? exportScan(request, exportFile) : printScan(request, cursorFile);
  }).catch((error) => {
    if (!(error instanceof ShardlabError) || error.code !== 'BAD_CURSOR') throw error;
    if (exportFile)
      throw badInput(
        `${output} holds another export. ${error.message.split('. ')[0]}. Give the same command, or delete the file.`,
      );
    if (!cursorFile) throw error;
    throw new ShardlabError(error.code, `${flags.cursor}: ${error.message} The file is unchanged.`);
  });
}

function defaultFormat(output: string | undefined): FormatName {
  if (output === undefined) return process.stdout.isTTY ? 'table' : 'ndjson';
  return /\.csv$/i.test(output) ? 'csv' : 'ndjson';
}

function optionsOf(flags: ScanFlags): ScanOptions {
  const { rps, priority, wait, timeout, limit, strategy, pool } = flags;
  return { ...pushdownOptionsOf(flags), rps, priority, wait, timeout, limit, strategy, pool };
}

async function printCount(scan: Scan): Promise<void> {
  print(String(await scan.count().finally(showProgress(scan))));
}
