import { type Command, InvalidArgumentError, Option } from 'commander';
import { badInput, ShardlabError } from '../../../../proto/base/errors.js';
import { SetName } from '../../../../proto/encoding/keys.js';
import {
  checkGlobalIndex,
  noIndex,
  ratesOf,
  type WriteRate,
} from '../../../../proto/model/global-indexes.js';
import type { KeyBin } from '../../../../proto/model/set-definitions.js';
import type { TableChange, TableDescription } from '../../../client/admin/index-admin.js';
import {
  indexWarnings,
  keyBinText,
  projectionText,
  writeRateText,
} from '../../../client/admin/index-text.js';
import type { Client } from '../../../client/client.js';
import { duration, examples } from '../../options/options.js';
import { noteEmpty } from '../../output/empty-set.js';
import { formatTable, note, print, printJson } from '../../output/output.js';
import { startProgress } from '../../output/progress.js';
import { withClient } from '../connection.js';
import { keyBinOf } from './set.js';

const PROGRESS_MS = 500;

interface Flags {
  partitionKey: KeyBin;
  sortKey?: KeyBin;
  keysOnly?: boolean;
  include?: string[];
  writeRate?: WriteRate;
  wait: boolean;
  timeout?: number;
  json?: boolean;
}

export function define(command: Command): void {
  command.description("Create, change, drop or describe a set's global indexes");
  examples(command, 'index create users by-age --partition-key age:number');
  const changing = (name: string, ...shown: string[]): Command =>
    examples(command.command(`${name} <set> <name>`), ...shown)
      .option('--no-wait', 'return once the change has begun')
      .option('--timeout <duration>', 'stop waiting after this long; the change goes on', duration)
      .option('--json', "print the set's description as JSON");
  const rate = (): Option =>
    new Option(
      '--write-rate <n|min-max>',
      'entries a second, with 0 for no limit; a range follows the lag',
    ).argParser(writeRateOf);

  changing(
    'create',
    'index create users by-city --partition-key city --sort-key age:number',
    'index create users by-age --partition-key age:number --keys-only --write-rate 1000-50000 --no-wait',
  )
    .description('Build a global index, beside the writes to its set')
    .requiredOption(
      '--partition-key <bin[:type]>',
      'the type is string (default), number or bytes',
      keyBinOf,
    )
    .option('--sort-key <bin[:type]>', 'orders the entries of one partition key', keyBinOf)
    .addOption(
      new Option('--keys-only', 'project the keys, and no other bins').conflicts('include'),
    )
    .option(
      '--include <a,b>',
      'project the keys and these bins',
      (text, earlier: string[] = []) => [...earlier, ...text.split(',').map((bin) => bin.trim())],
    )
    .addOption(rate())
    .action((set: string, name: string, flags: Flags) => {
      const { partitionKey, sortKey, include, writeRate } = flags;
      const projection = flags.keysOnly ? 'KEYS_ONLY' : undefined;
      const create = checkGlobalIndex({
        name,
        partitionKey,
        sortKey,
        projection,
        include,
        writeRate,
      });
      return change(command, set, name, { create }, flags);
    });

  changing('update', 'index update users by-city --write-rate 20000')
    .description("Change a global index's write rate, even while it is built")
    .addOption(rate())
    .action((set: string, name: string, { writeRate, ...flags }: Flags) => {
      if (writeRate === undefined) throw badInput('Give the new rate with --write-rate.');
      ratesOf(writeRate); // Refuses a bad one even where no cluster runs.
      return change(command, set, name, { update: { name, writeRate } }, flags);
    });

  changing('drop', 'index drop users by-city')
    .description('Delete a global index, or cancel its build')
    .action((set: string, name: string, flags: Flags) =>
      change(command, set, name, { delete: name }, flags),
    );

  examples(command.command('describe <set> [name]').alias('list'), 'index describe users --json')
    .description("Show a set's indexes, with their states, progress and lag")
    .option('--json', 'print JSON')
    .action((set: string, name: string | undefined, { json }: Flags) =>
      withClient(command, async (client) => {
        const table = await client.describeTable(set);
        const isWanted = (index: { name: string }): boolean => index.name === (name ?? index.name);
        const localIndexes = table.localIndexes.filter(isWanted);
        const globalIndexes = table.globalIndexes.filter(isWanted);
        if (name !== undefined && localIndexes.length + globalIndexes.length === 0)
          throw noIndex(SetName.parse(set), name, [...table.localIndexes, ...table.globalIndexes]);
        (json ? printJson : printTable)({ ...table, localIndexes, globalIndexes });
      }),
    );
}

function change(
  command: Command,
  set: string,
  name: string,
  wanted: TableChange,
  { wait, timeout, json }: Flags,
): Promise<void> {
  return withClient(command, async (client) => {
    const stopShowing = wait && process.stderr.isTTY ? showProgress(client, set, name) : undefined;
    await client.updateTable(set, wanted, { wait, timeout }).finally(stopShowing);
    const table = await client.describeTable(set);
    (json ? printJson : printTable)(table);
    const built = table.globalIndexes.find((index) => index.name === name);
    if ('create' in wanted && wait && built?.backfill.examined === 0) noteEmpty(set);
  });
}

/** Returns what ends it. */
function showProgress(client: Client, set: string, name: string): () => void {
  const progress = startProgress(name, 1);
  const timer = setInterval(async () => {
    const table = await client.describeTable(set).catch((error) => {
      if (!(error instanceof ShardlabError)) throw error; // The wait reports what lasts.
    });
    const index = table?.globalIndexes.find((each) => each.name === name);
    if (!index) return;
    const { share, examined } = index.backfill;
    progress.update(share, `${index.state}, ${examined} records`);
  }, PROGRESS_MS);
  return () => {
    clearInterval(timer);
    progress.stop();
  };
}

function printTable({ namespace, set, localIndexes, globalIndexes }: TableDescription): void {
  const rows = [
    ...localIndexes.map((index) => [
      ...[index.name, 'local', "the record's", keyBinText(index.sortKey), projectionText(index)],
      ...['active', '', '', ''],
    ]),
    ...globalIndexes.map((index) => {
      const { backfill, lag, state } = index;
      const figures = [
        `${Math.floor(100 * backfill.share)}%, ${backfill.examined} records`,
        `${lag.ms} ms, ${lag.entries} entries`,
      ];
      return [
        ...[index.name, 'global', keyBinText(index.partitionKey), keyBinText(index.sortKey)],
        ...[projectionText(index), state, writeRateText(index)],
        ...(state === 'deleting' ? ['', ''] : figures),
      ];
    }),
  ];
  const titles = [
    'INDEX',
    'KIND',
    'PARTITION KEY',
    'SORT KEY',
    'PROJECTION',
    'STATE',
    'WRITE RATE',
    'BACKFILL',
    'LAG',
  ];
  print(rows.length > 0 ? formatTable(titles, rows) : `${namespace}.${set} has no index.`);
  for (const warning of globalIndexes.flatMap(indexWarnings)) note(warning);
}

function writeRateOf(text: string): WriteRate {
  const [, min, max] = /^(\d+)(?:-(\d+))?$/.exec(text) ?? [];
  if (!min) throw new InvalidArgumentError('Write a whole number, or a range such as 100-5000.');
  return max ? { min: Number(min), max: Number(max) } : Number(min);
}
