// Rule 33. Each run of the coordinator is an era, and a map is named by its era and its version.
// A state that was put back from a copy goes on to make versions that exist already, but in
// another era, so a node's map shows whether it came from this state.
import type { wire } from '../../proto/base/wire.js';

export type Era = Readonly<Required<Omit<wire.Era.$Properties, '$unknowns'>>>;

const KEPT_ERAS = 256;

/** States from before there were eras, and the maps that came from them, have this one. */
export const FIRST_ERA: Era = { id: 0, firstVersion: 0 };

export function withEra(eras: readonly Era[], next: Era): Era[] {
  return [...eras, next].slice(-KEPT_ERAS);
}

/** Whether these eras made the map. One from before them all is taken on trust. */
export function haveMade(eras: readonly Era[], id: number, version: number): boolean {
  const era = eras.findLast(({ firstVersion }) => firstVersion <= version);
  return version === 0 || era === undefined || era.id === id;
}
