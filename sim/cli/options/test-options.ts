// The flags that tell `shardlab test` of a program, and back again for the command that repeats it.

import { type Command, InvalidArgumentError, Option } from 'commander';
import { badInput } from '../../../proto/base/errors.js';
import { SetName } from '../../../proto/encoding/keys.js';
import { parseFilter } from '../../../proto/filters/parse.js';
import { FRONT_PARTS } from '../../fronts/scenario-parts.js';
import { MAX_RECORDS } from '../../scenario/file/schema.js';
import type { FrontParts } from '../../scenario/front-parts.js';
import {
  DEFAULT_PARTITIONS,
  DEFAULT_RECORDS,
  DEFAULT_TIMEOUT,
  IMPORTED_SET,
  type Subject,
} from '../../scenario/hazards/hazard-scenarios.js';
import { VIAS } from '../../scenario/workloads/exec/exec-via.js';
import { TESTED_SYSTEMS } from '../../systems/tested-systems.js';
import type { Fields } from '../../systems/testing.js';
import { type FileFlags, fileOptions, fileWords, scenarioFieldsOf } from './file-options.js';
import { duration, integer } from './options.js';

export interface ProgramFlags extends FileFlags {
  via?: string;
  system?: string;
  set?: string;
  records?: number;
  partitions?: number;
  data?: string;
  output?: string;
  bins?: string;
  match?: string;
  where?: string;
  deletes?: boolean;
  copiesTo?: string;
  imports?: boolean;
  adds?: string;
  sets?: string;
  resumes?: boolean;
  durable?: boolean;
  atLeastOnce?: boolean;
  mayFail?: boolean;
  timeout?: string;
}

const TASKS = ['deletes', 'copiesTo', 'imports', 'adds', 'sets'];

/** Keeps the text as it was typed, once `check` has found nothing wrong with it. */
const checked =
  (check: (text: string) => unknown) =>
  (text: string): string => {
    check(text);
    return text;
  };

function task(flags: string, description: string): Option {
  const option = new Option(flags, description);
  return option.conflicts(TASKS.filter((name) => name !== option.attributeName()));
}

function programOptions(): Record<string, Option[]> {
  const setName = checked((text) => SetName.parse(text));
  return {
    'Its cluster and data:': [
      new Option(
        '--via <protocol>',
        'what it speaks (default: shardlab, or that of the system)',
      ).choices(VIAS),
      new Option('--system <name>', 'the cluster (default: shardlab)').choices(
        Object.keys(TESTED_SYSTEMS),
      ),
      new Option('--partitions <n>', `a power of two (default: ${DEFAULT_PARTITIONS})`).argParser(
        integer(1),
      ),
      new Option('--set <name>', 'the set that it reads (default: users)').argParser(setName),
      new Option('--records <n>', `standard records in it (default: ${DEFAULT_RECORDS})`)
        .argParser(integer(1, MAX_RECORDS))
        .conflicts('data'),
      new Option('--data <file>', 'your own records, in any file that load takes'),
      new Option('--key <column>', "the key's column, in that file and in its output"),
    ],
    'What it does:': [
      new Option('--output <file>', 'where it leaves its records (default: standard output)'),
      new Option('--bins <names>', 'the only bins that it keeps, as in name,age; "" for none'),
      new Option('--match <glob>', 'it is meant for the keys that match'),
      new Option('--where <filter>', 'it is meant for the records that meet this').argParser(
        checked((text) => parseFilter(text)),
      ),
      task('--deletes', 'it deletes those records'),
      task('--copies-to <set>', 'it copies them into this set').argParser(setName),
      task('--imports', 'it writes them into the set, from the file of --data'),
      task('--adds <bin[=n]>', 'it adds n, or 1, to this bin of each').argParser(checked(addsOf)),
      task('--sets <bin[=value]>', 'it gives this bin of each that value, or any new one'),
    ],
    'What it claims:': [
      new Option('--resumes', 'it survives being killed'),
      new Option('--durable', 'it also survives a power cut'),
      new Option('--at-least-once', 'duplicates in its output are no fault').conflicts('adds'),
      new Option('--may-fail', 'under a fault it may exit with an error'),
      new Option(
        '--timeout <duration>',
        `how long it may be idle (default: ${DEFAULT_TIMEOUT})`,
      ).argParser(checked(duration)),
    ],
    ...Object.fromEntries(
      FRONT_PARTS.map((front) => [`With --via ${front.name}:`, optionsOf(front)]),
    ),
  };
}

function optionsOf({ testing }: FrontParts): Option[] {
  return Object.entries(testing?.flags ?? {}).map(([flags, help]) => new Option(flags, help));
}

/** Those of one front. Refuses another's. */
function frontFlagsOf(flags: ProgramFlags): Fields {
  const given = FRONT_PARTS.flatMap((front) =>
    optionsOf(front).flatMap((option) => {
      const value = flags[option.attributeName() as keyof ProgramFlags];
      if (value === undefined) return [];
      if (flags.via !== front.name) throw badInput(`--${option.name()} needs --via ${front.name}.`);
      return [[option.name(), value]];
    }),
  );
  return Object.fromEntries(given);
}

export function addProgramOptions(command: Command): void {
  for (const [group, options] of Object.entries(programOptions()))
    for (const option of options) command.addOption(option.helpGroup(group));
  for (const option of fileOptions('key'))
    command.addOption(option.helpGroup('How to read --data:'));
}

/** The words that give these flags. */
export function wordsOf(flags: ProgramFlags): string[] {
  return Object.values(programOptions())
    .flat()
    .flatMap((option) => {
      const value = flags[option.attributeName() as keyof ProgramFlags];
      if (value === undefined) return [];
      return value === true ? [`--${option.name()}`] : [`--${option.name()}`, String(value)];
    })
    .concat(fileWords(flags));
}

export function subjectOf(command: readonly string[], flags: ProgramFlags): Subject {
  const { via, set, key, output, match, where, deletes, timeout } = flags;
  const { system, records, partitions, data, resumes, durable } = flags;
  if (deletes && (match ?? where) === undefined)
    throw badInput(
      "Say which records it deletes with --match or --where, as in --match 'session:*'.",
    );
  if (flags.imports && data === undefined)
    throw badInput('Give the file that it imports with --data, and its key column with --key.');
  const exec: Subject['exec'] = {
    ...{ command, via, set, key, output, match, where, deletes, timeout },
    bins: flags.bins?.split(',').flatMap((name) => name.trim() || []),
    'copies-to': flags.copiesTo,
    'copies-from': flags.imports ? IMPORTED_SET : undefined,
    adds: flags.adds === undefined ? undefined : addsOf(flags.adds),
    sets: flags.sets === undefined ? undefined : setsOf(flags.sets),
    'at-least-once': flags.atLeastOnce,
    'may-fail': flags.mayFail,
  };
  return {
    exec,
    system,
    records,
    partitions,
    data,
    read: scenarioFieldsOf(flags),
    resumes,
    durable,
    flags: frontFlagsOf(flags),
  };
}

function addsOf(text: string): NonNullable<Subject['exec']['adds']> {
  const [, bin, amount = '1'] = /^([^=]+)(?:=(-?[1-9]\d{0,14}))?$/.exec(text) ?? [];
  if (bin) return { bin, amount: Number(amount) };
  throw new InvalidArgumentError(
    'Give a bin, or a bin and a whole number other than 0, as in age=2.',
  );
}

/** A number, true, false or a string in double quotes is read as in JSON, and all else is text. */
function setsOf(text: string): NonNullable<Subject['exec']['sets']> {
  const [bin, ...rest] = text.split('=');
  const value = rest.join('=');
  if (rest.length === 0) return { bin };
  const isJson = /^(?:true|false|-?(?:0|[1-9]\d{0,14})(?:\.\d+)?|"[^"\\\p{Cc}]*")$/u.test(value);
  return { bin, value: isJson ? JSON.parse(value) : value };
}
