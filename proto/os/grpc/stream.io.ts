import type { Readable, Writable } from 'node:stream';
import type { StreamListener } from '../../host/host.js';
import { CallEnd, type StreamCodecs } from '../call-end.js';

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

/**
 * What both ends of a gRPC call share. Every kind of call looks the same on the wire, so each is
 * carried as a bidirectional stream.
 */
export abstract class GrpcStream<Out, In> extends CallEnd<Out, In> {
  constructor(
    private readonly duplex: Readable & Pick<Writable, 'write'>,
    codecs: StreamCodecs<Out, In>,
    crash: (error: unknown) => void,
  ) {
    super(codecs, crash);
    // grpc-js reads 16 messages ahead whatever their size, and has no option to change that.
    (duplex as unknown as ReadAhead)._readableState.highWaterMark = 1;
  }

  override listen(listener: StreamListener<In>): void {
    super.listen(listener);
    this.duplex.on('data', (bytes: Buffer) => this.receive(bytes));
  }

  pause(): void {
    this.duplex.pause();
  }

  resume(): void {
    this.duplex.resume();
  }

  protected write(bytes: Buffer, done: (error?: Error | null) => void): void {
    this.duplex.write(bytes, done);
  }
}

interface ReadAhead {
  _readableState: { highWaterMark: number };
}
