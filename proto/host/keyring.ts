import { createHash } from 'node:crypto';
import { ShardlabError } from '../base/errors.js';
import { type Role, roleViolation, type User } from './roles.js';

export interface UserEntry extends User {
  /** In hex. A token is 256 random bits, so a slow hash would add nothing. */
  readonly tokenSha256: string;
}

export function hashOf(token: string): string {
  return createHash('sha256').update(token).digest('hex');
}

/** The token in an Authorization header: a bearer's, or the password of a browser's user. */
export function tokenOf(header: unknown): string | undefined {
  const [, scheme, text] = /^(bearer|basic) +(\S+)$/i.exec(String(header)) ?? [];
  if (scheme?.toLowerCase() !== 'basic') return text;
  const pair = Buffer.from(text, 'base64').toString();
  return pair.slice(pair.indexOf(':') + 1);
}

/** The user that a launcher and its processes are. No users file can hold this name. */
export function launcherUser(token: string): UserEntry {
  return { name: '(launcher)', role: 'node', tokenSha256: hashOf(token) };
}

/** The users that a server knows. */
export class Keyring {
  private byHash = new Map<string, UserEntry>();
  private byName = new Map<string, UserEntry>();
  private readonly listeners = new Set<() => void>();

  constructor(users: readonly UserEntry[]) {
    this.replace(users);
  }

  replace(users: readonly UserEntry[]): void {
    this.byHash = new Map(users.map((user) => [user.tokenSha256, user]));
    this.byName = new Map(users.map((user) => [user.name, user]));
    for (const listener of [...this.listeners]) listener();
  }

  named(name: string): User | undefined {
    return this.byName.get(name);
  }

  /** The token's user if that may do `what`, or else the refusal. Neither holds the token. */
  admit(token: string | undefined, role: Role | undefined, what: string): User | ShardlabError {
    const user = token ? this.byHash.get(hashOf(token)) : undefined;
    if (user) return roleViolation(user, role, what) ?? user;
    return new ShardlabError(
      'NOT_AUTHENTICATED',
      token
        ? 'The cluster does not know this token. Ask an admin for a new one.'
        : 'The cluster needs a token. Give it with --token-file or SHARDLAB_TOKEN.',
    );
  }

  /** Calls `end` if the token comes to stand for another user or role. Returns what cancels that. */
  whenRevoked(token: string | undefined, end: () => void): () => void {
    const hash = hashOf(token ?? '');
    const before = this.byHash.get(hash);
    const check = (): void => {
      const now = this.byHash.get(hash);
      if (now?.name === before?.name && now?.role === before?.role) return;
      this.listeners.delete(check);
      end();
    };
    this.listeners.add(check);
    return () => this.listeners.delete(check);
  }
}
