import { Double, narrowInteger } from '../../proto/encoding/values.js';

const CANONICAL_INTEGER = /^(?:0|-?[1-9]\d{0,18})$/;
/** Every decimal of this many digits survives being a double. */
const SURE_DIGITS = 15;
/** Programs that print doubles in full use this many digits. */
const FULL_DIGITS = 17;

/** The 64-bit integer that `text` spells in canonical form: no plus, padding or leading zero. */
export function canonicalInteger(text: string): number | bigint | undefined {
  if (!CANONICAL_INTEGER.test(text)) return undefined;
  if (text.length <= SURE_DIGITS) return Number(text);
  const integer = BigInt(text);
  return BigInt.asIntN(64, integer) === integer ? narrowInteger(integer) : undefined;
}

/** Whether a double holds every digit of the decimal number `text`. */
export function fitsDouble(text: string): boolean {
  if (text.length <= SURE_DIGITS && !/e/i.test(text)) return true;
  if (!/[.e]/i.test(text)) return Number.isSafeInteger(Number(text));
  const value = Number(text);
  if (!Number.isFinite(value)) return false;
  const digits = digitsOf(text);
  return digits === digitsOf(String(value)) || digits === digitsOf(value.toPrecision(FULL_DIGITS));
}

/** A value that is stored as a double, even if it is whole. */
export function asDouble(value: number): number | Double {
  return Number.isInteger(value) ? new Double(value) : value;
}

/** The significant digits. */
function digitsOf(text: string): string {
  return /[1-9](?:\d*[1-9])?/.exec(text.replace(/e.*|\D/gi, ''))?.[0] ?? '';
}
