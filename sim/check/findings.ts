import type { Moment } from './history/moment.js';

// What checking a history gives: plain data that survives JSON.

/** Stable names, which the shrinker compares. docs/testing/checkers.md explains each. */
export const VIOLATION_KINDS = [
  'missing-record',
  'duplicate-record',
  'unknown-record',
  'unwanted-record',
  'wrong-count',
  'stale-record',
  'update-time-went-back',
  'export-gap',
  'unwritten-value',
  'corrupt-record',
  'vanished-value',
  'unnamed-partition',
  'resumed-elsewhere',
  'expired-record',
  'wrong-expiry',
  'rate-exceeded',
  'over-quota',
  'missing-entry',
  'duplicate-entry',
  'stale-entry',
  'misplaced-entry',
  'index-skips',
  'index-repeats',
  'index-too-stale',
  'index-misplaces',
  'index-diverged',
  'stale-read',
  'not-linearizable',
  'wrong-generation',
  'applied-twice',
  'job-skipped',
  'job-repeated',
  'wrong-job-count',
  'job-aborted',
  'lost-write',
  'lost-within-tolerance',
  'lost-served-empty',
  'too-many-copies-lost',
  'expected-loss-missing',
  'wrong-value',
  'missing-bin',
  'unread-record',
  'not-deleted',
  'not-copied',
  'not-changed',
  'changed-twice',
  'wrongly-deleted',
  'wrongly-changed',
  'lost-expiry',
  'consumer-failed',
  'unfinished-work',
  'not-settled',
  'process-crashed',
  'copy-behind',
  'replicas-differ',
] as const;

/** A front names the violations of its own workloads, as in "NAME-missing". */
type FrontKind =
  `${string}-${'missing' | 'duplicate' | 'stale' | 'misplaced' | 'miscounted' | 'torn'}`;

export type ViolationKind = (typeof VIOLATION_KINDS)[number] | FrontKind;

export interface Violation {
  readonly kind: ViolationKind;
  /** What went wrong, in a sentence. */
  readonly message: string;
  /** `key` is written as in JSON: 7, "seven". */
  readonly record?: { readonly set: string; readonly key: string };
  readonly partition?: number;
  /** The aimed crash that led to it, as in "killed after it synced the output, before it …". */
  readonly crash?: string;
  /** What touched the record and its partition, in order. */
  readonly steps: readonly Step[];
  /** The message and the steps as plain text. */
  readonly story: string;
}

/** What would be a violation, had the system promised otherwise. It is the first of `count` alike. */
export interface KnownBehaviour extends Violation {
  readonly reason: string;
  readonly count: number;
}

export interface Step {
  readonly atMs: number;
  readonly type: 'load' | 'write' | 'read' | 'scan' | 'delivery' | 'move' | 'fault' | 'gap';
  readonly text: string;
  /** The violation rests on this step. */
  readonly decisive: boolean;
}

export interface ScanCounts {
  readonly name: string;
  /** Without those that a crashed consumer forgot. */
  readonly delivered: number;
  readonly duplicates: number;
  readonly missing: number;
  readonly stale: number;
}

export interface OutputCounts extends Omit<ScanCounts, 'stale'> {
  readonly unknown: number;
  /** The aimed crashes that it survived, if there were any. */
  readonly survived?: readonly string[];
  /** What its author should know, though it is no fault. */
  readonly remarks?: readonly string[];
}

export interface CheckOutcome {
  readonly name: string;
  /** What it holds the system to, in a sentence. */
  readonly guarantee: string;
  /** `not promised`: all that broke it is the system's known behaviour. */
  readonly status: 'passed' | 'failed' | 'not promised' | 'inconclusive' | 'not checked';
  /** Why it is inconclusive or was not checked. */
  readonly reason?: string;
}

export interface CheckResult {
  readonly verdict: 'pass' | 'fail' | 'inconclusive';
  /** The first few of each kind. */
  readonly violations: readonly Violation[];
  /** How many there are of each kind, in all. */
  readonly counts: Readonly<Partial<Record<ViolationKind, number>>>;
  /** Not among `violations` or `counts`. */
  readonly known: readonly KnownBehaviour[];
  /** What could not be judged. */
  readonly doubts: readonly string[];
  readonly checks: readonly CheckOutcome[];
  /** One for each scan that is not `final`, in the order of their starts. */
  readonly scans: readonly ScanCounts[];
  /** One for each of the user's own consumers. */
  readonly outputs: readonly OutputCounts[];
  /** The partitions that lost more copies than the cluster was set to survive. */
  readonly lostBeyondTolerance: readonly number[];
}

export interface StoryEvent extends Moment {
  readonly type: Step['type'];
  readonly text: string;
  /** A change of primary, or what usually causes one. Lesser events must not crowd these out. */
  readonly major: boolean;
}
