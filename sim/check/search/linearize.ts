// Looks for an order of one record's claims that respects real time and fits the register:
// Wing and Gong's search, with Lowe's memory of the places that it has been.
import type { Version } from '../history.js';
import { afterClaim, type Claim, inDoubt } from './claim.js';
import { fingerprint, mayHelp, Twins } from './pruning.js';

/** The places that a search may visit beyond one for each claim. */
export const SEARCH_STEPS = 100_000;

export type Linearization =
  | { readonly status: 'found' }
  | { readonly status: 'gave-up' }
  /** No order gets past the end of `culprit`, and some order gets past all that ends sooner. */
  | { readonly status: 'impossible'; readonly culprit: Claim };

interface Place {
  readonly state: Version;
  /** How many of the certain claims have begun. */
  readonly begun: number;
  /** The claims that have begun and not taken effect, by their ends. */
  readonly open: readonly Claim[];
  /** A bit for each write in doubt that has taken effect. */
  readonly used: bigint;
}

export function linearize(
  initial: Version,
  claims: readonly Claim[],
  steps = SEARCH_STEPS,
): Linearization {
  return new Search(claims).run(initial, steps + claims.length);
}

class Search {
  private readonly certain: Claim[] = [];
  private readonly doubts: Claim[] = [];
  private visited: Map<string, bigint[]> | undefined;
  private twins: Twins | undefined;

  constructor(private readonly claims: readonly Claim[]) {
    for (const claim of claims) (inDoubt(claim) ? this.doubts : this.certain).push(claim);
    this.certain.sort((one, other) => one.from - other.from);
  }

  run(initial: Version, steps: number): Linearization {
    const stack: Place[] = [{ state: initial, begun: 0, open: [], used: 0n }];
    let culprit: Claim | undefined;
    for (let left = steps; left >= 0; left--) {
      const top = stack.pop();
      if (!top) return culprit ? { status: 'impossible', culprit } : { status: 'found' };
      const place = this.advance(top);
      const [due] = place.open;
      if (!due) return { status: 'found' };
      if (!culprit || due.to > culprit.to) culprit = due;
      // Until there has been a choice, no place can be reached twice.
      if (this.twins && !this.isNew(place)) continue;
      const moves = this.moves(place);
      for (let i = moves.length - 1; i >= 0; i--) stack.push(moves[i]);
    }
    return { status: 'gave-up' };
  }

  /** Begins every claim that can come next. A read that fits is done at once, which loses nothing. */
  private advance({ state, begun, open: before, used }: Place): Place {
    const open = before.filter((claim) => claim.write || !afterClaim(state, claim));
    const { certain } = this;
    for (; begun < certain.length; begun++) {
      const claim = certain[begun];
      if (open.length > 0 && claim.from > open[0].to) break;
      if (!claim.write && afterClaim(state, claim)) continue;
      let at = open.length;
      for (; at > 0 && open[at - 1].to > claim.to; at--) open[at] = open[at - 1];
      open[at] = claim;
    }
    return { state, begun, open, used };
  }

  /** The places one write away, the likeliest first. */
  private moves({ state, begun, open, used }: Place): Place[] {
    const moves: { claim: Claim; place: Place }[] = [];
    for (const claim of open) {
      const after = claim.write && afterClaim(state, claim);
      if (!after) continue;
      const rest = open.filter((other) => other !== claim);
      moves.push({ claim, place: { state: after, begun, open: rest, used } });
    }
    const ready = this.doubts.filter(
      (claim, index) => claim.from < open[0].to && !((used >> BigInt(index)) & 1n),
    );
    for (const claim of ready) {
      const after = afterClaim(state, claim);
      if (!after || !mayHelp(state, after, open, ready)) continue;
      const bit = 1n << BigInt(this.doubts.indexOf(claim));
      moves.push({ claim, place: { state: after, begun, open, used: used | bit } });
    }
    if (moves.length < 2) return moves.map(({ place }) => place);
    this.twins ??= new Twins(this.claims);
    // Of twins, the one that ends first will do. A write that somebody saw is kept for last,
    // since it is probably needed where it was seen.
    const byKind = new Map<string, Place>();
    const last: Place[] = [];
    const first: Place[] = [];
    for (const { claim, place } of moves) {
      const kind = this.twins.kindOf(claim);
      if (byKind.has(kind)) continue;
      byKind.set(kind, place);
      (inDoubt(claim) && !kind.startsWith('?') ? last : first).push(place);
    }
    return [...first, ...last];
  }

  /** False if the search has been here before with at least the same writes in doubt to spare. */
  private isNew({ state, begun, open, used }: Place): boolean {
    const ends = open.map(({ from, to }) => `${from}-${to}`);
    const key = `${begun} ${ends} ${state.generation} ${fingerprint(state.bins)}`;
    this.visited ??= new Map();
    const earlier = this.visited.get(key) ?? [];
    if (earlier.some((other) => (other & used) === other)) return false;
    earlier.push(used);
    this.visited.set(key, earlier);
    return true;
  }
}
