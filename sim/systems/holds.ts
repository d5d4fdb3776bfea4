import type { Served } from '../../proto/host/served.js';
import type { Cluster } from '../cluster/cluster.js';
import type { Hold, HoldTerms } from './system.js';

/** Has the servers hold a user's program, and hears when one does. */
export class Holds {
  private readonly waiting = new Map<string, (server: string) => void>();
  private readonly releases: Hold['release'][] = [];

  /** The records are spread over so many `nodes`. `having` counts those with at least so many. */
  async impose(
    cluster: Pick<Cluster, 'impose'>,
    nodes: number,
    { of, records, everywhere }: HoldTerms,
    having?: (records: number) => number,
  ): Promise<Hold> {
    const name = String(this.waiting.size);
    const reached = new Promise<string>((resolve) => this.waiting.set(name, resolve));
    const perNode = Math.ceil(records / nodes);
    // A node with few records might never serve its share.
    const quorum = everywhere && having ? { servers: Math.max(1, having(2 * perNode)) } : {};
    const release = await cluster.impose({ kind: 'hold', name, of, records, perNode, ...quorum });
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
