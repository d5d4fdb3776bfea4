// What the grammar calls for each thing that it reads. All that can be wrong with a filter,
// beyond its syntax, is found here, while the place in the text is still at hand.
import { closest, distance } from 'fastest-levenshtein';
import { ShardlabError } from '../base/errors.js';
import { binNameBytes } from '../encoding/record-format.js';
import { Double, narrowInteger } from '../encoding/values.js';
import { durationMs } from '../host/time.js';
import { TYPE_NAMES, type TypeName } from './comparisons.js';
import {
  type Expression,
  isKeyword,
  MAX_FILTER_CALLS,
  MAX_FILTER_NESTING,
  MAX_FILTER_PATTERNS,
  type Operand,
} from './expression.js';
import { type FilterValue, formatFilter, operandOf } from './format.js';
import { OPERAND_COUNTS, SPECIAL_TESTS, TESTS } from './functions.js';
import { instantMs } from './instants.js';
import { globTest, regexTest } from './patterns.js';
import { syntaxError, wordAt } from './syntax-error.js';

export type FilterParameters = Readonly<Record<string, FilterValue>>;

const BY_LOWER_CASE = new Map([
  ...[...OPERAND_COUNTS.keys()].map((name) => [name.toLowerCase(), name] as const),
  ['count', 'size'],
  ['length', 'size'],
]);
const EQUALITIES = ['==', '!=', 'in'];
const COMPARISONS = [...EQUALITIES, '<', '<=', '>', '>=', 'between'];

/** How a string is read where it is compared with one of these functions. */
const UNITS: Record<string, (text: string) => number> = {
  lastUpdate: instantMs,
  voidTime: instantMs,
  time: instantMs,
  sinceUpdate: (text) => Math.round(durationMs(text)),
  ttl: (text) => Math.round(durationMs(text) / 1000),
};

export class TreeBuilder {
  readonly isKeyword = isKeyword;
  private readonly depths = new Map<Expression, number>();
  private brackets = 0;
  private calls = 0;
  private patterns = 0;

  constructor(
    protected readonly source: string,
    private readonly parameters: FilterParameters,
  ) {}

  refuse(problem: string, at: number): never {
    throw syntaxError(this.source, at, problem);
  }

  expected(what: string, at: number): never {
    this.refuse(`expected ${what}, and found ${wordAt(this.source, at)}`, at);
  }

  open(at: number): void {
    if (++this.brackets > MAX_FILTER_NESTING) this.tooDeep(at);
  }

  close(): void {
    this.brackets--;
  }

  literal(value: Operand): Expression {
    return { kind: 'literal', value };
  }

  number(text: string, at: number): Operand {
    if (!/^-?(\d+|0x[\da-f]+|0b[01]+)$/i.test(text)) {
      if (!Number.isNaN(Number(text))) return new Double(Number(text));
      this.refuse(
        `${text.slice(0, 40)} is not a number. Put text, a time or a duration in quotes`,
        at,
      );
    }
    const digits = text.replace('-', '');
    const size = digits.length > 100 ? 1n << 64n : BigInt(digits);
    // A mask may set the top bit, as in 0xffffffffffffffff.
    const isMask = /^0[xb]/i.test(text) && size < 1n << 64n;
    const integer = isMask ? BigInt.asIntN(64, size) : digits === text ? size : -size;
    if (BigInt.asIntN(64, integer) === integer) return narrowInteger(integer);
    this.refuse('this does not fit a 64-bit integer. Add ".0" to make it a double', at);
  }

  text(parts: string[], closed: string | null, at: number): string {
    if (!closed) this.refuse('this quote is never closed', at);
    const text = parts.join('');
    return text.isWellFormed() ? text : this.refuse('this holds half of a surrogate pair', at);
  }

  bytes(hex: string, at: number): Buffer {
    if (hex.length % 2 === 0 && !/[^\da-f]/i.test(hex)) return Buffer.from(hex, 'hex');
    this.refuse("bytes are pairs of hex digits, as in x'00ff'", at);
  }

  map(entries: [Operand, Operand | null][]): Operand {
    return new Map(entries);
  }

  parameter(name: string, at: number): Operand {
    if (!Object.hasOwn(this.parameters, name)) this.refuse(`no value is given for :${name}`, at);
    return this.placed(at, () => operandOf(this.parameters[name]));
  }

  bin(name: string, at: number): Expression {
    this.placed(at, () => binNameBytes(name));
    return { kind: 'bin', name };
  }

  join(name: 'and' | 'or', operands: Expression[], at: number): Expression {
    if (operands.length === 1) return operands[0];
    for (const operand of operands) this.condition(operand, at);
    this.calls += operands.length - 2;
    return this.node(name, operands, at);
  }

  call(spelling: string, operands: Expression[], at: number): Expression {
    const name = BY_LOWER_CASE.get(spelling.toLowerCase()) ?? this.noFunction(spelling, at);
    const count = OPERAND_COUNTS.get(name);
    if (operands.length !== count) {
      this.refuse(
        `${name}() takes ${count} ${count === 1 ? 'argument' : 'arguments'}, not ${operands.length}`,
        at,
      );
    }
    const last = operands.at(-1);
    const constant = last?.kind === 'literal' ? last.value : undefined;
    if (name === 'not') this.condition(operands[0], at);
    if (name === '=~' || name === 'glob') this.pattern(name, constant, at);
    if (name === 'time' && typeof constant === 'string') this.placed(at, () => instantMs(constant));
    if (name === 'digestModulo' && !(typeof constant === 'number' && constant > 0))
      this.refuse('digestModulo() takes a whole number above 0', at);
    if (EQUALITIES.includes(name)) this.checkTypeNames(operands, at);
    return this.node(name, COMPARISONS.includes(name) ? this.inUnits(operands, at) : operands, at);
  }

  /** Refuses what can never be true or false, such as a sum. */
  condition(expression: Expression, at: number): void {
    if (expression.kind === 'bin') return;
    if (expression.kind === 'literal' && typeof expression.value === 'boolean') return;
    const name = expression.kind === 'call' ? expression.name : '';
    if (name in TESTS || name in SPECIAL_TESTS || ['and', 'or', 'index'].includes(name)) return;
    const text = formatFilter(expression).slice(0, 60);
    this.refuse(`${text} is a value, not a condition. Compare it with something`, at);
  }

  private node(name: string, operands: Expression[], at: number): Expression {
    if (++this.calls > MAX_FILTER_CALLS)
      this.refuse(
        `it has more than ${MAX_FILTER_CALLS} operators. For many values, use "in [...]"`,
        at,
      );
    const depth = 1 + Math.max(0, ...operands.map((operand) => this.depths.get(operand) ?? 0));
    if (depth > MAX_FILTER_NESTING) this.tooDeep(at);
    const node: Expression = { kind: 'call', name, operands };
    this.depths.set(node, depth);
    return node;
  }

  private inUnits(operands: Expression[], at: number): Expression[] {
    const [read] = operands.flatMap((one) => (one.kind === 'call' && UNITS[one.name]) || []);
    if (!read) return operands;
    const convert = <Item>(item: Item): Item | Operand =>
      typeof item === 'string' ? this.placed(at, () => operandOf(read(item))) : item;
    return operands.map((one) => {
      if (one.kind !== 'literal') return one;
      return this.literal(Array.isArray(one.value) ? one.value.map(convert) : convert(one.value));
    });
  }

  /** A name that `type` never gives would match nothing, or everything, without a word. */
  private checkTypeNames(operands: Expression[], at: number): void {
    if (!operands.some((one) => one.kind === 'call' && one.name === 'type')) return;
    const wrong = operands
      .flatMap((one): unknown => (one.kind === 'literal' ? one.value : []))
      .find((name) => typeof name === 'string' && !TYPE_NAMES.includes(name as TypeName));
    if (typeof wrong === 'string')
      this.refuse(
        `there is no type '${wrong.slice(0, 40)}'. Choose from ${TYPE_NAMES.join(', ')}`,
        at,
      );
  }

  private pattern(name: string, pattern: Operand | undefined, at: number): void {
    if (typeof pattern !== 'string') this.refuse('the pattern must be a string in quotes', at);
    if (++this.patterns > MAX_FILTER_PATTERNS)
      this.refuse(`it has more than ${MAX_FILTER_PATTERNS} patterns. Join some with "|"`, at);
    this.placed(at, () => (name === 'glob' ? globTest(pattern) : regexTest(pattern)));
  }

  private noFunction(spelling: string, at: number): never {
    const typed = spelling.slice(0, 40);
    const nearest = closest(typed.toLowerCase(), [...BY_LOWER_CASE.keys()]);
    const isTypo = distance(typed.toLowerCase(), nearest) <= typed.length / 2;
    const fix = isTypo ? `Write ${BY_LOWER_CASE.get(nearest)}()` : 'See docs/data/filters.md';
    this.refuse(`there is no function ${typed}(). ${fix}`, at);
  }

  private tooDeep(at: number): never {
    this.refuse(`it nests more than ${MAX_FILTER_NESTING} levels deep`, at);
  }

  /** Gives a refusal by `read` its place in the text. */
  protected placed<T>(at: number, read: () => T): T {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof ShardlabError)) throw error;
      this.refuse(
        error.message.replace(/^[A-Z]|\.$/g, (end) => (end === '.' ? '' : end.toLowerCase())),
        at,
      );
    }
  }
}
