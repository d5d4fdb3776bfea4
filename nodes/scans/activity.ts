import { RateLimiter } from '../../proto/base/rate-limiter.js';
import type { BackgroundAccount } from '../quotas/background-account.js';
import type { Allowance } from '../quotas/node-quotas.js';

/** A scan, or any other long piece of work, as the scheduler knows it. */
export class Activity {
  /** 0 unless it has a place. */
  workers = 0;
  priority = 0;
  readonly pace = new RateLimiter();
  /** That of its user, if the cluster has users. */
  allowance: Allowance | undefined;
  /** It draws on the write quota too. */
  writes = false;

  /** The user who started it. Empty if the cluster has no users. */
  get owner(): string {
    return this.allowance?.user ?? '';
  }

  /** The quotas that hold it now. */
  get accounts(): BackgroundAccount[] {
    if (!this.allowance) return [];
    const { read, write } = this.allowance;
    return (this.writes ? [read, write] : [read]).filter(({ isLimited }) => isLimited);
  }

  /** Its place has gone to another user. It must ask for one again. */
  displaced(): void {}
}
