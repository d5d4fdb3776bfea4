import { type Command, InvalidArgumentError } from 'commander';
import { ShardlabError } from '../../../../proto/base/errors.js';
import { SetName } from '../../../../proto/encoding/keys.js';
import { SORT_KEY_TYPES } from '../../../../proto/encoding/sort-keys.js';
import {
  checkDefinition,
  type IndexDefinition,
  type KeyBin,
} from '../../../../proto/model/set-definitions.js';
import type { SetDescription } from '../../../client/admin/catalog-admin.js';
import { duration, examples } from '../../options/options.js';
import { formatTable, print, printJson } from '../../output/output.js';
import { withClient } from '../connection.js';

interface Flags {
  sortKey: KeyBin;
  localIndex?: IndexDefinition[];
  timeout?: number;
  json?: boolean;
}

const TIMEOUT = ['--timeout <duration>', 'wait this long for partitions (default: 30s)'] as const;

export function define(command: Command): void {
  command.description('Create, describe or drop a set with a sort key; "sets" lists all sets');
  examples(command, 'set create orders --sort-key placed:number');

  examples(
    command.command('create <set>'),
    'set create orders --sort-key placed:number',
    'set create orders --sort-key placed:number --local-index by-state=state:string:include=total',
  )
    .description('Give an empty set a sort key, and any local indexes')
    .requiredOption(
      '--sort-key <bin[:type]>',
      'the type is string (default), number or bytes',
      keyBinOf,
    )
    .option(
      '--local-index <name=bin[:type[:bins]]>',
      'its bins are all (default), keys-only or include=a,b; may be repeated',
      (text, earlier: IndexDefinition[] = []) => [...earlier, indexOf(text)],
    )
    .option(...TIMEOUT, duration)
    .option('--json', 'print the result as JSON')
    .action(async (set: string, { sortKey, localIndex, timeout, json }: Flags) => {
      const definition = checkDefinition({ sortKey, localIndexes: localIndex });
      const created = await withClient(command, ({ admin }) =>
        admin.catalog.createSet(set, definition, { timeout }),
      );
      (json ? printJson : printSet)(created);
    });

  examples(command.command('describe <set>'), 'set describe orders --json')
    .description("Show a set's sort key and local indexes")
    .option('--json', 'print the result as JSON')
    .action(async (set: string, { json }: Flags) => {
      const found = await withClient(command, ({ admin }) => admin.catalog.describeSet(set));
      if (!found) throw new ShardlabError('NOT_FOUND', `${SetName.parse(set)} has no sort key.`);
      (json ? printJson : printSet)(found);
    });

  examples(command.command('drop <set>'), 'set drop orders')
    .description('Delete the records of a set, with its sort key and indexes')
    .option(...TIMEOUT, duration)
    .action(async (set: string, { timeout }: Flags) => {
      await withClient(command, ({ admin }) => admin.catalog.dropSet(set, { timeout }));
      print(`Dropped ${SetName.parse(set)}.`);
    });
}

function printSet({ namespace, set, sortKey, localIndexes }: SetDescription): void {
  print(`${namespace}.${set} has the sort key ${JSON.stringify(sortKey.bin)} (${sortKey.type}).`);
  const rows = localIndexes.map(({ name, sortKey, projection, include }) => [
    name,
    sortKey.bin,
    sortKey.type,
    `${projection} ${include.join(', ')}`.trim(),
  ]);
  if (rows.length > 0) print(formatTable(['Local index', 'Sort key', 'Type', 'Projection'], rows));
}

/** A bin whose own name has a colon needs its type spelled out. */
export function keyBinOf(text: string): KeyBin {
  const at = text.lastIndexOf(':');
  if (at < 0) return { bin: text, type: 'string' };
  const type = SORT_KEY_TYPES.find((each) => each === text.slice(at + 1));
  if (type) return { bin: text.slice(0, at), type };
  throw new InvalidArgumentError(`Write BIN:TYPE, with one of ${SORT_KEY_TYPES.join(', ')}.`);
}

function indexOf(text: string): IndexDefinition {
  const [, name, key, whole, listed] =
    /^([^=]+)=(.+?)(?::(all|keys-only)|:include=(.*))?$/s.exec(text) ?? [];
  if (!name) throw new InvalidArgumentError('Write NAME=BIN:TYPE, as in by-age=age:number.');
  const sortKey = keyBinOf(key);
  if (listed === undefined)
    return { name, sortKey, projection: whole === 'keys-only' ? 'KEYS_ONLY' : 'ALL' };
  return { name, sortKey, include: listed.split(',').map((bin) => bin.trim()) };
}
