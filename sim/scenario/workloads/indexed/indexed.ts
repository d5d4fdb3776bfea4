import { z } from 'zod';
import type { ShardlabError } from '../../../../proto/base/errors.js';
import type { Bins } from '../../../../proto/encoding/values.js';
import { sleep } from '../../../../proto/host/time.js';
import type { GlobalIndexDefinition } from '../../../../proto/model/global-indexes.js';
import { INDEX_READS, type Index } from '../../../check/history/entries.js';
import type { EntryRecorder } from '../../../check/history/entry-recorder.js';
import type { TableChange } from '../../../client/admin/index-admin.js';
import type { Client } from '../../../client/client.js';
import { passing, statusAfter } from '../passing.js';
import type { Workload, WorkloadContext, WorkloadKind } from '../workload.js';
import { GROUPS, IndexReader, LASTING_TTL, RANKS, RETRY_MS, TIMEOUT } from './index-reader.js';

const WRITERS = 3;
/** A reader pauses between pages for as long as this many writes take, at most. */
const PAUSE_WRITES = 4;
const GROUP = { bin: 'group', type: 'number' } as const;
const RANK = { bin: 'rank', type: 'number' } as const;
const RANKED: Index = { name: 'ranked', partitionKey: GROUP.bin, sortKey: RANK.bin };
const GROUPED: Index = { name: 'grouped', partitionKey: GROUP.bin, bins: ['group', 'write'] };

const schema = z
  .strictObject({
    records: z.int().min(1).max(10_000).optional().describe('Default 60.'),
    rate: z.number().positive().max(1000).optional().describe('Writes a second. Default 20.'),
    truncate: z
      .boolean()
      .optional()
      .describe('Truncate the set once. Default: in every other seed.'),
  })
  .describe(
    'Builds global indexes beside writes, deletes, expiry, a job and a truncation, and reads them.',
  );

type Options = z.output<typeof schema>;

export const indexed: WorkloadKind<Options> = {
  schema,
  start: (options, context) => new IndexedWorkload(options, context),
};

class IndexedWorkload implements Workload {
  readonly openEnded = true;
  readonly done: Promise<void>;
  private readonly set: string;
  private readonly entries: EntryRecorder;
  private readonly keys: number[];
  private readonly rate: number;
  private readonly client: Client;
  private readonly life = new AbortController();
  private serial = 0;
  private stopped = false;
  private hasDoubts = false;

  constructor(
    private readonly options: Options,
    private readonly context: WorkloadContext,
  ) {
    this.set = `indexed.${context.name.replace(' ', '-')}`;
    this.keys = Array.from({ length: options.records ?? 60 }, (_, key) => key);
    this.rate = options.rate ?? 20;
    this.client = context.connect();
    this.entries = context.recorder.entries(this.set, INDEX_READS);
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
    await Promise.all(this.keys.map((key) => this.write(this.client, key)));
    const writers = Array.from({ length: WRITERS }, (_, writer) => this.keepWriting(writer));
    const [readers] = await Promise.all([this.build(), this.changeAll(), ...writers]);
    for (const reader of readers) await this.until(() => reader.compare());
  }

  /** Builds both indexes, and reads each until the end. The first is paced, so that faults hit its backfill. */
  private async build(): Promise<IndexReader[]> {
    const { connect, random } = this.context;
    const readers: IndexReader[] = [];
    const reading: Promise<void>[] = [];
    const add = async (shape: Index, rest: Partial<GlobalIndexDefinition>): Promise<void> => {
      await this.change({ create: { name: shape.name, partitionKey: GROUP, ...rest } });
      const reader = new IndexReader(
        this.context,
        connect(),
        this.entries,
        shape,
        this.life.signal,
        (1000 * PAUSE_WRITES) / this.rate,
      );
      const keepReading = async (): Promise<void> => {
        while (!this.stopped) await reader.read(() => !this.stopped);
      };
      readers.push(reader);
      reading.push(keepReading());
    };
    await this.pause(2000);
    const name = random() < 0.3 ? await this.createAndDrop() : RANKED.name;
    await add(
      { ...RANKED, name },
      { sortKey: RANK, writeRate: { min: this.keys.length, max: 100 * this.keys.length } },
    );
    await this.pause(3000);
    await this.change({ update: { name, writeRate: 0 } });
    await add(GROUPED, { include: ['write'] });
    await Promise.all(reading);
    return readers;
  }

  /** Drops an index, built or not. Gives its name for the next, unless a request about it may yet arrive. */
  private async createAndDrop(): Promise<string> {
    const { name } = RANKED;
    await this.change({ create: { name, partitionKey: RANK, writeRate: this.keys.length } });
    await this.pause(2000);
    await this.change({ delete: name });
    return this.hasDoubts ? `${name}-2` : name;
  }

  /** A job and a truncation, each at a time of its own. */
  private async changeAll(): Promise<void> {
    const { client, set } = this;
    const { random, recorder } = this.context;
    const { truncate = random() < 0.5 } = this.options;
    await this.pause(5000);
    const job = { operations: [{ op: 'add', bin: 'visits', value: 1 }], rps: 50 } as const;
    await client.jobs.run(set, job).catch(passing);
    await this.pause(6000);
    if (!truncate) return;
    const complete = recorder.truncation(set);
    complete(
      await client.admin.catalog
        .truncate(set, { timeout: TIMEOUT })
        .then(() => 'ok' as const, statusAfter),
    );
  }

  /** Asks until the change is known to have begun. */
  private change(change: TableChange): Promise<void> {
    const done = 'delete' in change ? 'INDEX_MISSING' : 'INDEX_EXISTS';
    return this.until(() =>
      this.client.updateTable(this.set, change).then(
        () => true,
        (error: ShardlabError) => {
          this.hasDoubts ||= error.inDoubt;
          return error.code === done || passing(error);
        },
      ),
    );
  }

  /** No index is built or catches up while a partition is lost, so it then gives up at the end. */
  private async until(attempt: () => Promise<boolean | undefined>): Promise<void> {
    while (!this.life.signal.aborted && !(await attempt())) {
      if (this.stopped && (await this.client.admin.status().catch(passing))?.lost.length) return;
      await sleep(this.context.host, RETRY_MS);
    }
  }

  private pause(longestMs: number): Promise<void> {
    return sleep(this.context.host, this.stopped ? 0 : longestMs * this.context.random());
  }

  private async keepWriting(writer: number): Promise<void> {
    const { connect, random } = this.context;
    const client = connect();
    const own = this.keys.filter((key) => key % WRITERS === writer);
    while (!this.stopped && own.length > 0) {
      // Some records are written again and again, and some hardly ever.
      await this.write(client, own[Math.floor(random() ** 2 * own.length)]);
      await this.pause((2000 * WRITERS) / this.rate);
    }
  }

  private async write(client: Client, key: number): Promise<void> {
    const { random } = this.context;
    const { set } = this;
    const group = random() < 0.1 ? undefined : Math.floor(random() * GROUPS) / 2;
    const rank = random() < 0.1 ? undefined : Math.floor(random() * RANKS) - 2;
    const version = random() < 0.15 ? undefined : { write: ++this.serial, group, rank };
    const expires = version !== undefined && random() < 0.1;
    const ttl = expires ? 1 : this.serial % 4 === 0 ? LASTING_TTL : undefined;
    const complete = this.entries.write({ key }, version as Bins | undefined, ttl);
    const options = { timeout: TIMEOUT, signal: this.life.signal };
    try {
      if (version) await client.put(set, key, version, { ...options, ttl: ttl ?? -1 });
      else await client.delete(set, key, options);
      complete('ok');
    } catch (error) {
      complete(statusAfter(error));
    }
  }
}
