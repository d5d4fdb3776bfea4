// Reads the record in one row of a program's output: a bare key, a JSON object, or a table's row.

import { badInput } from '../../../../../proto/base/errors.js';
import { MAX_KEY_BYTES } from '../../../../../proto/base/limits.js';
import { type Key, SetName } from '../../../../../proto/encoding/keys.js';
import type { SortKey } from '../../../../../proto/encoding/sort-keys.js';
import { setOwn } from '../../../../../proto/encoding/values.js';
import type { Shown } from '../../../../check/history/program-history.js';
import type { Regrouper } from '../../../../systems/testing.js';
import { KEY_COLUMN, OTHER_COLUMN, unguardFormula } from '../../../../transfer/text/csv-cells.js';
import {
  isJsonObject,
  type Json,
  type JsonObject,
  jsonValue,
  parseJson,
} from '../../../../transfer/text/json-values.js';
import { canonicalInteger } from '../../../../transfer/text/numbers.js';
import { cellsOf, type Header, headerOf } from './rows.js';
import { splitSortKey } from './shown-sort-key.js';

const KEY_NAMES = ['key', KEY_COLUMN, 'id'];

export interface Reported {
  readonly key: Key;
  readonly sortKey?: SortKey;
  readonly shown?: Shown;
}

export interface ReaderOptions {
  readonly set: string;
  /** The key's field or column, if it has none of the usual names. */
  readonly key?: string;
  /** The set's sort key, if it has one. */
  readonly sortBin?: string;
  /** Whether the set has, or had, a record with this key, and with this sort key if one is given. */
  knows(key: Key, sortKey?: SortKey): boolean;
  /** Puts a line of another protocol's form into one of ours. */
  translate?(line: string): string;
  regrouper?(): Regrouper | undefined;
}

export class RowReader {
  private readonly set: string;
  private readonly keyNames: readonly string[];

  constructor(private readonly options: ReaderOptions) {
    this.set = SetName.parse(options.set).set;
    this.keyNames = options.key === undefined ? KEY_NAMES : [options.key, ...KEY_NAMES];
  }

  regrouper(): Regrouper | undefined {
    return this.options.regrouper?.();
  }

  headerOf(row: string): Header | undefined {
    return this.options.knows(row) ? undefined : headerOf(row, this.keyNames);
  }

  /** Undefined for a record of another set. Throws if the row has no key. */
  read(row: string, header: Header | undefined): Reported | undefined {
    const reported = header
      ? this.readCells(row, header)
      : this.readLine(this.options.translate?.(row) ?? row);
    const key = reported?.key;
    if (typeof key === 'string' || key instanceof Uint8Array) {
      if (Buffer.byteLength(key) > MAX_KEY_BYTES) throw badInput('A key has at most 8 KiB.');
    }
    const { sortBin, knows } = this.options;
    if (!reported || sortBin === undefined) return reported;
    const isKnown = (sortKey: SortKey): boolean => knows(reported.key, sortKey);
    return { key: reported.key, ...splitSortKey(reported.shown, sortBin, isKnown) };
  }

  private readLine(line: string): Reported | undefined {
    const text = line.trim();
    const known = this.known(line);
    if (known !== undefined) return { key: known };
    if (!/^["{[]/.test(text)) return { key: canonicalInteger(text) ?? text };
    if (text.startsWith('['))
      throw badInput('Print one key or one JSON object a line, not an array.');
    const json = parseJson(text);
    if (!isJsonObject(json) || Object.hasOwn(json, '$bytes')) return { key: keyOf(json) };
    // `shardlab scan --namespace` prints the records of other sets too.
    if (Object.hasOwn(json, 'digest') && typeof json.set === 'string' && json.set !== this.set)
      return undefined;
    const field = this.keyNames.find((name) => Object.hasOwn(json, name));
    if (field === undefined)
      throw badInput(`It has no field "${this.keyNames[0]}". Name the key's field with "key".`);
    const { [field]: key, ...others } = json;
    const shown: Shown = isJsonObject(json.bins)
      ? { form: 'nested', bins: valuesOf(json.bins) }
      : { form: 'flat', bins: valuesOf(others), keyFields: [field] };
    return { key: keyOf(key), shown };
  }

  private readCells(row: string, { columns, separator, key }: Header): Reported {
    const cells = cellsOf(row, separator);
    if (cells.length !== columns.length) {
      throw badInput(
        `It has ${cells.length} cells, and the header ${columns.length}. ` +
          'Quote each cell that holds a separator, a quote or a line break.',
      );
    }
    const bins: Shown['bins'] = {};
    for (const [index, column] of columns.entries()) {
      const other = column === OTHER_COLUMN && cells[index] ? parseJson(cells[index]) : undefined;
      if (isJsonObject(other)) Object.assign(bins, valuesOf(other));
      else if (index !== key && !Object.hasOwn(bins, column)) setOwn(bins, column, cells[index]);
    }
    const text = cells[key];
    const translated = this.options.translate?.(text) ?? text;
    const found =
      this.known(text) ??
      this.known(unguardFormula(text)) ??
      (translated === text ? undefined : this.readLine(translated)?.key);
    const bytes = (): Key | undefined =>
      text.startsWith('{"$bytes"') ? keyOf(parseJson(text)) : undefined;
    return {
      key: found ?? bytes() ?? canonicalInteger(text) ?? text,
      shown: { form: 'text', bins, keyFields: [columns[key]] },
    };
  }

  /** Plain text has no types, so it means the record that the set really has. */
  private known(text: string): Key | undefined {
    return [canonicalInteger(text.trim()), text, text.trim()].find(
      (key) => key !== undefined && this.options.knows(key),
    );
  }
}

function valuesOf(json: JsonObject): Shown['bins'] {
  return Object.fromEntries(Object.entries(json).map(([name, item]) => [name, jsonValue(item)]));
}

function keyOf(json: Json): Key {
  const value = jsonValue(json);
  if (typeof value === 'string' || typeof value === 'bigint' || value instanceof Uint8Array) {
    return value;
  }
  if (typeof value === 'number' && Number.isSafeInteger(value)) return value;
  throw badInput('A key is a string, an integer or {"$bytes":"BASE64"}.');
}
