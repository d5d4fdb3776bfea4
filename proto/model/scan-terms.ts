import { badInput } from '../base/errors.js';
import type { wire } from '../base/wire.js';

/** A scan whose client has neither sent nor taken anything for this long loses its place. */
export const SILENCE_SECONDS = 15;

/** scans.proto explains the fields. */
export type ScanTerms = Readonly<Required<Omit<wire.ScanTerms.$Properties, '$unknowns'>>>;

export const PRIORITIES = ['low', 'medium', 'high'] as const;
export type Priority = (typeof PRIORITIES)[number];

/** What can be changed while a scan runs. */
export interface ScanChange {
  /** Records per second, for the whole scan. Infinity lifts the limit. */
  readonly rps?: number;
  /** While a node reads for a scan, those of lower priority are suspended. */
  readonly priority?: Priority;
}

/** Tells apart the scans of two users that have one id. */
export function fullName(id: string, owner: string | undefined): string {
  return owner ? `${id}@${owner}` : id;
}

export function firstTerms(id: string): ScanTerms {
  return { id, revision: 0, rps: 0, priority: 0, aborted: false };
}

/** The next revision of `terms`. Refuses a change that cannot be. */
export function changeTerms(terms: ScanTerms, change: ScanChange): ScanTerms {
  const { rps = rateOf(terms), priority = priorityOf(terms) } = change;
  if (typeof rps !== 'number' || !(rps > 0))
    throw badInput(`rps must be a number above 0, not ${rps}. Give Infinity for no limit.`);
  if (!PRIORITIES.includes(priority))
    throw badInput(`There is no priority "${priority}". Choose from ${PRIORITIES.join(', ')}.`);
  return {
    id: terms.id,
    revision: terms.revision + 1,
    rps: rps === Infinity ? 0 : rps,
    priority: PRIORITIES.indexOf(priority) - 1,
    aborted: terms.aborted,
  };
}

/** Whether `terms` take the place of `held`. */
export function supersedes(terms: ScanTerms, held: ScanTerms): boolean {
  return !held.aborted && (terms.aborted || terms.revision > held.revision);
}

/** Infinity for no limit. */
export function rateOf({ rps }: ScanTerms): number {
  return rps || Infinity;
}

export function priorityOf({ priority }: ScanTerms): Priority {
  return PRIORITIES[priority + 1];
}

/** For terms that come from outside. */
export function checkTerms(terms: ScanTerms): ScanTerms {
  if (!/^[\w.-]{0,64}$/.test(terms.id))
    throw badInput("A scan's id has at most 64 letters, digits, dots, dashes and underscores.");
  if (!(terms.rps >= 0)) throw badInput(`rps cannot be ${terms.rps}. Give 0 for no limit.`);
  if (!priorityOf(terms)) throw badInput("A scan's priority is -1 (low), 0 (medium) or 1 (high).");
  return terms;
}
