import type { FileState } from '../program/file-state.io.js';
import type { ProgramFiles } from '../program/program-files.io.js';
import { type Aim, CrashPoints } from './crash-points.js';
import { Steps } from './steps.io.js';
import type { SystemCall } from './system-calls.io.js';
import { SyncedContents } from './unsynced.js';

/** What a program has on disk at one moment. */
export interface Remains {
  readonly files: FileState;
  /** The files that a power cut would damage, each with what would be left of it. */
  readonly atRisk: ReadonlyMap<string, Buffer>;
  readonly bytes: number;
}

/** Follows a traced program's steps, and keeps its files as they were after some of them. */
export class StepTrace {
  readonly points: CrashPoints<Remains>;
  private readonly steps: Steps;
  private readonly synced: SyncedContents | undefined;

  constructor(
    private readonly files: ProgramFiles,
    { all, syncs }: { all: boolean; syncs: boolean },
  ) {
    this.steps = new Steps(files, files.capture().entries.keys(), all);
    this.synced = syncs ? new SyncedContents(() => files.capture()) : undefined;
    this.points = new CrashPoints(() => this.remains());
  }

  get foreign(): ReadonlyMap<string, boolean> {
    return this.steps.foreign;
  }

  /** Undefined if the call was no step. */
  heard(call: SystemCall): Aim | undefined {
    const step = this.steps.of(call);
    if (step || call.synchronous) this.synced?.heard(call);
    return step && this.points.add(step);
  }

  remains(): Remains {
    const files = this.files.capture();
    const atRisk = this.synced?.atRisk(files) ?? new Map();
    // Whoever reads standard output has taken it.
    atRisk.delete(this.files.stdout);
    return { files, atRisk, bytes: files.bytes };
  }
}
