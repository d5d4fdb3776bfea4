import { z } from 'zod';
import type { Bins } from '../../../proto/encoding/values.js';
import { sleep } from '../../../proto/host/time.js';
import type { SetDefinition } from '../../../proto/model/set-definitions.js';
import { SORTED_READS } from '../../check/history/entries.js';
import type { EntryRecorder } from '../../check/history/entry-recorder.js';
import type { Client } from '../../client/client.js';
import { pick } from '../../runtime/virtual/seeded-random.js';
import { isLoss, passing, statusAfter } from './passing.js';
import type { Workload, WorkloadContext, WorkloadKind } from './workload.js';

const WRITERS = 3;
const READERS = 3;
/** So few that many records share one. */
const RANKS = 5;
const RETRY_MS = 250;
/** A reader pauses between pages for as long as this many writes take, at most. */
const PAUSE_WRITES = 3;
const TIMEOUT = '5s';

const RANK = { bin: 'rank', type: 'number' } as const;
const DEFINITION: SetDefinition = {
  sortKey: { bin: 'place', type: 'number' },
  localIndexes: [
    { name: 'whole', sortKey: RANK },
    { name: 'keys', sortKey: RANK, projection: 'KEYS_ONLY' },
  ],
};

const schema = z
  .strictObject({
    keys: z.int().min(1).max(100).optional().describe('Default 6.'),
    records: z.int().min(1).max(1000).optional().describe('Sort keys under each key. Default 10.'),
    rate: z.number().positive().max(1000).optional().describe('Writes a second. Default 20.'),
  })
  .describe('Creates a set with a sort key and local indexes, then writes, queries and scans it.');

interface SortedRecord {
  readonly key: number;
  readonly sortKey: number;
}

interface Question {
  /** Undefined for a scan. */
  readonly key: number | undefined;
  readonly index: string | undefined;
  readonly range?: readonly [number, number];
  readonly descending?: boolean;
  readonly final?: boolean;
}

type Options = z.output<typeof schema>;

export const sorted: WorkloadKind<Options> = {
  schema,
  start: (options, context) => new SortedWorkload(options, context),
};

class SortedWorkload implements Workload {
  readonly openEnded = true;
  readonly done: Promise<void>;
  private readonly set: string;
  private readonly entries: EntryRecorder;
  private readonly records: SortedRecord[] = [];
  private readonly life = new AbortController();
  private readonly rate: number;
  private serial = 0;
  private stopped = false;

  constructor(
    { keys = 6, records = 10, rate = 20 }: Options,
    private readonly context: WorkloadContext,
  ) {
    this.rate = rate;
    for (let key = 0; key < keys; key++)
      for (let i = 0; i < records; i++) this.records.push({ key, sortKey: (i - 3) / 2 });
    this.set = `sorted.${context.name.replace(' ', '-')}`;
    this.entries = context.recorder.entries(this.set, SORTED_READS);
    this.done = this.run();
  }

  stop(): void {
    this.stopped = true;
  }

  abandon(): void {
    this.stop();
    this.life.abort();
  }

  private async run(): Promise<void> {
    const { connect, host } = this.context;
    const client = connect();
    const create = () => client.admin.catalog.createSet(this.set, DEFINITION, { timeout: TIMEOUT });
    while (!(await create().catch(passing))) {
      if (this.life.signal.aborted) return;
      await sleep(host, RETRY_MS);
    }
    await Promise.all(this.records.map((record) => this.write(client, record)));
    const writers = Array.from({ length: WRITERS }, (_, writer) => this.keepWriting(writer));
    const readers = Array.from({ length: READERS }, () => this.keepReading(connect()));
    await Promise.all([...writers, ...readers]);
    // With nothing written any more, these must give exactly what the set holds.
    for (const index of [undefined, 'whole', 'keys']) {
      const readAll = (key: number | undefined): Promise<boolean> =>
        this.read(client, { key, index, final: true }, 1000);
      if (await readAll(undefined)) continue;
      // A lost partition ends a scan, and must not hide what became of the other keys.
      for (const key of new Set(this.records.map((record) => record.key))) await readAll(key);
    }
  }

  /** Each record has one writer, so its writes have an order. */
  private async keepWriting(writer: number): Promise<void> {
    const { connect, host, random } = this.context;
    const client = connect();
    const own = this.records.filter((_, i) => i % WRITERS === writer);
    while (!this.stopped && own.length > 0) {
      await this.write(client, pick(random, own));
      await sleep(host, (2000 * WRITERS * random()) / this.rate);
    }
  }

  private async write(client: Client, { key, sortKey }: SortedRecord): Promise<void> {
    const { random } = this.context;
    const { set } = this;
    const rank = random() < 0.15 ? undefined : Math.floor(random() * RANKS) - 2;
    const version = random() < 0.15 ? undefined : { write: ++this.serial, rank };
    const complete = this.entries.write({ key, item: sortKey }, version as Bins | undefined);
    const options = { sortKey, timeout: TIMEOUT, signal: this.life.signal };
    try {
      if (!version) await client.delete(set, key, options);
      else if (random() < 0.5) await client.put(set, key, { place: sortKey, ...version }, options);
      else {
        const ranking =
          rank === undefined
            ? ({ op: 'remove', bin: 'rank' } as const)
            : ({ op: 'set', bin: 'rank', value: rank } as const);
        await client.operate(
          set,
          key,
          [{ op: 'set', bin: 'write', value: version.write }, ranking],
          options,
        );
      }
      complete('ok');
    } catch (error) {
      complete(statusAfter(error));
    }
  }

  private async keepReading(client: Client): Promise<void> {
    const { random } = this.context;
    while (!this.stopped) {
      const key = random() < 0.3 ? undefined : pick(random, this.records).key;
      const low = Math.floor(random() * 4) - 2;
      await this.read(
        client,
        {
          key,
          index: pick(random, [undefined, 'whole', 'keys']),
          range: random() < 0.5 ? undefined : [low, low + Math.floor(random() * 4)],
          descending: key !== undefined && random() < 0.5,
        },
        1 + Math.floor(random() * (key === undefined ? 12 : 4)),
      );
    }
  }

  /**
   * Reads page by page, and resolves to whether it finished. A page that fails is asked for again
   * until the run ends, or in a final read until it meets a lost partition.
   */
  private async read(client: Client, asked: Question, limit: number): Promise<boolean> {
    const { host, random } = this.context;
    const { set } = this;
    const { key, index, range, descending = false, final } = asked;
    const read = this.entries.read({
      key,
      range,
      final,
      method: key === undefined ? 'scan' : 'query',
      index: index === undefined ? undefined : { name: index, sortKey: RANK.bin },
      order: key === undefined ? undefined : descending ? 'descending' : 'ascending',
    });
    const sortKey = range && { between: range };
    const options = {
      index,
      sortKey,
      limit,
      allBins: true,
      wait: true,
      timeout: TIMEOUT,
      signal: this.life.signal,
    };
    const totalSegments = key === undefined ? pick(random, [1, 2]) : 1;
    for (let segment = 0, cursor: string | undefined; segment < totalSegments; ) {
      let isLost = false;
      const page = await (key === undefined
        ? client.page(set, { ...options, segment, totalSegments, cursor })
        : client.queryPage(set, key, { ...options, descending, cursor })
      ).catch((error): undefined => {
        isLost = isLoss(error);
      });
      for (const { key, sortKey, bins } of page?.records ?? [])
        read.delivered({ key, item: sortKey as number }, { write: bins.write, rank: bins.rank });
      if (!page && (final ? isLost || this.life.signal.aborted : this.stopped)) return false;
      if (page) cursor = page.last ? undefined : page.cursor;
      if (page?.last) segment++;
      await sleep(host, page ? 1 + random() * ((1000 * PAUSE_WRITES) / this.rate) : RETRY_MS);
    }
    read.finished();
    return true;
  }
}
