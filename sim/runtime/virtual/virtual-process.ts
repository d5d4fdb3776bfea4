import { ShardlabError } from '../../../proto/base/errors.js';
import type { Transition } from '../../../proto/host/transition.js';
import type { ClusterProcess, FaultState, ProcessListener, ProcessSpec } from '../runtime.js';
import type { Inhabitant, World } from './world.js';

/** What a role's code says of itself once it serves. */
export interface Booted {
  readonly address: string;
  readonly storageId?: number;
  readonly fronts?: ClusterProcess['fronts'];
  applyFaults(faultState: FaultState): void;
}

/**
 * A simulated process, as its launcher sees it. The two never run in one event, so that a bug is
 * blamed on the right one, and a paused or killed process cannot be woken by its launcher's promise.
 */
export class VirtualProcess implements ClusterProcess {
  readonly pid = undefined;
  readonly inhabitant: Inhabitant;
  /** Give this to `instrument`. */
  readonly watcher: Omit<ProcessListener, 'exit'>;
  private booted: Booted | undefined;
  private failStart: (error: unknown) => void = () => {};

  constructor(
    private readonly world: World,
    spec: ProcessSpec,
    private readonly listener: ProcessListener,
    private readonly inLauncher: (run: () => void) => void,
  ) {
    // All coordinators go by one name on the network, so that a fault of links hits each.
    const [name, seat] = spec.role === 'coordinator' ? ['coordinator', spec.seat] : [spec.name];
    this.inhabitant = world.spawn(name, (error) => this.crash(error), undefined, seat);
    this.watcher = {
      transition: (transition) => {
        if (this.alive) inLauncher(() => listener.transition(transition));
      },
      gate: (transition) => this.gate(transition),
      spoiled: (method) => listener.spoiled?.(method),
      served: (served) => listener.served?.(served),
    };
  }

  get alive(): boolean {
    return this.inhabitant.actor.alive;
  }

  get address(): string {
    return this.booted?.address ?? '';
  }

  get fronts(): ClusterProcess['fronts'] {
    return this.booted?.fronts;
  }

  get storageId(): number | undefined {
    return this.booted?.storageId;
  }

  /** Runs `boot` in the process. Resolves, in the launcher, once it serves. */
  start(delayMs: number, boot: () => Promise<Booted>): Promise<void> {
    return new Promise((resolve, reject) => {
      this.failStart = reject;
      this.inhabitant.host.after(delayMs, async () => {
        try {
          this.booted = await boot();
          this.inLauncher(resolve);
        } catch (error) {
          this.crash(error);
        }
      });
    });
  }

  async applyFaults(faultState: FaultState): Promise<void> {
    this.booted?.applyFaults(faultState);
  }

  async kill(): Promise<void> {
    if (!this.alive) return;
    this.inhabitant.kill();
    this.failStart(new ShardlabError('ABORTED', 'The process was ended as it started.'));
    this.listener.exit();
  }

  pause(): void {
    this.world.scheduler.pause(this.inhabitant.actor);
  }

  resume(): void {
    this.world.scheduler.resume(this.inhabitant.actor);
  }

  private gate(transition: Transition): Promise<void> {
    return new Promise((open) => {
      if (!this.alive) return;
      this.inLauncher(async () => {
        await this.listener.gate(transition);
        this.inhabitant.host.soon(open);
      });
    });
  }

  private crash(error: unknown): void {
    if (!this.alive) return;
    const cause = (error instanceof Error && error.stack) || String(error);
    this.inhabitant.host.log('error', 'Crashed', { cause });
    this.inhabitant.kill();
    this.inLauncher(() => {
      if (this.booted) this.listener.exit(cause);
      else this.failStart(error);
    });
  }
}
