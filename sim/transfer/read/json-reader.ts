import { badInput } from '../../../proto/base/errors.js';
import { MAX_BIN_NAME_BYTES, MAX_KEY_BYTES } from '../../../proto/base/limits.js';
import type { Key } from '../../../proto/encoding/keys.js';
import { Digest } from '../../../proto/encoding/keys.js';
import { type Bins, Double, setOwn, Typed, type Value } from '../../../proto/encoding/values.js';
import { checkRecord } from '../../client/writes/packing.js';
import { jsonText } from '../text/json-text.js';
import {
  isJsonObject,
  type Json,
  JsonNumber,
  type JsonObject,
  jsonValue,
  parseJson,
} from '../text/json-values.js';
import { asDouble, canonicalInteger, fitsDouble } from '../text/numbers.js';
import {
  type ColumnType,
  findColumn,
  quote,
  type ReadOptions,
  requireColumn,
} from '../text/read-options.js';
import { convertCell } from './cell-values.js';
import { printedLifetime } from './lifetimes.js';
import type { FileRecord, Row, RowReader } from './row-reader.js';

const RECORD_LINE_FIELDS = [
  'key',
  'sortKey',
  'set',
  'digest',
  'partition',
  'generation',
  'ttl',
  'expiry',
  'lastUpdate',
  'bins',
];
/** Fields past this many, which only a file with data in its names has, are typed value by value. */
const MAX_FIELDS = 10_000;
/** UTF-8 bytes for one unit of a string's length. */
const MAX_CHARACTER_BYTES = 3;

interface Field {
  /** The type that the user gave. */
  given: ColumnType | undefined;
  seen: Set<string>;
  /** What all its numbers become, where they are of several kinds. */
  numbers?: 'double' | 'string';
}

/** Reads JSON objects as records: plain ones, or the lines that `scan` prints. */
export class JsonReader implements RowReader<string> {
  hasKeys: boolean;
  private readonly fields = new Map<string, Field>();
  private readonly notes = new Map<string, string>();
  private rowCount = 0;
  private keyFound = false;
  /** A field of the first row that holds a list of objects. */
  private wrapped: string | undefined;

  constructor(
    readonly rows: () => AsyncIterable<Row<string>[]>,
    private readonly options: ReadOptions,
  ) {
    this.hasKeys = options.key !== undefined;
  }

  survey(text: string, line: number): void {
    const { key, bins } = this.convert(text, 0, line);
    if (!isSurelyStorable(text, bins))
      checkRecord(key instanceof Digest ? key.set : 'any', key, bins);
  }

  settle(): Record<string, string> {
    const { key, types = {}, onNote } = this.options;
    const names = [...this.fields.keys()];
    if (
      this.rowCount === 1 &&
      this.wrapped !== undefined &&
      !this.keyFound &&
      !this.options.format
    ) {
      throw badInput(
        `The file is one object with a list in ${quote(this.wrapped)}. To load the list, pipe it in: ` +
          'jq .NAME FILE | shardlab load SET -. To load the object as one record, add --format json.',
      );
    }
    if (names.length > 0) {
      if (key !== undefined && !this.keyFound) requireColumn(names, key, '--key');
      for (const name of Object.keys(types)) requireColumn(names, name, '--type');
    }
    for (const note of this.notes.values()) onNote?.(note);
    return Object.fromEntries(
      [...this.fields].map(([name, field]) => {
        const { seen } = field;
        field.numbers = numbersOf(seen);
        const kinds = [...seen].map((kind) =>
          /integer|double|number/.test(kind) ? (field.numbers ?? 'integer') : kind,
        );
        if (field.numbers === 'string' && !field.given) {
          onNote?.(
            `${quote(name)} is loaded as text, since it has too many digits for a number. --type ${name}=double rounds it.`,
          );
        }
        return [name, field.given ?? ([...new Set(kinds)].join(' or ') || 'null')];
      }),
    );
  }

  record(text: string, number: number): FileRecord {
    return this.convert(text, number);
  }

  /** `line` is given in the first pass, which also takes note of what it sees. */
  private convert(text: string, number: number, line?: number): FileRecord {
    const row = parseJson(text);
    if (!isJsonObject(row)) throw badInput('A row must be a JSON object, as in {"name":"Ada"}.');
    const printed = printedBins(row);
    const members = printed ?? row;
    const bins: Bins = {};
    for (const name of Object.keys(members)) {
      const json = members[name];
      const field = this.field(name);
      // What `scan` printed has its exact types already.
      const value = this.value(name, json, field, printed ? undefined : field.numbers, line);
      if (value !== null) setOwn(bins, name, value);
      if (line !== undefined && json !== null) field.seen.add(kindOf(json, value));
    }
    if (line !== undefined && this.rowCount++ === 0) {
      this.wrapped = Object.keys(row).find((name) => isListOfObjects(row[name]));
    }
    if (!printed) return { key: this.keyOf(members, bins) ?? number, bins };
    const lifetime = this.options.keepsExpiries ? printedLifetime(row) : {};
    this.hasKeys = true;
    const { key = 'key' } = this.options;
    if (key.toLowerCase() !== 'key')
      return { key: this.keyOf(members, bins) ?? number, bins, ...lifetime };
    this.keyFound = true;
    const { set, digest } = row;
    if (row.key === null && typeof set === 'string' && typeof digest === 'string')
      return { key: new Digest(set, digest), bins, ...lifetime };
    return { key: asKey(jsonValue(row.key), 'key'), bins, ...lifetime };
  }

  private value(
    name: string,
    json: Json,
    { given }: Field,
    numbers: Field['numbers'],
    line?: number,
  ): Value | null {
    if (json === null) return null;
    if (typeof json === 'string' && this.options.missing?.includes(json)) return null;
    if (given !== undefined && given !== 'json') {
      const text =
        json instanceof JsonNumber
          ? json.text
          : typeof json === 'string'
            ? json
            : jsonText(jsonValue(json));
      return convertCell(
        text,
        given,
        json instanceof JsonNumber ? undefined : this.options.decimal,
        name,
      );
    }
    if (json instanceof JsonNumber && numbers)
      return numbers === 'string' ? json.text : asDouble(Number(json.text));
    return jsonValue(json, ({ text }) => {
      if (line !== undefined && !(json instanceof JsonNumber) && !this.notes.has('digits')) {
        this.notes.set(
          'digits',
          `Line ${line}: ${quote(text)} in ${quote(name)} has too many digits for a number, ` +
            'so it is loaded as text. Written with a point, it would be rounded to a double.',
        );
      }
      return text;
    });
  }

  private field(name: string): Field {
    let field = this.fields.get(name);
    if (field) return field;
    const { types = {} } = this.options;
    const typed = findColumn(Object.keys(types), name);
    field = { given: typed === undefined ? undefined : types[typed], seen: new Set() };
    if (this.fields.size < MAX_FIELDS) this.fields.set(name, field);
    return field;
  }

  private keyOf(members: JsonObject, bins: Bins): Key | undefined {
    const { key } = this.options;
    if (key === undefined) return undefined;
    const name = Object.hasOwn(members, key) ? key : findColumn(Object.keys(members), key);
    if (name === undefined) throw badInput(`The row has no ${quote(key)}, which is the key.`);
    this.keyFound = true;
    const json = members[name];
    const value = Object.hasOwn(bins, name) ? bins[name] : null;
    if (json instanceof JsonNumber && typeof value !== 'string' && !Number.isSafeInteger(value)) {
      return canonicalInteger(json.text.replace(/\.0$/, '')) ?? json.text;
    }
    return asKey(value === '' ? null : value, name);
  }
}

/** Packing is a third of the first pass, and a short, flat row without escapes cannot fail it. */
function isSurelyStorable(text: string, bins: Bins): boolean {
  if (text.length * MAX_CHARACTER_BYTES > MAX_KEY_BYTES || text.includes('\\u')) return false;
  return Object.keys(bins).every((name) => {
    const isFlat = typeof bins[name] !== 'object' || bins[name] instanceof Double;
    return isFlat && name !== '' && name.length * MAX_CHARACTER_BYTES <= MAX_BIN_NAME_BYTES;
  });
}

/** The bins of a row that `get` or `scan` printed. */
function printedBins(row: JsonObject): JsonObject | undefined {
  const { bins } = row;
  if (!isJsonObject(bins) || !('key' in row)) return undefined;
  return Object.keys(row).every((name) => RECORD_LINE_FIELDS.includes(name)) ? bins : undefined;
}

function isListOfObjects(json: Json): boolean {
  return Array.isArray(json) && json.length > 0 && json.every(isJsonObject);
}

function asKey(value: Value | null, name: string): Key {
  if (value === null) throw badInput(`The key ${quote(name)} is empty.`);
  if (typeof value === 'string' || typeof value === 'bigint' || value instanceof Uint8Array)
    return value;
  if (value instanceof Digest) return value;
  if (typeof value === 'number' && Number.isSafeInteger(value)) return value;
  throw badInput(`The key ${quote(name)} must be a string or an integer.`);
}

/** What all the numbers of a field become, given their kinds. */
function numbersOf(seen: Set<string>): Field['numbers'] {
  if (seen.has('long number')) return 'string';
  if (seen.has('double')) return seen.has('long integer') ? 'string' : 'double';
  return seen.has('round number') ? 'string' : undefined;
}

/** Of the numbers, only an integer holds a "long integer", only a double a "round number", and neither a "long number". */
function kindOf(json: Json, value: Value | null): string {
  if (json instanceof JsonNumber) {
    const isText = typeof value === 'string';
    if (!fitsDouble(json.text)) return isText ? 'long number' : 'long integer';
    if (isText) return 'round number';
    return json.isInteger ? 'integer' : 'double';
  }
  if (typeof json !== 'object') return typeof json;
  if (value instanceof Typed) return value.type;
  if (value instanceof Uint8Array) return 'bytes';
  if (typeof value === 'number' || value instanceof Double) return 'double';
  return Array.isArray(value) ? 'list' : 'map';
}
