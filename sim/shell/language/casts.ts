// aql's typed values: CAST('7' AS INT), INT('7') and 'JSON[1,2]'.

import { badInput } from '../../../proto/base/errors.js';
import { Typed, type Value } from '../../../proto/encoding/values.js';
import {
  isJsonObject,
  jsonValue,
  nearestDouble,
  parseJson,
} from '../../transfer/text/json-values.js';
import { asDouble, canonicalInteger } from '../../transfer/text/numbers.js';
import { quote } from '../../transfer/text/read-options.js';

/** A value's text, and how it stands in the statement, with any quotes. */
export interface Written {
  readonly text: string;
  readonly source: string;
}

type Cast = (text: string) => Value | null;

const json: Cast = (text) => jsonValue(parseJson(text), nearestDouble);

const integer: Cast = (text) =>
  canonicalInteger(text.replace(/^\+/, '')) ??
  refuse(text, 'a 64-bit integer in decimal, with no leading zero');

const double: Cast = (text) =>
  /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i.test(text) && Number.isFinite(Number(text))
    ? asDouble(Number(text))
    : refuse(text, 'a double');

const CASTS: Record<string, Cast> = {
  INT: integer,
  DECIMAL: integer,
  NUMERIC: integer,
  FLOAT: double,
  REAL: double,
  STRING: String,
  CHAR: String,
  TEXT: String,
  VARCHAR: String,
  JSON: json,
  LIST: (text) => (Array.isArray(parseJson(text)) ? json(text) : refuse(text, 'a list')),
  MAP: (text) => (isJsonObject(parseJson(text)) ? json(text) : refuse(text, 'a map')),
  BOOL: (text) => (/^(true|false)$/i.test(text) ? /^t/i.test(text) : refuse(text, 'true or false')),
  GEOJSON: (text) => {
    const parsed = parseJson(text);
    const isShape = isJsonObject(parsed) && parsed.type && (parsed.coordinates ?? parsed.geometry);
    return isShape
      ? new Typed('geojson', text)
      : refuse(text, 'GeoJSON, with a type and coordinates');
  },
};

const OF_JSON = /^(?:json|list|map|geojson)$/i;

export function isTypeName(word: string): boolean {
  return Object.hasOwn(CASTS, word.toUpperCase());
}

export function cast(written: Written, type: string): Value | null {
  return CASTS[type.toUpperCase()](OF_JSON.test(type) ? jsonIn(written) : written.text);
}

/** What a whole value in quotes stands for. */
export function quotedValue(written: Written): Value | null {
  const { text } = written;
  return /^JSON\s*[[{]/.test(text) ? json(jsonIn(written).slice('JSON'.length)) : text;
}

/** Between single quotes the backslashes are JSON's own, as in aql. Read twice, "C:\\temp" would hold a tab. */
function jsonIn({ text, source }: Written): string {
  if (source[0] !== "'") return text;
  return source.slice(1, -1).replace(/\\.|''/gs, (pair) => (pair[1] === "'" ? "'" : pair));
}

function refuse(text: string, wanted: string): never {
  throw badInput(`${quote(text)} is not ${wanted}.`);
}
