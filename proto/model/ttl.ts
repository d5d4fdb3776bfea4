import { badInput } from '../base/errors.js';
import { MAX_TTL_SECONDS } from '../base/limits.js';
import { durationMs } from '../host/time.js';

/**
 * Seconds, or a duration such as "30d". 0 or "default" takes the namespace's default, -1 or "never"
 * never expires, and -2 or "keep" keeps the record's expiry.
 */
export type Ttl = number | string;

export const TTL_DEFAULT = 0;
export const TTL_NEVER = -1;
export const TTL_KEEP = -2;

const NAMED_TTLS = new Map([
  ['default', TTL_DEFAULT],
  ['never', TTL_NEVER],
  ['keep', TTL_KEEP],
]);

/** A duration is rounded up to whole seconds. */
export function ttlSeconds(ttl: Ttl): number {
  if (typeof ttl === 'number') return checkTtl(ttl);
  const named = NAMED_TTLS.get(String(ttl).toLowerCase());
  return named ?? checkTtl(Math.ceil(durationMs(ttl) / 1000));
}

export function checkTtl(seconds: number): number {
  if (!Number.isInteger(seconds) || seconds < TTL_KEEP || seconds > MAX_TTL_SECONDS) {
    throw badInput(
      `A TTL of ${seconds} s is not possible. Give whole seconds up to ${MAX_TTL_SECONDS} ` +
        '(ten years), 0 for the default, -1 for never, or -2 to keep the expiry.',
    );
  }
  return seconds;
}

export function latestExpiryMs(nowMs: number): number {
  return nowMs + MAX_TTL_SECONDS * 1000;
}

/** A given moment of expiry has the same cap as a TTL. */
export function checkExpiry(expiryMs: number, nowMs: number): number {
  if (expiryMs <= latestExpiryMs(nowMs)) return expiryMs;
  throw badInput(
    `The expiry ${new Date(expiryMs).toISOString()} is more than ${MAX_TTL_SECONDS} s (ten years) ` +
      'away. Give an earlier one, or none and a TTL of -1 for never.',
  );
}
