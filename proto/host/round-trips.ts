import type { wire } from '../base/wire.js';
import type { Host } from './host.js';

/** One end of a stream whose messages carry stamps, from which it tells how old each can be. */
export class RoundTrips {
  /** The other end's clock less this one's, or a lower bound of that. */
  private offsetMs: number | undefined;

  constructor(private readonly host: Pick<Host, 'elapsed'>) {}

  stamp(): wire.Stamp.$Properties {
    const sentMs = this.host.elapsed();
    return { sentMs, echoMs: this.offsetMs === undefined ? null : sentMs + this.offsetMs };
  }

  /** The longest that the message can have been on its way. Infinity if that is unknown. */
  receive(stamp: wire.Stamp | null): number {
    if (!stamp) return Infinity;
    const nowMs = this.host.elapsed();
    this.offsetMs = stamp.sentMs - nowMs;
    return stamp.echoMs === null ? Infinity : Math.max(0, nowMs - stamp.echoMs);
  }
}
