/** A request's part of an allowance. */
export interface Share {
  /** Says what it turned out to need. */
  resize(bytes: number): void;
  /** Gives it back, or gives up the wait for it. */
  free(): void;
}

/** Memory that requests share. They take their turns at it in order. */
export class Allowance {
  private usedBytes = 0;
  private readonly waiting = new Set<{ bytes: number; start(): void }>();

  constructor(private readonly limitBytes: number) {}

  /** Calls `start` once there is room. */
  take(bytes: number, start: () => void): Share {
    const turn = { bytes, start };
    const resize = (needed: number): void => {
      if (!this.waiting.delete(turn)) this.usedBytes += needed - turn.bytes;
      turn.bytes = needed;
      this.admit();
    };
    this.waiting.add(turn);
    this.admit();
    return { resize, free: () => resize(0) };
  }

  private admit(): void {
    for (const turn of this.waiting) {
      if (this.usedBytes + turn.bytes > this.limitBytes) return;
      this.waiting.delete(turn);
      this.usedBytes += turn.bytes;
      turn.start();
    }
  }
}
