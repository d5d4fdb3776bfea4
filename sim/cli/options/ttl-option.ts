import { InvalidArgumentError, Option } from 'commander';
import { ShardlabError } from '../../../proto/base/errors.js';
import { ttlSeconds } from '../../../proto/model/ttl.js';

export function ttlOption(otherwise = "the namespace's"): Option {
  return new Option(
    '--ttl <duration>',
    `expire after this long, as in 90s or 1d; or "never", or "keep" (default: ${otherwise})`,
  ).argParser(parseTtl);
}

/** Whole seconds. A bare number counts seconds, as the `ttl` of a printed record does. */
export function parseTtl(text: string): number {
  try {
    return ttlSeconds(/^-?\d+$/.test(text) ? Number(text) : text);
  } catch (error) {
    if (!(error instanceof ShardlabError)) throw error;
    throw new InvalidArgumentError(
      'Give a time from 1s to 3650d, "never" (-1), "keep" (-2) or "default" (0).',
    );
  }
}
