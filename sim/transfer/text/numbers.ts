import { Double, narrowInteger } from '../../../proto/encoding/values.js';

const CANONICAL_INTEGER = /^(?:0|-?[1-9]\d{0,18})$/;
/** Every decimal of this many digits survives being a double. */
const SURE_DIGITS = 15;

/** The 64-bit integer that `text` spells in canonical form: no plus, padding or leading zero. */
export function canonicalInteger(text: string): number | bigint | undefined {
  if (!CANONICAL_INTEGER.test(text)) return undefined;
  if (text.length <= SURE_DIGITS) return Number(text);
  const integer = BigInt(text);
  return BigInt.asIntN(64, integer) === integer ? narrowInteger(integer) : undefined;
}

/**
 * Whether the decimal number `text` is an ordinary double. One with a point or an exponent is a
 * measure, and is rounded. A string of digits may be an id, so it must be what a double prints as.
 */
export function fitsDouble(text: string): boolean {
  if (text.length <= SURE_DIGITS && !/e/i.test(text)) return true;
  const value = Number(text);
  if (!Number.isFinite(value)) return false;
  // Data-frame libraries write ids as 7.0.
  const whole = text.replace(/\.0$/, '');
  if (!isDigits(whole)) return value !== 0 || !/^[^e]*[1-9]/i.test(text);
  return BigInt(value) === BigInt(whole) || String(value) === whole;
}

/** Whether the number `text` has no point and no exponent. */
export function isDigits(text: string): boolean {
  return !/[.e]/i.test(text);
}

/** A value that is stored as a double, even if it is whole. */
export function asDouble(value: number): number | Double {
  return Number.isInteger(value) ? new Double(value) : value;
}
