/** The consumer faults in force on one consumer. They may overlap. */
export class Handicaps {
  /** The time that it takes over each record. */
  delayMs = 0;
  private readonly outages = new Set<Promise<void>>();

  /** Slows it until what this returns is called. */
  slow(delayMs: number): () => void {
    this.delayMs += delayMs;
    return () => {
      this.delayMs -= delayMs;
    };
  }

  /** Keeps it down until what this returns is called. */
  down(): () => void {
    let end = (): void => {};
    const outage = new Promise<void>((resolve) => {
      end = resolve;
    });
    this.outages.add(outage);
    return () => {
      this.outages.delete(outage);
      end();
    };
  }

  /** Resolves once nothing keeps it down. */
  async up(): Promise<void> {
    while (this.outages.size > 0) await Promise.all(this.outages);
  }
}
