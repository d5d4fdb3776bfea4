import { NO_BYTES, type wire } from '../base/wire.js';

export type ReplicaState = Readonly<
  { fence: number; complete: boolean; copyEpoch: number; last: Batch } & Omit<
    wire.ReplicaState.$Properties,
    'fence' | 'complete' | 'copyEpoch' | 'last' | '$unknowns'
  >
>;

export type Batch = Readonly<Required<Omit<wire.Batch.$Properties, '$unknowns'>>>;

/** A batch without its mutations, which is all that is kept of one that every member has. */
export function headerOf({ epoch, seq, timeMs }: Batch, mutations = NO_BYTES): Batch {
  return { epoch, seq, timeMs, mutations };
}

/** Which cluster a store's data belongs to, and under which name. */
export interface StorageIdentity {
  readonly storageId: number;
  /** Empty until the node has joined. */
  readonly clusterId: string;
}

/** One atomic change to a partition. Its parts apply in the order in which they stand here. */
export interface Change {
  /** Remove every row. */
  readonly clear?: boolean;
  /** Rows to put, in ascending order. */
  readonly rows?: Buffer;
  /** See mutations.ts. */
  readonly mutations?: Buffer;
  readonly state: ReplicaState;
}

/** This node's copy of a partition is not what was written to it. */
export class DamagedCopy extends Error {
  constructor(readonly partition: number) {
    super(`This node's copy of partition ${partition} is damaged.`);
  }
}

/**
 * A node's data: for each partition, an ordered map of bytes and the replica's state.
 * Reads see only commits that are durable. What they return is a view that holds until the next
 * commit, so copy what must outlast the turn.
 *
 * No damaged byte is handed out. A read that meets damage throws `DamagedCopy`, and a commit
 * rejects with it and writes nothing. A commit with `clear` reads no row, and mends the partition.
 * One that changes only the state succeeds too, and mends nothing.
 */
export interface Store {
  /** Its data outlives the process. */
  readonly durable: boolean;
  readonly identity: StorageIdentity | undefined;
  saveIdentity(identity: StorageIdentity): Promise<void>;
  /** What `saveKnownMap` last made durable, unless that is damaged. */
  readonly knownMap: Buffer | undefined;
  /** Becomes durable in order with the commits. */
  saveKnownMap(bytes: Buffer): Promise<void>;
  /**
   * The state of every partition that was ever committed to. One whose state is damaged stands
   * here as an incomplete copy that has seen no epoch.
   */
  states(): ReadonlyMap<number, ReplicaState>;
  /**
   * `listener` hears of a damaged partition before each `DamagedCopy` is thrown, or when a check
   * in the background finds it. It hears from within this call of those found at opening.
   */
  onDamage(listener: (partition: number) => void): void;
  get(partition: number, key: Buffer): Buffer | undefined;
  /**
   * The rows with `from <= key < to`, in order, as runs of whole rows (see rows.ts). Runs are
   * handed to `take` until it returns false. An empty `to` means no bound.
   */
  read(partition: number, from: Buffer, to: Buffer, take: (rows: Buffer) => boolean): void;
  /** As `read`, with the last run first. The rows within a run still ascend. `to` is not empty. */
  readBackward(partition: number, from: Buffer, to: Buffer, take: (rows: Buffer) => boolean): void;
  /**
   * Resolves once the change is durable. A partition has one commit under way at a time.
   * After a rejection with DISK_FAILED, the change may or may not be on disk, and no later one is.
   */
  commit(partition: number, change: Change): Promise<void>;
  /** Over all partitions: the rows that are records, and the bytes of all rows. */
  readonly size: { readonly records: number; readonly bytes: number };
  /** The store is at its limit. It still commits, so that backups keep up with their primaries. */
  readonly full: boolean;
  /** Set by a fault, which makes it `full` whatever it holds. */
  isFilled: boolean;
}
