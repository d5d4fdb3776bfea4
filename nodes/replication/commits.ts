import type { Change, Store } from '../../proto/host/store.js';
import type { PartitionMap } from '../../proto/model/partition-map.js';

/** More commits than a node makes between two heartbeats. */
const UNREPORTED = 2 ** 20;

/**
 * Commits to a node's store. On disk each also stores its number, which shows whether a folder is
 * an older copy (rule 32), and its partition's assignment (rule 33).
 */
export class Commits {
  /** The highest number that is on disk. */
  synced = 0;
  private issued: number;

  constructor(
    private readonly store: Store,
    private readonly map: PartitionMap,
  ) {
    for (const { commit } of store.states().values())
      this.synced = Math.max(this.synced, commit ?? 0);
    this.issued = this.synced;
  }

  /** If the folder is an older copy, goes on above every number that the newer one can hold. */
  passMark(mark: number): void {
    if (mark > this.issued) this.issued = mark + UNREPORTED;
  }

  commit(partition: number, change: Change): Promise<void> {
    if (!this.store.durable) return this.store.commit(partition, change);
    const commit = ++this.issued;
    const { fence, complete, copyEpoch, last } = change.state;
    const assignment = this.map.assignments[partition];
    const state = { fence, complete, copyEpoch, last, commit, assignment };
    const { clear, rows, mutations } = change;
    return this.store.commit(partition, { clear, rows, mutations, state }).then(() => {
      this.synced = Math.max(this.synced, commit);
    });
  }
}
