import { fstatSync } from 'node:fs';
import { type Command, Option } from 'commander';
import { badInput, ShardlabError } from '../../proto/errors.js';
import type { Priority } from '../../proto/scan-terms.js';
import type { Client } from '../client/client.js';
import { CsvFormat } from '../transfer/csv-format.js';
import { CursorFile } from '../transfer/cursor-file.js';
import { NDJSON, type OutputFormat } from '../transfer/output-format.js';
import { writeScan } from '../transfer/write-scan.js';
import { withClient } from './connection.js';
import { interruption } from './interruption.js';
import { duration, examples, integer } from './options.js';
import { formatCount, note } from './output.js';
import { priorityOption } from './priority-option.js';
import { startProgress } from './progress.js';
import { TableFormat } from './table-format.js';

const FORMATS = {
  ndjson: (): OutputFormat => NDJSON,
  csv: (withSet: boolean): OutputFormat => new CsvFormat(withSet),
  table: (withSet: boolean): OutputFormat => new TableFormat(withSet),
};
const STRATEGIES = ['per-partition', 'per-node', 'restart'] as const;

interface Flags {
  namespace?: string;
  format?: keyof typeof FORMATS;
  rps?: number;
  priority?: Priority;
  wait?: boolean;
  timeout?: number;
  limit?: number;
  cursor?: string;
  strategy?: (typeof STRATEGIES)[number];
}

export function define(command: Command): void {
  command
    .description('print every record of a set exactly once')
    .argument('[set]', 'a set, or namespace.set')
    .option('--namespace <name>', 'scan all sets of this namespace instead')
    .addOption(
      new Option('--format <format>', '(default: table on a terminal, else ndjson)').choices(
        Object.keys(FORMATS),
      ),
    )
    .option('--rps <n>', 'at most this many records a second', integer(1))
    .addOption(priorityOption())
    .option('--wait', 'wait for room if a node is at its limit of scans or workers')
    .option('--timeout <duration>', 'fail if the scan takes longer', duration)
    .option('--limit <n>', 'stop after this many records', integer(1))
    .option('--cursor <file>', 'start from this file if it exists, and save to it on stopping')
    .addOption(
      new Option('--strategy <name>', 'all but per-partition may miss or repeat records').choices(
        STRATEGIES,
      ),
    )
    .action(async (set: string | undefined, flags: Flags) => {
      const { namespace } = flags;
      const target = namespace === undefined ? set : { namespace };
      if (target === undefined || (set !== undefined && namespace !== undefined)) {
        throw badInput('Give either a set, as in users or shop.users, or --namespace NAME.');
      }
      if (flags.cursor !== undefined && flags.strategy === 'per-node') {
        throw badInput('A per-node scan has no cursor. Leave out --cursor or --strategy.');
      }
      const cursorFile =
        flags.cursor === undefined ? undefined : await CursorFile.open(flags.cursor);
      await withClient(command, (client) => printScan(client, target, flags, cursorFile)).catch(
        (error) => {
          if (!(error instanceof ShardlabError) || error.code !== 'BAD_CURSOR') throw error;
          throw new ShardlabError(
            error.code,
            `${flags.cursor}: ${error.message} The file is unchanged.`,
          );
        },
      );
    });
  examples(
    command,
    'scan users --format csv > users.csv',
    'scan users --limit 100 --cursor page.cursor',
  );
}

async function printScan(
  client: Client,
  target: string | { namespace: string },
  flags: Flags,
  cursorFile: CursorFile | undefined,
): Promise<void> {
  const { rps, timeout, limit, strategy } = flags;
  const { stdout } = process;
  const signal = interruption();
  const scan = client.scan(target, {
    rps,
    priority: flags.priority,
    wait: flags.wait,
    timeout,
    limit,
    strategy,
    signal,
    cursor: cursorFile?.cursor,
    keepDoubles: true,
  });
  const format = FORMATS[flags.format ?? (stdout.isTTY ? 'table' : 'ndjson')](
    typeof target !== 'string',
  );
  // A bar would garble records that reach the same terminal, be it through a pipe.
  const progress = fstatSync(stdout.fd).isFile() ? startProgress('Scanning', 1) : undefined;
  const onWritten = (records: number): void => {
    if (!progress) return;
    const { partitions, partitionsDone } = scan.progress();
    progress.update(partitionsDone / (partitions || 1), `${formatCount(records)} records`);
  };
  // A failed write is reported to the writer, which still has the cursor to save.
  stdout.on('error', () => {});
  const { written, end } = await writeScan(scan, {
    format,
    stream: stdout,
    cursorFile,
    signal,
    onWritten,
  }).finally(() => progress?.stop());
  if (end === 'closed') return;
  const records = `${formatCount(written)} ${written === 1 ? 'record' : 'records'}`;
  const resume = cursorFile && !scan.finished ? ' Run the command again to go on.' : '';
  if (end !== 'ended') note(`Stopped after ${records}.${resume}`);
  else if (stdout.isTTY) note(`${records}.${resume}`);
  // The pending write would keep the process alive.
  if (end === 'stalled') process.exit();
}
