import type { Client } from '../client/client.js';
import type { Stage } from './stage.js';
import type { Workload, WorkloadContext, WorkloadKind } from './workloads/workload.js';

/** The timeline keeps a scan's progress in steps of this share. */
const PROGRESS_STEP = 0.02;

/** A workload that is ready to start. */
export interface Job {
  readonly name: string;
  readonly kind: Pick<WorkloadKind<unknown>, 'start'>;
  readonly options: unknown;
  /** Progress triggers follow it. */
  readonly leads: boolean;
}

export interface CrewOptions extends Pick<WorkloadContext, 'folder' | 'sets' | 'holdTime'> {
  random(purpose: string): () => number;
  /** A leading workload went from one share of its set to another. */
  progressed(before: number, after: number): Promise<void> | undefined;
}

interface Member {
  readonly name: string;
  readonly workload: Workload;
  ended: boolean;
}

/** The workloads of one run. */
export class Crew {
  private readonly members: Member[] = [];
  /** When each workload last consumed a record. */
  private readonly activeMs = new Map<string, number>();

  constructor(
    private readonly stage: Stage,
    private readonly options: CrewOptions,
  ) {}

  /** Those that have not ended. */
  get running(): Workload[] {
    return this.members.flatMap(({ workload, ended }) => (ended ? [] : workload));
  }

  get resumes(): Map<string, number> {
    return new Map(this.members.flatMap(({ workload }) => [...(workload.resumes ?? [])]));
  }

  start(jobs: readonly Job[]): void {
    for (const job of jobs) {
      const workload = job.kind.start(job.options, this.contextOf(job));
      const member = { name: job.name, workload, ended: false };
      this.members.push(member);
      this.stage.background(
        workload.done.then(() => {
          member.ended = true;
        }),
      );
    }
  }

  /** Whether a workload that ends by itself has not, and has made progress within `patienceMs`. */
  advancing(patienceMs: number): boolean {
    return this.members.some(
      (member) => !member.workload.openEnded && this.isAlive(member, 0, patienceMs),
    );
  }

  /** Stops the open-ended ones and waits for all. Resolves to the names of those that stalled. */
  async finish(patienceMs: number): Promise<string[]> {
    const sinceMs = this.stage.nowMs();
    for (const workload of this.running) workload.stop();
    await this.stage.until(
      () => this.running.length === 0,
      () => !this.members.some((member) => this.isAlive(member, sinceMs, patienceMs)),
    );
    return this.members.flatMap(({ name, ended }) => (ended ? [] : `the workload "${name}"`));
  }

  async abandon(): Promise<void> {
    await Promise.all(this.members.map(({ workload }) => workload.abandon()));
  }

  private isAlive({ name, workload, ended }: Member, sinceMs: number, patienceMs: number): boolean {
    const lastMs = Math.max(sinceMs, workload.startMs ?? 0, this.activeMs.get(name) ?? 0);
    return !ended && this.stage.nowMs() - lastMs < patienceMs;
  }

  private contextOf({ name, leads }: Job): WorkloadContext {
    const { stage, options } = this;
    let share = 0;
    let shownStep = -1;
    return {
      name,
      host: stage.host,
      coordinator: stage.cluster.coordinator,
      recorder: stage.recorder,
      keysOf: stage.keysOf,
      folder: options.folder,
      sets: options.sets,
      holdTime: options.holdTime,
      random: options.random(`workload ${name}`),
      connect: ({ timeoutMs } = {}): Client => stage.cluster.client({ timeout: timeoutMs }),
      progressed: (set, delivered, finished = false) => {
        const atMs = stage.nowMs();
        const before = share;
        const progress = finished
          ? 1
          : Math.min(0.999, delivered / (stage.keysOf(set).length || 1));
        const step = finished ? -1 : Math.floor(progress / PROGRESS_STEP);
        share = finished ? -1 : progress;
        this.activeMs.set(name, atMs);
        if (step !== shownStep)
          stage.timeline.scans.push({ atMs, workload: name, delivered, progress });
        shownStep = step;
        return leads ? options.progressed(before, progress) : undefined;
      },
    };
  }
}
