// DynamoDB's numbers are decimal text. Here each has one spelling: no exponent, and no spare zero.

import Big from 'big.js';
import { invalid, TwiceWorded } from '../wire/errors.js';
import { MAX_DIGITS, MAX_EXPONENT, MIN_EXPONENT } from '../wire/limits.js';

const PLAIN_INTEGER = /^(0|-?[1-9]\d{0,37})$/;
/** Far more than zeros around 38 digits can need, and few enough to read at once. */
const MAX_TEXT = 4096;
const NOT_NUMERIC = 'The parameter cannot be converted to a numeric value';

export function checkNumber(text: string): string {
  if (PLAIN_INTEGER.test(text)) return text;
  if (text === '') throw new TwiceWorded(`${NOT_NUMERIC}: `, NOT_NUMERIC);
  if (text.length > MAX_TEXT) throw tooPrecise();
  const unreadable = (): Error => invalid(`${NOT_NUMERIC}: ${text}`);
  let number: Big;
  try {
    number = new Big(text.replace(/^\+(?!-)/, ''));
  } catch {
    throw unreadable();
  }
  const exponent = BigInt(text.split(/e/i)[1] ?? 0);
  if (BigInt.asIntN(64, exponent) !== exponent) throw unreadable();
  // Zero has no magnitude but that of its exponent.
  if (number.eq(0)) checkMagnitude(Number(exponent));
  return spelled(number);
}

export function sum(one: string, other: string, sign: '+' | '-' = '+'): string {
  return spelled(new Big(one)[sign === '+' ? 'plus' : 'minus'](other));
}

export function compareNumbers(one: string, other: string): number {
  return Math.sign(Number(one) - Number(other)) || new Big(one).cmp(other);
}

/** Digits are stored in pairs, counted from the point, beside an exponent and any minus. */
export function numberBytes(text: string): number {
  if (text === '0') return 1;
  const point = text.includes('.') ? text.indexOf('.') : text.length;
  let [first, last] = [0, text.length - 1];
  while (text[first] < '1') first++;
  while (text[last] < '1') last--;
  const pairOf = (at: number): number => (at < point ? point - at - 1 : point - at) >> 1;
  return 2 + pairOf(first) - pairOf(last) + (text[0] === '-' ? 1 : 0);
}

function spelled(number: Big): string {
  checkMagnitude(number.e);
  if (number.c.length > MAX_DIGITS) throw tooPrecise();
  return number.toFixed();
}

function checkMagnitude(exponent: number): void {
  if (exponent > MAX_EXPONENT) {
    throw invalid(
      'Number overflow. Attempting to store a number with magnitude larger than supported range',
    );
  }
  if (exponent < MIN_EXPONENT) {
    throw invalid(
      'Number underflow. Attempting to store a number with magnitude smaller than supported range',
    );
  }
}

function tooPrecise(): Error {
  return invalid(`Attempting to store more than ${MAX_DIGITS} significant digits in a Number`);
}
