// Chooses a file's reader. Other databases' formats come from the fronts that stand for them.

import { readdir } from 'node:fs/promises';
import { badInput } from '../../../proto/base/errors.js';
import type { SetName } from '../../../proto/encoding/keys.js';
import type { Catalog } from '../../../proto/model/catalog.js';
import type { Table } from '../../../proto/model/set-definitions.js';
import type { PutCheck } from '../../client/writes/put-check.js';
import { FILE_FORMATS, quote, type ReadOptions } from '../text/read-options.js';
import type { Input } from './input.js';
import { JsonReader } from './json-reader.js';
import type { RowReader } from './row-reader.js';
import type { Sorting } from './shared-keys.js';
import { findLayout } from './table-layout.js';
import { TableReader } from './table-reader.js';

/** The set that records are read for. */
export interface Destination {
  readonly name: SetName;
  /** If it has a sort key or an index. */
  readonly table?: Table;
  /** Why it would refuse a record. */
  readonly check?: PutCheck;
  readonly catalog?: Catalog;
  /** For a set that is yet to be made, and so has no `table`. */
  readonly sorting?: Sorting;
}

export interface FileFormat {
  /** What follows --format. */
  readonly name: string;
  /** Such as "a DynamoDB export". */
  readonly title: string;
  /** Its files name each record's set, so that `restore` takes them. */
  readonly isBackup?: true;
  /** Whether the names of a file, or of all in a folder, choose it. */
  isNamed(paths: readonly string[]): boolean;
  /** What its text plainly begins with. That chooses nothing, and only has the flag named. */
  readonly start: RegExp;
  reader(input: Input, options: ReadOptions, into?: Destination): Promise<RowReader<unknown>>;
}

const formats = new Map<string, FileFormat>();

export function addFileFormat(format: FileFormat): void {
  formats.set(format.name, format);
}

export function formatNames(): string[] {
  return [...FILE_FORMATS, ...formats.keys()];
}

/** The front's format that the flag chooses, or else the names of the file or of those in the folder. */
export async function formatAt(path: string, flag?: string): Promise<FileFormat | undefined> {
  if (flag !== undefined) return formats.get(flag);
  return formatNamedBy([path, ...(await readdir(path, { recursive: true }).catch(() => []))]);
}

function formatNamedBy(paths: readonly string[]): FileFormat | undefined {
  return [...formats.values()].find((format) => format.isNamed(paths));
}

export async function readerFor(
  input: Input,
  options: ReadOptions,
  into?: Destination,
): Promise<RowReader<unknown>> {
  const { format = formatNamedBy([...input.paths, ...input.others])?.name, rows } = options;
  if (format !== undefined && !formatNames().includes(format))
    throw badInput(`There is no format ${quote(format)}. Choose from ${formatNames().join(', ')}.`);
  const named = input.isFolder ? input.valueInFolderName() : undefined;
  if (named) options.onNote?.(`A value in a folder's name, as in ${quote(named)}, makes no bin.`);
  const added = formats.get(format ?? '');
  if (added) return added.reader(input, options, into);
  const sample = await input.sample();
  if (!sample) throw badInput(`${input.name} is empty.`);
  const meant = [...formats.values()].find(({ start }) => start.test(sample.text));
  const looksJson =
    rows !== undefined ||
    /^\s*(\{|\[\s*([{[\]"\d]|$))/.test(sample.text) ||
    /^\.(nd)?jsonl?$/.test(input.extension);
  if (meant && format === undefined) {
    throw badInput(
      `${input.name} looks like ${meant.title}. Add --format ${meant.name}, or to read it as it is written, --format ${looksJson ? 'json' : 'csv'}.`,
    );
  }
  const isTable = format === 'csv' || format === 'tsv' || (format === undefined && !looksJson);
  if (!isTable) return new JsonReader(input, options);
  return new TableReader(input, findLayout(sample, options, input.extension), options);
}
