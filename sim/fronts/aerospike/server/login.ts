// A usual login sends only a bcrypt hash, which a hash of a token cannot be checked against. So a
// cluster with users takes external authentication, whose password in the clear is the user's token.
import { ShardlabError } from '../../../../proto/base/errors.js';
import type { Keyring } from '../../../../proto/host/keyring.js';
import { ByteReader } from '../wire/byte-reader.js';
import { MessageWriter, readFields } from '../wire/messages.js';
import { RESULT } from '../wire/results.js';

const HEADER_BYTES = 16;
const COMMAND = { RESUME: 0, LOG_IN: 20 } as const;
const FIELD = { USER: 0, CLEAR_PASSWORD: 4, SESSION_TOKEN: 5 } as const;

export interface Login {
  readonly reply: Buffer;
  /** Both are set if it succeeded. */
  readonly user?: string;
  readonly token?: string;
}

export function logIn(body: Buffer, users: Keyring | undefined): Login {
  const reader = new ByteReader(body);
  const [, , command, count] = reader.take(HEADER_BYTES);
  const fields = readFields(reader, count);
  if (!users) return { reply: replyOf(RESULT.SECURITY_OFF) };
  // The other commands administer users.
  if (command !== COMMAND.LOG_IN && command !== COMMAND.RESUME)
    return { reply: replyOf(RESULT.UNSUPPORTED) };
  const token = fields.get(command === COMMAND.LOG_IN ? FIELD.CLEAR_PASSWORD : FIELD.SESSION_TOKEN);
  const user = users.admit(token?.toString(), 'read', 'A login');
  if (user instanceof ShardlabError || user.name !== fields.get(FIELD.USER)?.toString())
    return { reply: replyOf(RESULT.BAD_CREDENTIAL) };
  const reply = replyOf(RESULT.OK, command === COMMAND.LOG_IN ? token : undefined);
  return { reply, user: user.name, token: token?.toString() };
}

function replyOf(result: number, sessionToken?: Buffer): Buffer {
  const out = new MessageWriter();
  out.raw(Buffer.concat([Buffer.of(0, result, 0, sessionToken ? 1 : 0)], HEADER_BYTES));
  if (sessionToken) out.field(FIELD.SESSION_TOKEN, sessionToken);
  return out.view();
}
