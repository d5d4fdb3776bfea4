import { fronts } from '../../fronts/registry.js';
import { FRONT_PARTS, frontHolding } from '../../fronts/scenario-parts.js';
import { peerNamed } from '../../systems/peers.js';
import type { Scenario } from './schema.js';

/** The fronts that a scenario's cluster serves: those of its workloads, its programs and its data. */
export function frontsUsed({ workloads = [], data = [] }: Scenario): ReturnType<typeof fronts> {
  const used = data.map((entry) => frontHolding(entry)?.name);
  for (const [kind, options] of workloads.flatMap((entry) => Object.entries(entry))) {
    const owner = FRONT_PARTS.find(({ workloads }) => kind in workloads);
    used.push(owner?.name ?? (options as { via?: string } | undefined)?.via);
  }
  return fronts().filter(({ name }) => used.includes(name));
}

/** Those that are processes of their own, which faults can name. */
export function gatewaysOf(scenario: Scenario): string[] {
  if (peerNamed(scenario.cluster?.system)) return [];
  return frontsUsed(scenario).flatMap(({ name, runsOn }) => (runsOn === 'gateway' ? name : []));
}
