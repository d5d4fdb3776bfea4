// How a front adds requests of its own to every node. It gives their meaning. The node does what it
// does for any request: roles, quotas, batching, replication, and applying each write once.

import { badInput } from '../../proto/base/errors.js';
import type { wire } from '../../proto/base/wire.js';
import type { NodeHost } from '../../proto/host/host.js';
import type { PartitionMap } from '../../proto/model/partition-map.js';
import type { ExtensionJob } from '../jobs/node-jobs.js';
import type { NodeRouter } from '../records/node-router.js';
import type { CatalogEffect, RecordWatcher } from '../records/partition-catalog.js';
import { type CheckedWrite, checkKey, type Read, type Target } from '../records/writes.js';
import type { Leadership } from '../replication/leadership.js';
import type { NodeUdfs } from '../udf/node-udfs.js';
import { Partition, ReadPartition } from './partition.js';

/** Called once as each node starts, whether or not its front listens. */
export type NodeExtension = (host: NodeHost, services: NodeServices) => Extension;

export interface NodeServices {
  /** Its requests have the rights of a node, and no quota. */
  readonly router: NodeRouter;
  readonly udfs: Pick<NodeUdfs, 'operation' | 'aggregate'>;
  readonly map: PartitionMap;
}

/** `read` and `write` take the `body` of a request, and throw a ShardlabError if it is malformed. */
export interface Extension {
  read(body: Buffer, target: Target): ExtensionRead;
  write(body: Buffer, target: Target): ExtensionWrite;
  /** Reads the `body` of a job's ExtensionWork. */
  job?(body: Buffer): ExtensionJob;
  /** Runs in the batch that brings a partition up to a newer catalog. */
  readonly catalogEffect?: CatalogEffect;
  /** Hears of changes to its records, whoever makes them, and may make others' writes wait. */
  readonly watcher?: RecordWatcher;
  /** Called every few seconds with each partition that the node leads. */
  sweep?(leadership: Leadership): void;
}

export interface ExtensionRead {
  /** Of the records that it names, each of which must lie in its partition. */
  readonly rowKeys: readonly Buffer[];
  /** Changes nothing, and may be run twice. Its user's quota is charged for `records`. */
  run(partition: ReadPartition): { readonly body: Buffer; readonly records: number };
}

export interface ExtensionWrite
  extends Pick<
    CheckedWrite,
    'grows' | 'records' | 'bytes' | 'answerRow' | 'obstacle' | 'obstacleIn'
  > {
  /**
   * One at least in each set that it may write to. It waits while any such set is held (rule 30),
   * or another extension has locked any of these records.
   */
  readonly rowKeys: readonly Buffer[];
  /** Atomic. Throws a ShardlabError only before its first change. A retry is given the same answer. */
  apply(partition: Partition): Buffer;
}

/** A node's extensions, by the names that requests give. */
export class Extensions {
  readonly all: readonly Extension[];
  private readonly byName: ReadonlyMap<string, Extension>;

  constructor(
    private readonly host: NodeHost,
    services: NodeServices,
    extensions: Readonly<Record<string, NodeExtension>> = {},
  ) {
    this.byName = new Map(
      Object.entries(extensions).map(([name, start]) => [name, start(host, services)]),
    );
    this.all = [...this.byName.values()];
  }

  read({ name, body }: wire.ExtensionRequest, target: Target): Read {
    const read = checked(this.named(name).read(body, target), target);
    return (batch, catalog, committedMs) => {
      const answer = read.run(new ReadPartition(batch, catalog, this.host.store, committedMs));
      return { row: answer.body, records: answer.records };
    };
  }

  write({ name, body }: wire.ExtensionRequest, target: Target): CheckedWrite {
    const extension = this.named(name);
    const write = checked(extension.write(body, target), target);
    return {
      grows: write.grows,
      records: write.records,
      bytes: write.bytes,
      answerRow: write.answerRow,
      obstacleIn: (batch, catalog) =>
        write.rowKeys.reduce(
          (why, key) => why || catalog.lockOn(batch, key, extension.watcher),
          write.obstacleIn?.(batch, catalog) ?? '',
        ),
      obstacle: (catalog) =>
        write.rowKeys.reduce(
          (why, key) => why || catalog.obstacle(key),
          write.obstacle?.(catalog) ?? '',
        ),
      apply: (batch, catalog) => ({ row: write.apply(new Partition(batch, catalog)) }),
    };
  }

  job({ name, body }: wire.ExtensionWork): ExtensionJob {
    return this.named(name).job?.(body) ?? {};
  }

  private named(name: string): Extension {
    const extension = this.byName.get(name);
    if (extension) return extension;
    throw badInput(
      `${this.host.name} has no extension ${JSON.stringify(name.slice(0, 40))}. Run the same release everywhere.`,
    );
  }
}

function checked<Work extends Pick<ExtensionRead, 'rowKeys'>>(work: Work, target: Target): Work {
  for (const key of work.rowKeys) checkKey(key, 0, key.length, target);
  return work;
}
