import { InvalidArgumentError, Option } from 'commander';
import type { Parameter } from '../../bench/benchmark.js';
import { flagOf } from '../../bench/sweep.js';
import { SPELLINGS as SETTING_SPELLINGS } from './setting-text.js';

type Value = number | string;

/** Counts this large are more likely to be written 100,000 than to be swept in threes of digits. */
const MIN_WITH_SEPARATORS = 100_000;

const SHORT_UNITS_MS: Record<string, number> = { ns: 1e-6, us: 1e-3, µs: 1e-3, ms: 1 };
const tidy = (value: number): number => Number(value.toPrecision(12));

const SPELLINGS = {
  ...SETTING_SPELLINGS,
  bytes: {
    parse: SETTING_SPELLINGS.bytes.parse,
    format: (value: number): string =>
      SETTING_SPELLINGS.bytes.format(value).replace(/(?<=[KMGTP])B$/, 'iB'),
  },
  'short time': {
    parse(text: string): number {
      const [, amount, unit] = /^(\d+(?:\.\d+)?) ?(ns|us|µs|ms)$/.exec(text) ?? [];
      if (unit || text === '0') return unit ? tidy(Number(amount) * SHORT_UNITS_MS[unit]) : 0;
      throw new InvalidArgumentError('Give a number and a unit, as in 500ns, 20us or 1ms.');
    },
    format: (ms: number): string => (ms < 1 ? `${tidy(ms * 1000)}us` : `${ms}ms`),
  },
  share: {
    parse(text: string): number {
      if (text.toLowerCase() === 'never') return 0;
      if (/^[1-9]\d?%$/.test(text)) return Number.parseInt(text, 10) / 100;
      throw new InvalidArgumentError('Give a share from 1% to 99%, or never.');
    },
    format: (share: number): string => (share === 0 ? 'never' : `${tidy(share * 100)}%`),
  },
};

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
