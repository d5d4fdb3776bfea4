import { ShardlabError } from '../base/errors.js';
import { MAX_MESSAGE_BYTES } from '../base/limits.js';
import { type Codec, lendEncoded } from '../base/wire.js';
import type { Stream, StreamListener } from '../host/host.js';

/** A sender that has this much unwritten is told to wait. */
const SEND_BUFFER_BYTES = 1024 * 1024;

export interface StreamCodecs<Out, In> {
  readonly outgoing: Pick<Codec<unknown, Out>, 'encode'>;
  readonly incoming: Pick<Codec<In, never>, 'decode'>;
  /** The method's name, for errors. */
  readonly name: string;
}

/** One end of a call between processes, whatever carries its bytes. */
export abstract class CallEnd<Out, In> implements Stream<Out, In> {
  protected closed = false;
  /** Room that `write` needs before each message. */
  protected readonly headerBytes: number = 0;
  private listener: StreamListener<In> | undefined;
  private unwrittenBytes = 0;
  private lagging = false;

  constructor(
    private readonly codecs: StreamCodecs<Out, In>,
    private readonly crash: (error: unknown) => void,
  ) {}

  listen(listener: StreamListener<In>): void {
    this.listener = listener;
  }

  send(message: Out): void {
    if (this.closed) return;
    const { bytes, giveBack } = lendEncoded(this.codecs.outgoing, message, this.headerBytes);
    this.unwrittenBytes += bytes.length;
    if (this.unwrittenBytes >= SEND_BUFFER_BYTES) this.lagging = true;
    this.write(bytes, (error) => {
      if (!error) giveBack();
      this.written(bytes.length);
    });
  }

  get writable(): boolean {
    return !this.lagging;
  }

  abstract pause(): void;
  abstract resume(): void;

  close(error?: ShardlabError): void {
    if (this.closed) return;
    this.closed = true;
    this.hangUp(error);
  }

  /** `bytes` may be overwritten once `done` has been called without an error. */
  protected abstract write(bytes: Buffer, done: (error?: Error | null) => void): void;

  /** Ends the call on the wire. */
  protected abstract hangUp(error?: ShardlabError): void;

  /** The other end has closed the call. */
  protected ended(error?: ShardlabError): void {
    if (this.closed) return;
    this.closed = true;
    this.tell((listener) => listener.close(error));
  }

  /** Ends the call, and tells both ends why. */
  refuse(error: ShardlabError): void {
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

export function messageTooBig(): ShardlabError {
  const limit = `${MAX_MESSAGE_BYTES / 2 ** 20} MiB`;
  return new ShardlabError('TOO_BIG', `A message may hold at most ${limit}.`);
}

export function callerLeft(caller: string): ShardlabError {
  return new ShardlabError('UNREACHABLE', `${caller} has left the call.`);
}

/** The call breaks as a connection does, since some of its requests may have been applied. */
export function accessChanged(): ShardlabError {
  return new ShardlabError('UNREACHABLE', "The user's access has changed.");
}

/** `trouble` is what the system, or TLS, said of the connection. */
export function cannotReach(address: string, trouble: string): ShardlabError {
  if (trouble.includes('certificate')) {
    const message = `The certificate of ${address} is not trusted (${trouble}). Check --tls-ca.`;
    return new ShardlabError('NOT_AUTHENTICATED', message);
  }
  const reason = /\bE[A-Z]{4,}\b/.exec(trouble)?.[0] ?? trouble;
  return new ShardlabError('UNREACHABLE', `Cannot reach ${address} (${reason}).`);
}
