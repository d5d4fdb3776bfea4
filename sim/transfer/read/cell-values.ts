// Reads one cell's text as a value of a known type.

import { badInput } from '../../../proto/base/errors.js';
import type { Value } from '../../../proto/encoding/values.js';
import { jsonValue, parseJson } from '../text/json-values.js';
import { asDouble, canonicalInteger } from '../text/numbers.js';
import { type ColumnType, quote } from '../text/read-options.js';

export const DECIMAL_MARKS = ['.', ','] as const;
export type DecimalMark = (typeof DECIMAL_MARKS)[number];

/** No leading zero and no plus: 00501 and +4930123 are codes. */
export const NUMBERS: Record<DecimalMark, RegExp> = {
  '.': /^[-−]?(?:(?:0|[1-9]\d*|[1-9]\d{0,2}(?:[,'’\u00a0\u202f]\d{3})+)(?:\.\d+)?|\.\d+)(?:e[-+]?\d+)?$/i,
  ',': /^[-−]?(?:0|[1-9]\d*|[1-9]\d{0,2}(?:[.'’\u00a0\u202f]\d{3})+)(?:,\d+)?(?:e[-+]?\d+)?$/i,
};
const GROUP_MARKS: Record<DecimalMark, RegExp> = {
  '.': /[,'’\u00a0\u202f]/g,
  ',': /[.'’\u00a0\u202f]/g,
};
export const SHORT_INTEGER = /^(?:0|-?[1-9]\d{0,14})$/;

/** Keyboards for Chinese and Japanese type numbers in full width: １２．５. */
export function narrowDigits(text: string): string {
  return /[０-９]/.test(text)
    ? text.replace(/[＋-．０-９]/g, (wide) => wide.normalize('NFKC'))
    : text;
}

/** The value of a cell of the column `name`. Throws if the cell is not of that type. */
export function convertCell(
  cell: string,
  type: ColumnType,
  mark: DecimalMark | undefined,
  name: string,
): Value | null {
  if (type === 'string') return cell;
  if (type === 'json') return jsonValue(parseJson(cell));
  const text = narrowDigits(cell.trim());
  const value = type === 'boolean' ? booleanOf(text) : numberOf(text, type, mark ?? '.');
  if (value !== undefined) return value;
  const wanted = type === 'integer' ? 'a 64-bit integer' : `a ${type}`;
  throw badInput(`${quote(cell)} in column ${quote(name)} is not ${wanted}.`);
}

/** Undefined if `text` is no number of that type. A plus and leading zeros are allowed. */
export function numberOf(
  text: string,
  type: 'integer' | 'double',
  mark: DecimalMark,
): Value | undefined {
  if (SHORT_INTEGER.test(text)) return type === 'integer' ? Number(text) : asDouble(Number(text));
  if (type === 'double' && /^(?:NaN|-?Infinity)$/.test(text)) return Number(text);
  const bare = text.replace(/^\+?(-?)0*(?=\d)/, '$1');
  if (!NUMBERS[mark].test(bare)) return undefined;
  const plain = plainNumber(bare, mark);
  if (type === 'integer') return canonicalInteger(plain.replace(/\.0+$/, ''));
  return Number.isFinite(Number(plain)) ? asDouble(Number(plain)) : undefined;
}

/** A number without group marks, and with a decimal point. */
export function plainNumber(text: string, mark: DecimalMark): string {
  if (mark === '.' && /^[-\d.]+$/.test(text)) return text;
  return text.replace(GROUP_MARKS[mark], '').replace(',', '.').replace('−', '-');
}

function booleanOf(text: string): boolean | undefined {
  if (/^(?:true|yes|1)$/i.test(text)) return true;
  return /^(?:false|no|0)$/i.test(text) ? false : undefined;
}
