import type { Served } from '../../proto/host/served.js';
import type { Cluster } from '../cluster/cluster.js';
import type { Hold, HoldTerms } from './system.js';

/** Has the servers hold a user's program, and hears when one does. */
export class Holds {
  private readonly waiting = new Map<string, (server: string) => void>();
  private readonly releases: Hold['release'][] = [];

  /** The records are spread over so many `nodes`. */
  async impose(
    cluster: Pick<Cluster, 'impose'>,
    nodes: number,
    { of, records }: HoldTerms,
  ): Promise<Hold> {
    const name = String(this.waiting.size);
    const reached = new Promise<string>((resolve) => this.waiting.set(name, resolve));
    const perNode = Math.ceil(records / nodes);
    const release = await cluster.impose({ kind: 'hold', name, of, records, perNode });
    this.releases.push(release);
    return { reached, release };
  }

  served({ held }: Served): void {
    if (held) for (const name of held.holds) this.waiting.get(name)?.(held.server);
  }

  /** Lifts those too that no program reached. */
  async releaseAll(): Promise<void> {
    for (const release of this.releases.splice(0)) await release();
  }
}
