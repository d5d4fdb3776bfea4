import type { ByteListener, ByteStream } from '../../../proto/host/byte-stream.js';
import type { Host } from '../../../proto/host/host.js';
import type { FaultyConnection } from './conditioned-call.js';
import { DelayQueue } from './delay-queue.js';

/** So that a large write trickles over a slow link, and does not arrive all at once. */
const PIECE_BYTES = 16 * 1024;

/** A byte stream as its server sees it through the conditions on both directions of its link. */
export class ConditionedStream implements ByteStream {
  private readonly inbound: DelayQueue;
  private readonly outbound: DelayQueue;
  /** Unset once the server has reset the stream, or has heard it close. */
  private listener: ByteListener | undefined;
  /** What has crossed the link while the server was paused. */
  private arrived: (() => void)[] = [];
  private heldBytes = 0;
  private isPaused = false;
  private isEnding = false;
  /** The directions whose end has reached, or left, the inner stream. */
  private endedWays = 0;

  constructor(
    private readonly host: Host,
    private readonly inner: ByteStream,
    private readonly connection: FaultyConnection,
  ) {
    this.inbound = new DelayQueue(host, connection.inbound, () => this.throttle());
    this.outbound = new DelayQueue(host, connection.outbound, () => {});
  }

  /** Hands the stream to `accept`, once its opening has crossed the link. */
  open(accept: (stream: ByteStream) => void): void {
    const { inbound } = this;
    const inOrder = (bytes: number, tell: () => void): void => {
      inbound.pass(bytes, () => {
        if (this.isPaused || this.arrived.length > 0) this.arrived.push(tell);
        else tell();
      });
      this.throttle();
    };
    this.connection.calls.add(this);
    this.inner.listen({
      data: (bytes) => inOrder(bytes.length, () => this.listener?.data(bytes)),
      end: () => {
        this.endedWays++;
        inOrder(0, () => this.listener?.end());
      },
      close: () => {
        if (this.endedWays === 2) inOrder(0, () => this.close());
        else inbound.pass(0, () => this.close());
      },
      drain: (bytes) => this.listener?.drain?.(bytes),
    });
    inbound.pass(0, () => accept(this));
  }

  listen(listener: ByteListener): void {
    this.listener = listener;
  }

  write(bytes: Buffer): void {
    const { inner, outbound } = this;
    if (this.isEnding) return;
    if (this.connection.losesReply('')) {
      this.break();
      return;
    }
    if (outbound.clear) {
      inner.write(bytes);
      return;
    }
    this.heldBytes += bytes.length;
    for (let at = 0; at < bytes.length; at += PIECE_BYTES) {
      const piece = bytes.subarray(at, at + PIECE_BYTES);
      outbound.hold(piece.length, () => {
        this.heldBytes -= piece.length;
        inner.write(piece);
        // Otherwise the inner stream tells, when the client reads.
        if (inner.backlogBytes === 0) this.listener?.drain?.(piece.length);
      });
    }
  }

  get backlogBytes(): number {
    return this.heldBytes + this.inner.backlogBytes;
  }

  pause(): void {
    this.isPaused = true;
    this.throttle();
  }

  resume(): void {
    if (!this.isPaused) return;
    this.isPaused = false;
    this.host.soon(() => {
      while (!this.isPaused && this.arrived.length > 0) this.arrived.shift()?.();
      this.throttle();
    });
  }

  end(): void {
    if (this.isEnding) return;
    this.isEnding = true;
    this.outbound.pass(0, () => {
      this.endedWays++;
      this.inner.end();
    });
  }

  reset(): void {
    this.listener = undefined;
    this.discard();
    this.outbound.pass(0, () => this.break());
  }

  reschedule(): void {
    this.inbound.reschedule();
    this.outbound.reschedule();
  }

  /** Breaks the stream at both ends. What the link holds is lost. */
  break(): void {
    this.discard();
    this.inner.reset();
    this.host.soon(() => this.close());
  }

  private discard(): void {
    this.isEnding = true;
    this.arrived = [];
    this.heldBytes = 0;
    this.inbound.discard();
    this.outbound.discard();
  }

  private close(): void {
    const { listener } = this;
    this.listener = undefined;
    this.connection.calls.delete(this);
    this.discard();
    listener?.close();
  }

  private throttle(): void {
    if (this.isPaused || this.arrived.length > 0 || this.inbound.full) this.inner.pause();
    else this.inner.resume();
  }
}
