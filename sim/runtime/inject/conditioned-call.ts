import { ShardlabError } from '../../../proto/base/errors.js';
import { RECORDS } from '../../../proto/base/methods.js';
import { encode } from '../../../proto/base/wire.js';
import type { Call, Host, Route, StreamListener } from '../../../proto/host/host.js';
import type { User } from '../../../proto/host/roles.js';
import type { CallFate } from './conditions.js';
import { DelayQueue, type LinkThrottle } from './delay-queue.js';

/** What the calls and byte streams from one caller to this server have in common. */
export interface FaultyConnection {
  readonly inbound: LinkThrottle;
  readonly outbound: LinkThrottle;
  readonly calls: Set<Pick<ConditionedCall, 'reschedule' | 'break'> & { refuseScan?(): void }>;
  /** Counts a request, and tells if it is one of those to drop or fail. */
  fate(method: string): CallFate | undefined;
  /** Counts a reply, and tells if it is one of those to lose. */
  losesReply(method: string): boolean;
  /** Hears that a reply is about to be sent. */
  answering(method: string, caller: string): void;
}

/** A call as its server sees it through the conditions on both directions of its link. */
export class ConditionedCall implements Call<unknown, unknown> {
  readonly caller: string;
  readonly user: User | undefined;
  private readonly inbound: DelayQueue;
  private readonly outbound: DelayQueue;
  private listener: StreamListener<unknown> | undefined;
  /** Requests that have crossed the link while the handler was paused. */
  private readonly backlog: unknown[] = [];
  private paused = false;
  private innerPaused = false;
  /** The handler has closed the call, or has been told of its end. */
  private ended = false;
  private isBroken = false;
  /** What a server sends before the first request is no reply. */
  private wasAsked = false;

  constructor(
    private readonly host: Host,
    private readonly inner: Call<unknown, unknown>,
    private readonly route: Route,
    private readonly connection: FaultyConnection,
  ) {
    this.caller = inner.caller;
    this.user = inner.user;
    this.inbound = new DelayQueue(host, connection.inbound, () => this.throttle());
    this.outbound = new DelayQueue(host, connection.outbound, () => this.drain());
  }

  /** Hands the call to its route, once its opening has crossed the link. */
  open(): void {
    const { inbound, route } = this;
    this.connection.calls.add(this);
    this.inner.listen({
      message: (message) => {
        if (this.ended) return;
        if (inbound.clear) return this.arrive(message);
        inbound.hold(encode(route.method.request, message as never).length, () =>
          this.arrive(message),
        );
        this.throttle();
      },
      close: (error) => inbound.pass(0, () => this.end(error)),
      drain: () => this.drain(),
    });
    inbound.pass(0, () => route.handle(this));
  }

  listen(listener: StreamListener<unknown>): void {
    this.listener = listener;
  }

  send(message: unknown): void {
    if (this.ended || this.isBroken) return;
    const { name } = this.route.method;
    if (this.wasAsked && this.connection.losesReply(name)) {
      this.break(`A fault lost the reply to this call of ${name} on ${this.host.name}.`);
      return;
    }
    this.connection.answering(name, this.caller);
    if (this.outbound.clear) {
      this.inner.send(message);
      return;
    }
    // Encoded now, because the sender may reuse its buffers.
    const codec = this.route.method.response;
    const bytes = encode(codec, message as never);
    this.outbound.hold(bytes.length, () => this.inner.send(codec.decode(bytes)));
  }

  get writable(): boolean {
    return this.inner.writable && !this.outbound.full;
  }

  pause(): void {
    this.paused = true;
    this.throttle();
  }

  resume(): void {
    this.paused = false;
    if (this.backlog.length === 0) {
      this.throttle();
      return;
    }
    this.host.soon(() => {
      while (!this.paused && !this.ended && this.backlog.length > 0) {
        this.listener?.message(this.backlog.shift());
      }
      this.throttle();
    });
  }

  close(error?: ShardlabError): void {
    if (this.ended) return;
    this.ended = true;
    this.inbound.discard();
    this.outbound.pass(0, () => {
      this.leave();
      this.inner.close(error);
    });
  }

  /** Call when the link has changed. */
  reschedule(): void {
    this.inbound.reschedule();
    this.outbound.reschedule();
  }

  /** Breaks the call at both ends. What the link holds is lost. */
  break(cause: string, code: ShardlabError['code'] = 'UNREACHABLE'): void {
    const error = new ShardlabError(code, cause);
    this.isBroken = true;
    this.inbound.discard();
    this.outbound.discard();
    this.inner.close(error);
    this.host.soon(() => this.end(error));
  }

  refuseScan(): void {
    if (this.route.method.name === RECORDS.scan.name)
      this.break(`A fault refused this scan on ${this.host.name}.`, 'QUOTA_EXCEEDED');
  }

  private arrive(message: unknown): void {
    const { name } = this.route.method;
    const fate = this.connection.fate(name);
    if (fate === 'drop') return;
    this.wasAsked = true;
    if (fate === 'fail') this.break(`A fault failed this call of ${name} on ${this.host.name}.`);
    else if (this.paused || this.backlog.length > 0) this.backlog.push(message);
    else this.listener?.message(message);
  }

  private leave(): void {
    this.connection.calls.delete(this);
  }

  private end(error: ShardlabError | undefined): void {
    this.leave();
    this.outbound.discard();
    if (this.ended) return;
    this.ended = true;
    this.listener?.close(error);
  }

  private drain(): void {
    if (!this.ended && this.writable) this.listener?.drain?.();
  }

  private throttle(): void {
    const pause = this.paused || this.inbound.full;
    if (pause === this.innerPaused) return;
    this.innerPaused = pause;
    if (pause) this.inner.pause();
    else this.inner.resume();
  }
}
