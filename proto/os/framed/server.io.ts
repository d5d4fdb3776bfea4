import type { Socket } from 'node:net';
import { badInput, type ShardlabError } from '../../base/errors.js';
import type { Method } from '../../base/methods.js';
import { encode, wire } from '../../base/wire.js';
import type { Call, Route } from '../../host/host.js';
import type { Keyring } from '../../host/keyring.js';
import type { User } from '../../host/roles.js';
import { guarded } from '../../rpc/calls.js';
import { accessChanged, callerLeft } from '../call-end.js';
import { FRAME, FrameReader, frameOf } from './frames.js';
import { FramedStream, PING_MS } from './stream.io.js';

const MAX_OPENING_BYTES = 8 * 1024;

/** Gives what takes a connection that begins with an OPEN frame, and serves its one call. */
export function framedServer(
  routes: readonly Route[],
  users: Keyring | undefined,
  crash: (error: unknown) => void,
): (socket: Socket) => void {
  const byPath = new Map(
    routes
      .filter(({ method }) => method.isFramed)
      .map((route) => [`${route.method.service}/${route.method.name}`, guarded(route, users)]),
  );
  return (socket) =>
    whenOpened(socket, (opening, frames) => {
      const route = byPath.get(opening.method);
      if (!route) return void socket.destroy();
      const call = new ServedCall(socket, frames, route.method, opening, crash);
      try {
        route.handle(call);
      } catch (error) {
        crash(error);
      }
      if (users && call.user) {
        const cancel = users.whenRevoked(call.token, () => call.refuse(accessChanged()));
        socket.on('close', cancel);
      }
      call.deliver();
    });
}

/** Drops a connection whose opening is late, too long or malformed. */
function whenOpened(
  socket: Socket,
  opened: (opening: wire.CallOpening, frames: FrameReader) => void,
): void {
  const frames = new FrameReader();
  const deadline = setTimeout(() => socket.destroy(), PING_MS).unref();
  const read = (bytes: Buffer): void => {
    frames.add(bytes);
    const frame = frames.next(MAX_OPENING_BYTES);
    if (!frame && (frames.dueBytes ?? 0) <= MAX_OPENING_BYTES) return;
    clearTimeout(deadline);
    socket.off('data', read);
    const opening = frame && decodeOpening(frame.payload);
    if (opening) opened(opening, frames);
    else socket.destroy();
  };
  socket.on('data', read).resume();
}

function decodeOpening(bytes: Buffer): wire.CallOpening | undefined {
  try {
    return wire.CallOpening.decode(bytes);
  } catch {
    return undefined;
  }
}

class ServedCall extends FramedStream<unknown, unknown> implements Call<unknown, unknown> {
  readonly caller: string;
  readonly token: string | undefined;
  user: User | undefined;

  constructor(
    socket: Socket,
    frames: FrameReader,
    { name, request, response }: Method<unknown, unknown>,
    { caller, token }: wire.CallOpening,
    crash: (error: unknown) => void,
  ) {
    super(socket, frames, { outgoing: response, incoming: request, name }, crash);
    this.caller = caller;
    this.token = token ?? undefined;
    socket.on('end', () => socket.destroy());
    socket.on('close', () => this.ended(callerLeft(caller)));
  }

  protected hear(): void {
    this.refuse(this.outOfPlace());
  }

  protected outOfPlace(): ShardlabError {
    return badInput('After its opening, a caller sends only messages.');
  }

  protected tick(): void {
    if (!this.closed && this.socket.writableLength === 0) this.socket.write(frameOf(FRAME.PING));
    else if (this.socket.writableFinished && ++this.silentTicks > 1) this.socket.destroy();
  }

  protected hangUp(error?: ShardlabError): void {
    const { socket } = this;
    // The error would wait behind what is unread, and keep that in memory.
    if (error?.code === 'UNREACHABLE' && !this.writable) return void socket.destroy();
    const failure = error && encode(wire.Failure, { code: error.code, message: error.message });
    // It reads on until the caller hangs up, since a reset could overtake this last frame.
    socket.end(frameOf(FRAME.CLOSE, failure)).resume();
  }
}
