// Reads the lines of `strace -f -z -yy -xx`, in which every path is in hex.

import { resolve } from 'node:path';

/** A call that succeeded, and that bears on what a crash leaves behind. */
export interface SystemCall {
  readonly action: 'open' | 'write' | 'truncate' | 'sync' | 'rename' | 'remove' | 'send';
  /** Empty for a send, and for a sync of everything. Of a rename, the new name. */
  readonly path: string;
  /** The old name of a renamed file. */
  readonly from?: string;
  /** An open that empties the file. */
  readonly empties?: boolean;
  /** An open whose writes are each synced. */
  readonly synchronous?: boolean;
}

const CALLS_BY_ACTION = {
  open: 'open openat openat2 creat mkdir mkdirat link linkat symlink symlinkat',
  write:
    'write writev pwrite64 pwritev pwritev2 sendto sendmsg sendfile copy_file_range splice fallocate',
  truncate: 'truncate ftruncate',
  sync: 'fsync fdatasync sync syncfs',
  rename: 'rename renameat renameat2',
  remove: 'unlink unlinkat rmdir',
};

const ACTIONS = new Map(
  Object.entries(CALLS_BY_ACTION).flatMap(([action, names]) =>
    names.split(' ').map((name) => [name, action as SystemCall['action']]),
  ),
);

export const TRACED_CALLS = [...ACTIONS.keys()];
/** Those that make a file or a folder. */
export const NAMING_CALLS = `${CALLS_BY_ACTION.open} ${CALLS_BY_ACTION.rename}`.split(' ');

const DESCRIPTOR = /<((?:\\x..)+)>/g;
/** A path, after the folder from which it counts if the call takes one. */
const PATH = /(?:<((?:\\x..)+)>, )?"((?:\\x..)+)"/g;

export function parseCall(
  line: string,
  workingFolderOf: (pid: number) => string,
): SystemCall | undefined {
  const [, pid, name = '', rest] = /^(\d+) +(\w+)\((.*)/.exec(line) ?? [];
  const action = ACTIONS.get(name);
  if (!action) return undefined;
  if (action === 'write' && /^\d+<TCP/.test(rest)) return { action: 'send', path: '' };
  if (name === 'sync' || name === 'syncfs') return { action, path: '' };
  if (action === 'write' || action === 'sync' || name === 'ftruncate') {
    const source = name === 'copy_file_range' || name === 'splice' ? 2 : 0;
    const [target] = rest
      .split(', ')
      .slice(source, source + 1)
      .join()
      .matchAll(DESCRIPTOR);
    return target && { action, path: fromHex(target[1]) };
  }
  if (name.startsWith('open') && !/O_(?:CREAT|TRUNC|D?SYNC)/.test(rest)) return undefined;
  const paths = [...rest.matchAll(PATH)].map(([, folder, path]) =>
    resolve(folder ? fromHex(folder) : workingFolderOf(Number(pid)), fromHex(path)),
  );
  const path = paths.at(-1);
  if (path === undefined) return undefined;
  if (action === 'rename') return { action, path, from: paths[0] };
  if (action !== 'open') return { action, path };
  const empties = name === 'creat' || rest.includes('O_TRUNC');
  return { action, path, empties, synchronous: /O_D?SYNC/.test(rest) };
}

function fromHex(text: string): string {
  return Buffer.from(text.replaceAll('\\x', ''), 'hex').toString();
}
