import { InvalidArgumentError, Option } from 'commander';
import type { Parameter } from '../../bench/benchmark.js';
import { flagOf } from '../../bench/sweep.js';
import { SPELLINGS } from './setting-text.js';

type Value = number | string;

/** Counts this large are more likely to be written 100,000 than to be swept in threes of digits. */
const MIN_WITH_SEPARATORS = 100_000;

export function spell({ unit }: Parameter, value: Value | boolean): string {
  const isPlain = typeof unit !== 'string' || unit === 'number' || unit === 'text';
  return isPlain ? String(value) : SPELLINGS[unit].format(value as number);
}

/** An option that takes one value, or several with commas, spaces or the flag repeated. */
export function sweepOption(name: string, parameter: Parameter): Option {
  const { unit, meaning, initial, mode } = parameter;
  const remarks = [
    ...(typeof unit === 'string' ? [] : [unit.join(', ')]),
    ...(mode === 'virtual' ? ['with --mode virtual'] : []),
    ...(initial === undefined ? [] : [`default: ${spell(parameter, initial)}`]),
  ];
  const help = remarks.length > 0 ? `${meaning} (${remarks.join('; ')})` : meaning;
  return new Option(`--${flagOf(name, parameter)} <value...>`, help).argParser(
    (text, earlier: Value[] = []) => [
      ...earlier,
      ...split(text, parameter).map((part) => parse(part.trim(), parameter)),
    ],
  );
}

function split(text: string, { unit, most = 0 }: Parameter): string[] {
  const isOneNumber = most >= MIN_WITH_SEPARATORS && /^\d{1,3}(,\d{3})+$/.test(text);
  return unit === 'text' || (unit === 'count' && isOneNumber) ? [text] : text.split(',');
}

function parse(text: string, parameter: Parameter): Value {
  const { unit, least = 0, most = Number.MAX_SAFE_INTEGER } = parameter;
  if (unit === 'text') return text;
  if (typeof unit !== 'string') {
    if (unit.includes(text.toLowerCase())) return text.toLowerCase();
    throw new InvalidArgumentError(`Choose from ${unit.join(', ')}.`);
  }
  const value = unit === 'number' ? Number(text || Number.NaN) : SPELLINGS[unit].parse(text);
  if (value >= least && value <= most) return value;
  const [from, to] = [least, most].map((bound) => spell(parameter, bound));
  throw new InvalidArgumentError(
    parameter.most === undefined ? `Give at least ${from}.` : `Give a value from ${from} to ${to}.`,
  );
}
