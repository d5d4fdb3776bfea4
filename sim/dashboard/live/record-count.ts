import { ShardlabError } from '../../../proto/base/errors.js';
import type { Client } from '../../client/client.js';

const ASK_MS = 1000;
const TIMEOUT_MS = 5000;
/** Nodes walk all their records to count them, so a count rests this many times as long as it took. */
const REST_FACTOR = 10;
const MAX_REST_MS = 30_000;

/** The records of all sets, each once however many copies it has. Counted while a page is open. */
export class RecordCount {
  /** Null before the first count, and while a partition cannot be counted. */
  value: number | null = null;
  private nextMs = 0;

  constructor(
    private readonly client: Client,
    isWatched: () => boolean,
  ) {
    setInterval(() => isWatched() && performance.now() >= this.nextMs && this.count(), ASK_MS);
  }

  private async count(): Promise<void> {
    const startMs = performance.now();
    this.nextMs = Infinity;
    try {
      const sets = await this.client.admin.catalog.sets({ timeout: TIMEOUT_MS });
      this.value = sets.reduce((sum, { records }) => sum + records, 0);
      const nowMs = performance.now();
      this.nextMs = nowMs + Math.min(MAX_REST_MS, REST_FACTOR * (nowMs - startMs));
    } catch (error) {
      if (!(error instanceof ShardlabError)) throw error;
      this.value = null;
      this.nextMs = 0;
    }
  }
}
