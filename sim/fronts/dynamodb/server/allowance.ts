/** Memory that requests share. They take their turns at it in order. */
export class Allowance {
  private usedBytes = 0;
  private readonly waiting = new Set<{ readonly bytes: number; start(): void }>();

  constructor(private readonly limitBytes: number) {}

  /** Calls `start` once there is room. What it returns gives the room back, or gives up the wait. */
  take(bytes: number, start: () => void): () => void {
    const turn = { bytes, start };
    let isOver = false;
    this.waiting.add(turn);
    this.admit();
    return () => {
      if (isOver) return;
      isOver = true;
      if (!this.waiting.delete(turn)) this.usedBytes -= bytes;
      this.admit();
    };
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
