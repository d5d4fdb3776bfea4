import { badInput, ShardlabError } from '../../../proto/base/errors.js';
import type { Method } from '../../../proto/base/methods.js';
import { encode, NO_BYTES } from '../../../proto/base/wire.js';
import type { Call, StreamListener } from '../../../proto/host/host.js';
import type { Lane } from './carrier.js';
import type { Port, Wires } from './wires.js';

/** The kinds of delivery, as the trace tells them apart. */
const OPEN = 0;
const MESSAGE = 1;
const CLOSE = 2;
const BREAK = 3;

/** One end of a simulated call. It behaves as an end of a gRPC call does. */
export class CallEnd implements Call<unknown, unknown> {
  /** Itself, if nothing listens at the address. */
  peer: CallEnd = this;
  writable = true;
  token: string | undefined;
  private listener: StreamListener<unknown> | undefined;
  private closed = false;
  private paused = false;
  /** What has arrived and is not yet read. A function is an orderly close. */
  private backlog: (Buffer | (() => void))[] = [];
  private received = 0;
  /** Bytes sent that the peer has not read. */
  private unreadBytes = 0;
  private drainDue = false;
  private lastSentMs = 0;
  private lastArrivalMs = 0;
  private lane: Lane | undefined;

  constructor(
    private readonly wires: Wires,
    private readonly port: Port,
    private readonly side: 'client' | 'server',
    private readonly method: Method<unknown, unknown>,
    readonly caller: string,
    private readonly address: string,
  ) {
    port.ends.add(this);
  }

  /** Joins this client's end to the server's, and has `accept` called there. */
  open(server: CallEnd, accept: () => void): void {
    this.peer = server;
    server.peer = this;
    this.findLane();
    server.findLane();
    this.post(OPEN, Buffer.from(this.method.name), accept);
  }

  /** Fails a client's end that has no server, after a round trip. */
  bounce(): void {
    this.breakAfter(2 * this.wires.latencyMs(this.port), this);
  }

  /** This end's process has died or closed its host. What is still on its way may be lost. */
  sever(): void {
    this.peer.breakAfter(this.wires.latencyMs(this.port), this);
    this.breakAfter(0, this);
  }

  listen(listener: StreamListener<unknown>): void {
    this.listener = listener;
  }

  send(message: unknown): void {
    if (this.closed || this.port.closed || this.peer === this) return;
    const codec = this.side === 'client' ? this.method.request : this.method.response;
    const bytes = encode(codec, message as never);
    this.unreadBytes += bytes.length;
    if (this.unreadBytes >= this.wires.model.windowBytes) this.writable = false;
    this.post(MESSAGE, bytes, undefined, message);
  }

  pause(): void {
    this.paused = true;
  }

  resume(): void {
    if (!this.paused) return;
    this.paused = false;
    if (this.backlog.length > 0) this.wires.scheduler.soon(this.port.actor, () => this.catchUp());
  }

  close(error?: ShardlabError): void {
    if (this.closed) return;
    this.closed = true;
    this.backlog = [];
    const { peer } = this;
    if (peer === this || this.port.closed) return;
    if (this.side === 'client') {
      this.post(CLOSE, NO_BYTES, () => peer.cutOff());
      return;
    }
    // As over gRPC, only an error's code and message travel.
    const status = error ? Buffer.from(error.code) : NO_BYTES;
    const end = (): void => peer.end(error && new ShardlabError(error.code, error.message));
    this.post(CLOSE, status, () => {
      this.port.ends.delete(this);
      peer.arrive(end);
    });
  }

  private findLane(): void {
    const { actor } = this.peer.port;
    this.lane = this.wires.model.carrier?.laneOf({
      method: this.method,
      carries: this.side === 'client' ? 'requests' : 'responses',
      from: this.port.actor.name,
      to: actor.name,
      at: (atMs, run) => this.wires.scheduler.at(atMs, actor, run),
    });
  }

  /** Runs `deliver` in the peer's process, or hands it the bytes, after all that was posted before. */
  private post(kind: number, bytes: Buffer, deliver?: () => void, message?: unknown): void {
    const { wires, port } = this;
    const to = this.peer.port;
    const arrive = (): void => {
      wires.trace.add(wires.scheduler.nowMs, port.id, to.id, kind, bytes);
      to.traffic.receivedBytes += bytes.length;
      if (!deliver) this.peer.arrive(bytes);
      else if (kind !== OPEN || !this.peer.closed) deliver();
    };
    if (this.lane) {
      port.traffic.sentBytes += bytes.length;
      this.lane(message, arrive);
      return;
    }
    this.lastSentMs = wires.transmit(port, to, bytes.length, this.lastSentMs);
    this.lastArrivalMs = Math.max(this.lastArrivalMs, this.lastSentMs + wires.latencyMs(port));
    wires.scheduler.at(this.lastArrivalMs, to.actor, arrive);
  }

  private arrive(item: Buffer | (() => void)): void {
    if (this.closed) this.forget();
    else if (this.paused || this.backlog.length > 0) this.backlog.push(item);
    else this.read(item);
  }

  /** One item an event, so that microtasks run between messages as they otherwise do. */
  private catchUp(): void {
    const item = this.paused ? undefined : this.backlog.shift();
    if (!item) return;
    if (this.backlog.length > 0) this.wires.scheduler.soon(this.port.actor, () => this.catchUp());
    this.read(item);
  }

  private read(item: Buffer | (() => void)): void {
    if (typeof item === 'function') {
      item();
      return;
    }
    const { method, side } = this;
    this.peer.acknowledge(item.length);
    if (side === 'server' && this.received++ > 0 && method.streams !== 'both') {
      this.refuse(badInput(`${method.name} takes only one request.`));
      return;
    }
    let message: unknown;
    try {
      message = (side === 'server' ? method.request : method.response).decode(item);
    } catch (error) {
      this.refuse(badInput(`A message of ${method.name} is malformed: ${error}.`));
      return;
    }
    this.listener?.message(message);
  }

  private acknowledge(bytes: number): void {
    const { scheduler, model } = this.wires;
    this.unreadBytes -= bytes;
    if (this.writable || this.drainDue || this.unreadBytes > model.windowBytes / 2) return;
    this.drainDue = true;
    scheduler.at(scheduler.nowMs + this.wires.latencyMs(this.peer.port), this.port.actor, () => {
      this.drainDue = false;
      if (this.closed || this.unreadBytes >= model.windowBytes) return;
      this.writable = true;
      this.listener?.drain?.();
    });
  }

  private refuse(error: ShardlabError): void {
    this.close(error);
    this.listener?.close(error);
  }

  private breakAfter(delayMs: number, cause: CallEnd): void {
    const { scheduler, trace } = this.wires;
    scheduler.at(scheduler.nowMs + delayMs, this.port.actor, () => {
      trace.add(scheduler.nowMs, cause.port.id, this.port.id, BREAK, NO_BYTES);
      this.cutOff();
    });
  }

  private end(error: ShardlabError | undefined): void {
    const told = this.closed;
    this.closed = true;
    this.backlog = [];
    this.port.ends.delete(this);
    this.forget();
    if (!told) this.listener?.close(error);
  }

  /** Once both ends are closed, neither has news for the other. */
  private forget(): void {
    if (!this.peer.closed) return;
    this.port.ends.delete(this);
    this.peer.port.ends.delete(this.peer);
  }

  /** An error costs its stack trace, so none is made for an end that would not hear it. */
  private cutOff(): void {
    this.end(this.closed ? undefined : this.unreachable());
  }

  private unreachable(): ShardlabError {
    const cause =
      this.side === 'client' ? `Cannot reach ${this.address}` : `${this.caller} has left the call`;
    return new ShardlabError('UNREACHABLE', `${cause}.`);
  }
}
