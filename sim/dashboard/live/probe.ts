import { ShardlabError } from '../../../proto/base/errors.js';
import type { PartitionMap } from '../../../proto/model/partition-map.js';
import type { Client } from '../../client/client.js';
import { standardRecord } from '../../transfer/standard-records.js';
import { ownSets } from './own-sets.js';
import type { TrafficSample } from './view.js';

const KEYS = 1000;
const TIMEOUT_MS = 5000;
/** Requests in each tick. */
const QUIET = { tickMs: 250, reads: 1, writes: 0 };
const BUSY = { tickMs: 100, reads: 40, writes: 20 };

/**
 * Times requests as a client meets them. They leave on a schedule, so that a stall delays none of
 * the later ones. Without `traffic` it only reads, and so changes nothing in the cluster.
 */
export class Probe {
  private busy: NodeJS.Timeout | undefined;
  private readsMs: number[] = [];
  private writesMs: number[] = [];

  constructor(
    private readonly client: Client,
    private readonly map: PartitionMap,
    isWatched: () => boolean,
  ) {
    setInterval(() => !this.traffic && isWatched() && this.tick(QUIET), QUIET.tickMs);
  }

  get traffic(): boolean {
    return this.busy !== undefined;
  }

  set traffic(on: boolean) {
    clearInterval(this.busy);
    this.busy = on ? setInterval(() => this.tick(BUSY), BUSY.tickMs) : undefined;
  }

  /** The latencies of the requests that have ended since the last call. */
  drain(): Pick<TrafficSample, 'readMedianMs' | 'readWorstMs' | 'writeWorstMs'> {
    const [reads, writes] = [this.readsMs, this.writesMs].map((times) =>
      times.splice(0).sort((one, other) => one - other),
    );
    return {
      readMedianMs: reads[reads.length >> 1] ?? null,
      readWorstMs: reads.at(-1) ?? null,
      writeWorstMs: writes.at(-1) ?? null,
    };
  }

  private tick({ reads, writes }: typeof BUSY): void {
    if (!this.map.clusterId) return;
    const set = ownSets(this.map.clusterId).traffic;
    const options = { timeout: TIMEOUT_MS };
    for (let sent = 0; sent < reads + writes; sent++) {
      const key = Math.floor(Math.random() * KEYS);
      if (sent < reads) void time(this.readsMs, () => this.client.get(set, key, options));
      else
        void time(this.writesMs, () =>
          this.client.put(set, key, standardRecord(key).bins, options),
        );
    }
  }
}

/** A request that fails counts with the time that it took to. */
async function time(timesMs: number[], request: () => Promise<unknown>): Promise<void> {
  const startMs = performance.now();
  await request().catch((error) => {
    if (!(error instanceof ShardlabError)) throw error;
  });
  timesMs.push(Math.ceil((performance.now() - startMs) * 100) / 100);
}
