// Integers have 64 bits and wrap around. Integers and doubles never mix.
import { compare } from '../values/items.js';
import { type Answer, type Builder, checkCount, commonType, strict, TYPE } from './term.js';

const wrap = (value: bigint | undefined): Answer =>
  value === undefined ? undefined : BigInt.asIntN(64, value);
const bitsOf = (value: bigint): string => BigInt.asUintN(64, value).toString(2).padStart(64, '0');

/** By their codes. */
export const ARITHMETIC: Readonly<Record<number, Builder>> = {
  20: numeric(
    Infinity,
    (all) => all.reduce((a, b) => a + b),
    (all) => all.reduce((a, b) => a + b),
  ),
  21: numeric(
    Infinity,
    (all) => (all.length === 1 ? -all[0] : all.reduce((a, b) => a - b)),
    (all) => (all.length === 1 ? -all[0] : all.reduce((a, b) => a - b)),
  ),
  22: numeric(Infinity, product, (all) => all.reduce((a, b) => a * b)),
  23: numeric(
    Infinity,
    ([first, ...rest]) =>
      rest.length === 0 ? quotient(1n, first) : quotient(first, product(rest)),
    (all) => (all.length === 1 ? 1 / all[0] : all.reduce((a, b) => a / b)),
  ),
  24: ofDoubles(2, TYPE.DOUBLE, ([base, exponent]) => base ** exponent),
  25: ofDoubles(2, TYPE.DOUBLE, ([value, base]) => Math.log(value) / Math.log(base)),
  26: ofIntegers(2, 2, ([a, b]) => (b === 0n ? undefined : a % b)),
  27: numeric(
    1,
    ([a]) => (a < 0n ? -a : a),
    ([a]) => Math.abs(a),
  ),
  28: ofDoubles(1, TYPE.DOUBLE, ([a]) => Math.floor(a)),
  29: ofDoubles(1, TYPE.DOUBLE, ([a]) => Math.ceil(a)),
  30: ofDoubles(1, TYPE.INTEGER, ([a]) =>
    Math.abs(a) < 2 ** 63 ? BigInt(Math.trunc(a)) : undefined,
  ),
  31: typed<bigint>(1, 1, TYPE.INTEGER, TYPE.DOUBLE, ([a]) => Number(a)),
  32: ofIntegers(1, Infinity, (all) => all.reduce((a, b) => a & b)),
  33: ofIntegers(1, Infinity, (all) => all.reduce((a, b) => a | b)),
  34: ofIntegers(1, Infinity, (all) => all.reduce((a, b) => a ^ b)),
  35: ofIntegers(1, 1, ([a]) => ~a),
  36: ofIntegers(2, 2, ([a, by]) => a << (by & 63n)),
  37: ofIntegers(2, 2, ([a, by]) => BigInt.asUintN(64, a) >> (by & 63n)),
  38: ofIntegers(2, 2, ([a, by]) => a >> (by & 63n)),
  39: ofIntegers(1, 1, ([a]) => BigInt(bitsOf(a).replaceAll('0', '').length)),
  40: bitSearch((bits, bit) => bits.indexOf(bit)),
  41: bitSearch((bits, bit) => bits.lastIndexOf(bit)),
  50: numeric(
    Infinity,
    (all) => all.toSorted(compare)[0],
    (all) => all.reduce((a, b) => (Number.isNaN(b) ? a : Math.min(a, b))),
  ),
  51: numeric(
    Infinity,
    (all) => all.toSorted(compare).at(-1),
    (all) => all.reduce((a, b) => (Number.isNaN(b) ? a : Math.max(a, b))),
  ),
};

function product(all: bigint[]): bigint {
  return all.reduce((a, b) => BigInt.asIntN(64, a * b));
}

function quotient(a: bigint, b: bigint): bigint | undefined {
  return b === 0n ? undefined : a / b;
}

function numeric(
  most: number,
  integers: (values: bigint[]) => bigint | undefined,
  doubles: (values: number[]) => number,
): Builder {
  return (args, compile) => {
    checkCount(args, 1, most);
    const operands = args.map(compile);
    const type = commonType(operands, [TYPE.INTEGER, TYPE.DOUBLE]);
    if (type === TYPE.DOUBLE) return strict(type, operands, doubles);
    return strict<bigint>(type, operands, (values) => wrap(integers(values)));
  };
}

function typed<Operand extends bigint | number>(
  least: number,
  most: number,
  takes: number,
  gives: number,
  apply: (values: Operand[]) => Answer,
): Builder {
  return (args, compile) => {
    checkCount(args, least, most);
    const operands = args.map(compile);
    commonType(operands, [takes]);
    return strict(gives, operands, apply);
  };
}

function ofIntegers(
  least: number,
  most: number,
  apply: (values: bigint[]) => bigint | undefined,
): Builder {
  return typed<bigint>(least, most, TYPE.INTEGER, TYPE.INTEGER, (values) => wrap(apply(values)));
}

function ofDoubles(count: number, gives: number, apply: (values: number[]) => Answer): Builder {
  return typed(count, count, TYPE.DOUBLE, gives, apply);
}

/** Gives the place of a bit, where the highest is at 0. */
function bitSearch(find: (bits: string, bit: string) => number): Builder {
  return (args, compile) => {
    checkCount(args, 2);
    const operands = args.map(compile);
    commonType([operands[0]], [TYPE.INTEGER]);
    commonType([operands[1]], [TYPE.BOOLEAN]);
    return strict(TYPE.INTEGER, operands, ([value, bit]) =>
      BigInt(find(bitsOf(value as bigint), bit ? '1' : '0')),
    );
  };
}
