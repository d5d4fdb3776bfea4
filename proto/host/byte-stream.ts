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
