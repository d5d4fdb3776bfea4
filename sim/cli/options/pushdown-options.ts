import { type Command, InvalidArgumentError, Option } from 'commander';
import { badInput } from '../../../proto/base/errors.js';
import type { FilterOptions } from '../../../proto/filters/options.js';
import type { ScanOptions, ScanTarget } from '../../client/scan/scan-options.js';

export interface FilterFlags {
  where?: string;
  match?: string;
  modifiedAfter?: string;
}

export interface PushdownFlags extends FilterFlags {
  /** False after --no-bins. */
  bins?: string[] | false;
  partitions?: string;
  afterDigest?: string;
  segment?: string;
}

/** The flags that choose records, for each command that goes through a set. */
export function addFilterFlags(command: Command): Command {
  return command
    .option('--where <filter>', 'only records that meet this, as in "age > 30"', once)
    .option('--match <glob>', 'only records whose key matches, as in "user:*"', once)
    .option('--modified-after <time>', 'only records last written after this ISO 8601 time', once);
}

export function addBinFlags(command: Command): Command {
  return command
    .addOption(new Option('--bins <a,b>', 'only these bins').argParser(moreBins))
    .option('--no-bins', 'only keys, digests and metadata');
}

/** Those, and the flags that choose bins and partitions. */
export function addPushdownFlags(command: Command): Command {
  return addBinFlags(addFilterFlags(command))
    .option('--partitions <list>', 'only these partitions, as in 0-99,512', once)
    .option('--after-digest <digest>', 'only the rest of its partition, and all later ones', once)
    .option('--segment <i/n>', 'only part i of n, counted from 0', once);
}

export function filterOptionsOf({ where, match, modifiedAfter }: FilterFlags): FilterOptions {
  return { where, match, modifiedAfter };
}

export function pushdownOptionsOf(flags: PushdownFlags): ScanOptions {
  const { bins, partitions, afterDigest, segment } = flags;
  return {
    ...filterOptionsOf(flags),
    bins: bins === false ? [] : bins,
    partitions,
    afterDigest,
    segment,
  };
}

/** What the SET argument, or --namespace in its place, names. */
export function targetOf(
  set: string | undefined,
  { namespace }: { namespace?: string },
): ScanTarget {
  if (set !== undefined && namespace === undefined) return set;
  if (set === undefined && namespace !== undefined) return { namespace };
  throw badInput('Give either a set, as in users or shop.users, or --namespace NAME.');
}

/** Commander would let the last one win, and the scan would not be the one that was meant. */
function once(text: string, earlier: string | undefined): string {
  if (earlier === undefined) return text;
  throw new InvalidArgumentError('Give this option once.');
}

function moreBins(text: string, earlier: PushdownFlags['bins']): string[] {
  return [...(earlier || []), ...text.split(',').map((name) => name.trim())];
}
