import type { Bins } from '../../../proto/encoding/values.js';
import type {
  ConsumerOutput,
  JobSeen,
  Operation,
  ScanHistory,
  TruncationSeen,
  Version,
} from '../history/history.js';
import { sameBins, sameValue } from '../history/same-bins.js';
import { afterWrite, type Write } from './register.js';

/**
 * Something that must have been true of a record at one instant between `from` and `to`.
 * A read, a write, a delivery and a scan's silence about the record are each one claim.
 */
export interface Claim {
  readonly from: number;
  /** Infinity for a write in doubt, which also need not take effect at all. */
  readonly to: number;
  readonly write: Write | undefined;
  /** The generation at that instant, after the write if there is one. 0 is no record. */
  readonly generation: number | undefined;
  /** All the bins for a read, and some of them for a write. */
  readonly bins: Bins | undefined;
  /** A generation that the record did not have, before the write if there is one. */
  readonly notGeneration: number | undefined;
  /** For a read of some bins only, their names. */
  readonly chosen: readonly string[] | undefined;
  /** What else was true of the record, such as that it met a scan's filter. */
  readonly holds: ((state: Version) => boolean) | undefined;
  /** The write leaves a record that fails this as it is. */
  readonly onlyIf: ((state: Version) => boolean) | undefined;
  /** The write need not take effect, although it cannot after `to`. */
  readonly optional: boolean;
  readonly source: ClaimSource;
}

export type ClaimSource =
  | { readonly type: 'operation'; readonly operation: Operation }
  | { readonly type: 'delivery' | 'silence'; readonly reader: Reader }
  | { readonly type: 'truncation'; readonly truncation: TruncationSeen }
  | { readonly type: 'job'; readonly job: JobSeen }
  | { readonly type: 'addition' }
  | { readonly type: 'expiry' }
  | { readonly type: 'revival' };

/** Whatever goes through a whole set. */
export type Reader = ScanHistory | ConsumerOutput;

/** Every claim is made here, so that all have one shape and the search stays fast. */
export function claim(
  source: ClaimSource,
  from: number,
  to: number,
  {
    write,
    generation,
    bins,
    notGeneration,
    chosen,
    holds,
    onlyIf,
    optional = false,
  }: Partial<Claim>,
): Claim {
  return {
    from,
    to,
    write,
    generation,
    bins,
    notGeneration,
    chosen,
    holds,
    onlyIf,
    optional,
    source,
  };
}

/** What `operation` says about its record, if anything. */
export function claimOf(operation: Operation): Claim | undefined {
  const { request, outcome, invoked, completed } = operation;
  const source: ClaimSource = { type: 'operation', operation };
  const write = request.type === 'get' ? undefined : request;
  if (!outcome || !completed || outcome.status === 'in-doubt') {
    return write && claim(source, invoked.order, Infinity, { write });
  }
  const between = (says: Partial<Claim>): Claim =>
    claim(source, invoked.order, completed.order, says);
  if (outcome.status !== 'ok') {
    const refused = outcome.code === 'GENERATION' && write?.generation !== undefined;
    return refused ? between({ notGeneration: write.generation }) : undefined;
  }
  const { generation, bins, existed } = outcome;
  if (write?.type !== 'delete') return between({ write, generation, bins });
  if (existed === false && !write.generation) return between({ generation: 0 });
  if (existed === false) return between({ write: { ...write, generation: -1 } });
  return between({ write, notGeneration: existed ? 0 : undefined });
}

/** The record after `claim` has taken effect on `state`, or undefined if it does not fit. */
export function afterClaim(state: Version, claim: Claim): Version | undefined {
  if (claim.onlyIf && !claim.onlyIf(state)) return state;
  if (state.generation === claim.notGeneration) return undefined;
  const after = claim.write ? afterWrite(state, claim.write) : state;
  if (!after) return undefined;
  if (claim.generation !== undefined && claim.generation !== after.generation) return undefined;
  if (claim.holds && !claim.holds(after)) return undefined;
  if (!claim.bins) return after;
  if (!claim.write)
    return sameBins(claim.bins, chosenBins(after.bins, claim.chosen)) ? after : undefined;
  for (const name in claim.bins) {
    if (!sameValue(claim.bins[name], after.bins[name])) return undefined;
  }
  return after;
}

export function chosenBins(bins: Bins, chosen: readonly string[] | undefined): Bins {
  if (!chosen) return bins;
  return Object.fromEntries(Object.entries(bins).filter(([name]) => chosen.includes(name)));
}

export function inDoubt(claim: Claim): boolean {
  return claim.to === Infinity;
}
