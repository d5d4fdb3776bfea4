// How to read a file of data, for every command that takes one.
import { InvalidArgumentError, Option } from 'commander';
import '../../fronts/registry.js';
import { formatNames } from '../../transfer/read/file-formats.js';
import {
  COLUMN_TYPES,
  type ColumnType,
  DUPLICATE_RULES,
  type ReadOptions,
} from '../../transfer/text/read-options.js';
import { integer } from './options.js';

export interface FileFlags extends Omit<ReadOptions, 'types'> {
  type?: ReadOptions['types'];
}

/** Each gives the field of FileFlags that has its name. */
export function fileOptions(...leftOut: (keyof FileFlags)[]): Option[] {
  const options = [
    new Option(
      '--key <column>',
      'the column that holds the keys, or a nested field as in user.id (default: number the rows from 1)',
    ),
    new Option(
      '--number-rows',
      'number the rows, though the first column is named "key"',
    ).conflicts('key'),
    new Option(
      '--duplicates <rule>',
      'for rows that share a key but differ (default: refuse, but last in the demo)',
    ).choices(DUPLICATE_RULES),
    new Option('--type <column=type>', `${COLUMN_TYPES.join(', ')}; may be repeated`).argParser(
      addType,
    ),
    new Option('--format <format>', '(default: found from the file)').choices(formatNames()),
    new Option('--rows <field>', 'where a JSON object holds the list of rows, as in data.items'),
    new Option('--from-set <set>', 'which set to take from a backup or a scan of several'),
    new Option('--encoding <name>', 'such as windows-1252 or utf-16le (default: utf-8)'),
    new Option('--separator <text>', 'such as ";", tab or spaces (default: found from the file)'),
    new Option('--no-quotes', 'quotes are plain text, as in many TSV files'),
    new Option(
      '--backslash-escapes',
      'a backslash escapes a quote or a separator, as MySQL writes',
    ),
    new Option('--decimal <mark>', 'the decimal mark (default: found from the file)').choices([
      '.',
      ',',
    ]),
    new Option('--header-line <n>', 'the line that names the columns').argParser(integer(1)),
    new Option('--header-rows <n>', 'join this many rows into the names')
      .argParser(integer(1, 10))
      .conflicts('columns'),
    new Option('--columns <a,b,c>', 'names for a table without a header').argParser((text) =>
      text.split(',').map((name) => name.trim()),
    ),
    new Option('--keep-total', 'a last row that looks like a total is data'),
    new Option(
      '--missing <text>',
      'a cell that means "no value", such as NA; may be repeated',
    ).argParser((text, earlier: string[] = []) => [...earlier, text]),
    new Option('--skip-bad-rows', 'take the good rows (default: take none if a row is bad)'),
  ];
  return options.filter((option) => !leftOut.includes(option.attributeName() as keyof FileFlags));
}

export function readOptionsOf({ type, ...flags }: FileFlags): ReadOptions {
  return { ...flags, types: type };
}

/** The flags that were given, as a scenario's `read` has them. */
export function scenarioFieldsOf(flags: FileFlags): Record<string, unknown> | undefined {
  const fields = fileOptions('key').flatMap((option) => {
    const value = flags[option.attributeName() as keyof FileFlags];
    const isGiven = option.negate ? value === false : value !== undefined;
    return isGiven ? [[option.name(), option.negate || value]] : [];
  });
  return fields.length > 0 ? Object.fromEntries(fields) : undefined;
}

/** The words that give those flags. */
export function fileWords(flags: FileFlags): string[] {
  return Object.entries(scenarioFieldsOf(flags) ?? {}).flatMap(([name, value]) => {
    if (value === true) return [`--${name}`];
    let values = [value];
    if (name === 'missing') values = value as string[];
    if (name === 'type') values = Object.entries(value as object).map((pair) => pair.join('='));
    return values.flatMap((each) => [`--${name}`, String(each)]);
  });
}

function addType(
  text: string,
  earlier: Record<string, ColumnType> = {},
): Record<string, ColumnType> {
  const at = text.lastIndexOf('=');
  const type = COLUMN_TYPES.find(
    (name) =>
      name ===
      text
        .slice(at + 1)
        .trim()
        .toLowerCase(),
  );
  if (at < 1 || !type) {
    throw new InvalidArgumentError(`Write COLUMN=TYPE, with one of ${COLUMN_TYPES.join(', ')}.`);
  }
  return { ...earlier, [text.slice(0, at)]: type };
}
