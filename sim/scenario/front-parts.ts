// What a front brings to scenarios. sim/fronts/scenario-parts.ts lists them.

import type { z } from 'zod';
import type { Key } from '../../proto/encoding/keys.js';
import type { EntryTerms } from '../check/history/entries.js';
import type { DataRecord, Deployment } from '../systems/system.js';
import type { Testing } from '../systems/testing.js';
import type { WorkloadContext, WorkloadKind } from './workloads/workload.js';

export interface FrontParts<Fields = object> {
  /** As `via` names it. */
  readonly name: string;
  /** By their names in scenario files. */
  readonly workloads: Readonly<Record<string, WorkloadKind<unknown>>>;
  /** If its workloads' entries are reported under names of their own. */
  readonly terms?: EntryTerms;
  readonly data?: FrontData<Fields>;
  readonly via: Via;
  /** Its own hazards and ways, for `shardlab test`. */
  readonly testing?: Testing;
}

/** How a scenario's `data` fills a set that the front lays out itself. */
export interface FrontData<Fields> {
  /** What an entry of `data` may say beside the common fields. */
  readonly fields: z.ZodRawShape;
  holds(entry: Fields & DataSource): boolean;
  /** Asked of every entry, whatever its set. */
  problem(entry: Fields & DataSource): { field?: string; message: string } | undefined;
  /** The records that one generated key takes. */
  sizeOf(entry: Fields): number;
  generate(entry: Fields, id: number): DataRecord;
  /** A file's key, as the front's clients name it. */
  keyOf(key: Key): Key;
  /** If its sets can have a sort key. */
  readonly sorting?: {
    binOf(entry: Fields): string | undefined;
    /** How to give one, as in "name the table's sort key with --sort-key". */
    readonly advice: string;
  };
  /** Readies the set. If it also writes the records, it resolves to them as they are stored. */
  seed(
    entry: Fields,
    records: readonly DataRecord[],
    deployment: Deployment,
  ): Promise<readonly DataRecord[] | undefined>;
}

export interface DataSource {
  readonly set: string;
  readonly file?: string;
}

/** How a user's program reaches the cluster through the front. */
export interface Via {
  /** Each word that stands for something in a command, as in "{name}", and what for. */
  readonly placeholders: Readonly<Record<string, string>>;
  /** What a scenario needs so that the program is given this front. */
  readonly needs: string;
  /** The variables that a program must not inherit when it is not given this front. */
  readonly hides: readonly string[];
  open(context: WorkloadContext): Promise<Access>;
}

export interface Access {
  readonly env: Readonly<Record<string, string | undefined>>;
  /** By placeholder. */
  readonly values: Readonly<Record<string, string>>;
  close?(): void;
}
