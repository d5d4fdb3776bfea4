import { readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { badInput } from '../../proto/base/errors.js';
import { type Parameters, RESULT_FORMAT, type Regression, type Variant } from './result.js';

const BASELINE = z.object({
  format: z.literal(RESULT_FORMAT),
  benchmark: z.string(),
  variants: z.array(
    z.object({
      system: z.string(),
      method: z.string().optional(),
      parameters: z.record(z.string(), z.unknown()),
      measures: z
        .record(z.string(), z.object({ median: z.number(), min: z.number(), max: z.number() }))
        .refine((measures) => Object.keys(measures).length > 0),
    }),
  ),
});

export type Baseline = z.infer<typeof BASELINE>;

/** Reads what `--json` printed. Throws unless it holds a run of ours for each of `points`. */
export function readBaseline(
  path: string,
  benchmark: string,
  points: readonly Parameters[],
): Baseline {
  let baseline: Baseline;
  try {
    const bytes = readFileSync(path);
    // PowerShell's ">" writes UTF-16, and "npm run" prints a title first.
    const text = new TextDecoder(bytes[0] === 0xff ? 'utf-16le' : 'utf-8').decode(bytes);
    baseline = BASELINE.parse(JSON.parse(text.slice(Math.max(0, text.indexOf('{')))));
  } catch (error) {
    const cause =
      (error as NodeJS.ErrnoException).code ?? `not a result of format ${RESULT_FORMAT}`;
    throw badInput(
      `Cannot read the baseline ${path} (${cause}). Make one with: shardlab bench ${benchmark} --json > FILE`,
    );
  }
  if (baseline.benchmark !== benchmark)
    throw badInput(
      `${path} is a result of "bench ${baseline.benchmark}", not of "bench ${benchmark}".`,
    );
  const ours = baseline.variants.filter(({ system }) => system === 'shardlab');
  for (const point of points) {
    if (ours.some(({ parameters }) => isDeepStrictEqual(parameters, point))) continue;
    const there = ours[0]?.parameters ?? {};
    const differences = Object.keys({ ...point, ...there })
      .filter((name) => point[name] !== there[name])
      .map(
        (name) => `${name} is ${point[name] ?? 'unset'} here and ${there[name] ?? 'unset'} there`,
      );
    throw badInput(
      `${path} has no run like this one: ${differences.join('; ')}. Give the same flags.`,
    );
  }
  return { ...baseline, variants: ours };
}

/** The key figures of ours whose median is worse than the baseline's worst repeat by `tolerance`. */
export function regressionsOf(
  variants: readonly Variant[],
  baseline: Baseline,
  tolerance: number,
): Regression[] {
  return variants.flatMap(({ label, system, method, parameters, measures }) => {
    const earlier = baseline.variants.find(
      (other) =>
        other.system === system &&
        other.method === method &&
        isDeepStrictEqual(other.parameters, parameters),
    );
    return Object.entries(measures).flatMap(([measure, { key, better, median }]) => {
      const before = earlier?.measures[measure];
      if (!key || !before) return [];
      const isWorse =
        better === 'higher'
          ? median * (1 + tolerance) < before.min
          : median > before.max * (1 + tolerance);
      return isWorse ? { measure, variant: label, baseline: before.median, median } : [];
    });
  });
}
