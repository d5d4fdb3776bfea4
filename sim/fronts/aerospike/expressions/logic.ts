// Comparisons, and logic with three values: true, false and unknown.
import { regexTest } from '../../../../proto/filters/patterns.js';
import { type Content, compare, type Item, List, Mapping, ORDER } from '../values/items.js';
import { badRequest, unsupported } from '../wire/results.js';
import {
  type Answer,
  type Builder,
  checkCount,
  commonType,
  integerArgument,
  nameArgument,
  strict,
  TYPE,
} from './term.js';

const REGEX = { EXTENDED: 1, ANY_CASE: 2, BY_LINE: 8 } as const;

/** By their codes. */
export const LOGIC: Readonly<Record<number, Builder>> = {
  0: () => ({ type: TYPE.ANY, evaluate: () => undefined }),
  1: comparison((difference) => difference === 0),
  2: comparison((difference) => difference !== 0),
  3: comparison((difference) => difference > 0),
  4: comparison((difference) => difference >= 0),
  5: comparison((difference) => difference < 0),
  6: comparison((difference) => difference <= 0),
  7(args, compile) {
    checkCount(args, 3);
    const test = regexTest(re2Pattern(nameArgument(args[1]), Number(integerArgument(args[0]))));
    const operands = [compile(args[2])];
    commonType(operands, [TYPE.TEXT]);
    return strict<Content>(TYPE.BOOLEAN, operands, ([{ bytes }]) => test(bytes.toString()));
  },
  8() {
    throw unsupported('geo comparisons');
  },
  16: connective(Infinity, (values) => (values.includes(false) ? false : known(values, true))),
  17: connective(Infinity, (values) => (values.includes(true) ? true : known(values, false))),
  18: connective(1, (values) => known(values, !values[0])),
  19: connective(Infinity, (values) => {
    const untilUnknown = values.slice(0, [...values, undefined].indexOf(undefined));
    const count = untilUnknown.filter((value) => value === true).length;
    return count > 1 ? false : known(values, count === 1);
  }),
  123(args, compile) {
    if (args.length % 2 === 0) throw badRequest('A condition lacks its default.');
    const terms = args.map(compile);
    const tests = terms.filter((_, i) => i % 2 === 0 && i + 1 < terms.length);
    const choices = terms.filter((term) => !tests.includes(term));
    commonType(tests, [TYPE.BOOLEAN]);
    return {
      type: commonType(choices),
      evaluate(subject) {
        for (const [i, test] of tests.entries()) {
          const holds = test.evaluate(subject);
          if (holds !== false) return holds && choices[i].evaluate(subject);
        }
        return choices[tests.length].evaluate(subject);
      },
    };
  },
};

function comparison(holds: (difference: number) => boolean): Builder {
  return (args, compile) => {
    checkCount(args, 2);
    const operands = args.map(compile);
    commonType(operands);
    return strict(TYPE.BOOLEAN, operands, ([one, other]) => {
      if (Number.isNaN(one) || Number.isNaN(other)) return holds(Number.NaN);
      return meetsUnorderedMap(one, other) ? undefined : holds(compare(one, other));
    });
  };
}

/** Whether a comparison comes to entries that have no order before it finds a difference. */
function meetsUnorderedMap(one: Item, other: Item): boolean {
  if (isUnorderedMap(one) || isUnorderedMap(other)) return true;
  if (one instanceof List && other instanceof List) return meetsAmong(one.items, other.items);
  return (
    one instanceof Mapping &&
    other instanceof Mapping &&
    one.entries.length === other.entries.length &&
    meetsAmong(one.entries.flat(), other.entries.flat())
  );
}

function meetsAmong(these: readonly Item[], those: readonly Item[]): boolean {
  for (let i = 0; i < these.length && i < those.length; i++) {
    if (meetsUnorderedMap(these[i], those[i])) return true;
    if (compare(these[i], those[i]) !== 0) break;
  }
  return false;
}

function isUnorderedMap(item: Item): boolean {
  return item instanceof Mapping && item.entries.length > 0 && !(item.order & ORDER.SORTED);
}

function connective(most: number, join: (values: Answer[]) => Answer): Builder {
  return (args, compile) => {
    checkCount(args, 1, most);
    const operands = args.map(compile);
    commonType(operands, [TYPE.BOOLEAN]);
    return {
      type: TYPE.BOOLEAN,
      evaluate: (subject) => join(operands.map((operand) => operand.evaluate(subject))),
    };
  };
}

function known(values: readonly Answer[], answer: boolean): Answer {
  return values.includes(undefined) ? undefined : answer;
}

/**
 * POSIX's syntax as RE2's. In the basic syntax, ( ) { } | + and ? are special only after a
 * backslash, and a leading * is not. Within brackets a backslash stands for itself.
 * Of Perl's escapes, a real node knows only \w, \s, \b and their capitals: \d is the letter d.
 */
function re2Pattern(posix: string, flags: number): string {
  const isBasic = !(flags & REGEX.EXTENDED);
  const parts = /\[\^?\]?(?:\[:\w+:\]|[^\]])*\]|\\.|./gs;
  const pattern = posix.slice(0, 10_000).replace(parts, (part, at) => {
    if (part.length > 1 && part[0] === '[') return part.replaceAll('\\', '\\\\');
    if (part === '\\<' || part === '\\>') return '\\b';
    if (/^\\(?![wsb])[a-z]/i.test(part)) return part[1];
    if (!isBasic && part === '(' && posix[at + 1] === '?')
      throw badRequest('A POSIX pattern has no group that begins with "(?".');
    if (!isBasic) return part;
    if (/^\\[(){}|+?]/.test(part)) return part[1];
    return /^[(){}|+?]/.test(part) || (part === '*' && at === 0) ? `\\${part}` : part;
  });
  return `(?${flags & REGEX.ANY_CASE ? 'i' : ''}${flags & REGEX.BY_LINE ? 'm' : 's'})${pattern}`;
}
