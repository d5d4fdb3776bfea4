import type { Host } from '../../proto/host/host.js';
import type { PartitionMap } from '../../proto/model/partition-map.js';
import { CopyBudget } from './copy-budget.js';
import { CopyLink } from './copy-link.js';

/** A node's links to its learners, by storage id. */
export class CopyLinks {
  readonly budget: CopyBudget;
  private readonly links = new Map<number, CopyLink>();
  private turn = 0;

  constructor(
    private readonly host: Host,
    private readonly map: PartitionMap,
  ) {
    this.budget = new CopyBudget(host, map, () => this.proceed());
  }

  /** Undefined if the learner's storage has been replaced. A new epoch is then on its way. */
  to(learner: number): CopyLink | undefined {
    let link = this.links.get(learner);
    const address = this.addressOf(learner);
    if (!link && address !== undefined) {
      link = new CopyLink(this.host, this.budget, address, learner);
      this.links.set(learner, link);
    }
    return link;
  }

  /** Lets go of learners that the map no longer has at their address. */
  prune(): void {
    for (const [learner, link] of this.links) {
      if (this.addressOf(learner) === link.address) continue;
      this.links.delete(learner);
      link.close();
    }
  }

  private addressOf(learner: number): string | undefined {
    return this.map.nodeOf(learner)?.address;
  }

  /** The links take turns to go first, so that they share a limited bandwidth. */
  private proceed(): void {
    const links = [...this.links.values()];
    this.turn++;
    for (let i = 0; i < links.length; i++) links[(this.turn + i) % links.length].proceed();
  }
}
