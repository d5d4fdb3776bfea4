import { Credit } from './credit.js';
import type { QuotaSource } from './source.js';

/** All nodes together draw this much ahead, so that most requests wait for no call. */
const AHEAD_SECONDS = 0.05;
/** After a draw that fell short, requests are refused for this long without another. */
const DRY_MS = 20;

interface Waiting {
  readonly records: number;
  decide(isAdmitted: boolean): void;
}

/** Admits or refuses one user's gets, or its writes, in the order in which they came. */
export class RequestAccount {
  private readonly credit: Credit;
  private readonly waiting: Waiting[] = [];
  private dryUntil = -Infinity;

  constructor(private readonly source: QuotaSource) {
    this.credit = new Credit(source.context.host);
  }

  admit(records: number, decide: Waiting['decide']): void {
    if (this.waiting.push({ records, decide }) === 1) this.settle();
  }

  /** Decides on all that it can, and draws for the rest. */
  private settle(): void {
    const { host, map } = this.source.context;
    const { waiting, credit } = this;
    const isDry = host.elapsed() < this.dryUntil;
    let decided = 0;
    for (const { records, decide } of waiting) {
      const isCovered = records <= credit.records;
      if (!isCovered && !isDry) break;
      if (isCovered) credit.spend(records);
      decided++;
      decide(isCovered);
    }
    waiting.splice(0, decided);
    if (waiting.length === 0) return;

    const held = credit.records;
    const needed = waiting.reduce((sum, { records }) => sum + records, -held);
    const ahead = Math.floor((this.source.rate * AHEAD_SECONDS) / (map.nodes.length || 1));
    this.source
      .draw(needed + Math.min(ahead, Number.MAX_SAFE_INTEGER), waiting[0].records - held)
      .then((granted) => {
        credit.add(granted);
        if (granted < needed) this.dryUntil = host.elapsed() + DRY_MS;
        this.settle();
      })
      .catch((error) => host.crash(error));
  }
}
