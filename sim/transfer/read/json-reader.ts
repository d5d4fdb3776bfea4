import { badInput } from '../../../proto/base/errors.js';
import { MAX_BIN_NAME_BYTES, MAX_KEY_BYTES } from '../../../proto/base/limits.js';
import type { Key } from '../../../proto/encoding/keys.js';
import { Digest } from '../../../proto/encoding/keys.js';
import { type Bins, Double, setOwn, type Value } from '../../../proto/encoding/values.js';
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
  shellWord,
} from '../text/read-options.js';
import { MAX_FIELDS, typeName } from './bin-types.js';
import { convertCell } from './cell-values.js';
import type { Input } from './input.js';
import { jsonRows } from './json-rows.js';
import { printedLifetime } from './lifetimes.js';
import { ListFinder, listsIn } from './list-finder.js';
import { mongoValue } from './mongo-values.js';
import { type FileRecord, printedSet, type Row, type RowReader } from './row-reader.js';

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
  /** Where the first row holds a list of objects. */
  private wrapped: string | undefined;

  constructor(
    private readonly input: Input,
    private readonly options: ReadOptions,
  ) {
    this.hasKeys = options.key !== undefined;
  }

  rows(): AsyncIterable<Row<string>[]> {
    const { format, rows } = this.options;
    return this.input.rows((part) =>
      jsonRows(part, format, rows === undefined ? undefined : new ListFinder(rows)),
    );
  }

  survey(text: string, line: number): Pick<FileRecord, 'key' | 'set'> {
    const { key, bins, set } = this.convert(text, 0, line);
    if (!isSurelyStorable(text, bins))
      checkRecord(key instanceof Digest ? key.set : 'any', key, bins);
    return { key, set };
  }

  settle(): Record<string, string> {
    const { key, types = {}, onNote } = this.options;
    const names = [...this.fields.keys()];
    if (
      this.rowCount <= this.input.paths.length &&
      this.options.rows === undefined &&
      this.wrapped !== undefined &&
      !this.keyFound &&
      !this.options.format
    ) {
      throw badInput(
        `The file is one object with a list in ${quote(this.wrapped)}. To load the list, add ` +
          `--rows ${shellWord(this.wrapped)}. To load the object as one record, add --format json.`,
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
        field.numbers = field.given === 'json' ? undefined : numbersOf(seen);
        const kinds = [...seen].map((kind) =>
          /integer|double|number/.test(kind) ? (field.numbers ?? 'integer') : kind,
        );
        if (field.numbers === 'string' && !field.given) {
          onNote?.(
            `${quote(name)} is loaded as text, since it has too many digits for a number. --type ${shellWord(`${name}=double`)} rounds it.`,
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
    const row = parseRow(text, this.options.missing);
    if (!isJsonObject(row)) throw badInput('A row must be a JSON object, as in {"name":"Ada"}.');
    const printed = printedBins(row);
    const members = printed ?? row;
    const bins: Bins = {};
    for (const name of Object.keys(members)) {
      const json = members[name];
      const field = this.field(name);
      // What `scan` printed has its exact types already.
      const value = this.value(name, json, field, printed !== undefined, line);
      if (value !== null) setOwn(bins, name, value);
      if (line !== undefined && value !== null) field.seen.add(kindOf(json, value));
    }
    if (line !== undefined && this.rowCount++ === 0) this.wrapped = listsIn(row)[0]?.[0];
    if (!printed) return { key: this.keyOf(members, bins) ?? number, bins };
    const { set, digest } = row;
    const { keepsExpiries, key = 'key' } = this.options;
    const stated = {
      ...(keepsExpiries && printedLifetime(row)),
      ...printedSet(set, this.options),
    };
    this.hasKeys = true;
    if (key.toLowerCase() !== 'key')
      return { key: this.keyOf(members, bins) ?? number, bins, ...stated };
    this.keyFound = true;
    if (row.key === null && typeof set === 'string' && typeof digest === 'string')
      return { key: new Digest(set, digest), bins, ...stated };
    return { key: asKey(jsonValue(row.key), 'key'), bins, ...stated };
  }

  private value(
    name: string,
    json: Json,
    { given, numbers }: Field,
    isPrinted: boolean,
    line?: number,
  ): Value | null {
    if (json === null) return null;
    if (typeof json === 'string' && this.options.missing?.includes(json)) return null;
    const wrappers = isPrinted || given === 'json' ? undefined : mongoValue;
    if (given !== undefined && given !== 'json') {
      const plain = json instanceof JsonNumber ? json.text : jsonValue(json, undefined, wrappers);
      if (plain === null) return null;
      const text = typeof plain === 'object' ? jsonText(plain) : String(plain);
      const mark = typeof json === 'string' ? this.options.decimal : undefined;
      return convertCell(text, given, mark, name);
    }
    if (json instanceof JsonNumber && numbers && !isPrinted)
      return numbers === 'string' ? json.text : asDouble(Number(json.text));
    return jsonValue(
      json,
      ({ text }) => {
        if (line !== undefined && !(json instanceof JsonNumber) && !this.notes.has('digits')) {
          this.notes.set(
            'digits',
            `Line ${this.input.lineName(line)}: ${quote(text)} in ${quote(name)} has too many digits for a number, ` +
              'so it is loaded as text. Written with a point, it would be rounded to a double.',
          );
        }
        return text;
      },
      wrappers,
    );
  }

  private field(name: string): Field {
    let field = this.fields.get(name);
    if (field) return field;
    const { types = {} } = this.options;
    const typed = findColumn(Object.keys(types), name);
    field = { given: typed === undefined ? undefined : types[typed], seen: new Set() };
    // Any others are typed value by value.
    if (this.fields.size < MAX_FIELDS) this.fields.set(name, field);
    return field;
  }

  private keyOf(members: JsonObject, bins: Bins): Key | undefined {
    const { key } = this.options;
    if (key === undefined) return undefined;
    const own = fieldOf(members, key);
    const name = own ?? key;
    const json = own === undefined ? nestedField(members, key) : members[own];
    if (json === undefined) throw badInput(`The row has no ${quote(key)}, which is the key.`);
    this.keyFound = true;
    let value = Object.hasOwn(bins, name) ? bins[name] : null;
    if (own === undefined) value = jsonValue(json, undefined, mongoValue);
    if (json instanceof JsonNumber && typeof value !== 'string' && !Number.isSafeInteger(value)) {
      return canonicalInteger(json.text.replace(/\.0$/, '')) ?? json.text;
    }
    // MongoDB's shell stores 7 as a double, and its export says so.
    if (value instanceof Double && Number.isSafeInteger(value.value)) return value.value || 0;
    return asKey(value === '' ? null : value, name, own !== undefined);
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

/** Python and old releases of mongoexport write NaN and the infinities bare, which JSON does not allow. */
function parseRow(text: string, missing: readonly string[] | undefined): Json {
  if (!text.includes('NaN') && !text.includes('Infinity')) return parseJson(text);
  let inString = false;
  const spelled = text.replace(/\\.|"|NaN|[-+]?Infinity/gs, (token) => {
    if (token === '"') inString = !inString;
    if (inString || token === '"' || token[0] === '\\') return token;
    return missing?.includes(token) ? 'null' : `{"$double":"${Number(token)}"}`;
  });
  return parseJson(spelled);
}

function fieldOf(object: JsonObject, wanted: string): string | undefined {
  return Object.hasOwn(object, wanted) ? wanted : findColumn(Object.keys(object), wanted);
}

/** What a path such as "user.id" leads to. */
function nestedField(row: JsonObject, path: string): Json | undefined {
  return path.split('.').reduce<Json | undefined>((json, step) => {
    if (!isJsonObject(json)) return undefined;
    const name = fieldOf(json, step);
    return name === undefined ? undefined : json[name];
  }, row);
}

function asKey(value: Value | null, name: string, isBin = false): Key {
  if (value === null) throw badInput(`The key ${quote(name)} is empty.`);
  if (typeof value === 'string' || typeof value === 'bigint' || value instanceof Uint8Array)
    return value;
  if (value instanceof Digest) return value;
  if (typeof value === 'number' && Number.isSafeInteger(value)) return value;
  const [inner] = value.constructor === Object ? Object.keys(value) : [];
  const part = inner ? ` To take a field of it, write --key ${shellWord(`${name}.${inner}`)}.` : '';
  const whole = isBin ? ` To take it all as text, add --type ${shellWord(`${name}=string`)}.` : '';
  throw badInput(`The key ${quote(name)} must be a string or an integer.${part}${whole}`);
}

/** What all the numbers of a field become, given their kinds. */
function numbersOf(seen: Set<string>): Field['numbers'] {
  if (seen.has('long number')) return 'string';
  if (seen.has('double')) return seen.has('long integer') ? 'string' : 'double';
  return seen.has('round number') ? 'string' : undefined;
}

/** Of the numbers, only an integer holds a "long integer", only a double a "round number", and neither a "long number". */
function kindOf(json: Json, value: Value): string {
  if (json instanceof JsonNumber) {
    const isText = typeof value === 'string';
    if (!fitsDouble(json.text)) return isText ? 'long number' : 'long integer';
    if (isText) return 'round number';
    return json.isInteger ? 'integer' : 'double';
  }
  return typeName(value);
}
