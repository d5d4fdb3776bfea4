import type { Unit } from '../../../bench/result.js';

const SHORT = new Intl.NumberFormat('en-US', { notation: 'compact', maximumSignificantDigits: 3 });
const PLAIN = new Intl.NumberFormat('en-US', { maximumSignificantDigits: 3 });
const WHOLE = new Intl.NumberFormat('en-US', { maximumFractionDigits: 0 });
/** Sizes are in powers of 1,024, and rates in powers of 1,000. */
const BYTE_UNITS = {
  bytes: { base: 1024, names: ['B', 'KiB', 'MiB', 'GiB', 'TiB', 'PiB'] },
  'bytes/s': { base: 1000, names: ['B/s', 'KB/s', 'MB/s', 'GB/s', 'TB/s'] },
};

export function count(value: number): string {
  return WHOLE.format(value);
}

/** As in "950" and "12.3k". */
export function shortCount(value: number): string {
  return SHORT.format(value).replace('K', 'k');
}

/** As in "1 node" and "4,096 partitions". */
export function counted(value: number, noun: string): string {
  return `${count(value)} ${noun}${value === 1 ? '' : 's'}`;
}

/** Three digits and a unit. */
export function quantity(value: number, unit: Unit): string {
  if (unit === 'count') return value < 100 ? PLAIN.format(value) : count(value);
  if (unit === 'ratio') return `${PLAIN.format(value)}×`;
  if (unit === '%') return `${PLAIN.format(value)}%`;
  if (unit === '/s') return `${shortCount(value)}/s`;
  if (unit === 'bytes' || unit === 'bytes/s') {
    const { base, names } = BYTE_UNITS[unit];
    const power = names.findLastIndex((_, each) => each === 0 || value >= base ** each);
    return `${PLAIN.format(value / base ** power)} ${names[power]}`;
  }
  if (unit === 'ns' && value >= 1000) return `${PLAIN.format(value / 1000)} µs`;
  if (unit === 'ms' && value >= 1000) return quantity(value / 1000, 's');
  return `${PLAIN.format(value)} ${unit}`;
}

/** A time within a run. */
export function runTime(atMs: number): string {
  return `${(atMs / 1000).toFixed(3)} s`;
}

export function timeOfDay(atMs: number): string {
  return new Date(atMs).toTimeString().slice(0, 8);
}
