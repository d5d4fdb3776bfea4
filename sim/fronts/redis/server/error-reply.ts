import { type ErrorCode, ShardlabError } from '../../../../proto/base/errors.js';
import { Reply } from '../wire/reply.js';
import { RedisError } from '../wire/words.js';

/** Redis's own code, where it has one. None of them makes a client send the command again. */
const CODES: Partial<Record<ErrorCode, string>> = {
  ROLE_VIOLATION: 'NOPERM',
  NOT_AUTHENTICATED: 'NOAUTH',
  MEMORY_FULL: 'OOM',
  DISK_FULL: 'OOM',
};

/** Rethrows a bug. */
export function errorReply(error: unknown): Buffer {
  if (error instanceof RedisError) return new Reply().error(error.message).bytes;
  if (!(error instanceof ShardlabError)) throw error;
  const code = CODES[error.code] ?? (error.badInput ? 'ERR' : error.code);
  return new Reply().error(Buffer.from(`${code} ${error.message}`).toString('latin1')).bytes;
}
