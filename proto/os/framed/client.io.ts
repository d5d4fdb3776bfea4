import type { Socket } from 'node:net';
import { errorOfFailure, type ShardlabError } from '../../base/errors.js';
import type { Method } from '../../base/methods.js';
import { encode, wire } from '../../base/wire.js';
import { cannotReach } from '../call-end.js';
import { FRAME, type Frame, FrameReader, frameOf } from './frames.js';
import { FramedStream } from './stream.io.js';

const MOST_SILENT_TICKS = 3;

/** The caller's end of a framed call, on a socket that may still be connecting. */
export class FramedCall<Sent, Response> extends FramedStream<Sent, Response> {
  /** Why the socket has closed, once it has. What came before is still delivered. */
  private breakage: ShardlabError | undefined;

  constructor(
    socket: Socket,
    private readonly address: string,
    { service, name, request, response }: Method<unknown, Response, Sent>,
    caller: Pick<wire.CallOpening.$Properties, 'caller' | 'token'>,
    crash: (error: unknown) => void,
  ) {
    super(socket, new FrameReader(), { outgoing: request, incoming: response, name }, crash);
    socket.on('end', () => socket.destroy());
    socket.on('error', ({ code, message }: NodeJS.ErrnoException) => {
      this.breakage ??= cannotReach(address, message || String(code));
    });
    socket.on('close', () => {
      this.breakage ??= cannotReach(address, 'Connection dropped');
      this.deliver();
    });
    const opening = { method: `${service}/${name}`, ...caller };
    socket.write(frameOf(FRAME.OPEN, encode(wire.CallOpening, opening)));
  }

  override deliver(): void {
    super.deliver();
    if (this.breakage && !this.isPaused) this.ended(this.breakage);
  }

  protected hear({ kind, payload }: Frame): void {
    if (kind === FRAME.PING) return;
    this.socket.destroy();
    try {
      if (kind !== FRAME.CLOSE) throw new RangeError('no such frame');
      this.ended(payload.length > 0 ? errorOfFailure(wire.Failure.decode(payload)) : undefined);
    } catch {
      this.ended(this.outOfPlace());
    }
  }

  protected outOfPlace(): ShardlabError {
    return cannotReach(this.address, 'another kind of server answers there');
  }

  protected tick(): void {
    if (!this.isPaused && ++this.silentTicks >= MOST_SILENT_TICKS)
      this.socket.destroy(new Error('it has fallen silent'));
  }

  protected hangUp(): void {
    this.socket.destroy();
  }
}
