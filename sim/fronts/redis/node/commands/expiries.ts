import { latestExpiryMs } from '../../../../../proto/model/ttl.js';
import { CannotRun, fits64Bits, RedisError } from '../../wire/words.js';

/** How a command gives a time: its unit, and whether it counts from now. */
export const TIME_FORMS = {
  ex: { unitMs: 1000n, relative: true },
  px: { unitMs: 1n, relative: true },
  exat: { unitMs: 1000n, relative: false },
  pxat: { unitMs: 1n, relative: false },
} as const;

export type TimeForm = keyof typeof TIME_FORMS;

export function invalidExpiry(command: string): RedisError {
  return new RedisError(`ERR invalid expire time in '${command}' command`);
}

/** Milliseconds since 1970. At least 1, since 0 stands for never. */
export function expiryFrom(time: bigint, form: TimeForm, nowMs: number, command: string): number {
  const { unitMs, relative } = TIME_FORMS[form];
  const expiryMs = time * unitMs + (relative ? BigInt(Math.floor(nowMs)) : 0n);
  if (!fits64Bits(time * unitMs) || !fits64Bits(expiryMs)) throw invalidExpiry(command);
  if (expiryMs <= latestExpiryMs(nowMs)) return Math.max(1, Number(expiryMs));
  throw new CannotRun(`${invalidExpiry(command).message}: it is more than ten years away`);
}
