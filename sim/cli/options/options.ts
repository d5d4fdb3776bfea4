import { type Command, InvalidArgumentError } from 'commander';
import { bytesPerSecond, lacksUnit, sizeBytes } from '../../../proto/base/byte-rate.js';
import { durationMs } from '../../../proto/host/time.js';

/** A parser for whole numbers in a range. Takes 1000000, 1,000,000 and 1_000_000. */
export function integer(least = 0, most = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    const wellFormed = /^-?(\d+|\d{1,3}([,_]\d{3})+)$/.test(text);
    const value = Number(text.replace(/[,_]/g, ''));
    if (wellFormed && value >= least && value <= most) return value;
    const range =
      most === Number.MAX_SAFE_INTEGER ? `of at least ${least}` : `from ${least} to ${most}`;
    throw new InvalidArgumentError(`Give a whole number ${range}.`);
  };
}

/** Parses a duration such as 250ms or 3s into milliseconds. */
export function duration(text: string): number {
  try {
    return durationMs(text);
  } catch {
    throw new InvalidArgumentError('Give a number and a unit, as in 250ms, 3s, 2m, 1h or 1d.');
  }
}

/** Parses a size such as 64MB into bytes. */
export function size(text: string): number {
  const value = lacksUnit(text) ? undefined : sizeBytes(text);
  if (value !== undefined) return value;
  throw new InvalidArgumentError('Give a number and a unit, as in 100B, 512KB, 64MB or 2GB.');
}

/** Parses a bandwidth such as 10Mbit into bytes a second. */
export function bandwidth(text: string): number {
  if (!lacksUnit(text)) return bytesPerSecond(text);
  throw new InvalidArgumentError('Give a number and a unit, as in 100B, 500KB, 5MB or 1Gbit.');
}

/** Ends a command's help with examples, each given without the leading "shardlab". */
export function examples(command: Command, ...lines: string[]): Command {
  const heading = lines.length === 1 ? 'Example' : 'Examples';
  const body = lines.map((line) => `  shardlab ${line}`).join('\n');
  return command.addHelpText('after', `\n${heading}:\n${body}`);
}
