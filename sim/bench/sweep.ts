import { badInput } from '../../proto/base/errors.js';
import type { Mode, Parameter } from './benchmark.js';
import type { Parameters } from './result.js';

const MAX_POINTS = 64;

/** The values to try, by parameter. */
export type Choices = Readonly<Record<string, readonly (number | string)[] | undefined>>;

export interface Sweep {
  /** The names of the parameters with several values. */
  readonly swept: string[];
  /** Every combination of the values that need a cluster of their own. */
  readonly fixed: Parameters[];
  /** Every combination of the live settings. */
  readonly live: Parameters[];
}

export function flagOf(name: string, { flag }: Pick<Parameter, 'flag'> = {}): string {
  return flag ?? name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

export function sweepOf(
  parameters: Readonly<Record<string, Parameter>>,
  choices: Choices,
  mode: Mode,
): Sweep {
  const swept: string[] = [];
  const points: Record<'fixed' | 'live', Parameters[]> = { fixed: [{}], live: [{}] };
  for (const [name, parameter] of Object.entries(parameters)) {
    if ((parameter.mode ?? mode) !== mode) {
      if (choices[name])
        throw badInput(`--${flagOf(name, parameter)} needs --mode ${parameter.mode}.`);
      continue;
    }
    const { initial = [], initialIn = mode, givesWayTo = name } = parameter;
    const defaults = initialIn === mode && !choices[givesWayTo] ? [initial].flat() : [];
    const values = [...new Set(choices[name] ?? defaults)];
    if (values.length === 0) continue;
    if (values.length > 1) swept.push(name);
    const kind = parameter.live ? 'live' : 'fixed';
    points[kind] = points[kind].flatMap((point) =>
      values.map((value) => ({ ...point, [name]: value })),
    );
    if (points.fixed.length * points.live.length > MAX_POINTS)
      throw badInput(`A sweep has at most ${MAX_POINTS} combinations. Give fewer values.`);
  }
  return { swept, ...points };
}
