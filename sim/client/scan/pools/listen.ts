import { badInput } from '../../../../proto/base/errors.js';

/** Hears of a scan's results, and then of exactly one of its end and its error. */
export interface Listener<Result> {
  /** The next result waits for a promise that this returns. Throwing ends the scan. */
  onResult(result: Result): unknown;
  onEnd?(): unknown;
  /** Without this, `listen` rejects with the error. */
  onError?(error: unknown): unknown;
}

export async function listen<Result>(
  results: AsyncIterable<Result>,
  listener: Listener<Result>,
): Promise<void> {
  if (typeof listener?.onResult !== 'function')
    throw badInput('Give a listener as { onResult, onEnd, onError }, with onResult a function.');
  try {
    for await (const result of results) await listener.onResult(result);
  } catch (error) {
    if (!listener.onError) throw error;
    await listener.onError(error);
    return;
  }
  await listener.onEnd?.();
}
