// Writes in doubt make the search exponential. These rules skip moves that cannot be needed;
// none changes an answer, which the tests hold against brute force.
import type { Value } from '../../../proto/encoding/values.js';
import type { Version } from '../history/history.js';
import { asRead } from '../history/same-bins.js';
import { afterClaim, type Claim, inDoubt } from './claim.js';
import type { Lineage } from './lineage.js';
import { mayDelete, type Write } from './register.js';

/**
 * Whether a write in doubt that turns `before` into `after` can be part of a shortest
 * explanation. In one, such writes come only to prepare the record for an `open` claim, and
 * nothing comes before an unconditional delete, which would erase it.
 */
export function mayHelp(
  before: Version,
  after: Version,
  open: readonly Claim[],
  doubts: readonly Claim[],
): boolean {
  if (after.generation === 0) return before.generation !== 0;
  const enablesDelete = ({ write }: Claim): boolean =>
    write !== undefined &&
    mayDelete(write) &&
    (write.type === 'operate' || (write.generation ?? 0) >= after.generation);
  if (doubts.some(enablesDelete)) return true;
  return open.some((claim) => {
    const needed = generationNeeded(claim);
    if (needed !== undefined)
      return after.generation <= needed && canGrowInto(after, claim, doubts);
    return (claim.write && claim.write.type !== 'delete') || !afterClaim(before, claim);
  });
}

function generationNeeded({ write, generation }: Claim): number | undefined {
  if (!write) return generation;
  return write.generation ?? (generation ? generation - 1 : undefined);
}

/** Text that can only be appended to must already begin as `claim` saw it. */
function canGrowInto(state: Version, claim: Claim, doubts: readonly Claim[]): boolean {
  for (const bin in claim.bins) {
    const [held, seen] = [state.bins[bin], claim.bins[bin]];
    if (typeof held !== 'string' || typeof seen !== 'string' || seen.startsWith(held)) continue;
    if (![claim, ...doubts].some(({ write }) => write && replaces(write, bin))) return false;
  }
  return true;
}

function replaces(write: Write, bin: string): boolean {
  if (write.type !== 'operate') return write.type === 'put';
  return write.changes.some((change) => change.bin === bin && change.op !== 'append');
}

/** Sorts one record's writes into kinds whose members no claim can tell apart. */
export class Twins {
  private readonly kinds = new Map<Claim, string>();

  constructor(
    private readonly claims: readonly Claim[],
    private readonly lineage: Lineage,
  ) {}

  /** Equal for twins. It begins with "?" if nobody ever saw what the write wrote. */
  kindOf(claim: Claim): string {
    let kind = this.kinds.get(claim);
    if (kind === undefined) {
      const { write, generation, bins, notGeneration } = claim;
      const unseen = this.lineage.traceOfUnseen(claim) ?? (write && this.unseenAppend(write));
      // A filter can tell writes apart by bins that nobody saw.
      const told = this.claims.some((one) => one.holds || filterOf(one)) ? undefined : unseen;
      const condition = claim.onlyIf && (filterOf(claim) ?? 'exists');
      const certainty = [inDoubt(claim), claim.optional, condition];
      const rest = [write?.generation, generation, bins, notGeneration, ...certainty];
      kind = `${unseen ? '?' : ''}${fingerprint([told ?? write, ...rest] as Value)}`;
      this.kinds.set(claim, kind);
    }
    return kind;
  }

  /** The bin to which `write` appends text that nobody saw. */
  private unseenAppend(write: Write): string | undefined {
    if (write.type !== 'operate' || write.changes.length !== 1) return undefined;
    const [change] = write.changes;
    if (change.op !== 'append' || typeof change.value !== 'string') return undefined;
    const text = change.value;
    const seen = this.claims.some(({ bins }) => {
      const value = bins?.[change.bin];
      return value !== undefined && (typeof value !== 'string' || value.includes(text));
    });
    return seen ? undefined : change.bin;
  }
}

/** Tells a job with a filter from every other. */
function filterOf({ source }: Claim): number | undefined {
  return source.type === 'job' && source.job.pushdown ? source.job.started.order : undefined;
}

/** Text that is equal only for equal values. */
export function fingerprint(value: Value): string {
  return JSON.stringify(asRead(value), (_, inner: unknown) => {
    if (inner instanceof Map) return { map: [...inner] };
    const exact = typeof inner !== 'bigint' && (typeof inner !== 'number' || inner - inner === 0);
    return exact ? inner : { number: String(inner) };
  });
}
