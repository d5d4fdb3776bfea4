import { extent, median } from 'simple-statistics';
import type { Sample } from './benchmark.js';
import type { BenchResult, Comparison, Measure, Variant } from './result.js';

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
    measures[name] ??= { ...figure, key, median: median(samples), min, max, samples };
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
    Object.entries(variant.measures).flatMap(([measure, { key, median }]) => {
      const ratio = median / against.measures[measure]?.median;
      if (!(key || also.includes(measure)) || !Number.isFinite(ratio)) return [];
      return { measure, variant: variant.label, against: against.label, ratio };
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

/** The variant of ours that settles soonest while reads and writes keep to `maxP99Ms`. */
export function choose(variants: readonly Variant[], maxP99Ms: number): BenchResult['choice'] {
  const keepsToIt = ({ system, measures }: Variant): boolean => {
    const p99s = ['read', 'write'].flatMap((kind) => measures[`${kind}.during.p99`]?.median ?? []);
    return system === 'shardlab' && p99s.length > 0 && Math.max(...p99s) <= maxP99Ms;
  };
  const [fastest] = variants
    .filter(keepsToIt)
    .sort((one, other) => one.measures.seconds.median - other.measures.seconds.median);
  return { maxP99Ms, variant: fastest?.label ?? null };
}
