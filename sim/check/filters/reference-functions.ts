// What each operator and function gives for known operands, as docs/data/filters.md says.
import { RE2JS } from 're2js';
import { parseInstant } from '../../../proto/filters/instants.js';
import {
  type Answer,
  compare,
  globMatches,
  isNumber,
  type Plain,
  same,
  typeName,
  valueUnder,
} from './reference-values.js';

type Apply = (a: Plain, b: Plain) => Answer;

const fitting = (n: bigint): Answer => (n >= -(2n ** 63n) && n < 2n ** 63n ? n : undefined);
const real = (n: number): Answer => (Number.isNaN(n) ? undefined : n);

const ordering =
  (answer: (sign: number, a: Plain, b: Plain) => Answer): Apply =>
  (a, b) => {
    const sign = compare(a, b);
    return sign === undefined ? undefined : answer(sign, a, b);
  };

const arithmetic =
  (operate: (a: number, b: number) => number, divides = false): Apply =>
  (a, b) => {
    if (!isNumber(a) || !isNumber(b) || (divides && Number(b) === 0)) return undefined;
    if (typeof a === 'number' || typeof b === 'number') return real(operate(Number(a), Number(b)));
    // JavaScript's operators are the same for two bigints, which its types cannot say.
    return fitting((operate as unknown as (a: bigint, b: bigint) => bigint)(a, b));
  };

const bits =
  (operate: (a: bigint, b: bigint) => bigint, shifts = false): Apply =>
  (a, b) => {
    if (typeof a !== 'bigint' || typeof b !== 'bigint') return undefined;
    return shifts && (b < 0n || b > 63n) ? undefined : BigInt.asIntN(64, operate(a, b));
  };

const rounded =
  (round: (n: number) => number): Apply =>
  (a) => {
    if (typeof a === 'bigint') return a;
    return typeof a === 'number' && Number.isFinite(a) ? fitting(BigInt(round(a))) : undefined;
  };

const text =
  (operate: (a: string, b: string) => Answer): Apply =>
  (a, b = '') =>
    typeof a === 'string' && typeof b === 'string' ? operate(a, b) : undefined;

function equals(a: Plain, b: Plain): boolean | undefined {
  const isAlike = typeName(a) === typeName(b) && typeof a !== 'number';
  return isAlike || compare(a, b) !== undefined ? same(a, b) : undefined;
}

function has(within: Plain, item: Plain): Answer {
  if (within instanceof Map) return has([...within.keys()], item);
  return Array.isArray(within) ? within.some((other) => same(item, other)) : undefined;
}

function someWithin(values: readonly (Plain | null)[] | undefined, ends: Plain): Answer {
  if (!values || !Array.isArray(ends) || ends.length !== 2) return undefined;
  const [low, high] = ends;
  if (low === null || high === null) return false;
  return values.some((each) => {
    const [above, below] = each === null ? [] : [compare(each, low), compare(high, each)];
    return above !== undefined && below !== undefined && above >= 0 && below >= 0;
  });
}

const regexes = new Map<string, RE2JS>();

function finds(subject: string, pattern: string): boolean {
  const regex = regexes.get(pattern) ?? RE2JS.compile(pattern);
  regexes.set(pattern, regex);
  return regex.matcher(subject).find();
}

const subtract = arithmetic((a, b) => a - b);

export const REFERENCE_FUNCTIONS: Record<string, Apply> = {
  not: (a) => (typeof a === 'boolean' ? !a : undefined),
  '==': equals,
  '!=': (a, b) => (equals(a, b) === undefined ? undefined : !same(a, b)),
  '<': ordering((sign) => sign < 0),
  '<=': ordering((sign) => sign <= 0),
  '>': ordering((sign) => sign > 0),
  '>=': ordering((sign) => sign >= 0),
  min: ordering((sign, a, b) => (sign > 0 ? b : a)),
  max: ordering((sign, a, b) => (sign < 0 ? b : a)),
  in: (a, b) => has(b, a),
  contains: (a, b) => (typeof a === 'string' ? text((x, y) => x.includes(y))(a, b) : has(a, b)),
  startsWith: text((a, b) => a.startsWith(b)),
  endsWith: text((a, b) => a.endsWith(b)),
  anyItemBetween: (a, b) => someWithin(Array.isArray(a) ? a : undefined, b),
  anyKeyBetween: (a, b) => someWithin(a instanceof Map ? [...a.keys()] : undefined, b),
  anyValueBetween: (a, b) => someWithin(a instanceof Map ? [...a.values()] : undefined, b),
  lower: text((a) => a.toLowerCase()),
  upper: text((a) => a.toUpperCase()),
  '=~': text(finds),
  time: text((a) => {
    const instantMs = parseInstant(a);
    return instantMs === undefined ? undefined : BigInt(instantMs);
  }),
  glob(a, b) {
    const subject = typeof a === 'string' || typeof a === 'bigint' ? Buffer.from(String(a)) : a;
    return Buffer.isBuffer(subject) ? globMatches(Buffer.from(String(b)), subject) : undefined;
  },
  '+': arithmetic((a, b) => a + b),
  '-': subtract,
  '*': arithmetic((a, b) => a * b),
  '/': arithmetic((a, b) => a / b, true),
  '%': arithmetic((a, b) => a % b, true),
  negate: (a) => subtract(0n, a),
  abs: (a) => (!isNumber(a) ? undefined : a < 0 ? subtract(0n, a) : a),
  pow: (a, b) => (isNumber(a) && isNumber(b) ? real(Number(a) ** Number(b)) : undefined),
  floor: rounded(Math.floor),
  ceil: rounded(Math.ceil),
  toInt: rounded(Math.trunc),
  toFloat: (a) => (isNumber(a) ? Number(a) : undefined),
  '&': bits((a, b) => a & b),
  '|': bits((a, b) => a | b),
  '^': bits((a, b) => a ^ b),
  '~': (a) => (typeof a === 'bigint' ? ~a : undefined),
  '<<': bits((a, b) => a * 2n ** b, true),
  '>>': bits((a, b) => a >> b, true),
  '>>>': bits((a, b) => (a < 0n ? a + 2n ** 64n : a) / 2n ** b, true),
  bitCount(a) {
    if (typeof a !== 'bigint') return undefined;
    let count = 0n;
    for (let bit = 0n; bit < 64n; bit++) count += (a >> bit) & 1n;
    return count;
  },
  type: typeName,
  size(a) {
    const isCounted = typeof a === 'string' || typeof a === 'object';
    return isCounted ? BigInt([...a].length) : undefined;
  },
  index(a, b) {
    if (a instanceof Map) return valueUnder(a, b) ?? undefined;
    if (!Array.isArray(a) || typeof b !== 'bigint') return undefined;
    return a[Number(b < 0n ? b + BigInt(a.length) : b)] ?? undefined;
  },
};
