// What the grammar calls for the parts of a statement that it cannot judge by their syntax.
import { closest, distance } from 'fastest-levenshtein';
import { DIGEST_BYTES, type Key, scanPrefix } from '../../../proto/encoding/keys.js';
import { binNameBytes } from '../../../proto/encoding/record-format.js';
import type { Value } from '../../../proto/encoding/values.js';
import {
  type CallExpression,
  type Expression,
  type Operand,
  someExpression,
} from '../../../proto/filters/expression.js';
import {
  type FilterValue,
  formatFilter,
  literalText,
  operandOf,
} from '../../../proto/filters/format.js';
import { METADATA } from '../../../proto/filters/functions.js';
import { TreeBuilder } from '../../../proto/filters/tree-builder.js';
import type { ScanTarget } from '../../client/scan/scan-options.js';
import { OPTION_NAMES, type OptionName } from '../options.js';
import { cast, isTypeName, quotedValue, type Written } from './casts.js';
import { evaluate, POOL_EXISTS } from './constants.js';
import { LEFT_OUT_OPTIONS } from './left-out.js';
import { Mistake } from './mistake.js';
import type { ColumnName, Selection, Statements } from './statement.js';

/** An option's name that is further than this from any is no slip of the finger. */
const MAX_SLIPS = 2;
const COLLECTION_TESTS: Record<string, string> = {
  list: 'anyItemBetween',
  mapkeys: 'anyKeyBetween',
  mapvalues: 'anyValueBetween',
};

interface Placed {
  readonly expression: Expression;
  readonly at: number;
}

export class StatementBuilder extends TreeBuilder {
  readonly isTypeName = isTypeName;

  constructor(text: string) {
    super(text, {});
  }

  override refuse(problem: string, at: number): never {
    throw new Mistake(problem, at);
  }

  /** A bare PK, DIGEST or EDIGEST names the record. In backquotes or after "$." each is a bin. */
  override bin(name: string, at: number): Expression {
    if (!/[a-z]/i.test(this.source[at])) return super.bin(name, at);
    if (/^e?digest$/i.test(name))
      this.refuse(
        `${name} = '…' can only be a whole WHERE clause. Write a bin of that name as \`${name}\``,
        at,
      );
    return /^pk$/i.test(name) ? this.call('key', [], at) : super.bin(name, at);
  }

  override number(text: string, at: number): Operand {
    if (/^-?0\d+$/.test(text) && Math.abs(Number(text)) > 7)
      this.refuse(
        'aql reads a number with a leading zero as octal. Leave the zero out, or put text in quotes',
        at,
      );
    return super.number(text, at);
  }

  override call(spelling: string, operands: Expression[], at: number): Expression {
    if (isTypeName(spelling) || /^cast$/i.test(spelling))
      this.refuse(
        `${spelling}() takes one quoted text or number, and stands only for a whole value, as in INSERT, EXECUTE or WHERE bin = INT('7')`,
        at,
      );
    if (spelling === '-') this.refuseDashedName(at);
    if (spelling.toLowerCase() !== POOL_EXISTS.toLowerCase())
      return super.call(spelling, this.withQuotedBin(spelling, operands, at), at);
    const [name] = operands;
    if (operands.length !== 1 || name.kind !== 'literal' || typeof name.value !== 'string')
      this.refuse(`give ${POOL_EXISTS}() the name of one pool, in quotes`, at);
    return { kind: 'call', name: POOL_EXISTS, operands };
  }

  override condition(expression: Expression, at: number): void {
    if (!asksForPool(expression)) super.condition(expression, at);
  }

  /** `bin = value`, or with two values `bin BETWEEN low AND high`. */
  comparison(bin: Expression, values: readonly FilterValue[], at: number): Placed {
    const ends = values.map((value) => this.literal(this.placed(at, () => operandOf(value))));
    return { expression: this.call(ends.length > 1 ? 'between' : '==', [bin, ...ends], at), at };
  }

  where(clause: Placed): Omit<Selection, 'target'> {
    const { expression, at } = this.withoutPools(clause);
    this.condition(expression, at);
    const where = formatFilter(expression);
    const [left, right] = expression.kind === 'call' ? expression.operands : [];
    if (left?.kind !== 'call' || left.name !== 'key' || right?.kind !== 'literal') return { where };
    const { name } = expression as CallExpression;
    if (name === '==') return { where, key: this.key(right.value, at) };
    if (name !== 'in' || !Array.isArray(right.value)) return { where };
    const keys = right.value.map((value) => this.key(value, at));
    return { where, keys: [...new Map(keys.map((key) => [literalText(key), key])).values()] };
  }

  /** aql's IN LIST, IN MAPKEYS and IN MAPVALUES: the condition is about any value of the bin. */
  within(collection: string, { expression, at }: Placed): Omit<Selection, 'target'> {
    const isKnown = expression.kind === 'call' && ['==', 'between'].includes(expression.name);
    const [bin, ...ends] = isKnown ? expression.operands : [];
    if (bin?.kind !== 'bin')
      this.refuse(
        `after IN ${collection.toUpperCase()}, write bin = value, or bin BETWEEN low AND high`,
        at,
      );
    const [low, high = low] = ends.map((end) => this.value({ expression: end, at }));
    const range = { kind: 'literal', value: [low, high] } as Expression;
    const name = COLLECTION_TESTS[collection];
    return { where: formatFilter({ kind: 'call', name, operands: [bin, range] }) };
  }

  /** As in aql, DIGEST is in hex and EDIGEST in base64. */
  digest(name: string, text: string, at: number): Omit<Selection, 'target'> {
    const encoding = /^e/i.test(name) ? 'base64' : 'hex';
    const digest = Buffer.from(text, encoding);
    const spelled = encoding === 'hex' ? text.toLowerCase() : text;
    if (digest.length === DIGEST_BYTES && digest.toString(encoding) === spelled) return { digest };
    this.refuse('DIGEST takes 40 hex digits, and EDIGEST 28 characters of base64', at);
  }

  constant({ expression, at }: Placed): Expression {
    someExpression(expression, (part) => {
      if (part.kind === 'bin')
        this.refuse(`${part.name} is not a value. Put text in quotes, as in '${part.name}'`, at);
      if (part.kind === 'call' && (part.name in METADATA || part.name === 'digestModulo'))
        this.refuse(`${part.name}() needs a record, so it can stand only after WHERE`, at);
      return false;
    });
    return expression;
  }

  guard(clause: Placed): Expression {
    this.condition(clause.expression, clause.at);
    return this.constant(clause);
  }

  value(value: Placed): Value {
    const expression = this.constant(this.withoutPools(value));
    return (
      evaluate(expression, () => false) ??
      this.refuse('this has no value. Look for a wrong type or a division by zero', value.at)
    );
  }

  cast(text: Written, type: string, at: number): Value | null {
    return this.placed(at, () => cast(text, type));
  }

  quoted(text: Written, at: number): Value | null {
    return this.placed(at, () => quotedValue(text));
  }

  record(
    columns: ColumnName[],
    values: (Value | null)[],
    at: number,
  ): Omit<Statements['insert'], 'target'> {
    if (columns.length !== values.length)
      this.refuse(`give as many values as names: ${columns.length}, not ${values.length}`, at);
    const named = new Map<ColumnName, Value | null>();
    for (const [index, column] of columns.entries()) {
      if (named.has(column)) this.refuse(`${column ?? 'PK'} is named twice`, at);
      named.set(column, values[index]);
    }
    if (!named.has(null) || named.size === 1)
      this.refuse('name PK and at least one bin, as in (PK, name)', at);
    const key = this.key(named.get(null), at);
    named.delete(null);
    return { key, bins: [...(named as Map<string, Value | null>)] };
  }

  target(namespace: string, set: string | null, at: number): ScanTarget {
    // 'test.users', with both names in one pair of quotes.
    const dot = namespace.indexOf('.');
    if (set === null && dot >= 0)
      return this.target(namespace.slice(0, dot), namespace.slice(dot + 1), at);
    if (set === '') this.refuse('name the set after the dot', at);
    this.placed(at, () => scanPrefix(namespace, set ?? ''));
    return set === null ? { namespace } : `${namespace}.${set}`;
  }

  oneSet(target: ScanTarget, at: number): string {
    if (typeof target === 'string') return target;
    this.refuse(`name a namespace and a set, as in test.${target.namespace}`, at);
  }

  binName(name: string, at: number): string {
    this.placed(at, () => binNameBytes(name));
    return name;
  }

  count(digits: string, at: number): number {
    const count = Number(digits);
    if (count >= 1 && Number.isSafeInteger(count)) return count;
    this.refuse(`a limit is from 1 to ${Number.MAX_SAFE_INTEGER}`, at);
  }

  option(spelling: string, at: number): OptionName {
    const typed = spelling.slice(0, 40).toUpperCase();
    const nearest = closest(typed, OPTION_NAMES) as OptionName;
    if (typed === nearest) return nearest;
    if (Object.hasOwn(LEFT_OUT_OPTIONS, typed))
      this.refuse(`aql's option ${typed} is not supported. ${LEFT_OUT_OPTIONS[typed]}`, at);
    const slip = distance(typed, nearest) <= MAX_SLIPS ? `The nearest is ${nearest}, and ` : '';
    this.refuse(`there is no option ${typed}. ${slip}GET lists all`, at);
  }

  /** In aql `"age" = 7` is about a bin. As a filter it would compare two constants. */
  private withQuotedBin(test: string, operands: Expression[], at: number): Expression[] {
    const [left, ...others] = operands;
    if (test !== '==' && test !== 'between') return operands;
    if (left?.kind !== 'literal' || typeof left.value !== 'string') return operands;
    if (others.some(({ kind }) => kind !== 'literal')) return operands;
    return [super.bin(left.value, at), ...others];
  }

  /** To aql `top-score = 7` is about a bin, and as a filter it is a subtraction. */
  private refuseDashedName(at: number): void {
    const before = /(?<![\w.$:`-])[a-z][\w-]*$/i.exec(this.source.slice(Math.max(0, at - 64), at));
    const after = /^-[\w-]+(?=\s*=(?![=~])|\s+between\b)/i.exec(this.source.slice(at, at + 64));
    if (!before || !after) return;
    const name = before[0] + after[0];
    this.refuse(
      `write the bin ${name} as \`${name}\`, or a subtraction as ${name.replaceAll('-', ' - ')}`,
      at,
    );
  }

  private key(value: Value | null | undefined, at: number): Key {
    if (['string', 'number', 'bigint'].includes(typeof value) || value instanceof Uint8Array)
      return value as Key;
    const text = this.placed(at, () => literalText(value)).slice(0, 40);
    this.refuse(`a key is a string, an integer or bytes, and ${text} is not`, at);
  }

  private withoutPools(clause: Placed): Placed {
    if (!someExpression(clause.expression, asksForPool)) return clause;
    this.refuse(`${POOL_EXISTS}() can stand only in a statement about pools`, clause.at);
  }
}

function asksForPool(expression: Expression): boolean {
  return expression.kind === 'call' && expression.name === POOL_EXISTS;
}
