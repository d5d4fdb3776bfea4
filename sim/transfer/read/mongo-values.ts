// MongoDB's Extended JSON, which mongoexport writes: canonical, relaxed, and version 1. The wrappers
// that have no counterpart here, such as $timestamp and $regularExpression, stay the maps that they are.
import { badInput } from '../../../proto/base/errors.js';
import { exactNumber, isDecimal } from '../../../proto/encoding/decimals.js';
import { Typed, type Value } from '../../../proto/encoding/values.js';
import { parseInstant } from '../../../proto/filters/instants.js';
import { isJsonObject, type Json, JsonNumber, type Wrappers } from '../text/json-values.js';
import { asDouble, canonicalInteger } from '../text/numbers.js';

const DECIMAL = /^-?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d{1,4})?$/i;
const NOT_FINITE = /^(?:NaN|[-+]?Infinity)$/;
const INSTANT = /^\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d(?:\.\d+)?(?:Z|[-+]\d\d:?\d\d)$/;

/** Gives undefined for a body that is not what the wrapper `takes`. */
interface Wrapper {
  readonly takes: string;
  read(body: Json): Value | null | undefined;
}

function ofText(takes: string, read: (text: string) => Value | undefined): Wrapper {
  return {
    takes,
    read(body) {
      if (body instanceof JsonNumber) return read(body.text);
      return typeof body === 'string' ? read(body) : undefined;
    },
  };
}

function double(text: string): Value | undefined {
  return DECIMAL.test(text) || NOT_FINITE.test(text) ? asDouble(Number(text)) : undefined;
}

/** One whose exponent is too large for a decimal of ours stays text. */
function decimal(text: string): Value {
  const exact = exactNumber(text);
  return exact instanceof Typed && !isDecimal(exact) ? text : exact;
}

const INTEGER = ofText('a 64-bit integer', canonicalInteger);
const BASE64 = ofText('padded base64', (text) => {
  const bytes = Buffer.from(text, 'base64');
  return bytes.toString('base64') === text ? bytes : undefined;
});
const MILLISECONDS = ofText('', (text) =>
  INSTANT.test(text) ? parseInstant(text) : canonicalInteger(text),
);

const WRAPPERS: Readonly<Record<string, Wrapper>> = {
  $oid: ofText('hex digits', (text) => (/^[\da-f]+$/i.test(text) ? text.toLowerCase() : undefined)),
  $symbol: ofText('a string', String),
  $numberInt: INTEGER,
  $numberLong: INTEGER,
  $numberDouble: ofText('a number', double),
  $numberDecimal: ofText('a number', (text) => (DECIMAL.test(text) ? decimal(text) : double(text))),
  $date: {
    takes: 'a time with its zone, as in "2026-01-31T09:30:00Z", or milliseconds',
    read: (body) => MILLISECONDS.read(isJsonObject(body) ? body.$numberLong : body),
  },
  $binary: { ...BASE64, read: (body) => BASE64.read(isJsonObject(body) ? body.base64 : body) },
  $uuid: ofText('32 hex digits', (text) => {
    const digits = text.replaceAll('-', '');
    return /^[\da-f]{32}$/i.test(digits) ? Buffer.from(digits, 'hex') : undefined;
  }),
  $undefined: { takes: 'true', read: (body) => (body === true ? null : undefined) },
};

export const mongoValue: Wrappers = (json) => {
  // Version 1 gives a binary's subtype beside it.
  const names = Object.keys(json).filter((name) => name !== '$type' || !('$binary' in json));
  const [name] = names;
  if (names.length !== 1 || !Object.hasOwn(WRAPPERS, name)) return undefined;
  const value = WRAPPERS[name].read(json[name]);
  if (value !== undefined) return value;
  throw badInput(
    `MongoDB's "${name}" takes ${WRAPPERS[name].takes}. To keep a field as it is written, add --type FIELD=json.`,
  );
};
