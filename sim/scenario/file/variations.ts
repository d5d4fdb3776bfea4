// A run cannot afford every feature, and one feature can keep another from its rare states. So each
// seed takes its own few.

import { seededRandom } from '../../runtime/virtual/seeded-random.js';
import type { Problem } from './problems.js';
import { shareOf } from './quantities.js';
import type { Scenario } from './schema.js';

type Variation = NonNullable<Scenario['variations']>[number];

const LISTS = ['data', 'workloads', 'faults'] as const;

/** The scenario as this seed runs it, with no variation left to choose. */
export function variedBy(scenario: Scenario, seed: number): Scenario {
  const random = seededRandom(seed, 'variations');
  return withVariations(
    scenario,
    scenario.variations?.filter(({ chance }) => random() < shareOf(chance)) ?? [],
  );
}

export function withVariations(
  { variations, ...own }: Scenario,
  chosen: readonly Variation[],
): Scenario {
  const scenario = { ...own };
  for (const variation of chosen) {
    if (variation.cluster) scenario.cluster = { ...scenario.cluster, ...variation.cluster };
    for (const list of LISTS)
      if (variation[list])
        Object.assign(scenario, { [list]: [...(scenario[list] ?? []), ...variation[list]] });
  }
  return scenario;
}

/** The problems of the scenario alone, or else with each variation, or else with all of them. */
export function problemsWithVariations(
  scenario: Scenario,
  problemsOf: (varied: Scenario) => Problem[],
): Problem[] {
  const { variations = [] } = scenario;
  const own = problemsOf(withVariations(scenario, []));
  if (own.length > 0 || variations.length === 0) return own;
  const singly = variations.flatMap((variation, index) =>
    problemsOf(withVariations(scenario, [variation])).map(({ path, message }) => {
      const list = LISTS.find((name) => name === path[0]);
      const place = list ? Number(path[1]) - (scenario[list]?.length ?? 0) : -1;
      const within = list && place >= 0 ? [list, place, ...path.slice(2)] : [];
      return { path: ['variations', index, ...within], message };
    }),
  );
  if (singly.length > 0) return singly;
  return problemsOf(withVariations(scenario, variations)).map(({ message }) => ({
    path: ['variations'],
    message: `A seed may take all of these. ${message}`,
  }));
}
