import bytes from 'bytes';
import { badInput } from './errors.js';

const RATE = /^(\d+(?:\.\d+)?) ?(?:(?:([kmg])(i?))?(b|bit|bps)(?:\/s)?)?$/i;

/** Bytes a second, from that number or from text such as "500KB", "2MiB/s" or "1Gbit". */
export function bytesPerSecond(rate: number | string): number {
  const value = typeof rate === 'number' ? rate : parse(rate.trim());
  if (value >= 1) return value;
  throw badInput(
    `"${rate}" is not a bandwidth. Give at least one byte a second, as in 500KB, 2MiB or 1Gbit.`,
  );
}

/** Bytes, from text such as "64MB". KB and KiB both mean 1,024. Undefined if it is no size. */
export function sizeBytes(text: string): number | undefined {
  const parts = /^(\d+(?:\.\d+)?) ?(?:([kmgt])i?)?b?$/i.exec(text.trim());
  return (parts && bytes.parse(`${parts[1]}${parts[2] ?? ''}b`)) ?? undefined;
}

/** A bare number could mean bytes, megabytes or megabits. Only 0 is the same in all. */
export function lacksUnit(quantity: number | string): boolean {
  return Number(quantity) > 0;
}

function parse(text: string): number {
  const parts = RATE.exec(text);
  if (!parts) return Number.NaN;
  const [, amount, prefix = ' ', binary = '', unit = 'B'] = parts;
  if (unit === 'b' && /[KMG]/.test(prefix)) {
    const stem = `${amount}${prefix}${binary}`;
    throw badInput(`"${text}" could mean bytes or bits. Write ${stem}B or ${stem}bit.`);
  }
  const scale = (binary ? 1024 : 1000) ** ' kmg'.indexOf(prefix.toLowerCase());
  const inBits = unit === 'bps' || unit.toLowerCase() === 'bit';
  return (Number(amount) * scale) / (inBits ? 8 : 1);
}
