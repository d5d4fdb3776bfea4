// A usual login sends only a bcrypt hash, which a hash of a token cannot be checked against. So a
// cluster with users takes external authentication, whose password in the clear is the user's token.
import { ShardlabError } from '../../../../proto/base/errors.js';
import type { Keyring } from '../../../../proto/host/keyring.js';
import { COMMAND, encodeLogin, LOGIN_FIELD, parseLogin } from '../wire/login.js';
import { RESULT } from '../wire/results.js';

export interface Login {
  readonly reply: Buffer;
  /** Both are set if it succeeded. */
  readonly user?: string;
  readonly token?: string;
}

export function logIn(body: Buffer, users: Keyring | undefined): Login {
  const { command, fields } = parseLogin(body);
  const refuse = (result: number): Login => ({ reply: encodeLogin({ result }) });
  if (!users) return refuse(RESULT.SECURITY_OFF);
  // The other commands administer users.
  if (command !== COMMAND.LOG_IN && command !== COMMAND.RESUME) return refuse(RESULT.UNSUPPORTED);
  const isNew = command === COMMAND.LOG_IN;
  const token = fields.get(isNew ? LOGIN_FIELD.CLEAR_PASSWORD : LOGIN_FIELD.SESSION_TOKEN);
  const user = users.admit(token?.toString(), 'read', 'A login');
  if (
    !token ||
    user instanceof ShardlabError ||
    user.name !== fields.get(LOGIN_FIELD.USER)?.toString()
  )
    return refuse(RESULT.BAD_CREDENTIAL);
  const reply = encodeLogin({ fields: new Map(isNew ? [[LOGIN_FIELD.SESSION_TOKEN, token]] : []) });
  return { reply, user: user.name, token: token.toString() };
}
