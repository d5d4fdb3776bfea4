import { once } from 'node:events';
import { type AddressInfo, createServer, type Socket } from 'node:net';
import { createServer as createTlsServer } from 'node:tls';
import { cannotListen } from '../../../../proto/base/endpoint.js';
import type { Access } from '../../../../proto/os/access/access.io.js';
import { Connection } from './connection.js';
import type { Gateway } from './session.js';

const MAX_CONNECTIONS = 10_000;
/** Connections past the limit that are told why. Any more are closed without a word. */
const MAX_REFUSALS = 100;
const SLICE_BYTES = 256 * 1024;
const HANDSHAKE_MS = 10_000;
/** How long a connection that we have ended may take to read its last replies. */
const LINGER_MS = 10_000;

export interface Listener {
  readonly port: number;
  /** Also ends its connections, and closes the gateway. */
  close(): void;
}

/** Serves the gateway on a port, with TLS if it is given an `identity`. */
export async function listen(
  gateway: Gateway,
  { bind, port, identity }: { bind: string; port: number; identity?: Access['identity'] },
): Promise<Listener> {
  const options = { allowHalfOpen: true, noDelay: true, keepAlive: true };
  let served = 0;
  const accept = (socket: Socket): void => {
    socket.on('error', () => socket.destroy());
    if (served >= MAX_CONNECTIONS) {
      socket.write('-ERR max number of clients reached\r\n');
      end(socket);
      return;
    }
    served++;
    serve(
      gateway,
      socket.on('close', () => served--),
    );
  };
  const server = identity
    ? createTlsServer({ ...options, ...identity, handshakeTimeout: HANDSHAKE_MS }, accept)
    : createServer(options, accept);
  const sockets = new Set<Socket>();
  server.maxConnections = MAX_CONNECTIONS + MAX_REFUSALS;
  server.on('tlsClientError', (_, socket: Socket) => socket.destroy());
  server.on('connection', (socket: Socket) => {
    sockets.add(socket.on('close', () => sockets.delete(socket)));
  });
  await once(server.listen(port, bind), 'listening').catch(({ code }) => {
    throw cannotListen(bind, port, String(code));
  });
  server.on('error', ({ message }) => gateway.host.log('warn', 'Lost a connection', { message }));
  return {
    port: (server.address() as AddressInfo).port,
    close() {
      server.close();
      for (const socket of sockets) socket.destroy();
      gateway.close();
    },
  };
}

function serve(gateway: Gateway, socket: Socket): void {
  /** Written a slice at a time, since a socket tells nothing of a write until all of it is gone. */
  const unsent: Buffer[] = [];
  let [backlogBytes, at, isBlocked] = [0, 0, false];
  const passed = (): void => {
    at += SLICE_BYTES;
    if (at < unsent[0].length) return;
    backlogBytes -= (unsent.shift() as Buffer).length;
    at = 0;
  };
  const pump = (): void => {
    while (unsent.length > 0 && !isBlocked && socket.writable) {
      const slice = unsent[0].subarray(at, at + SLICE_BYTES);
      let isAwaited = false;
      socket.write(slice, (error) => {
        if (!isAwaited || error) return;
        isBlocked = false;
        const before = backlogBytes - at;
        passed();
        pump();
        connection.taken(before - (backlogBytes - at));
      });
      isAwaited = isBlocked = socket.writableLength > 0;
      if (!isBlocked) passed();
    }
  };
  const connection = new Connection(gateway, {
    write(bytes) {
      unsent.push(bytes);
      backlogBytes += bytes.length;
      pump();
    },
    get backlogBytes() {
      return backlogBytes;
    },
    setReading: (isReading) => void (isReading ? socket.resume() : socket.pause()),
    end: () => end(socket),
    destroy: () => void socket.destroy(),
  });
  socket.on('data', (bytes: Buffer) => connection.receive(bytes));
  socket.on('end', () => connection.endInput());
  socket.on('close', () => connection.close());
}

function end(socket: Socket): void {
  if (socket.destroyed) return;
  // To close with input unread would reset the connection, and lose the last reply.
  socket.end().resume();
  const linger = setTimeout(() => socket.destroy(), LINGER_MS).unref();
  socket.on('close', () => clearTimeout(linger));
}
