import { ShardlabError } from '../../proto/base/errors.js';
import type { ClusterProcess, FaultState, ProcessSpec, Runtime } from '../runtime/runtime.js';
import type { FaultController } from './fault-controller.js';

const RESTART_MS = 250;
const RETRY_MS = 5000;

/** What the launcher knows of a process. A node that has left the cluster is `removed`. */
export type ProcessState = 'running' | 'paused' | 'dead' | 'removed';

export interface ProcessOwner {
  readonly runtime: Pick<Runtime, 'start' | 'durable' | 'host'>;
  readonly faultController: FaultController;
  spec(name: string, wipe: boolean): ProcessSpec;
  /** The process's process has started, ended, been paused or been resumed. */
  changed(): void;
  crashed(name: string, cause: string): void;
  storageGone(storageId: number): void;
}

/** A node, a gateway or the coordinator, through all the processes that run under its name. */
export class SupervisedProcess {
  /** The process, while it lives. */
  process: ClusterProcess | undefined;
  /** The latest process, alive or not. */
  latest: ClusterProcess | undefined;
  /** The coordinator has agreed to the node's removal. */
  leaving = false;
  /** A process whose disk a fault has damaged. It ends when it finds that out, which is no crash. */
  damaged: ClusterProcess | undefined;
  private removed = false;
  private readonly pauses = new Set<object>();
  private lastStep: Promise<unknown> = Promise.resolve();

  constructor(
    readonly name: string,
    private readonly owner: ProcessOwner,
    /** If it ends without being told to, another takes its place. */
    private readonly restartsItself = false,
  ) {}

  get state(): ProcessState {
    if (this.removed) return 'removed';
    if (!this.process) return 'dead';
    return this.pauses.size > 0 ? 'paused' : 'running';
  }

  /** The process, or an error that says why `verb` cannot be done to it. */
  alive(verb: string): ClusterProcess {
    if (this.process && !this.removed) return this.process;
    throw this.refusal(verb);
  }

  /** Starts a process, in place of the present one if there is one. */
  start(wipe = false): Promise<void> {
    return this.inTurn(async () => {
      if (this.removed) throw this.refusal('restart');
      await this.end();
      await this.launch(wipe);
    });
  }

  /** Resolves to a function that restarts it, unless something else has by then. */
  kill(): Promise<() => Promise<void>> {
    return this.inTurn(async () => {
      const killed = this.alive('kill');
      await this.end();
      return () => this.replace(killed);
    });
  }

  /** Resolves to a function that takes back this pause. The process runs once none is left. */
  pause(): Promise<() => void> {
    return this.inTurn(async () => {
      const process = this.alive('pause');
      const pause = {};
      if (this.pauses.size === 0) process.pause();
      this.pauses.add(pause);
      this.owner.changed();
      return () => {
        if (this.pauses.delete(pause) && this.pauses.size === 0) this.wake(process);
      };
    });
  }

  resume(): Promise<void> {
    return this.inTurn(async () => {
      const process = this.alive('resume');
      if (this.pauses.size === 0) return;
      this.pauses.clear();
      this.wake(process);
    });
  }

  /** Ends the process for good. */
  remove(): Promise<void> {
    this.removed = true;
    return this.inTurn(() => this.end());
  }

  async applyFaults(faultState: FaultState): Promise<void> {
    // A process that dies meanwhile needs none, and its successor starts with them.
    await this.process?.applyFaults(faultState).catch(() => {});
  }

  /** Starts another in place of this process, unless something else has. */
  replace(old: ClusterProcess | undefined): Promise<void> {
    return this.inTurn(async () => {
      if (this.latest !== old || this.removed) return;
      await this.end();
      await this.launch(false);
    });
  }

  private replaceLater(ended: ClusterProcess | undefined, delayMs: number): void {
    // Its log says why it cannot start.
    const again = () => this.replace(ended).catch(() => this.replaceLater(ended, RETRY_MS));
    if (!this.removed) this.owner.runtime.host.after(delayMs, again);
  }

  private wake(process: ClusterProcess): void {
    process.resume();
    this.owner.changed();
  }

  private refusal(verb: string): ShardlabError {
    const reason = this.removed ? 'it has left the cluster' : 'it is not running. Restart it first';
    return new ShardlabError('FORBIDDEN', `Cannot ${verb} ${this.name}: ${reason}.`);
  }

  /** Steps run one at a time, so that a name never has two processes. */
  private inTurn<Result>(step: () => Promise<Result>): Promise<Result> {
    const result = this.lastStep.then(step);
    this.lastStep = result.catch(() => {});
    return result;
  }

  private async launch(wipe: boolean): Promise<void> {
    const { runtime, faultController } = this.owner;
    const wiped = wipe && runtime.durable ? this.latest?.storageId : undefined;
    if (wiped !== undefined) this.owner.storageGone(wiped);
    const spec = this.owner.spec(this.name, wipe);
    let process: ClusterProcess | undefined;
    let exited = false;
    process = await runtime.start(spec, {
      transition: (transition) => faultController.transition(transition),
      gate: (transition) => faultController.gate(transition),
      exit: (crash) => {
        exited = true;
        const isDue = process && process === this.damaged && /damaged/.test(crash ?? '');
        if (crash !== undefined && !isDue) this.owner.crashed(this.name, crash);
        if (process) this.ended(process);
        if (crash !== undefined && this.restartsItself) this.replaceLater(process, RESTART_MS);
      },
    });
    this.process = process;
    this.latest = process;
    this.owner.changed();
    if (exited) this.ended(process);
    else if (faultController.current !== spec.faultState)
      await this.applyFaults(faultController.current);
  }

  private async end(): Promise<void> {
    const { process } = this;
    if (!process) return;
    await process.kill();
    this.ended(process);
  }

  private ended(process: ClusterProcess): void {
    if (this.process !== process) return;
    this.process = undefined;
    this.pauses.clear();
    if (process.storageId !== undefined && !this.owner.runtime.durable && !this.removed) {
      this.owner.storageGone(process.storageId);
    }
    this.owner.changed();
  }
}
