import { ShardlabError } from '../proto/base/errors.js';
import type { Host } from '../proto/host/host.js';

/** Long enough for a heartbeat, and for the answers that are on their way out. */
const LAST_WORDS_MS = 400;

/** A node whose disk fails a write says why, and then ends, so that the other copies take over. */
export class DiskFailure {
  /** Set once the disk has failed. */
  error: ShardlabError | undefined;

  constructor(
    private readonly host: Host,
    private readonly resign: () => void,
  ) {}

  /** Takes whatever a commit threw. Anything but a failed disk is a bug. */
  hear(error: unknown): void {
    if (!(error instanceof ShardlabError) || error.code !== 'DISK_FAILED') {
      this.host.crash(error);
    } else if (!this.error) {
      this.error = error;
      this.resign();
      this.host.after(LAST_WORDS_MS, () => this.host.crash(error));
    }
  }
}
