import type { Socket } from 'node:net';
import type { Route } from '../host/host.js';
import type { Keyring } from '../host/keyring.js';
import { FRAME } from './framed/frames.js';
import { framedServer } from './framed/server.io.js';
import { PING_MS } from './framed/stream.io.js';
import { grpcServer } from './grpc/server.io.js';

/** Gives what takes each connection to a process's one port, for gRPC or for a framed call. */
export function callServer(
  routes: readonly Route[],
  users: Keyring | undefined,
  crash: (error: unknown) => void,
): (socket: Socket) => void {
  const [grpc, framed] = [grpcServer, framedServer].map((server) => server(routes, users, crash));
  return (socket) => {
    socket.allowHalfOpen = false;
    socket.on('error', () => socket.destroy());
    const deadline = setTimeout(() => socket.destroy(), PING_MS).unref();
    socket.once('data', (first: Buffer) => {
      clearTimeout(deadline);
      socket.pause().unshift(first);
      (first[0] === FRAME.OPEN ? framed : grpc)(socket);
    });
  };
}
