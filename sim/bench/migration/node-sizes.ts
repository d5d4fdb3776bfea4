import { sum } from 'simple-statistics';
import type { ClusterStatus } from '../../client/admin/admin.js';
import type { Cluster } from '../../cluster/cluster.js';
import type { Death } from '../../systems/system.js';
import { cost, type Figure } from '../benchmark.js';
import type { NodeBytes } from '../result.js';
import type { Plan } from './plan.js';

type Load = NonNullable<ClusterStatus['nodes'][number]['load']>;

/** Turns what a node tells of itself into bytes. */
export interface Scale {
  stored(load: Load): number;
  copied(load: Load): number;
}

export const REAL_BYTES: Scale = {
  stored: ({ storedBytes }) => storedBytes,
  copied: ({ copiedBytes }) => copiedBytes,
};

/** Follows what each of our nodes stores and sends, through a change. */
export class NodeSizes {
  private readonly byId = new Map<string, NodeBytes & { copiedBefore: number; copied: number }>();
  private readonly watch: { cancel(): void };

  /** `before` is a status taken at rest. */
  constructor(
    cluster: Cluster,
    before: ClusterStatus,
    private readonly scale: Scale,
  ) {
    for (const { id, load } of before.nodes) {
      if (!load) continue;
      const [bytes, copied] = [scale.stored(load), scale.copied(load)];
      this.byId.set(id, {
        id,
        before: bytes,
        peak: bytes,
        after: bytes,
        copiedBefore: copied,
        copied,
      });
    }
    this.watch = cluster.admin.watchStatus((status) => this.hear(status));
  }

  /** `after` is a status taken at rest. */
  finish(
    after: ClusterStatus,
    plan: Plan,
    seconds: number,
    victim?: Death['victim'],
  ): { figures: Record<string, Figure>; nodes: NodeBytes[] } {
    this.watch.cancel();
    this.hear(after);
    const entries = [...this.byId.values()].sort((one, other) =>
      one.id.localeCompare(other.id, 'en', { numeric: true }),
    );
    const stored = sum(entries.map(({ before }) => before));
    // A node tells what it has sent with its heartbeats, so a dead one's count stops short.
    const sent = ({ id, copied, copiedBefore }: (typeof entries)[number]): number =>
      Math.max(
        copied - copiedBefore,
        id === victim?.id ? (victim.sentShare * stored) / plan.replicas : 0,
      );
    const moved = sum(entries.map(sent));
    const hasLeft = (id: string): boolean =>
      id !== victim?.id &&
      after.nodes.some((node) => node.id === id && (node.gone || node.state !== 'active'));
    const least =
      plan.to > plan.nodes
        ? (stored * (plan.to - plan.nodes)) / plan.to
        : sum(entries.map(({ id, before }) => (hasLeft(id) ? before : 0)));
    return {
      figures: {
        byteRate: {
          label: 'Bytes moved a second',
          unit: 'bytes/s',
          better: 'higher',
          value: moved / seconds,
        },
        bytesMoved: cost('Bytes moved', 'bytes', moved),
        bytesLeast: { label: 'The least possible', unit: 'bytes', value: least },
        bytesRatio: cost('Bytes moved over the least possible', 'ratio', moved / least, true),
      },
      nodes: entries.map(({ id, before, peak, after }) => ({ id, before, peak, after })),
    };
  }

  private hear({ nodes }: ClusterStatus): void {
    for (const { id, load, state } of nodes) {
      const known = this.byId.get(id);
      if (!known && !load) continue;
      const entry = known ?? { id, before: 0, peak: 0, copiedBefore: 0, copied: 0 };
      const after = load && state !== 'down' ? this.scale.stored(load) : 0;
      const copied = load ? this.scale.copied(load) : entry.copied;
      this.byId.set(id, { ...entry, after, peak: Math.max(entry.peak, after), copied });
    }
  }
}
