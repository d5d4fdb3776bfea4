import type { wire } from '../../proto/base/wire.js';
import type { NodeHost } from '../../proto/host/host.js';
import type { Stage } from '../../proto/host/machine.js';
import type { PartitionMap } from '../../proto/model/partition-map.js';
import type { Commits } from './commits.js';
import type { CopyLinks } from './copy-links.js';
import type { Rounds } from './rounds.js';

/** What all the replicas of one node share. */
export interface ReplicationContext extends Stage {
  readonly host: NodeHost;
  readonly storageId: number;
  readonly map: PartitionMap;
  readonly commits: Commits;
  readonly rounds: Rounds;
  readonly copyLinks: CopyLinks;
  /** A replica's task has thrown, and the replica does nothing more. */
  failed(error: unknown): void;
  /** Tells the coordinator, and keeps telling it until the epoch is over. */
  report(kind: wire.Report.Kind, partition: number, epoch: number, members?: number[]): void;
}
