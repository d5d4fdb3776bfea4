import { clientCaller, type Served } from '../../../proto/host/served.js';
import type { Conditions } from './conditions.js';

/** Of `short-pages`: each page's share of the most that it may hold, in turn. */
const PAGE_SHARES = [1, 0, 0.5, 1, 0.1];

type Hold = Extract<Conditions[number], { kind: 'hold' }>;

/** What one server still gives a user's program, under the conditions `hold` and `short-pages`. */
export class ReadingLimits {
  /** The records that are left of each hold. */
  private left = new Map<number, { readonly hold: Hold; records: number }>();
  private shortest = Infinity;
  private isSteady = true;
  private pages = 0;

  constructor(private readonly isNode: boolean) {}

  /** A hold has run out, so nothing more crosses to or from the program. */
  get isHeld(): boolean {
    return [...this.left.values()].some(({ records }) => records <= 0);
  }

  hasRunOut({ id }: Hold): boolean {
    return (this.left.get(id)?.records ?? 1) <= 0;
  }

  change(conditions: Conditions): void {
    const holds = conditions.filter((each) => each.kind === 'hold');
    const fresh = (hold: Hold) => ({ hold, records: Math.max(1, this.sizeOf(hold)) });
    this.left = new Map(holds.map((hold) => [hold.id, this.left.get(hold.id) ?? fresh(hold)]));
    const short = conditions.filter((each) => each.kind === 'short-pages');
    this.shortest = Math.min(...short.map(({ records }) => records));
    this.isSteady = short.every(({ steady }) => steady);
  }

  /** Counts what is about to be sent. Gives the names of the holds that it makes run out. */
  spend({ caller, records, writes }: Served): string[] {
    if (caller !== clientCaller()) return [];
    const kind = writes === undefined ? 'scans' : writes ? 'writes' : 'gets';
    return [...this.left.values()].flatMap((left) => {
      if (left.records <= 0 || !['records', kind].includes(left.hold.of)) return [];
      left.records -= records;
      return left.records <= 0 ? left.hold.name : [];
    });
  }

  pageLimit(caller: string): number {
    let limit = Infinity;
    // The last page that the program gets ends just short of the hold, and so, whatever the timing,
    // at a place of our choice and not at a partition's end, where starting over would cost nothing.
    // One ends half way too, for a program that reads each key of a page before it reports any.
    for (const { hold, records } of caller === clientCaller() ? this.left.values() : []) {
      const half = Math.floor(this.sizeOf(hold) / 2);
      // While it waits for other servers, no page may take a program far ahead of them.
      const waits = records <= 0 && hold.servers !== undefined;
      const page = Math.max(1, waits ? half : records - (records > half ? half : 1));
      if (['records', 'scans'].includes(hold.of) && hold.records > 0) limit = Math.min(limit, page);
    }
    if (this.isSteady) return Math.min(limit, this.shortest);
    const share = PAGE_SHARES[this.pages++ % PAGE_SHARES.length];
    return Math.min(limit, Math.ceil(share * this.shortest));
  }

  private sizeOf(hold: Hold): number {
    return this.isNode ? hold.perNode : hold.records;
  }
}
