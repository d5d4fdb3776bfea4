import { ShardlabError } from '../../../proto/errors.js';

/** Lets pass the failures that faults may cause, and throws any other. */
export function passing(error: unknown): undefined {
  const isOurs = error instanceof ShardlabError && !error.badInput;
  if (isOurs && error.code !== 'WRONG_TYPE' && error.code !== 'EXISTS') return undefined;
  throw error;
}
