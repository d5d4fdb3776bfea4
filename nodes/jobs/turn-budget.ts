import type { Host } from '../../proto/host/host.js';
import { coalesced } from '../../proto/host/time.js';
import { tunable } from '../../proto/host/tunable.js';

const TURN_MS = 10;
const turnBytes = tunable('job turn', 256 * 1024);

/**
 * What all jobs together may do in one turn of a node's event loop. The scheduler cannot bound
 * that alone: a step that waits behind a batch runs when the batch ends, and many end at once.
 */
export class TurnBudget {
  private ms = 0;
  private bytes = 0;
  private readonly renewSoon: () => void;

  constructor(private readonly host: Host) {
    this.renewSoon = coalesced(host, () => {
      this.ms = 0;
      this.bytes = 0;
    });
  }

  get isSpent(): boolean {
    return this.ms >= TURN_MS || this.bytes >= turnBytes(this.host);
  }

  spend<Result extends { readonly examinedBytes: number }>(work: () => Result): Result {
    const startedAt = this.host.elapsed();
    const result = work();
    this.ms += this.host.elapsed() - startedAt;
    this.bytes += result.examinedBytes;
    this.renewSoon();
    return result;
  }
}
