import type { wire } from '../base/wire.js';
import type { Host } from './host.js';

/** One end of a stream whose messages carry its times, from which it tells how old each can be. */
export class RoundTrips {
  /** The other end's clock less this one's, or a lower bound of that. */
  private offsetMs: number | undefined;

  constructor(private readonly host: Pick<Host, 'elapsed'>) {}

  next(): wire.RoundTrip.$Properties {
    const sentMs = this.host.elapsed();
    return { sentMs, echoMs: this.offsetMs === undefined ? null : sentMs + this.offsetMs };
  }

  /** The longest that the message can have been on its way. Infinity if that is unknown. */
  receive(trip: wire.RoundTrip | null): number {
    if (!trip) return Infinity;
    const nowMs = this.host.elapsed();
    this.offsetMs = trip.sentMs - nowMs;
    return trip.echoMs === null ? Infinity : Math.max(0, nowMs - trip.echoMs);
  }
}
