import { type Command, Option } from 'commander';
import { badInput } from '../../../../proto/base/errors.js';
import { RESERVED_NAMESPACES } from '../../../../proto/model/reserved-namespaces.js';
import type { ScanChange } from '../../../../proto/model/scan-terms.js';
import { jsonText } from '../../../transfer/text/json-text.js';
import { examples, integer } from '../../options/options.js';
import { priorityOption } from '../../options/priority-option.js';
import {
  addFilterFlags,
  type FilterFlags,
  filterOptionsOf,
} from '../../options/pushdown-options.js';
import { type KeyFlags, missOf, parseKey, withRecordKey } from '../../options/record-key.js';
import { type SortKeyFlags, sortKeyOf, sortKeyOption } from '../../options/sort-key-options.js';
import { print } from '../../output/output.js';
import { withClient } from '../connection.js';
import { rateOption, runJob, timeoutOption } from './job.js';

interface Flags extends KeyFlags, SortKeyFlags, FilterFlags, ScanChange {
  generation?: number;
  dryRun?: boolean;
  timeout?: number;
  json?: boolean;
}

const OF_ONE = ['keyType', 'sortKey', 'generation'] as const;
const OF_MANY = [
  'match',
  'where',
  'modifiedAfter',
  'dryRun',
  'rps',
  'priority',
  'timeout',
] as const;

export function define(command: Command): void {
  withRecordKey(command, '[key]')
    .description('Delete one record, or with a job all that match')
    .addOption(sortKeyOption())
    .option('--generation <n>', 'only if the record has this generation', integer(1, 2 ** 32 - 1));
  addFilterFlags(command)
    .addOption(new Option('--dry-run', 'delete nothing, and count what matches'))
    .addOption(rateOption())
    .addOption(priorityOption('job'))
    .addOption(timeoutOption())
    .option('--json', 'print the result as JSON')
    .action((set: string, key: string | undefined, flags: Flags) =>
      key === undefined ? deleteMany(command, set, flags) : deleteOne(command, set, key, flags),
    );
  examples(
    command,
    'delete users 7',
    "delete sessions --match 'guest:*' --dry-run",
    "delete sessions --match 'guest:*' --rps 5000",
  );
}

async function deleteOne(command: Command, set: string, text: string, flags: Flags): Promise<void> {
  refuse(flags, OF_MANY, 'is for deleting all records that match. Leave it out, or the key.');
  const key = parseKey(set, text, flags);
  await withClient(command, async (client) => {
    const sortKey = await sortKeyOf(client, set, flags);
    const wasThere = await client.delete(set, key, { generation: flags.generation, sortKey });
    if (!wasThere) throw await missOf(client, set, key, sortKey);
  });
  print(flags.json ? jsonText({ key, deleted: true }) : `Deleted ${jsonText(key)} from ${set}.`);
}

async function deleteMany(command: Command, set: string, flags: Flags): Promise<void> {
  const filter = filterOptionsOf(flags);
  // An unset shell variable must not empty the set.
  if (Object.values(filter).every((text) => !text?.trim()))
    throw badInput(
      'Give a key, or --match GLOB for many. "shardlab truncate" deletes all records.',
    );
  const reserved = RESERVED_NAMESPACES.find(({ members }) => set === String(members));
  if (reserved)
    throw badInput(
      `That would break collections. Delete from ${reserved.keys}, and members follow.`,
    );
  refuse(flags, OF_ONE, 'is for deleting one record. Leave it out, or give a key.');
  const options = { ...filter, operations: [{ op: 'delete' }] as const };
  await withClient(command, ({ jobs }) => runJob(jobs, set, options, { ...flags, wait: true }));
}

function refuse(flags: Flags, names: readonly (keyof Flags)[], reason: string): void {
  const given = names.find((name) => flags[name] !== undefined);
  if (given) throw badInput(`--${given.replace(/[A-Z]/, (c) => `-${c.toLowerCase()}`)} ${reason}`);
}
