import { type ErrorCode, ShardlabError } from './errors.js';

const FIRST_BACK_OFF_MS = 2;
export const LAST_BACK_OFF_MS = 200;

/** No answer came, so the call may or may not have taken effect. */
const UNANSWERED: readonly ErrorCode[] = ['UNREACHABLE', 'TIMEOUT', 'IN_DOUBT'];
/** The server did nothing, and an election or a failover will change its answer. */
const NOT_YET: readonly ErrorCode[] = ['NOT_LEADER', 'PARTITION_UNAVAILABLE'];

interface Clock {
  elapsed(): number;
  after(delayMs: number, run: () => void): unknown;
}

/** How long to wait, when `retries` waits have gone before. It doubles up to `lastMs`. */
export function backOffMs(
  retries: number,
  firstMs = FIRST_BACK_OFF_MS,
  lastMs = LAST_BACK_OFF_MS,
): number {
  return Math.min(firstMs * 2 ** retries, lastMs);
}

export function isUnanswered(error: unknown): error is ShardlabError {
  return error instanceof ShardlabError && UNANSWERED.includes(error.code);
}

/** Whether the same call may succeed later, with nothing done by its caller or an operator. */
export function isTransient(error: unknown): error is ShardlabError {
  return error instanceof ShardlabError && (NOT_YET.includes(error.code) || isUnanswered(error));
}

/**
 * Repeats `attempt` after each transient error, and throws the last once `timeoutMs` has passed.
 * An unanswered attempt may have taken effect, so it must be safe to repeat.
 */
export async function retrying<Result>(
  clock: Clock,
  timeoutMs: number,
  attempt: (retries: number) => Promise<Result>,
  failed?: (error: ShardlabError) => void,
): Promise<Result> {
  const deadline = clock.elapsed() + timeoutMs;
  for (let retries = 0; ; retries++) {
    try {
      return await attempt(retries);
    } catch (error) {
      if (!isTransient(error) || clock.elapsed() >= deadline) throw error;
      failed?.(error);
    }
    await new Promise<void>((resolve) => clock.after(backOffMs(retries), resolve));
  }
}
