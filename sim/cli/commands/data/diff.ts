import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Command } from 'commander';
import { badInput } from '../../../../proto/base/errors.js';
import type { Client } from '../../../client/client.js';
import { DiskFolder } from '../../../transfer/backup/disk-folder.io.js';
import { MANIFEST } from '../../../transfer/backup/manifest.js';
import { Diff, type DiffOptions } from '../../../transfer/diff/diff.js';
import { backupSide, clusterSide, fileSide, type Side } from '../../../transfer/diff/sides.js';
import { formatAt } from '../../../transfer/read/file-formats.js';
import { type FileFlags, fileOptions, readOptionsOf } from '../../options/file-options.js';
import { examples, integer } from '../../options/options.js';
import { diffJson, diffText } from '../../output/diff-text.js';
import { formatRecords, note, print } from '../../output/output.js';
import { startProgress } from '../../output/progress.js';
import { withClient } from '../connection.js';

/** A mistyped file must not pass for an empty set. */
const FILE_NAME = /[\\/]|\.(csv|tsv|txt|(nd)?jsonl?|gz|asb|backup)$/i;
const MAX_EXAMPLES = 1000;

type Kind = 'cluster' | 'backup' | 'file';
type Flags = FileFlags & DiffOptions & { json?: boolean };

export function define(command: Command): void {
  const side = 'a set, namespace.* for all its sets, a backup, or a file (- for standard input)';
  command
    .description('Compare the records of two sets, backups or files. Exits with 1 if they differ')
    .argument('<left>', side)
    .argument('<right>', 'the same')
    .option('--sort-key <bin>', 'tells apart the records of one key, if neither side defines it')
    .option(
      '--ignore <bin>',
      'leave this bin out; may be repeated',
      (bin, earlier: string[] = []) => [...earlier, bin],
    )
    .option('--ignore-expiry', 'do not compare when records expire')
    .option('--examples <n>', 'records to show of each kind (default: 5)', integer(0, MAX_EXAMPLES))
    .option('--json', 'print the result as JSON')
    .action(async (left: string, right: string, flags: Flags) => {
      if (left === '-' && right === '-') throw badInput('Only one side can be standard input.');
      const names = [left, right];
      const kinds = await Promise.all(names.map(kindOf));
      const run = (client?: Client) => compare(names, kinds, flags, client);
      await (kinds.includes('cluster') ? withClient(command, run) : run());
    });
  for (const option of fileOptions('duplicates')) command.addOption(option.helpGroup('For files:'));
  examples(
    command,
    'diff users users-copy',
    'diff users users.backup',
    'diff old.csv new.ndjson --key id',
  );
}

async function kindOf(name: string): Promise<Kind> {
  const exists = (path: string): Promise<boolean> => stat(path).then(Boolean, () => false);
  if (await exists(join(name, MANIFEST))) return 'backup';
  if (name === '-' || (await exists(name))) return 'file';
  if (FILE_NAME.test(name)) throw badInput(`There is no file or folder ${name}.`);
  return 'cluster';
}

async function compare(
  names: string[],
  kinds: Kind[],
  flags: Flags,
  client?: Client,
): Promise<void> {
  const warnings: string[] = [];
  const onNote = (warning: string): void => void warnings.push(warning);
  const sideOf = async (name: string, i: number): Promise<Side> => {
    if (kinds[i] === 'cluster') return clusterSide(client as Client, name);
    if (kinds[i] === 'backup') return backupSide(new DiskFolder(name));
    const isBackup = (await formatAt(name, flags.format))?.isBackup ?? false;
    return fileSide(name, isBackup, { ...readOptionsOf(flags), onNote });
  };
  const [left, right] = await Promise.all(names.map(sideOf));
  if (flags.key !== undefined && !kinds.includes('file'))
    onNote('--key is for files. The records of sets and backups are matched by their own keys.');
  const progress = startProgress('Comparing', undefined);
  const onProgress = (records: number): void => progress.update(0, formatRecords(records));
  const diff = await Diff.of({ left, right }, { ...flags, onProgress }).finally(() =>
    progress.stop(),
  );
  for (const [name, { title }] of Object.entries({ left, right }))
    if (diff.records[name as 'left'] === 0) onNote(`There is no record in ${title}.`);
  const hasSortKey = flags.sortKey !== undefined || left.sortBins.size + right.sortBins.size > 0;
  if (diff.counts.repeatedLeft + diff.counts.repeatedRight > 0 && !hasSortKey)
    onNote('Keys repeat. If a bin tells the records of one key apart, name it with --sort-key.');
  for (const warning of warnings) note(`warning: ${warning}`);
  print(flags.json ? diffJson(diff, { left, right }, warnings) : diffText(diff, { left, right }));
  if (!diff.isEqual) process.exitCode = 1;
}
