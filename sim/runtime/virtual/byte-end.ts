import { NO_BYTES } from '../../../proto/base/wire.js';
import { Backlog, type ByteListener, type ByteStream } from '../../../proto/host/byte-stream.js';
import type { Port, Wires } from './wires.js';

/** The trace's kind for these deliveries, after those of calls. */
const BYTES = 4;
const PIECE_BYTES = 16 * 1024;

/** One end of a simulated TCP connection. An empty piece stands for the end of the bytes. */
export class ByteEnd implements ByteStream {
  /** Itself, if nothing listens at the address. */
  private peer: ByteEnd = this;
  private listener: ByteListener | undefined;
  private readonly backlog = new Backlog(PIECE_BYTES);
  private readonly arrived: Buffer[] = [];
  /** Bytes sent that the peer is not known to have read. */
  private unreadBytes = 0;
  private output: 'open' | 'ending' | 'ended' = 'open';
  private hasInputEnded = false;
  private isPaused = false;
  private isClosed = false;
  private lastSentMs = 0;
  private lastArrivalMs = 0;

  constructor(
    private readonly wires: Wires,
    private readonly port: Port,
  ) {
    port.ends.add(this);
  }

  /** Joins this client's end to the server's, and has `accept` called there. */
  open(server: ByteEnd, accept: () => void): void {
    this.peer = server;
    server.peer = this;
    this.post(NO_BYTES, accept);
  }

  /** This end's process has died or closed its host, or nothing listens at the address. */
  sever(): void {
    this.peer.after(this.wires.latencyMs(this.port), () => this.peer.close());
    if (this.peer !== this) this.after(0, () => this.close());
  }

  listen(listener: ByteListener): void {
    this.listener = listener;
  }

  write(bytes: Buffer): void {
    if (this.output !== 'open' || this.isClosed) return;
    this.backlog.add(bytes);
    this.pump();
  }

  get backlogBytes(): number {
    return this.backlog.bytes;
  }

  pause(): void {
    this.isPaused = true;
  }

  resume(): void {
    if (this.isPaused && this.arrived.length > 0) this.after(0, () => this.read());
    this.isPaused = false;
  }

  end(): void {
    if (this.output === 'open') this.output = 'ending';
    this.pump();
  }

  reset(): void {
    if (this.isClosed) return;
    this.listener = undefined;
    this.close();
    this.sever();
  }

  /** Returns how many bytes the window took. */
  private pump(): number {
    const { backlog, peer } = this;
    if (this.isClosed || this.port.closed || peer === this) return 0;
    const before = this.unreadBytes;
    while (backlog.bytes > 0 && this.unreadBytes < this.wires.model.windowBytes) {
      const piece = Buffer.from(backlog.piece);
      this.unreadBytes += backlog.pass();
      this.post(piece, () => peer.arrive(piece));
    }
    if (this.output === 'ending' && backlog.bytes === 0) {
      this.output = 'ended';
      this.post(NO_BYTES, () => peer.arrive(NO_BYTES));
      if (this.hasInputEnded) this.after(0, () => this.close());
    }
    return this.unreadBytes - before;
  }

  /** Runs `deliver` in the peer's process, after all that was posted before. */
  private post(bytes: Buffer, deliver: () => void): void {
    const { wires, port, peer } = this;
    this.lastSentMs = wires.transmit(port, peer.port, bytes.length, this.lastSentMs);
    this.lastArrivalMs = Math.max(this.lastArrivalMs, this.lastSentMs + wires.latencyMs(port));
    wires.scheduler.at(this.lastArrivalMs, peer.port.actor, () => {
      wires.trace.add(wires.scheduler.nowMs, port.id, peer.port.id, BYTES, bytes);
      peer.port.traffic.receivedBytes += bytes.length;
      if (!peer.isClosed) deliver();
    });
  }

  private arrive(piece: Buffer): void {
    if (this.arrived.push(piece) === 1) this.read();
  }

  /** One piece an event, so that microtasks run between pieces as they otherwise do. */
  private read(): void {
    const { peer } = this;
    const piece = this.isPaused ? undefined : this.arrived.shift();
    if (!piece) return;
    if (this.arrived.length > 0) this.after(0, () => this.read());
    if (piece.length > 0) {
      peer.after(this.wires.latencyMs(this.port), () => peer.acknowledge(piece.length));
      this.listener?.data(piece);
    } else {
      this.hasInputEnded = true;
      if (this.output === 'ended') this.after(0, () => this.close());
      this.listener?.end();
    }
  }

  private acknowledge(bytes: number): void {
    this.unreadBytes -= bytes;
    const taken = this.pump();
    if (taken > 0) this.listener?.drain?.(taken);
  }

  private after(delayMs: number, run: () => void): void {
    const { scheduler } = this.wires;
    scheduler.at(scheduler.nowMs + delayMs, this.port.actor, () => this.isClosed || run());
  }

  private close(): void {
    this.isClosed = true;
    this.port.ends.delete(this);
    this.listener?.close();
  }
}
