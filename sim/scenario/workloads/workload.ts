import type { z } from 'zod';
import type { Key } from '../../../proto/encoding/keys.js';
import type { Host } from '../../../proto/host/host.js';
import type { Recorder } from '../../check/history/recorder.js';
import type { Client } from '../../client/client.js';
import type { ExecutorPools } from '../../client/scan/pools/executor-pools.js';
import type { Peer, RecordStore } from '../../systems/system.js';

/** A kind of workload: its entry in a scenario file, and how to start one. */
export interface WorkloadKind<Options> {
  readonly schema: z.ZodType<Options>;
  /** It reads a whole set, so progress triggers follow it and consumer faults hit it. */
  readonly consumes?: boolean;
  /** Progress triggers follow it, although it has no consumer. */
  readonly progresses?: boolean;
  /** It cannot run in virtual time. */
  readonly needsProcesses?: boolean;
  /** It keeps a set of its own in this namespace, whose records no other workload can judge. */
  readonly ownsSetIn?: string;
  /** Why it cannot run beside the sets of the scenario's `data`, if so. */
  problem?(sets: readonly string[]): string | undefined;
  start(options: Options, context: WorkloadContext): Workload;
}

export interface WorkloadContext {
  /** Names it in stories, as in "scan" or "writes 2". */
  readonly name: string;
  /** The runner's host, whose clock no fault touches. */
  readonly host: Host;
  /** Shardlab's own client can reach the cluster. Otherwise `coordinator` and `connect` refuse. */
  readonly hasLibrary: boolean;
  /** Set on a system that is not Shardlab. */
  readonly peer?: Peer;
  /** Single records and whole sets, on any system that can. Otherwise this refuses. */
  readonly store: RecordStore;
  /** The coordinator's address. */
  readonly coordinator: string;
  /** What the cluster asks for, if it has users. */
  readonly token: string | undefined;
  /** The folder from which the scenario's relative paths count. */
  readonly folder: string;
  readonly recorder: Recorder;
  readonly pools: ExecutorPools;
  /** Seconds, for the namespaces that have one. */
  readonly defaultTtls: ReadonlyMap<string, number>;
  /** The sets of the scenario's `data`, in order. */
  readonly sets: readonly string[];
  /** Uniform in [0, 1), from the seed. Each workload has its own sequence. */
  random(): number;
  /** A new client, with its own connections and map. The runner closes it at the end. */
  connect(options?: { timeoutMs?: number }): Client;
  /** Where a front listens: for `host.connect`, or for a user's program. */
  frontAddress(name: string): string;
  /** The key of each record that was loaded into `set`. */
  keysOf(set: string): readonly Key[];
  /**
   * Tells how many records of `set` the current pass over it has consumed, or that it is
   * `finished`. If that fires a fault, await the promise so that the fault lands at this point.
   * A pass that is not over all of one set gives the `share` that it has behind it.
   */
  progressed(
    set: string,
    records: number,
    finished?: boolean,
    share?: number,
  ): Promise<void> | undefined;
  /** Resolves once the recorder has heard of all that the servers have sent. */
  catchUp(): Promise<void>;
  /** Keeps virtual time from passing until what this returns is called. */
  holdTime(): () => void;
}

/** A running workload. */
export interface Workload {
  /** Resolves once it has ended. Rejects only over a bug or bad input, which ends the run. */
  readonly done: Promise<void>;
  /** It goes on until `stop`. */
  readonly openEnded: boolean;
  /** When it begins, if not at once. */
  readonly startMs?: number;
  /** It ends itself if it hangs, so the runner waits for it. */
  readonly boundsItself?: boolean;
  /** For each of its scans, how often a stream was opened again. */
  readonly resumes?: ReadonlyMap<string, number>;
  /** If it is open-ended: start nothing new, and finish what is under way. */
  stop(): void;
  /** End at once, and free everything. Called last in every run. */
  abandon(): void | Promise<void>;
  /** Resolves once it has dealt with all that it was sent, and waits. */
  idle?(): Promise<void>;
  /** Write to its records behind its back. Resolves to what was done, if anything was. */
  race?(options: { deletes?: boolean; all?: boolean }): Promise<string | undefined>;
  /** Stand still until then. */
  freeze?(until: Promise<unknown>): void;
  /** Take this long over each record, until what this returns is called. */
  slow?(delayMs: number): () => void;
  /** Crash now, and start again when what this returns is called. Undefined if it is not running. */
  crash?(): (() => void) | Promise<(() => void) | undefined>;
}
