import { InvalidArgumentError, Option } from 'commander';
import { MAX_TTL_SECONDS } from '../../proto/limits.js';
import { duration } from './options.js';

/** --ttl, in whole seconds. A bare number counts seconds, as the `ttl` of a printed record does. */
export function ttlOption(): Option {
  return new Option(
    '--ttl <duration>',
    'expire after this long, as in 90s or 1d (default: never)',
  ).argParser((text) => {
    if (text === 'never' || text === '-1') return -1;
    const seconds = /^\d+$/.test(text) ? Number(text) : Math.ceil(duration(text) / 1000);
    if (seconds >= 1 && seconds <= MAX_TTL_SECONDS) return seconds;
    throw new InvalidArgumentError('Give a time from 1s to 3650d, or "never".');
  });
}
