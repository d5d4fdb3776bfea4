import { Handicaps } from './handicaps.js';

/** What the workloads that read a set in this process share: faults can slow and crash them. */
export abstract class FallibleConsumer {
  protected readonly handicaps = new Handicaps();
  /** Aborted when the consumer crashes or is abandoned. */
  protected life = new AbortController();
  protected abandoned = false;

  abandon(): void {
    this.abandoned = true;
    this.life.abort();
  }

  slow(delayMs: number): () => void {
    return this.handicaps.slow(delayMs);
  }

  crash(): () => void {
    this.life.abort();
    return this.handicaps.down();
  }
}
