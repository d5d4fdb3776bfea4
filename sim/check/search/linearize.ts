// Looks for an order of one record's claims that respects real time and fits the register:
// Wing and Gong's search, with Lowe's memory of the places that it has been.
import type { Version } from '../history/history.js';
import { afterClaim, type Claim, inDoubt } from './claim.js';
import { Lineage, type Origin, replacesAll } from './lineage.js';
import { fingerprint, mayHelp, Twins } from './pruning.js';

/** The places that a search may visit beyond one for each claim. */
export const SEARCH_STEPS = 100_000;

export type Linearization =
  | { readonly status: 'found' }
  | { readonly status: 'gave-up' }
  /** No order gets past the end of `culprit`, and some order gets past all that ends sooner. */
  | { readonly status: 'impossible'; readonly culprit: Claim };

/**
 * Which place is tried next. The deepest nearly always leads straight to the end. But it may come
 * to a place again and again, each time with more writes in doubt to spare; the other order does not.
 */
type Order = 'deepest' | 'fewest-doubts';

interface Place {
  readonly state: Version;
  readonly origin: Origin;
  /** How many of the certain claims have begun. */
  readonly begun: number;
  /** The claims that have begun and not taken effect, by their ends. */
  readonly open: readonly Claim[];
  /** A bit for each write in doubt that has taken effect. */
  readonly used: bigint;
}

export function linearize(initial: Version, claims: readonly Claim[]): Linearization {
  const search = new Search(initial, claims);
  let order: Order = 'deepest';
  let result = search.run(Infinity, SEARCH_STEPS, order);
  if (result.status === 'gave-up') {
    order = 'fewest-doubts';
    result = search.run(Infinity, SEARCH_STEPS, order);
  }
  if (result.status !== 'impossible' || !search.lookedAhead) return result;
  // Looking ahead stops short of the claim at fault, so find the nearest horizon that fails.
  const suspects = claims
    .filter((claim) => !inDoubt(claim) && claim.to >= result.culprit.to)
    .sort((one, other) => one.to - other.to);
  let [low, high] = [0, suspects.length - 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    const { status } = search.run(suspects[middle].to, SEARCH_STEPS, order);
    if (status === 'impossible') high = middle;
    else low = middle + 1;
  }
  return { status: 'impossible', culprit: suspects[low] };
}

/** Whether `steps` are enough to find an order of the claims that end by `horizon`. */
export function fitsUntil(
  initial: Version,
  claims: readonly Claim[],
  horizon: number,
  steps: number,
): boolean {
  return new Search(initial, claims).run(horizon, steps, 'deepest').status === 'found';
}

class Search {
  /** A move was ruled out by a claim that was not yet due. */
  lookedAhead = false;
  private readonly certain: Claim[] = [];
  private readonly doubts: Claim[] = [];
  private visited: Map<string, bigint[]> | undefined;
  /** Made at the first choice between moves. Most records never come to one. */
  private insight: { readonly lineage: Lineage; readonly twins: Twins } | undefined;
  private horizon = Infinity;

  constructor(
    private readonly initial: Version,
    private readonly claims: readonly Claim[],
  ) {
    for (const claim of claims) (inDoubt(claim) ? this.doubts : this.certain).push(claim);
    this.certain.sort((one, other) => one.from - other.from);
  }

  run(horizon: number, steps: number, order: Order): Linearization {
    this.horizon = horizon;
    this.visited = undefined;
    let stack: Place[] = [{ state: this.initial, origin: 'initial', begun: 0, open: [], used: 0n }];
    /** Places that have used one more write in doubt than those on the stack. */
    let later: Place[] = [];
    let culprit: Claim | undefined;
    for (let left = steps + this.claims.length; left >= 0; left--) {
      if (stack.length === 0) [stack, later] = [later, stack];
      const top = stack.pop();
      if (!top) return culprit ? { status: 'impossible', culprit } : { status: 'found' };
      const place = this.advance(top);
      const [due] = place.open;
      if (!due || due.to > horizon) return { status: 'found' };
      if (!culprit || due.to > culprit.to) culprit = due;
      // With no other place left to try, this one cannot be reached twice.
      if ((stack.length + later.length > 0 || this.visited) && !this.isNew(place)) continue;
      const moves = this.moves(place);
      if (due.optional) moves.push({ ...place, open: place.open.slice(1) });
      for (let i = moves.length - 1; i >= 0; i--) {
        (order === 'deepest' || moves[i].used === place.used ? stack : later).push(moves[i]);
      }
    }
    return { status: 'gave-up' };
  }

  /** Begins every claim that can come next. A read that fits is done at once, which loses nothing. */
  private advance({ state, origin, begun, open: before, used }: Place): Place {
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
    return { state, origin, begun, open, used };
  }

  /** The places one write away, the likeliest first. */
  private moves(from: Place): Place[] {
    const { state, begun, open, used } = from;
    const moves: { claim: Claim; place: Place }[] = [];
    const move = (claim: Claim, after: Version, rest: readonly Claim[], bit: bigint): void => {
      const origin = replacesAll(claim) ? claim : from.origin;
      moves.push({ claim, place: { state: after, origin, begun, open: rest, used: used | bit } });
    };
    for (const claim of open) {
      const after = claim.write && afterClaim(state, claim);
      if (after) move(claim, after, open.toSpliced(open.indexOf(claim), 1), 0n);
    }
    const ready = this.doubts.filter(
      (claim, index) => claim.from < open[0].to && !((used >> BigInt(index)) & 1n),
    );
    for (const claim of ready) {
      const after = afterClaim(state, claim);
      if (!after || !mayHelp(state, after, open, ready)) continue;
      move(claim, after, open, 1n << BigInt(this.doubts.indexOf(claim)));
    }
    if (moves.length < 2 && !this.insight) return moves.map(({ place }) => place);
    if (!this.insight) {
      const lineage = new Lineage(this.initial, this.claims);
      this.insight = { lineage, twins: new Twins(this.claims, lineage) };
    }
    // Of twins, the one that ends first will do.
    const kinds = new Set<string>();
    const ranks: Place[][] = [[], [], [], [], []];
    for (const { claim, place } of moves) {
      const kind = this.insight.twins.kindOf(claim);
      if (kinds.has(kind) || this.strands(from, place, this.insight.lineage)) continue;
      kinds.add(kind);
      ranks[rankOf(claim, kind)].push(place);
    }
    return ranks.flat();
  }

  /** Whether the move leaves behind a claim that needs a value which cannot come back. */
  private strands(from: Place, to: Place, lineage: Lineage): boolean {
    const begunBy = this.certain[to.begun - 1].from;
    const waits = (heir: Claim): boolean =>
      heir.to <= this.horizon && (heir.from > begunBy || to.open.includes(heir));
    const stranded =
      (to.origin !== from.origin && lineage.heirsOf(from.origin).some(waits)) ||
      lineage.heirsOf(to.origin).some((heir) => waits(heir) && !lineage.mayLeadTo(to.state, heir));
    this.lookedAhead ||= stranded;
    return stranded;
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

/**
 * Writes in doubt come last, since one that is spent may be missed later. A delete comes after
 * the writes that need the generation which it would end.
 */
function rankOf(claim: Claim, kind: string): number {
  const deletes = claim.write?.type === 'delete';
  if (!inDoubt(claim)) return deletes ? 1 : 0;
  return kind.startsWith('?') ? 2 : deletes ? 4 : 3;
}
