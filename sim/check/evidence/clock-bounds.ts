// A partition's time is the greatest clock reading of any primary that built a batch. The history
// does not say which of its nodes that was, so these bounds allow for the skew of each.
import type { FaultSeen, History } from '../history/history.js';
import { AFTERMATH_MS, endMsOf, holdsState, restarts } from './fault-reach.js';

/** For clocks that count whole milliseconds, or drift a little from the runner's. */
const SLACK_MS = 20;

interface Skew {
  readonly fromMs: number;
  readonly untilMs: number;
  /** With those of the same sign that overlap it on its node, since skews add up. */
  readonly offsetMs: number;
}

/** What a partition's time can have been, counted like the history's `atMs`. */
export class ClockBounds {
  private readonly skews: Skew[];

  /** `nodes` are those that ever held the partition. Without them, any node may have. */
  constructor({ faults, shape }: Pick<History, 'faults' | 'shape'>, nodes?: ReadonlySet<string>) {
    const own = faults.flatMap(({ skew, targets: [node], undone }) =>
      skew && holdsState(node) && node !== 'coordinator' && (nodes?.has(node) ?? true)
        ? { node, ...skew, untilMs: undone?.atMs ?? Infinity }
        : [],
    );
    this.skews = own.map((skew) => {
      const sumMs = own
        .filter(({ node, offsetMs }) => node === skew.node && offsetMs * skew.offsetMs > 0)
        .filter((other) => overlaps(other, skew.fromMs, skew.untilMs))
        .reduce((sum, { offsetMs }) => sum + offsetMs, 0);
      const limitMs = isOutvoted(skew, faults) ? (shape.maxClockSkewMs ?? Infinity) : Infinity;
      return { ...skew, offsetMs: Math.sign(sumMs) * Math.min(Math.abs(sumMs), limitMs) };
    });
  }

  /** The least at any moment from `fromMs` to `toMs`. */
  least(fromMs: number, toMs: number): number {
    const offsets = this.skews.map((skew) => (overlaps(skew, fromMs, toMs) ? skew.offsetMs : 0));
    return fromMs + Math.min(0, ...offsets) - SLACK_MS;
  }

  /** The most by `atMs`. A partition keeps the time that a fast clock gave it. */
  most(atMs: number): number {
    const times = this.skews.map(({ fromMs, untilMs, offsetMs }) =>
      fromMs <= atMs ? Math.min(atMs, untilMs) + offsetMs : atMs,
    );
    return Math.max(atMs, ...times) + SLACK_MS;
  }
}

/**
 * Rule 31 bounds a clock that is alone in its error, on a node that began with a true one. A node
 * that has gone silent keeps its vote, so every earlier skew counts.
 */
function isOutvoted(skew: Skew & { node: string }, faults: readonly FaultSeen[]): boolean {
  return !faults.some((fault) => {
    if (fault.atMs > skew.untilMs || (fault.skew && !holdsState(fault.targets[0]))) return false;
    if (!fault.targets.includes(skew.node)) return (fault.skew?.offsetMs ?? 0) * skew.offsetMs > 0;
    return restarts(fault) && endMsOf(fault) + AFTERMATH_MS >= skew.fromMs;
  });
}

function overlaps(skew: Skew, fromMs: number, toMs: number): boolean {
  return skew.fromMs <= toMs && fromMs <= skew.untilMs;
}
