import { build } from 'hdr-histogram-js';
import type { Host, Timer } from '../../../proto/host/host.js';
import { cost, type Figure } from '../benchmark.js';
import type { PhaseName, Series } from '../result.js';

const MICROSECONDS = 1000;
const PERCENTILES = { p50: 50, p99: 99, p999: 99.9, worst: 100 };

/** A percentile is given only if at least one operation lies beyond it. */
export function hasPercentile(operations: number, percentile: number): boolean {
  return percentile === 100 || operations >= Math.round(100 / (100 - percentile));
}

export interface Span {
  readonly fromMs: number;
  readonly toMs: number;
}

/**
 * Starts one kind of operation at a fixed rate, whether or not earlier ones have ended, and counts
 * each latency from when the operation was due. A stall then shows in all that it holds up.
 */
export class OpenLoop {
  /** By operation. The nth was due n intervals after the start. */
  private readonly endedMs: number[] = [];
  private readonly startedMs: number;
  private readonly intervalMs: number;
  private readonly pending = new Set<Promise<void>>();
  started = 0;
  private failure: { error: unknown } | undefined;
  private timer: Timer | undefined;

  constructor(
    readonly name: string,
    private readonly clock: Pick<Host, 'elapsed' | 'after'>,
    perSecond: number,
    private readonly operate: () => Promise<unknown>,
  ) {
    this.intervalMs = 1000 / perSecond;
    this.startedMs = clock.elapsed();
    this.tick();
  }

  /** Waits for the operations under way. Throws the first failure of any. */
  async stop(): Promise<void> {
    this.startDue();
    this.cancel();
    await Promise.all(this.pending);
    if (this.failure) throw this.failure.error;
  }

  cancel(): void {
    this.timer?.cancel();
  }

  /** The rate of what ended in the phase, and the latency of what was due in it. */
  figures(phase: PhaseName, span: Span): Record<string, Figure> {
    const { name } = this;
    const latency = this.latencies(span);
    const title = `${name[0].toUpperCase()}${name.slice(1)}`;
    const figures: Record<string, Figure> = {
      [`${name}.${phase}.rate`]: {
        label: `${title}s ${phase}`,
        unit: '/s',
        value: this.rate(span),
      },
    };
    for (const [short, percentile] of Object.entries(PERCENTILES)) {
      const value = latency(percentile);
      if (value === null) continue;
      const isKey = name === 'read' && phase === 'during' && ['p99', 'worst'].includes(short);
      const label = `${title} ${short.replace('999', '99.9')} ${phase}`;
      figures[`${name}.${phase}.${short}`] = cost(label, 'ms', value, isKey);
    }
    return figures;
  }

  series(intervals: readonly Span[]): Series[] {
    const { name } = this;
    const latencies = intervals.map((span) => {
      const latency = this.latencies(span);
      return { p99: latency(99), worst: latency(100) };
    });
    const values = intervals.map((span) => this.rate(span));
    return [
      { name: `${name}.rate`, label: `${name}s`, unit: '/s' as const, values },
      ...(['p99', 'worst'] as const).map((short) => ({
        name: `${name}.${short}`,
        label: `${name} ${short}`,
        unit: 'ms' as const,
        values: latencies.map((latency) => latency[short]),
      })),
    ].filter((series) => series.values.some((value) => value !== null));
  }

  private rate({ fromMs, toMs }: Span): number {
    let ended = 0;
    for (const atMs of this.endedMs) if (atMs >= fromMs && atMs < toMs) ended++;
    return (ended * 1000) / (toMs - fromMs);
  }

  /** Gives the latency at a percentile. Null if too few operations were due. */
  private latencies({ fromMs, toMs }: Span): (percentile: number) => number | null {
    const histogram = build({ numberOfSignificantValueDigits: 3 });
    const first = Math.max(0, Math.ceil((fromMs - this.startedMs) / this.intervalMs));
    for (let index = first; index < this.started && this.dueMs(index) < toMs; index++)
      histogram.recordValue(Math.round((this.endedMs[index] - this.dueMs(index)) * MICROSECONDS));
    const { totalCount } = histogram;
    return (percentile) =>
      totalCount > 0 && hasPercentile(totalCount, percentile)
        ? histogram.getValueAtPercentile(percentile) / MICROSECONDS
        : null;
  }

  private dueMs(index: number): number {
    return this.startedMs + index * this.intervalMs;
  }

  private tick(): void {
    this.startDue();
    const waitMs = Math.max(this.dueMs(this.started) - this.clock.elapsed(), 0.001);
    this.timer = this.clock.after(waitMs, () => this.tick());
  }

  private startDue(): void {
    const nowMs = this.clock.elapsed();
    while (this.dueMs(this.started) <= nowMs) {
      const index = this.started++;
      const operation: Promise<void> = this.operate()
        .catch((error) => {
          this.failure ??= { error };
        })
        .then(() => {
          this.endedMs[index] = this.clock.elapsed();
          this.pending.delete(operation);
        });
      this.pending.add(operation);
    }
  }
}
