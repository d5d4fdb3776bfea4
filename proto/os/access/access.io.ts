import { unwatchFile, watchFile } from 'node:fs';
import { ShardlabError } from '../../base/errors.js';
import type { Host } from '../../host/host.js';
import { Keyring, launcherUser } from '../../host/keyring.js';
import { readUsers } from './users-file.io.js';

const USERS_POLL_MS = 500;

/** What a process shows and trusts. It holds secrets, so it never goes in a log or an argument. */
export interface Access {
  /** Sent with every call. */
  readonly token?: string;
  /** Calls use TLS, and trust these certificates, in PEM; or with "system", those that Node does. */
  readonly ca?: string;
  /** Servers use TLS, with this certificate and key, in PEM. */
  readonly identity?: { readonly cert: string; readonly key: string };
  /** Servers admit only the users in this file. */
  readonly usersFile?: string;
  /** A launcher made `token`, so servers admit it too. */
  readonly isLaunched?: boolean;
}

/** What keeps a server private. With neither it is open, and in the clear. */
export interface Guard {
  readonly identity?: Access['identity'];
  readonly users?: Keyring;
}

/** The `ca` option of Node's TLS. */
export function trustOf({ ca }: Access): string | undefined {
  return ca === 'system' ? undefined : ca;
}

/** The users of `access`, kept as their file changes. A file that turns bad changes nothing. */
export function followUsers(
  { usersFile, token, isLaunched }: Access,
  log: Host['log'],
): { users?: Keyring; stop(): void } {
  if (!usersFile) return { stop: () => {} };
  const own = isLaunched && token ? [launcherUser(token)] : [];
  const users = new Keyring([...readUsers(usersFile), ...own]);
  const reread = (): void => {
    try {
      users.replace([...readUsers(usersFile), ...own]);
      log('info', 'Read the users again');
    } catch (error) {
      if (!(error instanceof ShardlabError)) throw error;
      log('warn', 'Kept the users as they were', { cause: error.message });
    }
  };
  watchFile(usersFile, { interval: USERS_POLL_MS, persistent: false }, reread);
  return { users, stop: () => unwatchFile(usersFile, reread) };
}
