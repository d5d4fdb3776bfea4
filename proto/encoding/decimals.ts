// Numbers that neither a 64-bit integer nor a double can hold are stored as their decimal text.
// A double stands for the shortest text that reads as it, so 0.1 is a double.
import Big from 'big.js';
import { Double, narrowInteger, Typed } from './values.js';

/** One spelling for each: no exponent, and no spare zero. Its length keeps it within a double's range. */
const DECIMAL = /^-?(0|[1-9]\d{0,199})(\.\d{0,199}[1-9])?$/;

export function isDecimal(value: unknown): value is Typed & { value: string } {
  if (!(value instanceof Typed) || value.type !== 'decimal') return false;
  return typeof value.value === 'string' && DECIMAL.test(value.value);
}

/** The plainest value that is exactly this number. `text` must be one that big.js reads. */
export function exactNumber(text: string): number | bigint | Typed {
  const near = Number(text);
  if (String(near) === text && Math.abs(near) <= Number.MAX_SAFE_INTEGER) return near;
  const exact = new Big(text);
  if (exact.e < 19 && exact.c.length <= exact.e + 1) {
    const integer = BigInt(exact.toFixed());
    if (BigInt.asIntN(64, integer) === integer) return narrowInteger(integer);
  }
  const isDouble = Number.isFinite(near) && exact.eq(decimalText(near));
  return isDouble ? near : new Typed('decimal', exact.toFixed());
}

/** Of a finite number, in its one spelling. */
export function decimalText(number: number | bigint | Double): string {
  const plain = number instanceof Double ? number.value : number;
  if (typeof plain === 'bigint' || Number.isSafeInteger(plain)) return String(plain);
  // A double that equals a 64-bit integer is that integer, as it is in a sort key.
  const isInteger = Number.isInteger(plain) && plain >= -(2 ** 63) && plain < 2 ** 63;
  return isInteger ? String(BigInt(plain)) : new Big(String(plain)).toFixed();
}
