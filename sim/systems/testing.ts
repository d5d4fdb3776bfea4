// What a front or a system brings to `shardlab test`. A front gives it as `FrontParts.testing`, and
// a system as its line in tested-systems.ts. A system's word wins over its front's.
//
// The rest comes through their other seams:
// - The program's environment: `Via.open`.
// - Seeding: `FrontData` for a front, and `Deployment.load` for a system.
// - Holding a program: a front calls `host.served` before each reply, and keeps each page within
//   `host.pageLimit`. While that is finite, one that streams waits for each page to drain.
//   A system gives `Faults.hold`, and `Inspection.settle` to wait out a move.
// - Background writes and the final state: `Deployment.store`.

import type { Key } from '../../proto/encoding/keys.js';
import type { ViolationKind } from '../check/findings.js';

/** Part of a scenario, spelled as in its file. It is checked as a file is, before anything starts. */
export type Fields = Readonly<Record<string, unknown>>;

export interface Testing {
  /** Of a system: the protocols that reach it, the default first. */
  readonly vias?: readonly string[];
  /** The set, unless the user names one. */
  readonly set?: string;
  /** Added to the scenario's `cluster`. */
  readonly cluster?: Fields;
  /** Its own options of the command, as in "--ttl <attribute>", each with its help. */
  readonly flags?: Readonly<Record<string, string>>;
  /** Changes each entry of the scenario's `data`, as to make it a table. May refuse with `badInput`. */
  data?(entry: Fields, claims: Claims): Fields;
  /** Adds hazards, replaces those of the same name, and with undefined takes one away. */
  hazards?(claims: Claims, usual: Hazards): Partial<Hazards>;
  /** The only bins that a program can see. Default: all. */
  readonly visibleBins?: readonly string[];
  /**
   * Gives a function that rewrites a line of the protocol's own form, such as a digest, as a key
   * or as {"key":…,"bins":…}. It returns other lines as they are, and may refuse with `badInput`.
   */
  translator?(set: SetKnown): (line: string) => string;
  /** For a protocol whose tools print documents, and not a record a line. */
  regrouper?(set: SetKnown): Regrouper;
}

/** Is given each line of an output, and gives the rows that the line completes. */
export interface Regrouper {
  add(line: string): string[];
  end(): string[];
}

export interface SetKnown {
  /** "namespace.set". */
  readonly name: string;
  /** The key's field, if the user named one. */
  readonly key: string | undefined;
  /** Every key that the set has had so far. Background writes add to them. */
  keys(): readonly Key[];
}

/** What the user says of the program. */
export interface Claims {
  readonly resumes: boolean;
  readonly durable: boolean;
  /** It deletes, copies or changes records. */
  readonly writes: boolean;
  /** The records are the user's own. */
  readonly ownData: boolean;
  /** The user chose how many there are. */
  readonly ownSize: boolean;
  /** The fields of its `exec` workload. */
  readonly exec: Fields;
  /** Those of `Testing.flags` that were given, by name. */
  readonly flags: Fields;
}

export type Hazards = Readonly<Record<string, Hazard>>;

export interface Hazard extends Advice {
  /** As in "a node joins in mid-read". */
  readonly about: string;
  /** Fire them with `when: { served }` or `when: { written }`, so that they cannot miss. */
  readonly faults?: readonly Fields[];
  /** Added to the scenario's entry of `data`, and to its `exec` workload. */
  readonly data?: Fields;
  readonly exec?: Fields;
  /** No background writes. */
  readonly still?: boolean;
  /** Why it is left out of this program's run, unless it is asked for by name. */
  readonly leftOut?: string;
  /**
   * It is also left out unless the earlier hazards showed that the program writes `bins`, that it
   * went through `no-cycle` of checkpoints, that it `gets` records by key, or that it makes such
   * requests, or writes, `beside-scan`.
   */
  readonly needs?: 'bins' | 'no-cycle' | 'gets' | 'beside-scan';
  /** For kinds of violation whose usual cause is another than the hazard's. */
  readonly advice?: Partial<Record<ViolationKind, Advice>>;
}

export interface Advice {
  /** The usual cause of a failure, and its cure, each in a sentence or two. */
  readonly cause: string;
  readonly cure: string;
}

/** For a hazard's `exec`. The faults that hold from the start have landed by then. */
export const AFTER_FAULTS = { start: '200ms' };
