import type { wire } from '../../proto/base/wire.js';
import type { Host } from '../../proto/host/host.js';

/** Bounds of a wall clock, less this process's `elapsed`. */
interface Reading {
  readonly leastMs: number;
  readonly mostMs: number;
}

/** What most of the cluster's clocks say (rule 31). */
export class ClockPoll {
  /** By node. One that has gone silent keeps its vote, so that a failure shifts no majority. */
  private readonly readings = new Map<string, Reading>();

  constructor(private readonly host: Pick<Host, 'now' | 'elapsed'>) {}

  /** The node's clock said `timeMs`, at most `ageMs` ago. */
  read(node: string, timeMs: number, ageMs: number): void {
    const leastMs = timeMs - this.host.elapsed();
    this.readings.set(node, { leastMs, mostMs: leastMs + ageMs });
  }

  /** More than half of the clocks are at or after `earliestMs`, and likewise for `latestMs`. */
  majority(nodes: readonly string[]): wire.ClusterTime.$Properties {
    const elapsedMs = this.host.elapsed();
    const ownMs = this.host.now() - elapsedMs;
    const readings = nodes.flatMap((node) => this.readings.get(node) ?? []);
    readings.push({ leastMs: ownMs, mostMs: ownMs });
    const half = Math.floor(readings.length / 2);
    const least = readings.map(({ leastMs }) => leastMs).sort((one, other) => other - one);
    const most = readings.map(({ mostMs }) => mostMs).sort((one, other) => one - other);
    return { earliestMs: elapsedMs + least[half], latestMs: elapsedMs + most[half] };
  }
}
