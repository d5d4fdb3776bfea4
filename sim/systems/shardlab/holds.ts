import type { Served } from '../../../proto/host/served.js';
import type { Cluster } from '../../cluster/cluster.js';
import type { Hold, HoldTerms } from '../system.js';

/** Has the servers hold a user's program, and hears when one does. */
export class Holds {
  private readonly waiting = new Map<string, (server: string) => void>();

  async impose(cluster: Cluster, { of, records }: HoldTerms): Promise<Hold> {
    const name = String(this.waiting.size);
    const reached = new Promise<string>((resolve) => this.waiting.set(name, resolve));
    const perNode = Math.ceil(records / cluster.shape.nodes);
    return { reached, release: await cluster.impose({ kind: 'hold', name, of, records, perNode }) };
  }

  served({ held }: Served): void {
    for (const name of held?.holds ?? []) this.waiting.get(name)?.(held?.server as string);
  }
}
