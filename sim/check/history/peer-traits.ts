// What the checkers are told of a system that is not Shardlab.

import type { Key } from '../../../proto/encoding/keys.js';
import type { ViolationKind } from '../findings.js';

export interface PeerTraits {
  /** As in "Valkey 9.1.0". */
  readonly title: string;
  /** Its word for a partition. */
  readonly unit: string;
  partitionOf(set: string, key: Key): number;
  /** By a guarantee's name, why it cannot be seen on this system. */
  readonly unseen: Readonly<Record<string, string>>;
  /** If the system does not promise otherwise: a sentence that says so. Never asked of a user's program. */
  known(lapse: Lapse): string | undefined;
}

/** A violation, and what had happened around it. Times count as the history's do. */
export interface Lapse {
  readonly kind: ViolationKind;
  /** The scan that showed it, unless a single request or the final read did. */
  readonly scan?: { readonly name: string; readonly startedMs: number };
  /** Undefined if it is about no one record. It takes a while to work out. */
  circumstances(): Circumstances | undefined;
}

export interface Circumstances {
  /** When it had shown. */
  readonly atMs: number;
  /** When a workload first tried to write the record. Infinity if none had. */
  readonly writtenMs: number;
  /** All the assignments of the record's partition, oldest first. */
  readonly assignments: readonly {
    readonly atMs: number;
    readonly primary: string;
    readonly isMoving: boolean;
  }[];
  readonly faults: readonly {
    readonly kind: string;
    readonly text: string;
    readonly targets: readonly string[];
    readonly atMs: number;
    /** Infinity if it was never undone, or cannot be. */
    readonly untilMs: number;
  }[];
  /** When a node started without the data that it had. */
  readonly wipes: readonly { readonly node: string; readonly atMs: number }[];
}
