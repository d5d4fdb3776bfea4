// JSON to values. json-text.ts goes the other way.

import { parse } from 'lossless-json';
import { badInput } from '../../../proto/base/errors.js';
import { MAX_NESTING } from '../../../proto/base/limits.js';
import { Digest } from '../../../proto/encoding/keys.js';
import { tooDeep } from '../../../proto/encoding/packer.js';
import { VALUE_TYPES } from '../../../proto/encoding/typed-values.js';
import { type Bins, setOwn, Typed, type Value } from '../../../proto/encoding/values.js';
import { asDouble, canonicalInteger, fitsDouble, isDigits } from './numbers.js';
import { quote } from './read-options.js';

/** A number as it was written. */
export class JsonNumber {
  constructor(readonly text: string) {}

  get isInteger(): boolean {
    return isDigits(this.text);
  }

  /** The number, unless it is too long for a 64-bit integer, or beyond a double's range. */
  exact(): Value | undefined {
    if (this.isInteger) return this.text === '-0' ? 0 : canonicalInteger(this.text);
    return fitsDouble(this.text) ? asDouble(Number(this.text)) : undefined;
  }
}

export type Json = null | boolean | string | JsonNumber | Json[] | JsonObject;
export type JsonObject = { [name: string]: Json };
/** Decides what becomes of a number that has too many digits. */
export type Inexact = (number: JsonNumber) => Value;

/** An object with one of these as its only name spells a value that JSON lacks. */
export const SPELLINGS: readonly string[] = [
  'bytes',
  'double',
  'map',
  ...Object.keys(VALUE_TYPES),
].map((type) => `$${type}`);

export function parseJson(text: string): Json {
  try {
    return parse(text, null, {
      parseNumber: (digits) => new JsonNumber(digits),
      onDuplicateKey: ({ key }) => {
        throw new SyntaxError(`The name ${quote(key)} has two values`);
      },
    }) as Json;
  } catch (error) {
    // The parser recurses, so only nesting far past the limit overflows the stack.
    if (error instanceof RangeError) throw tooDeep();
    throw badInput(`This is not valid JSON: ${(error as Error).message.slice(0, 200)}.`);
  }
}

export function isJsonObject(json: Json | undefined): json is JsonObject {
  return (
    typeof json === 'object' &&
    json !== null &&
    !Array.isArray(json) &&
    !(json instanceof JsonNumber)
  );
}

/** Reads bins typed as a JSON object. A long decimal becomes the nearest double. */
export function parseBins(text: string): Bins {
  const json = parseJson(text);
  if (!isJsonObject(json))
    throw badInput(`Give the bins as a JSON object, as in '{"name":"Ada"}'.`);
  const bins: Bins = {};
  for (const [name, item] of Object.entries(json)) {
    const value = jsonValue(item, nearestDouble);
    if (value !== null) setOwn(bins, name, value);
  }
  return bins;
}

/** Gives the value of an object that spells one in another program's way, or else undefined. */
export type Wrappers = (json: JsonObject) => Value | null | undefined;

/** The value that `json` spells. By default a number with too many digits stays text. */
export function jsonValue(
  json: Json,
  inexact: Inexact = ({ text }) => text,
  wrappers?: Wrappers,
  depth = 0,
): Value | null {
  if (typeof json !== 'object' || json === null) return json;
  if (json instanceof JsonNumber) return json.exact() ?? inexact(json);
  const inner = (item: Json): Value | null => {
    if (depth >= MAX_NESTING) throw tooDeep();
    return jsonValue(item, inexact, wrappers, depth + 1);
  };
  if (Array.isArray(json)) return json.map(inner);
  const names = Object.keys(json);
  if (names.length === 1 && SPELLINGS.includes(names[0]))
    return spelled(names[0], json[names[0]], inner);
  const wrapped = names[0]?.[0] === '$' ? wrappers?.(json) : undefined;
  if (wrapped !== undefined) return wrapped;
  const object: Record<string, Value | null> = {};
  for (const name of names) setOwn(object, name, inner(json[name]));
  return object;
}

function spelled(name: string, body: Json, inner: (item: Json) => Value | null): Value {
  if (name === '$bytes') {
    const bytes = Buffer.from(typeof body === 'string' ? body : '', 'base64');
    if (bytes.toString('base64') === body) return bytes;
    throw badInput('"$bytes" takes padded base64, as in {"$bytes":"aGk="}.');
  }
  if (name === '$double') {
    if (body === 'NaN' || body === 'Infinity' || body === '-Infinity') return Number(body);
    throw badInput('"$double" takes "NaN", "Infinity" or "-Infinity".');
  }
  if (name === '$digest' && typeof body === 'string') return Digest.parse(body);
  if (name !== '$map') return new Typed(name.slice(1), inner(body) as Value);
  if (!Array.isArray(body) || !body.every(isPair)) {
    throw badInput('"$map" takes a list of pairs, as in {"$map":[[1,"one"]]}.');
  }
  return new Map(body.map(([key, item]) => [inner(key) as Value, inner(item)]));
}

function isPair(json: Json): json is [Json, Json] {
  return Array.isArray(json) && json.length === 2;
}

export function nearestDouble({ text, isInteger }: JsonNumber): Value {
  if (!isInteger && Number.isFinite(Number(text))) return asDouble(Number(text));
  const type = isInteger ? '64-bit integer' : 'double';
  throw badInput(
    `${text.slice(0, 60)} does not fit a ${type}. Put it in quotes to store it as a string.`,
  );
}
