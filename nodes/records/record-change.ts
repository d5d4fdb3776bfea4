import { ShardlabError } from '../../proto/base/errors.js';
import type { WriteBatch } from '../replication/write-batch.js';
import type { PartitionCatalog } from './partition-catalog.js';

/** A record as it stands in the batch being built. Both are views, and must not be written to. */
export interface RecordAtHand {
  readonly key: Buffer;
  /** Undefined if there is no live record, which only a single request meets. */
  readonly value: Buffer | undefined;
}

/** An error means that the record failed, and that nothing was written for it. */
export type ChangeOutcome = 'changed' | 'unchanged' | ShardlabError;

/** What a job, or a single request, does to records while a batch is built. */
export interface RecordChange {
  /** It may need more memory, so it is not applied while a node that holds a copy is full. */
  readonly grows: boolean;
  /** Why a job must wait before it applies this at all. Empty if it need not. */
  readonly obstacle?: string;
  /** The most records that a job may hand it for one batch. */
  readonly batchRecords?: number;
  /** Once this is set the job aborts, and gives it as the reason. */
  readonly abortReason?: string;
  /**
   * Changes distinct records, in order, and keeps their expiry unless told otherwise. Returns the
   * outcomes of as many as it got to: a job offers the rest again in a later turn, and after a
   * pause if it got to none. A dry run gives it a write batch that is thrown away.
   */
  apply(
    batch: WriteBatch,
    catalog: PartitionCatalog,
    records: readonly RecordAtHand[],
  ): ChangeOutcome[];
  /** Called when a job has no more use for it on this node. */
  close?(): void;
}

/** The outcome of `change`, which throws a ShardlabError only before its first mutation. */
export function outcomeOf(change: () => ChangeOutcome): ChangeOutcome {
  try {
    return change();
  } catch (error) {
    if (!(error instanceof ShardlabError)) throw error;
    return error;
  }
}
