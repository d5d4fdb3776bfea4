/** When something happened. */
export interface Moment {
  /** From one counter for the whole history. Checkers order events by this, so ties are sound. */
  readonly order: number;
  /** Milliseconds since the run began. Only stories, expiry and rates use it. */
  readonly atMs: number;
}
