// Turns the probes of a scaled-down run into the latencies of the full change.
import { sum } from 'simple-statistics';
import { cost, type Figure } from '../../benchmark.js';
import type { PhaseName, Series } from '../../result.js';
import { hasPercentile, type Span } from '../open-loop.js';
import type { Probe, ProbeKind, Probes } from './probes.js';
import { RESOLUTION } from './scaling.js';

const PERCENTILES = { p50: 50, p99: 99 };
/** Probes that are close in time see the same queues, so two standard errors would be too few. */
const STANDARD_ERRORS = 3;

/** How the full change differs from the run. */
export interface Stretch {
  /** How many times longer it lasts. */
  readonly change: number;
  /** How many times longer a partition waits for a new copy. */
  readonly repair: number;
  /** An operation this near to a change of its partition's assignment may have been held by it. */
  readonly nearMs: number;
}

interface Weighed {
  readonly probe: Probe;
  readonly ms: number;
  readonly weight: number;
}

export class Latencies {
  /** The fastest first. */
  private readonly weighed: Weighed[];

  constructor({ all, changesMs }: Pick<Probes, 'all' | 'changesMs'>, stretch: Stretch) {
    const weigh = (probe: Probe): Weighed => {
      const { startMs, endMs, gapMs, partition } = probe;
      if (probe.waitedForCopy)
        return { probe, ms: (endMs - startMs) * stretch.repair, weight: gapMs };
      // A handoff or a failover takes no longer with more data, so it meets fewer of the operations.
      const wasHeld = changesMs[partition].some(
        (atMs) => atMs > startMs - stretch.nearMs && atMs < endMs + stretch.nearMs,
      );
      return { probe, ms: endMs - startMs, weight: wasHeld ? gapMs / stretch.change : gapMs };
    };
    this.weighed = all.map(weigh).sort((one, other) => one.ms - other.ms);
  }

  figures(kind: ProbeKind, phase: PhaseName, span: Span): Record<string, Figure> {
    const title = `${kind[0].toUpperCase()}${kind.slice(1)}`;
    const within = this.within(kind, span);
    const figures: Record<string, Figure> = {};
    for (const [short, percentile] of Object.entries(PERCENTILES)) {
      const found = percentileOf(within, percentile);
      if (!found) continue;
      const isKey = phase === 'during' && short === 'p99';
      const figure = cost(`${title} ${short} ${phase}`, 'ms', found.value, isKey);
      figures[`${kind}.${phase}.${short}`] = { ...figure, bounds: found.bounds };
    }
    const waited = weightOf(within.filter(({ probe }) => probe.waitedForCopy));
    if (waited > 0 && phase === 'during') {
      const label = `${title}s that wait for a new copy`;
      figures[`${kind}sWaiting`] = cost(label, '%', Math.ceil((100 * waited) / weightOf(within)));
    }
    return figures;
  }

  hasP99(kind: ProbeKind, span: Span): boolean {
    return percentileOf(this.within(kind, span), PERCENTILES.p99) !== undefined;
  }

  series(kind: ProbeKind, intervals: readonly Span[]): Series[] {
    const samples = intervals.map((span) => this.within(kind, span));
    return Object.entries(PERCENTILES)
      .map(([short, percentile]) => ({
        name: `${kind}.${short}`,
        label: `${kind} ${short}`,
        unit: 'ms' as const,
        values: samples.map((within) => percentileOf(within, percentile)?.value ?? null),
      }))
      .filter(({ values }) => values.some((value) => value !== null));
  }

  private within(kind: ProbeKind, { fromMs, toMs }: Span): Weighed[] {
    return this.weighed.filter(
      ({ probe }) => probe.kind === kind && probe.startMs >= fromMs && probe.startMs < toMs,
    );
  }
}

function weightOf(sample: readonly Weighed[]): number {
  return sum(sample.map(({ weight }) => weight));
}

/** Undefined if the sample is too small to have it. */
function percentileOf(
  sorted: readonly Weighed[],
  percentile: number,
): { value: number; bounds: [number, number] } | undefined {
  const total = weightOf(sorted);
  // So many probes of equal weight would tell as much.
  const count = total ** 2 / sum(sorted.map(({ weight }) => weight ** 2));
  if (!hasPercentile(count, percentile)) return undefined;
  const at = (share: number): number => {
    let below = 0;
    for (const { ms, weight } of sorted) {
      below += weight;
      if (below >= share * total) return ms;
    }
    return sorted[sorted.length - 1].ms;
  };
  const share = percentile / 100;
  const open = STANDARD_ERRORS * Math.sqrt((share * (1 - share)) / count);
  return {
    value: at(share),
    bounds: [at(share - open) * (1 - RESOLUTION), at(share + open) * (1 + RESOLUTION)],
  };
}
