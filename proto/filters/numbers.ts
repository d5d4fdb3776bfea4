// Arithmetic in filters. Integers are exact: a result that does not fit 64 bits is unknown, and
// never rounded. They stay plain numbers while that is exact, since bigints are slow.
import { Double, narrowInteger } from '../encoding/values.js';
import type { Operand, Result } from './expression.js';

type Binary = (left: Operand, right: Operand) => Result;

export function isInteger(value: Result): value is number | bigint {
  return typeof value === 'number' || typeof value === 'bigint';
}

/** The number in an integer or a double. */
export function numberIn(value: Result): number | bigint | undefined {
  return isInteger(value) ? value : value instanceof Double ? value.value : undefined;
}

function integer(value: bigint): Result {
  return BigInt.asIntN(64, value) === value ? narrowInteger(value) : undefined;
}

function double(value: number): Result {
  return Number.isNaN(value) ? undefined : new Double(value);
}

/** `real` also serves for small integers, where its result is cut to a whole number. */
function arithmetic(
  real: (left: number, right: number) => number,
  exact: (left: bigint, right: bigint) => bigint,
): Binary {
  return (left, right) => {
    if (typeof left === 'number' && typeof right === 'number') {
      const near = Math.trunc(real(left, right));
      if (Number.isSafeInteger(near)) return near + 0;
    }
    if (isInteger(left) && isInteger(right)) return integer(exact(BigInt(left), BigInt(right)));
    return onDoubles(real)(left, right);
  };
}

export function onDoubles(real: (left: number, right: number) => number): Binary {
  return (left, right) => {
    const [one, other] = [numberIn(left), numberIn(right)];
    // NaN to the power of 0 would be 1.
    if (Number.isNaN(Number(one))) return undefined;
    return double(real(Number(one), Number(other)));
  };
}

function dividing(divide: Binary): Binary {
  return (left, right) => (numberIn(right) === 0 ? undefined : divide(left, right));
}

function bitwise(exact: (left: bigint, right: bigint) => bigint): Binary {
  return (left, right) =>
    isInteger(left) && isInteger(right)
      ? narrowInteger(BigInt.asIntN(64, exact(BigInt(left), BigInt(right))))
      : undefined;
}

function shift(exact: (left: bigint, right: bigint) => bigint): Binary {
  const apply = bitwise(exact);
  return (left, right) =>
    typeof right === 'number' && right >= 0 && right < 64 ? apply(left, right) : undefined;
}

// biome-ignore format: one operator a line
export const NUMBER_OPERATORS = {
  '+': arithmetic((a, b) => a + b, (a, b) => a + b),
  '-': arithmetic((a, b) => a - b, (a, b) => a - b),
  '*': arithmetic((a, b) => a * b, (a, b) => a * b),
  '/': dividing(arithmetic((a, b) => a / b, (a, b) => a / b)),
  '%': dividing(arithmetic((a, b) => a % b, (a, b) => a % b)),
  '&': bitwise((a, b) => a & b),
  '|': bitwise((a, b) => a | b),
  '^': bitwise((a, b) => a ^ b),
  '<<': shift((a, b) => a << b),
  '>>': shift((a, b) => a >> b),
  '>>>': shift((a, b) => BigInt.asUintN(64, a) >> b),
};

export function negate(value: Operand): Result {
  return NUMBER_OPERATORS['-'](0, value);
}

export function absolute(value: Operand): Result {
  const number = numberIn(value);
  if (number === undefined || Number.isNaN(number)) return undefined;
  return number < 0 ? negate(value) : value;
}

/** Makes an integer of a double. */
export function rounding(round: (value: number) => number): (value: Operand) => Result {
  return (value) => {
    if (isInteger(value)) return value;
    const isReal = value instanceof Double && Number.isFinite(value.value);
    return isReal ? integer(BigInt(round(value.value))) : undefined;
  };
}

export function bitCount(value: Operand): Result {
  if (!isInteger(value)) return undefined;
  return BigInt.asUintN(64, BigInt(value)).toString(2).replaceAll('0', '').length;
}
