// INCRBYFLOAT adds in C's long double, whose 64 bits of precision (on x86) make 0.1 + 0.2 print as
// 0.3. Here such a number is an integer count of 2^-SCALE, which is far below what is printed.
import { RedisError } from '../../wire/words.js';

const PRECISION = 64;
const SCALE = 256n;
const DECIMALS = 17;
const LIMIT = 1n << (16_384n + SCALE);
const MAX_TEXT_BYTES = 5119;
/** Past this power of ten, no digits that fit in the text bring a number back into range. */
const MAX_POWER = 10_100;

/** Undefined for an infinity. */
export function longDoubleOf(
  word: Buffer,
  refusal = 'value is not a valid float',
): bigint | undefined {
  const text = word.length > MAX_TEXT_BYTES ? '' : word.toString('latin1');
  if (/^[-+]?inf(inity)?$/i.test(text)) return undefined;
  const [, sign, whole, fraction = '', exponent = 0] =
    /^([-+]?)(?=\.?\d)(\d*)(?:\.(\d*))?(?:e([-+]?\d+))?$/i.exec(text) ?? [];
  const power = Number(exponent) - fraction.length;
  if (whole !== undefined && Math.abs(power) <= MAX_POWER) {
    const digits = BigInt(whole + fraction) << SCALE;
    const factor = 10n ** BigInt(Math.abs(power));
    const size = rounded(power < 0 ? digits / factor : digits * factor);
    if (size < LIMIT) return sign === '-' ? -size : size;
  }
  throw new RedisError(`ERR ${refusal}`);
}

/** As "%.17Lf" prints the sum, without zeros at the end. */
export function sumText(one: bigint | undefined, other: bigint | undefined): Buffer {
  const sum = one === undefined || other === undefined ? LIMIT : one + other;
  const size = rounded(sum < 0 ? -sum : sum);
  if (size >= LIMIT) throw new RedisError('ERR increment would produce NaN or Infinity');
  const units = shiftedToEven(size * 10n ** BigInt(DECIMALS), SCALE);
  const digits = String(units).padStart(DECIMALS + 1, '0');
  const fraction = `.${digits.slice(-DECIMALS)}`.replace(/\.?0*$/, '');
  return Buffer.from(`${sum < 0 && units > 0 ? '-' : ''}${digits.slice(0, -DECIMALS)}${fraction}`);
}

function rounded(size: bigint): bigint {
  const surplus = BigInt(size.toString(2).length - PRECISION);
  return surplus > 0 ? shiftedToEven(size, surplus) << surplus : size;
}

function shiftedToEven(size: bigint, bits: bigint): bigint {
  const isOdd = (size >> bits) & 1n;
  return (size + (1n << (bits - 1n)) - 1n + isOdd) >> bits;
}
