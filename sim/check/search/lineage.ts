// Traces each value that was seen back to the puts that it can stem from. Where there is only
// one, the search knows at once that replacing that put's value too early is a dead end.
import type { Value } from '../../../proto/encoding/values.js';
import type { Version } from '../history/history.js';
import { sameValue } from '../history/same-bins.js';
import { type Claim, inDoubt } from './claim.js';
import { ABSENT } from './register.js';

/** The put or delete that last replaced the whole record, or else its first version. */
export type Origin = Claim | 'initial';

/** All that operates do to one bin: add at most this much, append text, or anything. */
type Drift = number | 'append' | 'any';

export class Lineage {
  private readonly drifts = new Map<string, Drift>();
  private readonly heirs = new Map<Origin, Claim[]>();
  private readonly seen = new Set<Origin>();

  constructor(initial: Version, claims: readonly Claim[]) {
    for (const { write } of claims) {
      for (const change of write?.type === 'operate' ? write.changes : []) {
        const drift = change.op === 'remove' ? 'any' : driftOf(change.op, change.value);
        const several = write?.type === 'operate' && write.changes.length > 1;
        const before = this.drifts.get(change.bin) ?? drift;
        this.drifts.set(change.bin, several && drift !== 'append' ? 'any' : wider(before, drift));
      }
    }
    const replacements = claims.filter(replacesAll);
    for (const claim of claims) {
      if (!claim.bins || claim.generation === 0) continue;
      const origins = this.originsOf(claim, initial, replacements);
      for (const origin of origins) this.seen.add(origin);
      if (origins.length !== 1 || this.mayLeadTo(ABSENT, claim)) continue;
      const heirs = this.heirs.get(origins[0]) ?? [];
      heirs.push(claim);
      this.heirs.set(origins[0], heirs);
    }
  }

  /** The claims that saw a value which only `origin` can have begun. */
  heirsOf(origin: Origin): readonly Claim[] {
    return this.heirs.get(origin) ?? [];
  }

  /** What can still tell a put from others if nobody saw its value, and else undefined. */
  traceOfUnseen(claim: Claim): Value | undefined {
    const { write } = claim;
    if (write?.type !== 'put' || this.seen.has(claim)) return undefined;
    if (
      [...this.drifts.values()].includes('any') ||
      Object.values(write.bins).every((v) => v == null)
    ) {
      return undefined;
    }
    // An operate is refused on a bin of the wrong type.
    return [...this.drifts].map(([bin, drift]) => {
      const held = write.bins[bin];
      const suits = drift === 'append' ? typeof held === 'string' : Number.isSafeInteger(held);
      return held == null || suits ? null : held;
    });
  }

  /** False only if no operates can turn `state` into what `claim` saw. */
  mayLeadTo(state: Version, claim: Claim): boolean {
    const steps = (claim.generation ?? Infinity) - state.generation;
    if (steps < (claim.write ? 1 : 0)) return false;
    for (const bin in claim.bins) {
      const [held, seen, drift] = [state.bins[bin], claim.bins[bin], this.drifts.get(bin)];
      if (drift === undefined) {
        if (!sameValue(held, seen)) return false;
      } else if (drift === 'append') {
        if (typeof held === 'string' && typeof seen === 'string' && !seen.startsWith(held)) {
          return false;
        }
      } else if (drift !== 'any') {
        const [from, to] = [held ?? 0, seen];
        if (typeof from !== 'number' || typeof to !== 'number') continue;
        if (Number.isSafeInteger(from) && Math.abs(to - from) > steps * drift) return false;
      }
    }
    return true;
  }

  private originsOf(claim: Claim, initial: Version, replacements: readonly Claim[]): Origin[] {
    // Whatever ended before this was surely replaced by the time that the claim began.
    let floor = -1;
    for (const { from, to } of replacements) if (to < claim.from && from > floor) floor = from;
    const origins: Origin[] = replacements.filter((other) => {
      if (other.write?.type !== 'put' || other.to < floor || other.from > claim.to) return false;
      const generation = inDoubt(other) ? 1 : (other.generation ?? 1);
      return this.mayLeadTo({ generation, bins: other.write.bins }, claim);
    });
    return floor < 0 && this.mayLeadTo(initial, claim) ? [...origins, 'initial'] : origins;
  }
}

export function replacesAll({ write }: Claim): boolean {
  return write !== undefined && write.type !== 'operate';
}

function driftOf(op: 'set' | 'add' | 'append', value: Value): Drift {
  if (op === 'add' && typeof value === 'number' && Number.isSafeInteger(value)) {
    return Math.abs(value);
  }
  return op === 'append' && typeof value === 'string' ? 'append' : 'any';
}

function wider(one: Drift, other: Drift): Drift {
  if (typeof one === 'number' && typeof other === 'number') return Math.max(one, other);
  return one === other ? one : 'any';
}
