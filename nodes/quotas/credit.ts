import type { Host } from '../../proto/host/host.js';

/** Or many idle nodes could save up a burst that is larger than the quota. */
const KEPT_MS = 1000;

/** Records that a node has drawn and not yet used. They lapse; a debt does not. */
export class Credit {
  private held = 0;
  private drawnAt = 0;

  constructor(private readonly host: Host) {}

  get records(): number {
    if (this.held > 0 && this.host.elapsed() - this.drawnAt > KEPT_MS) this.held = 0;
    return this.held;
  }

  add(records: number): void {
    this.held = this.records + records;
    if (records > 0) this.drawnAt = this.host.elapsed();
  }

  spend(records: number): void {
    this.held -= records;
  }
}
