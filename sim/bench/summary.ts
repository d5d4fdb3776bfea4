import { extent, median } from 'simple-statistics';
import type { Sample } from './benchmark.js';
import {
  type BenchResult,
  type Comparison,
  judgedLatency,
  type Measure,
  rangeOf,
  type Variant,
} from './result.js';

/** With fewer, the range of the repeats says little of the noise. */
const LEAST_REPEATS = 3;
const LEAST_DIFFERENCE = 0.05;

type Summary = Pick<Variant, 'measures' | 'timeline' | 'nodes' | 'writePauses'>;

/** Medians and spreads of the repeats, with the details of the middle one and what `once` gave. */
export function summarise(repeats: readonly Sample[], once: Sample = { figures: {} }): Summary {
  const all = [...repeats, once];
  const measures: Record<string, Measure> = {};
  for (const [name, { value, key = false, ...figure }] of all.flatMap((s) =>
    Object.entries(s.figures),
  )) {
    const samples = all
      .flatMap(({ figures }) => figures[name]?.value ?? [])
      .filter(Number.isFinite);
    if (samples.length === 0) continue;
    const [min, max] = extent(samples);
    const ends = all.flatMap(({ figures }) => figures[name]?.bounds ?? []);
    const bounds = ends.length > 0 ? { bounds: extent(ends) } : {};
    measures[name] ??= { ...figure, key, median: median(samples), min, max, samples, ...bounds };
  }
  const main = ({ figures }: Sample): number => Object.values(figures)[0].value;
  const middle = repeats.toSorted((one, other) => main(one) - main(other))[repeats.length >> 1];
  const { figures, ...details } = { ...middle, ...once };
  return { measures, ...details };
}

/**
 * Ratios of the key figures: ours against each peer's with the same parameters, and each later
 * point of a sweep of ours against its first.
 */
export function compare(variants: readonly Variant[]): Comparison[] {
  const ours = variants.filter(({ system }) => system === 'shardlab');
  const ratios = (variant: Variant, against: Variant, also: string[] = []): Comparison[] =>
    Object.entries(variant.measures).flatMap(([measure, own]) => {
      const other = against.measures[measure];
      const ratio = own.median / other?.median;
      if (!(own.key || also.includes(measure)) || !Number.isFinite(ratio)) return [];
      return {
        measure,
        variant: variant.label,
        against: against.label,
        ratio,
        reading: readingOf(own, other),
      };
    });
  const withPeers = ours.flatMap((variant) =>
    variants
      .filter(({ system }) => system !== 'shardlab')
      .filter(({ parameters }) =>
        Object.entries(parameters).every(([name, value]) => variant.parameters[name] === value),
      )
      .flatMap((peer) => ratios(variant, peer)),
  );
  const withFirst = ours.flatMap((variant) => {
    const first = ours.find(({ method }) => method === variant.method) ?? variant;
    return first === variant ? [] : ratios(variant, first, ['clientMemory']);
  });
  return [...withPeers, ...withFirst];
}

/** Undefined unless the noise of both is known, and cannot explain their difference. */
function readingOf(own: Measure, other: Measure): Comparison['reading'] {
  const isKnown = ({ bounds, samples }: Measure): boolean =>
    bounds !== undefined || samples.length >= LEAST_REPEATS;
  const [lower, higher] = own.median < other.median ? [own, other] : [other, own];
  const areApart =
    rangeOf(lower)[1] < rangeOf(higher)[0] && lower.median * (1 + LEAST_DIFFERENCE) < higher.median;
  if (!own.better || !isKnown(own) || !isKnown(other) || !areApart) return undefined;
  return (own === higher) === (own.better === 'higher') ? 'better' : 'worse';
}

/** The variant of ours that settles soonest while reads and writes keep to `maxP99Ms`. */
export function choose(variants: readonly Variant[], maxP99Ms: number): BenchResult['choice'] {
  const keepsToIt = (variant: Variant): boolean => {
    const p99s = (['read', 'write'] as const).flatMap(
      (kind) => judgedLatency(variant, kind)?.median ?? [],
    );
    return variant.system === 'shardlab' && p99s.length > 0 && Math.max(...p99s) <= maxP99Ms;
  };
  const [fastest] = variants
    .filter(keepsToIt)
    .sort((one, other) => one.measures.seconds.median - other.measures.seconds.median);
  return { maxP99Ms, variant: fastest?.label ?? null };
}
