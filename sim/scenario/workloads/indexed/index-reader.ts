import { sleep } from '../../../../proto/host/time.js';
import type { Index, SeenRecord } from '../../../check/history/entries.js';
import type { EntryRecorder } from '../../../check/history/entry-recorder.js';
import type { Moment } from '../../../check/history/moment.js';
import type { Client } from '../../../client/client.js';
import { passing } from '../passing.js';
import type { WorkloadContext } from '../workload.js';

export const GROUPS = 6;
export const RANKS = 5;
export const RETRY_MS = 250;
export const TIMEOUT = '5s';
/** A TTL that outlasts any run, so the checkers hold its record to all that one with none is. */
export const LASTING_TTL = 365 * 86_400;

/** Reads one global index, and notes what it gave. */
export class IndexReader {
  private caughtUp: Moment | undefined;

  constructor(
    private readonly context: WorkloadContext,
    private readonly client: Client,
    private readonly entries: EntryRecorder,
    private readonly index: Index,
    private readonly signal: AbortSignal,
    private readonly longestPauseMs: number,
  ) {}

  /** One query or scan, page by page. A page that fails is asked for again, while `goesOn`. */
  async read(goesOn: () => boolean): Promise<void> {
    const { client, index, signal } = this;
    const { host, random } = this.context;
    const below = (count: number): number => Math.floor(random() * count);
    if (!this.caughtUp || random() < 0.5) await this.catchUp('1s');
    if (!this.caughtUp) return sleep(host, RETRY_MS);
    const group = random() < 0.3 ? undefined : below(GROUPS) / 2;
    const low = below(RANKS) - 2;
    const between = index.sortKey && random() < 0.5 ? ([low, low + below(3)] as const) : undefined;
    const descending = group !== undefined && random() < 0.5;
    const read = this.entries.read({
      index,
      method: group === undefined ? 'scan' : 'query',
      key: group,
      range: between,
      order: group === undefined ? undefined : descending ? 'descending' : 'ascending',
      caughtUp: this.caughtUp,
    });
    const { set } = this.entries.history;
    const limit = 2 + below(group === undefined ? 20 : 5);
    const options = {
      index: index.name,
      sortKey: between && { between },
      limit,
      wait: true,
      timeout: TIMEOUT,
      signal,
    };
    const totalSegments = group === undefined ? 1 + below(2) : 1;
    for (let segment = 0, cursor: string | undefined; segment < totalSegments; ) {
      const page = await (group === undefined
        ? client.page(set, { ...options, segment, totalSegments, cursor })
        : client.queryPage(set, group, { ...options, descending, cursor })
      ).catch(passing);
      for (const { key, bins } of page?.records ?? [])
        read.delivered({ key }, { write: bins.write, group: bins.group, rank: bins.rank });
      if (!page && !goesOn()) return;
      if (page) cursor = page.last ? undefined : page.cursor;
      if (page?.last) segment++;
      await sleep(host, page ? 1 + random() * this.longestPauseMs : RETRY_MS);
    }
    read.finished();
  }

  /** Notes all of the index and of the set. False if that failed, or the set changed meanwhile. */
  async compare(): Promise<boolean> {
    const records = await this.all(undefined);
    const entries =
      records && (await this.catchUp(TIMEOUT)) ? await this.all(this.index.name) : undefined;
    if (!records || !entries) return false;
    if (JSON.stringify(await this.all(undefined)) !== JSON.stringify(records)) return false;
    this.entries.history.comparisons.push({ index: this.index, records, entries });
    return true;
  }

  private async catchUp(timeout: string): Promise<boolean> {
    const { client, entries, index, signal } = this;
    const began = this.context.recorder.moment();
    const isDone = await client
      .waitForIndex(entries.history.set, index.name, { timeout, signal })
      .then(() => true, passing);
    if (isDone) this.caughtUp = began;
    return isDone ?? false;
  }

  private async all(index: string | undefined): Promise<SeenRecord[] | undefined> {
    const seen: SeenRecord[] = [];
    const scan = this.client.scan(this.entries.history.set, {
      index,
      wait: true,
      timeout: TIMEOUT,
      signal: this.signal,
    });
    try {
      for await (const { key, generation, ttl, bins } of scan)
        seen.push({
          key: key as number,
          generation,
          expires: ttl >= 0 && ttl < LASTING_TTL / 2,
          bins,
        });
    } catch (error) {
      return passing(error);
    }
    return seen.sort((one, other) => one.key - other.key);
  }
}
