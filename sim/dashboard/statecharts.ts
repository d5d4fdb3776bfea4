import { type Edge, edgesOf } from '../../proto/host/machine.js';
import { MACHINES } from '../cluster/machines.js';

/** What a page needs to draw a machine. */
export interface Statechart {
  readonly name: string;
  readonly states: readonly string[];
  readonly finals: readonly string[];
  readonly edges: readonly Edge[];
}

export const STATECHARTS: readonly Statechart[] = Object.entries(MACHINES).map(
  ([name, machine]) => ({
    name,
    states: Object.keys(machine.root.states),
    finals: Object.entries(machine.root.states).flatMap(([state, { type }]) =>
      type === 'final' ? state : [],
    ),
    edges: edgesOf(machine),
  }),
);
