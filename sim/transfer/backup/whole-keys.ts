// A scan reads a collection's head and members at different times, and no put may write either.
// So the front that reserves their namespace reads and writes them for backups, a key at a time.

import type { StoredRecord } from '../../../proto/encoding/record-reader.js';
import {
  type ReservedNamespace,
  reservedNamespace,
} from '../../../proto/model/reserved-namespaces.js';
import type { CallOptions } from '../../client/routing.js';
import type { BackupContext } from './context.js';
import type { BackupRecord } from './parts.js';

export type ClusterContext = Omit<BackupContext, 'folder'>;

export interface WholeKeys extends ReservedNamespace {
  /** A scan's batch, with each collection as it was at one moment: its head, and then its members. */
  read(
    context: ClusterContext,
    batch: readonly StoredRecord[],
    options: () => CallOptions,
  ): AsyncIterable<StoredRecord[]>;
  /** For one restore. */
  collections(): Collections;
}

/** Goes through a backup's records twice: first to `count` them, and then to `gather` them. */
export interface Collections {
  /** Some collection has fewer members than its head says. */
  readonly lacksMembers: boolean;
  /** Whether a record that goes into the set `into` is part of a collection. Only those follow. */
  includes(into: string, record: BackupRecord): boolean;
  count(into: string, record: BackupRecord): void;
  /** The collection that this record completes, if it does. It may turn out to have no members. */
  gather(into: string, record: BackupRecord): Collection | undefined;
}

export interface Collection {
  readonly expiry: Date | undefined;
  readonly members: number;
  /** Replaces the key in one step, however many calls that takes. `expiryMs` is 0 for never. */
  write(context: ClusterContext, expiryMs: number, pace: RestorePace): Promise<void>;
}

export interface RestorePace {
  readonly options: CallOptions;
  /** The most records to send in one call. */
  readonly slice: number;
  /** Await before sending this many records. */
  keepRate(records: number): Promise<void>;
}

/** A front can reserve a namespace only by giving all of this. */
export function wholeKeysOf(namespace: string): WholeKeys | undefined {
  return reservedNamespace(namespace) as WholeKeys | undefined;
}
