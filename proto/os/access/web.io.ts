import { createServer, type IncomingMessage, type RequestListener, type Server } from 'node:http';
import { createServer as createTlsServer } from 'node:https';
import type { Duplex } from 'node:stream';
import type { WebSocket } from 'ws';
import { ShardlabError } from '../../base/errors.js';
import { tokenOf } from '../../host/keyring.js';
import type { Role } from '../../host/roles.js';
import type { Guard } from './access.io.js';

/** Makes a browser ask for a name and a password. The password is the token. */
export const CHALLENGE = 'Basic realm="Shardlab: give your token as the password"';

const MAX_VIEWERS = 64;
const TRY_AGAIN_LATER = 1013;

export type WebRefusal = [status: 401 | 403, message: string];

export function webServer({ identity }: Guard, listener: RequestListener): Server {
  return identity ? createTlsServer(identity, listener) : createServer(listener);
}

export function webRefusal(
  { users }: Guard,
  { headers }: IncomingMessage,
  role: Role,
): WebRefusal | undefined {
  const user = users?.admit(tokenOf(headers.authorization), role, 'This');
  if (!(user instanceof ShardlabError)) return undefined;
  return user.code === 'ROLE_VIOLATION'
    ? [403, user.message]
    : [401, 'Give a valid token, as a bearer token or as the password.'];
}

/** Whether a WebSocket may open. If so, it lasts no longer than its token. If not, it is answered. */
export function admitUpgrade(
  guard: Guard,
  request: IncomingMessage,
  socket: Duplex,
  isOwn: boolean,
): boolean {
  const status = isOwn ? webRefusal(guard, request, 'read')?.[0] : 403;
  if (status) {
    const head =
      status === 401 ? `401 Unauthorized\r\nWWW-Authenticate: ${CHALLENGE}` : '403 Forbidden';
    socket
      .on('error', () => {})
      .end(`HTTP/1.1 ${head}\r\nConnection: close\r\n\r\n`, () => socket.destroy());
    return false;
  }
  const token = tokenOf(request.headers.authorization);
  const cancel = guard.users?.whenRevoked(token, () => socket.destroy());
  if (cancel) socket.on('close', cancel);
  return true;
}

/** Whether there is room for a viewer beside `others`. If not, it is told so and closed. */
export function admitViewer(socket: WebSocket, others: number): boolean {
  socket.on('error', () => socket.terminate());
  if (others >= MAX_VIEWERS) socket.close(TRY_AGAIN_LATER, 'Too many viewers');
  return others < MAX_VIEWERS;
}
