import { createHash } from 'node:crypto';
import {
  hasFailed,
  type NodeEntry,
  type PartitionMap,
} from '../../../../proto/model/partition-map.js';
import { EXTENSION } from '../wire/node-requests.js';
import type { Server } from './exchange.js';
import type { Namespaces } from './namespaces.js';

/** The nodes that clients should talk to, this one among them, in the map's order. */
export function peersIn({ nodes }: PartitionMap): NodeEntry[] {
  return nodes.filter(
    (node) => node.fronts?.[EXTENSION] && !node.gone && node.state !== 'left' && !hasFailed(node),
  );
}

/** A number that changes whenever a text does. Clients ask only whether it differs from the last. */
class Generation {
  private seen = '';

  /** A restarted node must not begin where a client last saw it. */
  constructor(private number: number) {}

  of(text: string): number {
    if (text !== this.seen) this.number++;
    this.seen = text;
    return this.number;
  }
}

/** The cluster as one node shows it to clients. */
export class Topology {
  private readonly ofPeers: Generation;
  private readonly ofPartitions: Generation;

  constructor(
    private readonly server: Server,
    private readonly namespaces: Namespaces,
    /** Where this node listens. */
    readonly address: string,
  ) {
    const start = (): Generation => new Generation(Math.floor(server.host.random() * 2 ** 29));
    this.ofPeers = start();
    this.ofPartitions = start();
  }

  /** Hex digits that last as long as the cluster does. */
  nameOf(id: string): string {
    const hash = createHash('sha256').update(`${this.server.map.clusterId} ${id}`).digest('hex');
    return `BB9${hash.slice(0, 12).toUpperCase()}`;
  }

  get others(): { readonly name: string; readonly address: string }[] {
    const { host, map } = this.server;
    return peersIn(map)
      .filter(({ id }) => id !== host.name)
      .map(({ id, fronts }) => ({ name: this.nameOf(id), address: fronts?.[EXTENSION] ?? '' }));
  }

  get peersGeneration(): number {
    return this.ofPeers.of(JSON.stringify(this.others));
  }

  /** -1 until partitions have been handed out. */
  get partitionGeneration(): number {
    const { map, faults } = this.server;
    if (map.assignments.length === 0) return -1;
    return this.ofPartitions.of(`${map.version} ${faults.isMapUneven} ${this.namespaces.known}`);
  }

  /** A client checks a certificate against the name that it is given here. */
  peers(withTls: boolean): string {
    const entries = this.others.map(({ name, address }) => {
      const tlsName = address.slice(0, address.lastIndexOf(':')).replace(/[[\]]/g, '');
      return `[${name},${withTls ? tlsName : ''},[${address}]]`;
    });
    return `${this.peersGeneration},${this.address.slice(this.address.lastIndexOf(':') + 1)},[${entries.join(',')}]`;
  }

  /** For each namespace: the partitions that this node leads, those where it is the first backup, and so on. */
  replicas(): string {
    const { host, map } = this.server;
    const bitmaps = Array.from({ length: map.replicas }, () =>
      Buffer.alloc(Math.ceil(map.partitions / 8)),
    );
    const holders = map.assignments.map(({ primary, inSync }) =>
      [...new Set([primary, ...inSync])].map((member) => map.nodeOf(member)?.id),
    );
    if (this.server.faults.isMapUneven) makeUneven(holders, peersIn(map));
    for (const [partition, ids] of holders.entries()) {
      const bitmap = bitmaps[ids.indexOf(host.name)];
      if (bitmap) bitmap[partition >> 3] |= 0x80 >> (partition & 7);
    }
    const copies = [bitmaps.length, ...bitmaps.map((bitmap) => bitmap.toString('base64'))].join(
      ',',
    );
    return this.namespaces.known.map((namespace) => `${namespace}:0,${copies}`).join(';');
  }
}

/** As just after a join: the last node leads one partition, and so cannot fill its share of a page. */
function makeUneven(holders: (string | undefined)[][], peers: readonly NodeEntry[]): void {
  const [first, last] = [peers.at(0)?.id, peers.at(-1)?.id];
  for (const ids of holders.filter(([primary]) => primary === last).slice(1))
    ids.splice(0, ids.length, ...new Set([ids[1] ?? first, ...ids]));
}
