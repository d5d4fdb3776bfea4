/** One end of a TCP connection, or of its model. Bytes arrive in order, cut into any pieces. */
export interface ByteStream {
  /** Call once, in the turn in which the stream was made. */
  listen(listener: ByteListener): void;
  /** Always takes the bytes, which must not change afterwards. Does nothing after `end`. */
  write(bytes: Buffer): void;
  /** What has been written and is still in memory. A bulk sender waits for `drain` to lower it. */
  readonly backlogBytes: number;
  /** Holds back bytes, and an `end` behind them, until `resume`. The other end's backlog grows. */
  pause(): void;
  resume(): void;
  /** Sends no more after what has been written. The other end may go on sending. */
  end(): void;
  /** Breaks the connection, and loses what is on its way. This end's listener hears nothing more. */
  reset(): void;
}

export interface ByteListener {
  data(bytes: Buffer): void;
  /** The other end will send no more. The connection stays open until this end ends too. */
  end(): void;
  /** Both ends have ended, or the connection broke or could not be made. Heard last, and once. */
  close(): void;
  /** The other end has taken this many bytes of the backlog. */
  drain?(bytes: number): void;
}

/** What a stream has yet to send, given out a piece at a time. */
export class Backlog {
  /** A buffer counts whole until all of it has passed, since that is what stays in memory. */
  bytes = 0;
  private readonly unsent: Buffer[] = [];
  private at = 0;

  constructor(private readonly pieceBytes: number) {}

  add(bytes: Buffer): void {
    if (bytes.length > 0) this.unsent.push(bytes);
    this.bytes += bytes.length;
  }

  get piece(): Buffer {
    return this.unsent[0].subarray(this.at, this.at + this.pieceBytes);
  }

  /** Goes on to the next piece. Returns the length of the one that has passed. */
  pass(): number {
    const { length } = this.piece;
    this.at += length;
    if (this.at === this.unsent[0].length) {
      this.bytes -= (this.unsent.shift() as Buffer).length;
      this.at = 0;
    }
    return length;
  }
}
