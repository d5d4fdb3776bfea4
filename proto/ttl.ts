import { badInput } from './errors.js';
import { MAX_TTL_SECONDS } from './limits.js';
import { durationMs } from './time.js';

/** Seconds, or a duration such as "30d". 0 and -1 never expire, and -2 keeps the expiry. */
export type Ttl = number | string;

export const TTL_KEEP = -2;

/** A duration is rounded up to whole seconds. */
export function ttlSeconds(ttl: Ttl): number {
  return checkTtl(typeof ttl === 'number' ? ttl : Math.ceil(durationMs(ttl) / 1000));
}

export function checkTtl(seconds: number): number {
  if (!Number.isInteger(seconds) || seconds < TTL_KEEP || seconds > MAX_TTL_SECONDS) {
    throw badInput(
      `A TTL of ${seconds} s is not possible. Give whole seconds up to ${MAX_TTL_SECONDS} ` +
        '(ten years), -1 for never, or -2 to keep the expiry.',
    );
  }
  return seconds;
}
