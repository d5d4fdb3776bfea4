import type { Transition } from '../../proto/host/transition.js';
import { type Condition, NO_CONDITIONS } from '../runtime/inject/conditions.js';
import type { FaultState } from '../runtime/runtime.js';
import { Listeners, type Subscription } from './listeners.js';

/** A state whose effects are to be held. */
export type Gate = FaultState['gates'][number];

export type GateHandler = (transition: Transition) => void | Promise<void>;

/** Keeps what the launcher wants of its processes, and tells them whenever that changes. */
export class FaultController {
  private conditions = NO_CONDITIONS;
  private nextId = 1;
  private readonly observers = new Listeners<Transition>();
  private readonly gates = new Set<Gate & { readonly handler: GateHandler }>();
  /** Replaced on every change, never changed in place. */
  current: FaultState = { conditions: NO_CONDITIONS, observe: false, gates: [] };

  constructor(
    private readonly broadcast: (faultState: FaultState) => Promise<void>,
    private readonly onHandlerError: (error: unknown) => void,
  ) {}

  /** Resolves, once the conditions hold, to a function that lifts them. */
  async impose(conditions: readonly Condition[]): Promise<() => Promise<void>> {
    const added = conditions.map((condition) => ({ ...condition, id: this.nextId++ }));
    this.conditions = [...this.conditions, ...added];
    await this.publish();
    return () => {
      this.conditions = this.conditions.filter((condition) => !added.includes(condition));
      return this.publish();
    };
  }

  observe(listener: (transition: Transition) => void): Promise<Subscription> {
    return this.subscribe(this.observers.add(listener).cancel);
  }

  arm({ machine, state }: Gate, handler: GateHandler): Promise<Subscription> {
    const gate = { machine, state, handler };
    this.gates.add(gate);
    return this.subscribe(() => this.gates.delete(gate));
  }

  transition(transition: Transition): void {
    this.observers.tell(transition);
  }

  /** Never rejects, so that a failing handler cannot hold a process for good. */
  async gate(transition: Transition): Promise<void> {
    for (const { machine, state, handler } of this.gates) {
      if (machine !== transition.machine || state !== transition.to) continue;
      try {
        await handler(transition);
      } catch (error) {
        this.onHandlerError(error);
      }
    }
  }

  private async subscribe(remove: () => void): Promise<Subscription> {
    await this.publish();
    return {
      cancel: () => {
        remove();
        void this.publish();
      },
    };
  }

  /** Resolves once every running process has confirmed, after all that it told before. */
  publish(): Promise<void> {
    this.current = {
      conditions: this.conditions,
      observe: !this.observers.empty,
      gates: [...this.gates].map(({ machine, state }) => ({ machine, state })),
    };
    return this.broadcast(this.current);
  }
}
