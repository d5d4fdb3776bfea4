import type { Host } from '../../../proto/host/host.js';
import type { Transition } from '../../../proto/host/transition.js';
import { describeRows, digestCopy } from '../../runtime/copy-digests.js';
import type { StoredCopy, VirtualStorage } from '../../runtime/virtual/disks/storage.js';
import type { Observer } from '../system.js';

/** By then a primary has applied what a node acknowledged just before it ended. */
const ACKNOWLEDGEMENT_MS = 5;

/** Tells what the nodes have stored when one ends, starts or takes the lead, before any repair. */
export class CopyWatch {
  constructor(
    private readonly host: Host,
    private readonly storage: VirtualStorage,
    private readonly tell: Observer['copies'],
  ) {}

  ended(node: string): void {
    this.host.after(ACKNOWLEDGEMENT_MS, () => this.lookAtAll(node, `${node} had just ended`));
  }

  started(node: string): void {
    this.lookAtAll(node, `${node} started`);
  }

  transition({ machine, to, partition, node }: Transition): void {
    if (machine === 'replica' && to === 'primary' && partition !== undefined)
      this.look(partition, `${node} took the lead`);
  }

  private lookAtAll(node: string, occasion: string): void {
    for (const partition of this.storage.partitionsOn(node)) this.look(partition, occasion);
  }

  private look(partition: number, occasion: string): void {
    const stored = this.storage.copiesOf(partition);
    if (!stored.some(({ state }) => state.last.seq > 0)) return;
    const batchOf = ({ state: { complete, last } }: StoredCopy): string | false =>
      complete && `${last.epoch} ${last.seq}`;
    const unequal = [...new Set(stored.map(batchOf))].find((batch) => {
      const peers = stored.filter((copy) => batch && batchOf(copy) === batch);
      return (
        peers.length > 1 &&
        new Set(peers.map(({ rows }) => digestCopy(rows, partition).checksum)).size > 1
      );
    });
    const copies = stored.map((copy) => {
      const {
        node,
        storageId,
        state: { fence, complete, last },
      } = copy;
      const rows = batchOf(copy) === unequal ? describeRows(copy.rows, partition) : undefined;
      return { node, storageId, fence, complete, epoch: last.epoch, seq: last.seq, rows };
    });
    this.tell({ occasion, partition, copies });
  }
}
