import { randomBytes } from 'node:crypto';
import {
  closeSync,
  existsSync,
  fchmodSync,
  fsyncSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { badInput, ShardlabError } from '../../base/errors.js';
import { hashOf, type UserEntry } from '../../host/keyring.js';
import { ROLES, type User } from '../../host/roles.js';
import { wholeNumber } from '../../model/settings.js';
import { createPrivate, readGuarded } from './guarded-file.io.js';

const FORMAT = 1;
const MAX_QUOTA = 1e9;
const FIELDS = ['name', 'role', 'readQuota', 'writeQuota', 'tokenSha256'];

export function newToken(): string {
  return `shardlab_${randomBytes(32).toString('base64url')}`;
}

export function readUsers(path: string): UserEntry[] {
  const text = readGuarded(path, 'the users file', 0o002);
  let file: { format?: unknown; users?: UserEntry[] } | undefined;
  try {
    file = JSON.parse(text);
  } catch (error) {
    // The parser's message would quote the file, which may be a token given by mistake.
    const position = /at position (\d+)/.exec((error as Error).message)?.[1];
    const line = position && ` in line ${text.slice(0, Number(position)).split('\n').length}`;
    throw badInput(
      `${path} is not valid JSON${line ?? ''}. "shardlab users add" makes a users file.`,
    );
  }
  if (typeof file?.format === 'number' && file.format > FORMAT)
    throw badInput(`${path} was written by a newer Shardlab. Use that version.`);
  if (file?.format !== FORMAT || !Array.isArray(file.users))
    throw badInput(`${path} is damaged, or is no users file. "shardlab users add" makes one.`);
  try {
    return checkUsers(file.users);
  } catch (error) {
    if (!(error instanceof ShardlabError)) throw error;
    throw badInput(`${path}: ${error.message}`);
  }
}

function checkUsers(users: UserEntry[]): UserEntry[] {
  const seen = new Set<string>();
  for (const user of users) {
    if (typeof user?.name !== 'string' || !/^\w[\w.@-]{0,63}$/.test(user.name))
      throw badInput(
        `${JSON.stringify(user?.name ?? '')} cannot name a user. Use 1 to 64 of a-z A-Z 0-9 _ . @ -`,
      );
    const { name, role, tokenSha256 } = user;
    const unknown = Object.keys(user).find((field) => !FIELDS.includes(field));
    if (unknown) throw badInput(`${name} has "${unknown}", which is none of ${FIELDS.join(', ')}.`);
    if (!ROLES.includes(role)) throw badInput(`Give ${name} one of the roles ${ROLES.join(', ')}.`);
    if (typeof tokenSha256 !== 'string' || !/^[\da-f]{64}$/.test(tokenSha256))
      throw badInput(`The tokenSha256 of ${name} is not 64 hex digits.`);
    for (const field of ['readQuota', 'writeQuota'] as const) {
      const quota = user[field];
      if (quota !== undefined) wholeNumber(`The ${field} of ${name}`, quota, 1, MAX_QUOTA);
    }
    if (seen.has(`name ${name}`)) throw badInput(`There is already a user ${name}.`);
    if (seen.has(tokenSha256)) throw badInput(`${name} has the token of another user.`);
    seen.add(`name ${name}`).add(tokenSha256);
  }
  return users;
}

/** Adds a user, and makes the file if need be. Returns the token, of which only a hash is kept. */
export function addUser(path: string, user: User, token = newToken()): string {
  rewrite(path, (users) => [...users, { ...user, tokenSha256: hashOf(token) }]);
  return token;
}

/** Changes a user's role or quotas. `Infinity` lifts a quota. */
export function changeUser(path: string, name: string, change: Partial<Omit<User, 'name'>>): void {
  const fields = Object.entries(change)
    .filter(([, value]) => value !== undefined)
    .map(([field, value]) => [field, value === Infinity ? undefined : value]);
  rewrite(path, (users) => {
    const old = named(users, name, path);
    return users.map((user) => (user === old ? { ...user, ...Object.fromEntries(fields) } : user));
  });
}

export function removeUser(path: string, name: string): void {
  rewrite(path, (users) => {
    const old = named(users, name, path);
    return users.filter((user) => user !== old);
  });
}

function named(users: UserEntry[], name: string, path: string): UserEntry {
  const user = users.find((each) => each.name === name);
  if (!user) throw new ShardlabError('NOT_FOUND', `There is no user ${name} in ${path}.`);
  return user;
}

/** The draft is also the lock, so that one change cannot undo another. */
function rewrite(path: string, change: (users: UserEntry[]) => UserEntry[]): void {
  const draft = `${path}.new`;
  const file = createPrivate(draft, 'If no other command is changing the users, delete it.');
  try {
    const exists = existsSync(path);
    const users = checkUsers(change(exists ? readUsers(path) : []));
    if (exists) fchmodSync(file, statSync(path).mode);
    writeFileSync(file, `${JSON.stringify({ format: FORMAT, users }, undefined, 2)}\n`);
    fsyncSync(file);
    renameSync(draft, path);
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  } finally {
    closeSync(file);
  }
}
