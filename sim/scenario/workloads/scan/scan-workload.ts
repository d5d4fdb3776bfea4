import { ShardlabError } from '../../../../proto/base/errors.js';
import { type Duration, durationMs, sleep } from '../../../../proto/host/time.js';
import type { Priority } from '../../../../proto/model/scan-terms.js';
import type { ScanRecorder } from '../../../check/history/scan-recorder.js';
import type { Client } from '../../../client/client.js';
import type { Workload, WorkloadContext } from '../workload.js';
import { FallibleConsumer } from './fallible-consumer.js';
import { type PushdownFields, type Selection, wantedBy } from './pushdown-fields.js';

export const RETRY_DELAY_MS = 250;
/** Keeps repeated scans of a small set from crowding out everything else. */
export const REPEAT_DELAY_MS = 50;

export interface ScanWorkloadOptions extends PushdownFields {
  readonly rps?: number;
  readonly priority?: Priority;
  readonly strategy?: 'per-partition' | 'per-node' | 'restart';
  readonly start?: Duration;
  readonly repeat?: boolean | number;
  readonly page?: number;
  readonly 'save-every'?: number;
  readonly timeout?: Duration;
  readonly pool?: string;
}

/** A place in a scan: the cursor that resumes there, and the records before it. */
interface Place {
  readonly cursor: string | undefined;
  readonly records: number;
}

/** One whole scan, across its pages, failures and crashes. */
interface Round {
  readonly title: string;
  readonly wanted: Selection;
  readonly recording: ScanRecorder;
  saved: Place;
  next: Place;
}

export class ScanWorkload extends FallibleConsumer implements Workload {
  readonly done: Promise<void>;
  readonly openEnded: boolean;
  readonly startMs: number;
  readonly resumes = new Map<string, number>();
  /** Pages alternate between these, so that each cursor is resumed by a client that did not make it. */
  private readonly clients: (Client | undefined)[] = [];
  private stopped = false;

  constructor(
    private readonly options: ScanWorkloadOptions,
    private readonly context: WorkloadContext,
  ) {
    super();
    this.openEnded = options.repeat === true;
    this.startMs = durationMs(options.start ?? 0);
    this.done = this.run();
  }

  stop(): void {
    this.stopped = this.openEnded;
  }

  private async run(): Promise<void> {
    const { repeat } = this.options;
    const wanted = wantedBy(this.options, this.context);
    const { host, recorder, name } = this.context;
    const rounds = repeat === true ? Number.POSITIVE_INFINITY : Number(repeat) || 1;
    await sleep(host, this.startMs);
    for (let round = 1; round <= rounds && !this.stopped && !this.abandoned; round++) {
      const title = rounds > 1 ? `${name}, round ${round}` : name;
      const recording = recorder.scan(title, wanted.name, {
        pushdown: wanted.pushdown,
        clockMs: host.now(),
      });
      const beginning = { cursor: undefined, records: 0 };
      await this.scanAll({ title, wanted, recording, saved: beginning, next: beginning });
      if (round < rounds) await sleep(host, REPEAT_DELAY_MS);
    }
  }

  private async scanAll(round: Round): Promise<void> {
    for (let page = 0; !this.abandoned; page++) {
      if (this.life.signal.aborted) {
        await this.recover(round);
        continue;
      }
      const turn = this.options.page === undefined ? 0 : page % 2;
      const client = this.clients[turn] ?? this.context.connect();
      this.clients[turn] = client;
      try {
        if (await this.scanPage(client, round)) return;
      } catch (error) {
        if (!(error instanceof ShardlabError) || error.code === 'PARAMETER') throw error;
        if (this.life.signal.aborted) continue;
        round.recording.failed(error);
        const resumable = error.code !== 'PARTITION_LOST' && !error.badInput && error.cursor;
        if (resumable) {
          round.next = { cursor: error.cursor, records: round.next.records };
          round.saved = round.next;
          round.recording.saved();
        }
        await sleep(this.context.host, RETRY_DELAY_MS);
        if (!resumable) return;
      }
    }
  }

  private async recover(round: Round): Promise<void> {
    round.recording.crashed();
    round.next = round.saved;
    for (const client of this.clients.splice(0)) client?.close();
    await this.handicaps.up();
    this.life = new AbortController();
  }

  /** Resolves to whether the scan is finished. */
  private async scanPage(client: Client, round: Round): Promise<boolean> {
    const { rps, priority, strategy, page: limit, timeout } = this.options;
    const { target, options, name: set, pushdown } = round.wanted;
    const { signal } = this.life;
    const { cursor } = round.next;
    const saveEvery = strategy === 'per-node' ? 0 : (this.options['save-every'] ?? 100);
    if (this.options.pool) client.usePool(this.context.pools.get(this.options.pool));
    const scan = client.scan(target, {
      ...options,
      rps,
      priority,
      strategy,
      limit,
      timeout,
      cursor,
      signal,
    });
    round.recording.opened(scan.id);
    if (rps) round.recording.throttled(scan.id, rps);
    // How many records such a scan will deliver is not known beforehand.
    const share = (): number | undefined => {
      if (!pushdown && typeof target === 'string') return undefined;
      const { partitionsDone, partitions } = scan.progress();
      return partitionsDone / partitions;
    };
    let { records } = round.next;
    try {
      for await (const record of scan) {
        if (signal.aborted) return false;
        round.recording.delivered(record);
        records++;
        if (saveEvery > 0 && records % saveEvery === 0) {
          round.saved = { cursor: scan.cursor(), records };
          round.recording.saved();
        }
        const landing = this.context.progressed(set, records, false, share());
        if (landing) await landing;
        if (this.handicaps.delayMs > 0) await sleep(this.context.host, this.handicaps.delayMs);
      }
    } finally {
      round.next = { cursor, records };
      const earlier = this.resumes.get(round.title) ?? 0;
      this.resumes.set(round.title, earlier + scan.progress().resumes);
    }
    if (signal.aborted) return false;
    // A loop that ends short of its limit is all that an application sees of a finish.
    if (!scan.finished && scan.progress().delivered === limit) {
      round.next = { cursor: scan.cursor(), records };
      return false;
    }
    round.recording.finished();
    await this.context.progressed(set, records, true);
    return true;
  }
}
