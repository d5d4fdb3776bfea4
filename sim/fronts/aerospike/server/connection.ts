import { ShardlabError } from '../../../../proto/base/errors.js';
import type { ByteListener, ByteStream } from '../../../../proto/host/byte-stream.js';
import type { Timer } from '../../../../proto/host/host.js';
import type { Client } from '../../../client/client.js';
import { FRAME, type Frame, FrameReader, frameOf } from '../wire/frames.js';
import { encodeMessage, FLAG, type Message, parseMessage } from '../wire/messages.js';
import { badRequest, RESULT } from '../wire/results.js';
import type { Exchange, Server } from './exchange.js';
import { logIn } from './login.js';

/** What one node holds of all its clients' requests, and of replies that they have not taken. */
const MAX_HELD_BYTES = 512 * 1024 * 1024;
const DRAINED_BYTES = 256 * 1024;
/** Before a login, in a cluster with users. */
const STRANGER_FRAME_BYTES = 64 * 1024;
/** A frame that stops halfway for this long ends its connection. */
const STALL_MS = 60_000;

/** What answers a connection's requests. */
export interface Handlers extends Server {
  /** The bytes that all connections hold. */
  heldBytes: number;
  clientOf(token: string | undefined): Client;
  info(exchange: Exchange, request: string): Promise<string>;
  message(exchange: Exchange, message: Message, encoded: Buffer): Promise<void>;
}

/** Answers one request after the other. Bytes that break the protocol end this connection only. */
export class Connection implements ByteListener {
  private frames = new FrameReader();
  private readonly closing = new AbortController();
  private login: { readonly user?: string; readonly token?: string; forget(): void } | undefined;
  private exchange: Exchange | undefined;
  /** Of the request in hand. Undefined while there is none. */
  private requestBytes: number | undefined;
  private heldBytes = 0;
  private hasEnded = false;
  private isClosed = false;
  private stall: Timer | undefined;
  private onDrained: (() => void) | undefined;

  constructor(
    private readonly stream: ByteStream,
    private readonly handlers: Handlers,
  ) {
    stream.listen(this);
  }

  data(bytes: Buffer): void {
    this.frames.add(bytes);
    this.proceed();
  }

  /** Clients end a scan by closing, as for every page, and none waits for a reply after that. */
  end(): void {
    this.hasEnded = true;
    this.closing.abort();
    this.proceed();
  }

  close(): void {
    this.closing.abort();
    this.login?.forget();
    this.stall?.cancel();
    this.frames = new FrameReader();
    this.handlers.heldBytes -= this.heldBytes;
    this.heldBytes = 0;
    this.isClosed = true;
    this.onDrained?.();
  }

  drain(): void {
    this.account();
    if (this.stream.backlogBytes <= DRAINED_BYTES) this.onDrained?.();
  }

  private get isStranger(): boolean {
    return this.handlers.host.users !== undefined && !this.login;
  }

  private proceed(): void {
    const { stream, frames, handlers } = this;
    this.stall?.cancel();
    if (this.isClosed) return;
    try {
      if (this.requestBytes !== undefined) {
        if (frames.bytes > 0) stream.pause();
      } else {
        const frame = frames.take(this.isStranger ? STRANGER_FRAME_BYTES : undefined);
        if (frame) this.begin(frame);
        else if (this.hasEnded) stream.end();
        else stream.resume();
        if (!frame && frames.bytes > 0)
          this.stall = handlers.host.after(STALL_MS, () =>
            this.drop(badRequest('A frame stopped halfway.')),
          );
      }
      this.account();
    } catch (error) {
      this.drop(error);
    }
  }

  private begin(frame: Frame): void {
    this.requestBytes = frame.body.length;
    this.answer(frame)
      .then(() => this.drained())
      .then(() => {
        this.requestBytes = undefined;
        this.proceed();
      })
      .catch((error) => this.drop(error));
  }

  private async answer({ type, body }: Frame): Promise<void> {
    const { handlers } = this;
    if (type === FRAME.LOGIN) return this.write(type, [this.logIn(body)]);
    const message = type === FRAME.MESSAGE ? parseMessage(body) : undefined;
    if (this.isStranger) {
      const result = RESULT.NOT_AUTHENTICATED;
      const refusal = message
        ? encodeMessage({ flags: FLAG.LAST, result })
        : Buffer.from(`ERROR:${result}:not authenticated\n`);
      return this.write(type, [refusal]);
    }
    this.exchange ??= {
      ...handlers,
      client: handlers.clientOf(this.login?.token),
      user: this.login?.user,
      signal: this.closing.signal,
      send: (messages) => this.write(FRAME.MESSAGE, messages),
      drained: () => this.drained(),
    };
    if (message) return handlers.message(this.exchange, message, body);
    this.write(type, [Buffer.from(await handlers.info(this.exchange, body.toString()))]);
  }

  private logIn(body: Buffer): Buffer {
    const { users } = this.handlers.host;
    const { reply, user, token } = logIn(body, users);
    if (users && token) {
      this.login?.forget();
      const revoked = new ShardlabError('NOT_AUTHENTICATED', `The token of ${user} was revoked.`);
      this.login = { user, token, forget: users.whenRevoked(token, () => this.drop(revoked)) };
      this.exchange = undefined;
    }
    return reply;
  }

  private write(type: number, parts: readonly Buffer[]): void {
    if (this.isClosed) return;
    this.stream.write(frameOf(type, parts));
    this.account();
  }

  private async drained(): Promise<void> {
    if (this.isClosed || this.stream.backlogBytes <= DRAINED_BYTES) return;
    await new Promise<void>((resolve) => {
      this.onDrained = resolve;
    });
  }

  /** When the node holds too much, the connections that hold much and grow are the ones to go. */
  private account(): void {
    if (this.isClosed) return;
    const bytes = this.frames.bytes + (this.requestBytes ?? 0) + this.stream.backlogBytes;
    const hasGrown = bytes > Math.max(this.heldBytes, STRANGER_FRAME_BYTES);
    this.handlers.heldBytes += bytes - this.heldBytes;
    this.heldBytes = bytes;
    if (hasGrown && this.handlers.heldBytes > MAX_HELD_BYTES)
      this.drop(
        badRequest(`The node holds more than ${MAX_HELD_BYTES / 2 ** 20} MiB for its clients.`),
      );
  }

  private drop(error: unknown): void {
    if (error instanceof ShardlabError) this.handlers.resultOf(error);
    else this.handlers.host.crash(error);
    this.stream.reset();
    this.close();
  }
}
