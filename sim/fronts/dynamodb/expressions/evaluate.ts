import {
  type AttributeValue,
  bytesOf,
  compare,
  type Item,
  isEqual,
  isSet,
  typeOf,
} from '../items/values.js';
import type { Term } from './operands.js';
import { valueAt } from './paths.js';

type Operand = AttributeValue | undefined;

/** An operand that is missing, or of another type, fails every test but "<>". */
const TESTS: Readonly<Record<string, (first: Operand, ...rest: Operand[]) => boolean>> = {
  '=': isEqual,
  '<>': (one, other) => !isEqual(one, other),
  '<': (one, other) => compare(one, other) < 0,
  '<=': (one, other) => compare(one, other) <= 0,
  '>': (one, other) => compare(one, other) > 0,
  '>=': (one, other) => compare(one, other) >= 0,
  BETWEEN: (value, low, high) => compare(value, low) >= 0 && compare(value, high) <= 0,
  IN: (value, ...choices) => choices.some((choice) => isEqual(value, choice)),
  attribute_exists: (value) => value !== undefined,
  attribute_not_exists: (value) => value === undefined,
  attribute_type: (value, type) => value !== undefined && typeOf(value) === type?.S,
  begins_with: (value, start) => placeOf(start, value) === 0,
  contains(whole, part) {
    if (!whole || !part) return false;
    const type = typeOf(whole);
    if (!isSet(type))
      return whole.L?.some((each) => isEqual(each, part)) ?? placeOf(part, whole) >= 0;
    return (whole[type] as unknown[]).includes(part[type[0] as 'S']);
  },
};

/** Whether an item meets a condition. One that does not exist is given as empty. */
export function holds({ operator = '', parts }: Term, item: Item): boolean {
  if (operator === 'and') return parts.every((part) => holds(part, item));
  if (operator === 'or') return parts.some((part) => holds(part, item));
  if (operator === 'not') return !holds(parts[0], item);
  const [first, ...rest] = parts.map((part) => operandOf(part, item));
  return TESTS[operator](first, ...rest);
}

function operandOf({ path, value, parts }: Term, item: Item): Operand {
  if (path) return valueAt(item, path);
  if (value) return value;
  const sized = operandOf(parts[0], item);
  const content = sized && (sized.S ?? bytesOf(sized) ?? sized[typeOf(sized)]);
  if (!sized || sized.N !== undefined || typeof content === 'boolean') return undefined;
  return { N: String(sized.M ? Object.keys(sized.M).length : (content as string).length) };
}

/** Where a string or binary first holds another of its type, or -1. */
function placeOf(part: Operand, whole: Operand): number {
  if (part?.S !== undefined) return whole?.S?.indexOf(part.S) ?? -1;
  if (part?.B === undefined || whole?.B === undefined) return -1;
  return Buffer.from(whole.B, 'base64').indexOf(part.B, 'base64');
}
