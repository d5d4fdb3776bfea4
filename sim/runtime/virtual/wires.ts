import type { NetworkModel } from './options.js';
import type { Actor, Scheduler } from './scheduler.js';
import { Trace } from './trace.js';

/** A message that fits one packet slips in between the packets of bulk transfers. */
const PACKET_BYTES = 1500;

export interface Traffic {
  sentBytes: number;
  receivedBytes: number;
}

/** A process's network card. */
export class Port {
  /** When all that it has been given to send, and to receive, will have passed. */
  sendingUntilMs = 0;
  receivingUntilMs = 0;
  /** Its ends of the calls that the other end has yet to see closed. */
  readonly ends = new Set<{ sever(): void }>();
  closed = false;

  constructor(
    readonly id: number,
    readonly actor: Actor,
    /** Draws the jitter of what it sends. */
    readonly random: () => number,
    readonly traffic: Traffic,
  ) {}
}

/** How long bytes take from port to port. */
export class Wires {
  readonly trace = new Trace();

  constructor(
    readonly scheduler: Scheduler,
    readonly model: NetworkModel,
  ) {}

  latencyMs(from: Port): number {
    return this.model.latencyMs + this.model.jitterMs * from.random();
  }

  /** Takes up both ports' bandwidth. Returns when the last byte has left, not before `afterMs`. */
  transmit(from: Port, to: Port, bytes: number, afterMs: number): number {
    const { nowMs } = this.scheduler;
    const busyMs = bytes * this.model.msPerByte;
    from.traffic.sentBytes += bytes;
    from.sendingUntilMs = Math.max(nowMs, from.sendingUntilMs) + busyMs;
    to.receivingUntilMs = Math.max(nowMs, to.receivingUntilMs) + busyMs;
    const aloneMs = Math.max(nowMs, afterMs) + busyMs;
    if (bytes <= PACKET_BYTES) return aloneMs;
    return Math.max(aloneMs, from.sendingUntilMs, to.receivingUntilMs);
  }
}
