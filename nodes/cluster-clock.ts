import type { wire } from '../proto/base/wire.js';
import type { Host } from '../proto/host/host.js';
import type { PartitionMap } from '../proto/model/partition-map.js';

/**
 * Rule 31: this node's wall clock, kept within `max-clock-skew` of the cluster's time. That time
 * runs on with the node's timers, and jumps only when most of the cluster's clocks have.
 */
export class ClusterClock {
  /** The cluster's time, less `elapsed`. */
  private offsetMs: number;

  constructor(
    private readonly host: Pick<Host, 'now' | 'elapsed'>,
    private readonly map: Pick<PartitionMap, 'settings'>,
  ) {
    this.offsetMs = host.now() - host.elapsed();
  }

  now(): number {
    const clusterMs = this.host.elapsed() + this.offsetMs;
    const skewMs = this.map.settings.maxClockSkewMs;
    return Math.round(clamp(this.host.now(), clusterMs - skewMs, clusterMs + skewMs));
  }

  /** The coordinator took this poll at most `ageMs` ago. */
  hear({ earliestMs, latestMs }: wire.ClusterTime, ageMs: number): void {
    const elapsedMs = this.host.elapsed();
    this.offsetMs = clamp(this.offsetMs, earliestMs - elapsedMs, latestMs + ageMs - elapsedMs);
  }
}

function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}
