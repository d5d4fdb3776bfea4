import assert from 'node:assert/strict';
import { RedisError } from '../../../sim/fronts/redis/wire/words.js';
import { failureOf } from '../../harness/suite.js';

export const KIB = 1024;
export const MIB = 2 ** 20;
export const text = (length) => 'x'.repeat(length);
export const list = (length, item = (i) => i) => Array.from({ length }, (_, i) => item(i));

/** `attempt` works at `most`. One more is refused, in words that match `message`. */
export async function edge(most, message, attempt) {
  await attempt(most);
  await refused(message, () => attempt(most + 1));
}

/** `add` works `most` times, and is then refused. */
export async function count(most, message, add) {
  await Promise.all(list(most, add));
  await refused(message, () => add(most));
}

export async function refused(message, work) {
  const error = await failureOf(work);
  const isTyped = error instanceof RedisError || (error.grpcStatus && error.code !== 'INTERNAL');
  assert.ok(isTyped, error.stack);
  assert.match(error.message, message);
}
