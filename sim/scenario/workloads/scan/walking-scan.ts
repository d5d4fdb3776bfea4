import { ShardlabError } from '../../../../proto/base/errors.js';
import { durationMs, sleep } from '../../../../proto/host/time.js';
import type { ScanRecorder } from '../../../check/history/scan-recorder.js';
import type { Peer, Walk } from '../../../systems/system.js';
import type { Workload, WorkloadContext } from '../workload.js';
import { FallibleConsumer } from './fallible-consumer.js';
import { REPEAT_DELAY_MS, RETRY_DELAY_MS, type ScanWorkloadOptions } from './scan-workload.js';

const PAGE_KEYS = 100;

interface Place {
  readonly cursor: string | undefined;
  readonly records: number;
}

/** One way of scanning, through one round. */
interface Walker {
  readonly walk: Walk;
  readonly recording: ScanRecorder;
  saved: Place;
  next: Place;
}

/** The `scan` of another system. Its ways of scanning go abreast, so that each meets the same faults. */
export class WalkingScan extends FallibleConsumer implements Workload {
  readonly done: Promise<void>;
  readonly openEnded: boolean;
  readonly startMs: number;
  private readonly set: string;
  private stopped = false;

  constructor(
    private readonly options: ScanWorkloadOptions,
    private readonly context: WorkloadContext,
    peer: Peer,
  ) {
    super();
    this.set = options.set as string;
    this.openEnded = options.repeat === true;
    this.startMs = durationMs(options.start ?? 0);
    const { match, strategy, page: count = PAGE_KEYS } = options;
    this.done = this.run(peer.walks({ set: this.set, match, strategy, count }));
  }

  stop(): void {
    this.stopped = this.openEnded;
  }

  private async run(walks: readonly Walk[]): Promise<void> {
    const { host, recorder, name } = this.context;
    const { repeat, match } = this.options;
    const rounds = repeat === true ? Infinity : Number(repeat) || 1;
    const pushdown = match === undefined ? undefined : { match };
    const beginning = { cursor: undefined, records: 0 };
    await sleep(host, this.startMs);
    for (let round = 1; round <= rounds && !this.stopped && !this.abandoned; round++) {
      const walkers = walks.map((walk) => {
        const title = `${name}${rounds > 1 ? `, round ${round}` : ''}: ${walk.name}`;
        const recording = recorder.scan(title, this.set, { pushdown });
        return { walk, recording, saved: beginning, next: beginning };
      });
      await this.walkAll(new Set(walkers));
      if (round < rounds) await sleep(host, REPEAT_DELAY_MS);
    }
  }

  private async walkAll(walkers: Set<Walker>): Promise<void> {
    const { host } = this.context;
    const { rps = Infinity } = this.options;
    while (walkers.size > 0 && !this.abandoned) {
      if (this.life.signal.aborted) await this.recover(walkers);
      const [last] = [...walkers].sort((one, other) => one.next.records - other.next.records);
      const before = last.next.records;
      const outcome = await this.step(last);
      if (outcome === 'finished') walkers.delete(last);
      if (outcome === 'failed') await sleep(host, RETRY_DELAY_MS);
      else {
        const least = Math.min(last.next.records, ...[...walkers].map(({ next }) => next.records));
        await this.context.progressed(this.set, least, walkers.size === 0);
        const eachMs = Math.max(1000 / rps, this.handicaps.delayMs) / Math.max(1, walkers.size);
        if (eachMs > 0) await sleep(host, (last.next.records - before) * eachMs);
      }
    }
  }

  private async step(walker: Walker): Promise<'read' | 'failed' | 'finished'> {
    const { walk, recording, next } = walker;
    const page = await walk.page(next.cursor).catch((error) => {
      if (!(error instanceof ShardlabError) || error.code === 'FORBIDDEN') throw error;
    });
    if (!page || this.life.signal.aborted) return 'failed';
    for (const record of page.records) recording.delivered(record);
    walker.next = { cursor: page.cursor, records: next.records + page.records.length };
    if (page.cursor === undefined) {
      recording.finished();
      return 'finished';
    }
    if (walker.next.records - walker.saved.records >= (this.options['save-every'] ?? 100)) {
      walker.saved = walker.next;
      recording.saved();
    }
    return 'read';
  }

  private async recover(walkers: ReadonlySet<Walker>): Promise<void> {
    for (const walker of walkers) {
      walker.recording.crashed();
      walker.next = walker.saved;
    }
    await this.handicaps.up();
    if (!this.abandoned) this.life = new AbortController();
  }
}
