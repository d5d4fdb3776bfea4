import { badInput } from '../../../proto/base/errors.js';
import { libraryOf, type RunContext } from '../run/run-context.js';
import type { Workload, WorkloadContext, WorkloadKind } from './workload.js';

/** The timeline keeps a scan's progress in steps of this share. */
const PROGRESS_STEP = 0.02;

/** A workload that is ready to start. */
export interface PlannedWorkload {
  readonly name: string;
  readonly kind: Pick<WorkloadKind<unknown>, 'start'>;
  readonly options: unknown;
  /** Progress triggers follow it. */
  readonly leads: boolean;
}

export interface WorkloadServices
  extends Pick<WorkloadContext, 'folder' | 'sets' | 'pools' | 'defaultTtls' | 'holdTime'> {
  random(purpose: string): () => number;
  /** A leading workload went from one share of its set to another. */
  progressed(before: number, after: number): Promise<void> | undefined;
}

interface Started {
  readonly name: string;
  readonly workload: Workload;
  ended: boolean;
}

/** The workloads of one run. */
export class RunningWorkloads {
  private readonly started: Started[] = [];
  /** When each workload last consumed a record. */
  private readonly activeMs = new Map<string, number>();

  constructor(
    private readonly context: RunContext,
    private readonly options: WorkloadServices,
  ) {}

  /** Those that have not ended. */
  get running(): Workload[] {
    return this.started.flatMap(({ workload, ended }) => (ended ? [] : workload));
  }

  /** Whether all those that end by themselves have. */
  get haveEnded(): boolean {
    return this.running.every(({ openEnded }) => openEnded);
  }

  get resumes(): Map<string, number> {
    return new Map(this.started.flatMap(({ workload }) => [...(workload.resumes ?? [])]));
  }

  start(planned: readonly PlannedWorkload[]): void {
    for (const each of planned) {
      const workload = each.kind.start(each.options, this.contextOf(each));
      const entry = { name: each.name, workload, ended: false };
      this.started.push(entry);
      this.context.background(
        workload.done.then(() => {
          entry.ended = true;
        }),
      );
    }
  }

  /** Whether a workload that ends by itself has not, and has made progress within `timeoutMs`. */
  advancing(timeoutMs: number): boolean {
    return this.started.some(
      (entry) => !entry.workload.openEnded && this.isAlive(entry, 0, timeoutMs),
    );
  }

  /** Stops the open-ended ones and waits for all. Resolves to the names of those that stalled. */
  async finish(timeoutMs: number): Promise<string[]> {
    const sinceMs = this.context.nowMs();
    for (const workload of this.running) workload.stop();
    await this.context.until(
      () =>
        !this.started.some((entry) =>
          this.isAlive(entry, sinceMs, entry.workload.boundsItself ? Infinity : timeoutMs),
        ),
    );
    return this.started.flatMap(({ name, ended }) => (ended ? [] : `the workload "${name}"`));
  }

  async abandon(): Promise<void> {
    await Promise.all(this.started.map(({ workload }) => workload.abandon()));
  }

  private isAlive({ name, workload, ended }: Started, sinceMs: number, timeoutMs: number): boolean {
    const lastMs = Math.max(sinceMs, workload.startMs ?? 0, this.activeMs.get(name) ?? 0);
    return !ended && this.context.nowMs() - lastMs < timeoutMs;
  }

  private contextOf({ name, leads }: PlannedWorkload): WorkloadContext {
    const { context, options } = this;
    const library = () => libraryOf(context.deployment, `The workload "${name}"`);
    let share = 0;
    let shownStep = -1;
    return {
      name,
      host: context.host,
      hasLibrary: context.deployment.library !== undefined,
      peer: context.deployment.peer,
      get store() {
        const { store } = context.deployment;
        if (store) return store;
        throw badInput(
          `The workload "${name}" needs to read and write records, which this system cannot.`,
        );
      },
      get coordinator() {
        return library().coordinator;
      },
      token: context.deployment.library?.token,
      recorder: context.recorder,
      keysOf: context.keysOf,
      folder: options.folder,
      sets: options.sets,
      pools: options.pools,
      defaultTtls: options.defaultTtls,
      catchUp: async () => context.deployment.faults?.catchUp?.(),
      holdTime: options.holdTime,
      random: options.random(`workload ${name}`),
      connect: ({ timeoutMs } = {}) => library().connect(name, timeoutMs),
      frontAddress: (front) => (context.deployment.peer ?? library()).frontAddress(front),
      progressed: (set, delivered, finished = false, ownShare) => {
        const atMs = context.nowMs();
        const before = share;
        const progress = finished
          ? 1
          : Math.min(0.999, ownShare ?? delivered / (context.keysOf(set).length || 1));
        const step = finished ? -1 : Math.floor(progress / PROGRESS_STEP);
        share = finished ? -1 : progress;
        this.activeMs.set(name, atMs);
        if (step !== shownStep)
          context.timeline.scans.push({ atMs, workload: name, delivered, progress });
        shownStep = step;
        return leads ? options.progressed(before, progress) : undefined;
      },
    };
  }
}
