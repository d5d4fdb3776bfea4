import type { wire } from '../../../proto/base/wire.js';

const TOTALS = ['reads', 'writes', 'scannedRecords', 'copiedRecords'] as const;

type Rates = Record<(typeof TOTALS)[number], number | null>;

/** Turns the nodes' running totals into the cluster's rates. */
export class Throughput {
  private last: { atMs: number; loads: Map<string, wire.NodeLoad | null> } | undefined;

  /** The rates per second since the last call, for totals heard at `atMs`. Null without two sets. */
  rates(nodes: readonly wire.NodeStatus[] | undefined, atMs: number): Rates {
    const { last } = this;
    // A restarted node has another address, and counts from zero.
    this.last = nodes && { atMs, loads: new Map(nodes.map((node) => [node.address, node.load])) };
    const rate = (total: keyof Rates): number | null => {
      if (!last || !nodes || atMs === last.atMs) return null;
      let gained = 0;
      for (const { address, load } of nodes) {
        const before = last.loads.get(address);
        if (load && before) gained += Math.max(0, load[total] - before[total]);
      }
      return Math.round((gained * 1000) / (atMs - last.atMs));
    };
    return Object.fromEntries(TOTALS.map((total) => [total, rate(total)])) as Rates;
  }
}
