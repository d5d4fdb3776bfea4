import type { Socket } from 'node:net';
import type { ShardlabError } from '../../base/errors.js';
import { MAX_MESSAGE_BYTES } from '../../base/limits.js';
import { CallEnd, messageTooBig, type StreamCodecs } from '../call-end.js';
import { FRAME, FRAME_HEADER_BYTES, type Frame, type FrameReader, withHeader } from './frames.js';

/** A server says this often that it lives, since TCP can take many minutes to find out. */
export const PING_MS = 10_000;

/** What both ends of a framed call share. The call has its socket to itself. */
export abstract class FramedStream<Out, In> extends CallEnd<Out, In> {
  protected override readonly headerBytes = FRAME_HEADER_BYTES;
  /** How many intervals have passed since anything came. */
  protected silentTicks = 0;
  protected isPaused = false;

  constructor(
    protected readonly socket: Socket,
    private readonly frames: FrameReader,
    codecs: StreamCodecs<Out, In>,
    crash: (error: unknown) => void,
  ) {
    super(codecs, crash);
    const ticker = setInterval(() => this.tick(), PING_MS).unref();
    socket.on('close', () => clearInterval(ticker));
    socket.on('data', (bytes: Buffer) => {
      if (this.closed) return;
      this.silentTicks = 0;
      frames.add(bytes);
      this.deliver();
    });
  }

  pause(): void {
    this.isPaused = true;
  }

  resume(): void {
    if (!this.isPaused) return;
    this.isPaused = false;
    process.nextTick(() => this.deliver());
  }

  /** Hands over the frames that have come, and reads on unless it is paused by then. */
  deliver(): void {
    const { frames, socket } = this;
    while (!this.isPaused && !this.closed) {
      const frame = frames.next(MAX_MESSAGE_BYTES);
      if (!frame) break;
      if (frame.kind === FRAME.MESSAGE) this.receive(frame.payload);
      else this.hear(frame);
    }
    if ((frames.dueBytes ?? 0) > MAX_MESSAGE_BYTES)
      this.refuse(frames.kind === FRAME.MESSAGE ? messageTooBig() : this.outOfPlace());
    if (this.isPaused && !this.closed) socket.pause();
    else if (socket.isPaused()) socket.resume();
  }

  protected write(bytes: Buffer, done: (error?: Error | null) => void): void {
    this.socket.write(withHeader(FRAME.MESSAGE, bytes), done);
  }

  /** Takes a frame that is no message. */
  protected abstract hear(frame: Frame): void;

  /** The error for a frame that the other end should never send. */
  protected abstract outOfPlace(): ShardlabError;

  protected abstract tick(): void;
}
