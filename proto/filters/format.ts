// Writes filters as text. That is how they travel to the nodes, so a value that is written here
// can never be read back as anything but that value.

import { badInput } from '../base/errors.js';
import { Packer } from '../encoding/packer.js';
import { Unpacker } from '../encoding/unpacker.js';
import { Double, type Value } from '../encoding/values.js';
import { type Expression, isKeyword, type Operand } from './expression.js';

/** What a program may hand to a filter. A date stands for its milliseconds since 1970. */
export type FilterValue = Value | Date | readonly (FilterValue | null)[];

/** The levels of grammar.peggy, loosest first. */
const LEVELS = [
  ['or'],
  ['and'],
  ['not'],
  ['==', '!=', '<', '<=', '>', '>=', '=~', 'in', 'between'],
  ['|'],
  ['^'],
  ['&'],
  ['<<', '>>', '>>>'],
  ['+', '-'],
  ['*', '/', '%'],
  ['negate', '~'],
];
const COMPARISONS = 3;

/** Text, and how tightly its outermost operator binds. */
export interface Phrase {
  readonly text: string;
  readonly level: number;
}

export function atom(text: string): Phrase {
  return { text, level: LEVELS.length };
}

/** The one spelling of an expression, with no more brackets than it needs. */
export function formatFilter(expression: Expression): string {
  return phraseOf(expression).text;
}

function phraseOf(expression: Expression): Phrase {
  if (expression.kind === 'literal') return atom(literalText(expression.value));
  if (expression.kind === 'bin') return atom(binText(expression.name));
  return callPhrase(expression.name, expression.operands.map(phraseOf));
}

export function callPhrase(name: string, operands: readonly Phrase[]): Phrase {
  const level = LEVELS.findIndex((names) => names.includes(name));
  const [first, second, third] = operands;
  const within = (least: number, { text, level }: Phrase): string =>
    level < least ? `(${text})` : text;
  if (name === 'index') return atom(`${within(LEVELS.length, first)}[${second.text}]`);
  if (level < 0) return atom(`${name}(${operands.map(({ text }) => text).join(', ')})`);
  // After `in`, a round bracket would begin a list.
  if (name === 'in' && within(level + 1, second).startsWith('('))
    return atom(`(${first.text}).in(${second.text})`);
  if (name === 'not') return { text: `not ${within(level, first)}`, level };
  if (name === 'negate' || name === '~')
    return { text: `${name === '~' ? name : '-'}(${first.text})`, level };
  const left = within(level === COMPARISONS ? level + 1 : level, first);
  if (name === 'between')
    return {
      text: `${left} between ${within(level + 1, second)} and ${within(level + 1, third)}`,
      level,
    };
  const rest = operands.slice(1).map((operand) => within(level + 1, operand));
  return { text: [left, ...rest].join(` ${name} `), level };
}

export function binText(name: string): string {
  return /^[a-z_]\w*$/i.test(name) && !isKeyword(name) ? name : `\`${name.replaceAll('`', '``')}\``;
}

/** A program's value as a filter holds it, which is as a record would. */
export function operandOf(value: FilterValue): Operand {
  if (value === null || value === undefined)
    throw badInput(`A filter cannot compare with ${value}. Test whether the bin exists instead.`);
  const packer = new Packer();
  packer.value(value instanceof Date ? value.getTime() : (value as Value));
  return new Unpacker(packer.view(), 0, true, true).value() as Operand;
}

export function literalText(value: Operand | null | undefined): string {
  if (value === null || value === undefined) return 'null';
  if (typeof value === 'string') return `'${value.replace(/['\\\p{Cc}]/gu, escaped)}'`;
  if (typeof value !== 'object') return String(value);
  if (value instanceof Double) return doubleText(value.value);
  if (value instanceof Uint8Array) return `x'${Buffer.from(value).toString('hex')}'`;
  if (Array.isArray(value)) return `[${value.map(literalText).join(', ')}]`;
  const entries = value instanceof Map ? [...value] : Object.entries(value);
  return `{${entries.map(([key, item]) => `${literalText(key)}: ${literalText(item)}`).join(', ')}}`;
}

function escaped(character: string): string {
  if (character === "'" || character === '\\') return `\\${character}`;
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

function doubleText(value: number): string {
  if (Number.isNaN(value)) throw badInput('A filter cannot compare with NaN or an invalid date.');
  if (!Number.isFinite(value)) return value > 0 ? '1e999' : '-1e999';
  return /[.e]/.test(String(value)) ? String(value) : `${value}.0`;
}
