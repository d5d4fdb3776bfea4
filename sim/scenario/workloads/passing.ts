import { ShardlabError } from '../../../proto/base/errors.js';

/** Whether a failure that faults may cause is one that no retry will get past. Throws any other. */
export function isLoss(error: unknown): boolean {
  passing(error);
  return (error as ShardlabError).code === 'PARTITION_LOST';
}

/** Lets pass the failures that faults may cause, and throws any other. */
export function passing(error: unknown): undefined {
  const isOurs = error instanceof ShardlabError && !error.badInput;
  if (isOurs && error.code !== 'WRONG_TYPE' && error.code !== 'EXISTS') return undefined;
  throw error;
}

/** What became of a write that threw. Throws a failure that no fault may cause. */
export function statusAfter(error: unknown): 'in-doubt' | 'failed' {
  passing(error);
  return (error as ShardlabError).inDoubt ? 'in-doubt' : 'failed';
}
