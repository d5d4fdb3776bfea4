import { fork } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { type ErrorCode, ShardlabError } from '../../proto/base/errors.js';
import { DATA_FILE, damaged } from './data-folder.io.js';

const ENTRY = '#package/dist/nodes/storage/trial-read-child.io.js';
const CRASHES = ['SIGSEGV', 'SIGBUS', 'SIGABRT', 'SIGILL', 'SIGFPE', 'SIGTRAP'];

export interface Refusal {
  readonly code: ErrorCode;
  readonly message: string;
}

/** Whether a process that ended of `signal` may have met a damaged database. */
export function isCrashSignal(signal: string): boolean {
  return CRASHES.includes(signal);
}

/**
 * LMDB trusts its file, and a damaged tree can end the process that reads it. So another process
 * reads the database first, and this one is left to say what happened.
 */
export async function trialRead(folder: string): Promise<void> {
  const child = fork(createRequire(import.meta.url).resolve(ENTRY), [folder], {
    execArgv: [],
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  });
  let refusal: Refusal | undefined;
  child.on('message', (message: Refusal) => {
    refusal = message;
  });
  const [code, signal] = await once(child, 'close');
  if (refusal) throw new ShardlabError(refusal.code, refusal.message);
  if (isCrashSignal(signal))
    throw damaged(folder, `LMDB crashes on its ${DATA_FILE}, with ${signal}`);
  if (code === 0) return;
  const cause = signal ?? `exit code ${code}`;
  throw new ShardlabError('INTERNAL', `The check of ${folder} was cut off (${cause}). Try again.`);
}
