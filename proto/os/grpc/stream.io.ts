import type { Readable, Writable } from 'node:stream';
import { ShardlabError } from '../../base/errors.js';
import { type Codec, encode } from '../../base/wire.js';
import type { Stream, StreamListener } from '../../host/host.js';

/** A sender that has this much unwritten is told to wait. */
const SEND_BUFFER_BYTES = 1024 * 1024;

/** Metadata with the caller's `Host.name`. Outside programs send none. */
export const CALLER_KEY = 'shardlab-caller';
/** Metadata with "Bearer" and a token. */
export const TOKEN_KEY = 'authorization';
/** Trailers with a ShardlabError's code and message. */
export const CODE_KEY = 'shardlab-code';
export const MESSAGE_KEY = 'shardlab-message-bin';
/** Bytes that a peer may send on one call before it has to wait for the reader. */
export const FLOW_WINDOW_BYTES = 4 * 1024 * 1024;

/** Messages are encoded and decoded by the stream, so gRPC passes bytes through. */
export function sameBytes(bytes: Buffer): Buffer {
  return bytes;
}

export interface StreamCodecs<Out, In> {
  readonly outgoing: Pick<Codec<unknown, Out>, 'encode'>;
  readonly incoming: Pick<Codec<In, never>, 'decode'>;
  /** The method's name, for errors. */
  readonly name: string;
}

/**
 * What both ends of a call share. Every kind of gRPC call looks the same on the wire, so each
 * is carried as a bidirectional stream.
 */
export abstract class GrpcStream<Out, In> implements Stream<Out, In> {
  protected closed = false;
  private listener: StreamListener<In> | undefined;
  private unwrittenBytes = 0;
  private lagging = false;

  constructor(
    private readonly duplex: Readable & Pick<Writable, 'write'>,
    private readonly codecs: StreamCodecs<Out, In>,
    private readonly crash: (error: unknown) => void,
  ) {
    // grpc-js reads 16 messages ahead whatever their size, and has no option to change that.
    (duplex as unknown as ReadAhead)._readableState.highWaterMark = 1;
  }

  listen(listener: StreamListener<In>): void {
    this.listener = listener;
    this.duplex.on('data', (bytes: Buffer) => this.receive(bytes));
  }

  send(message: Out): void {
    if (this.closed) return;
    const bytes = encode(this.codecs.outgoing, message);
    this.unwrittenBytes += bytes.length;
    if (this.unwrittenBytes >= SEND_BUFFER_BYTES) this.lagging = true;
    this.duplex.write(bytes, () => this.written(bytes.length));
  }

  get writable(): boolean {
    return !this.lagging;
  }

  pause(): void {
    this.duplex.pause();
  }

  resume(): void {
    this.duplex.resume();
  }

  close(error?: ShardlabError): void {
    if (this.closed) return;
    this.closed = true;
    this.hangUp(error);
  }

  /** Ends the call on the wire. */
  protected abstract hangUp(error?: ShardlabError): void;

  /** The other end has closed the call. */
  protected ended(error?: ShardlabError): void {
    if (this.closed) return;
    this.closed = true;
    this.tell((listener) => listener.close(error));
  }

  /** Ends the call over what the other end sent, and tells both ends why. */
  protected refuse(error: ShardlabError): void {
    if (this.closed) return;
    this.close(error);
    this.tell((listener) => listener.close(error));
  }

  protected receive(bytes: Buffer): void {
    if (this.closed) return;
    let message: In;
    try {
      message = this.codecs.incoming.decode(bytes);
    } catch (error) {
      const text = `A message of ${this.codecs.name} is malformed: ${(error as Error).message}.`;
      this.refuse(new ShardlabError('PARAMETER', `${text} Check it against the .proto files.`));
      return;
    }
    this.tell((listener) => listener.message(message));
  }

  private written(bytes: number): void {
    this.unwrittenBytes -= bytes;
    if (this.closed || !this.lagging || this.unwrittenBytes > SEND_BUFFER_BYTES / 2) return;
    this.lagging = false;
    this.tell((listener) => listener.drain?.());
  }

  /** grpc-js would swallow some errors that a listener throws, and each is a bug. */
  private tell(news: (listener: StreamListener<In>) => void): void {
    try {
      if (this.listener) news(this.listener);
    } catch (error) {
      this.crash(error);
    }
  }
}

interface ReadAhead {
  _readableState: { highWaterMark: number };
}
