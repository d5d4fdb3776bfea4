// Files whose mode matters: keys, tokens and the users file.
import { openSync, readFileSync, statSync } from 'node:fs';
import { badInput, ShardlabError } from '../../base/errors.js';

const MAX_FILE_BYTES = 4 * 1024 * 1024;
const OTHERS_READ_OR_WRITE = 0o006;

/** A small text file. It is refused if its mode has any of the bits in `forbidden`. */
export function readGuarded(path: string, what: string, forbidden = 0): string {
  try {
    const stats = statSync(path);
    if (stats.size > MAX_FILE_BYTES) throw badInput(`${path} is too large to be ${what}.`);
    if (stats.isFile() && stats.mode & forbidden) {
      const verb = stats.mode & forbidden & 0o004 ? 'read' : 'change';
      throw badInput(`Anyone on this machine can ${verb} ${what}. Run: chmod o-rw ${path}`);
    }
    return readFileSync(path, 'utf8').replace(/^\uFEFF/, '');
  } catch (error) {
    if (error instanceof ShardlabError) throw error;
    // What was given as a path may be the secret itself.
    const shown = /^shardlab_[\w-]{43}$|-----BEGIN/.test(path) ? 'Give its path.' : path;
    throw badInput(`Cannot read ${what} (${(error as NodeJS.ErrnoException).code}): ${shown}`);
  }
}

export function readSecret(path: string, what: string): string {
  return readGuarded(path, what, OTHERS_READ_OR_WRITE);
}

/** Opens a new file that only its owner can read. `advice` is for when it exists. */
export function createPrivate(path: string, advice: string): number {
  try {
    return openSync(path, 'wx', 0o600);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw badInput(
      code === 'EEXIST' ? `${path} exists. ${advice}` : `Cannot write ${path} (${code}).`,
    );
  }
}
