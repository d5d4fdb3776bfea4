import type {
  AnyMachineSnapshot,
  AnyStateMachine,
  ContextFrom,
  EventFromLogic,
  StateValueFrom,
} from 'xstate';
import type { Host } from './host.js';
import { type MachineRun, runOf } from './machine-run.js';
import type { Subject, Transition } from './transition.js';

/** A machine decides when things happen, and its `effects` do them. */
export interface MachineContext<Effects> {
  readonly effects: Effects;
  /** Effects of the state just entered, which wait for the host's gate. */
  readonly due: (() => void)[];
}

/** Where a process's machines run, and where their transitions go. */
export interface Stage {
  readonly host: Host;
  /** Hands a transition to the event feed. */
  publish(transition: Transition): void;
}

/** An entry action that waits for the host's gate, and is dropped if the state is left first. */
export function gated<Effects>(
  effect: (effects: Effects) => void,
): (args: { context: MachineContext<Effects> }) => void {
  return ({ context }) => {
    context.due.push(() => effect(context.effects));
  };
}

/** The tag of a state whose gate another process calls. */
export const GATED_ELSEWHERE = 'gated-elsewhere';
/** The tag of a machine that is this process's side of one that another process reports. */
export const REPORTED_ELSEWHERE = 'reported-elsewhere';
/** The tag of a state in such a machine whose gate this process calls. */
export const GATED_HERE = 'gated-here';

/** One run of a flat machine, on the host's clock. */
export class Lifecycle<Machine extends AnyStateMachine> {
  private current = '';
  private steps = 0;
  private gate: Promise<void> | undefined;
  private readonly due: (() => void)[] = [];
  private readonly run: MachineRun;

  constructor(
    private readonly stage: Stage,
    private readonly machine: Machine,
    private readonly subject: () => Subject,
    effects: ContextFrom<Machine>['effects'],
  ) {
    this.run = runOf(machine, { effects, due: this.due }, stage.host, (snapshot, eventType) =>
      this.stepped(snapshot, eventType),
    );
  }

  get state(): StateValueFrom<Machine> {
    return this.current as StateValueFrom<Machine>;
  }

  /** The present state's gate is shut. */
  get isHeld(): boolean {
    return this.gate !== undefined;
  }

  start(): void {
    this.run.start();
  }

  /** Gives a promise while the gate of the state that it leads to is shut. */
  send(event: EventFromLogic<Machine>): Promise<void> | undefined {
    this.run.send(event);
    return this.gate;
  }

  /** As `send`, for an event that must not take the machine past a shut gate. */
  sendAfterGate(event: EventFromLogic<Machine>): void {
    if (this.gate) void this.gate.then(() => this.run.send(event));
    else this.run.send(event);
  }

  stop(): void {
    this.steps++;
    this.run.stop();
  }

  private stepped({ value, tags }: AnyMachineSnapshot, eventType: string): void {
    if (value === this.current) return;
    const { host } = this.stage;
    const transition: Transition = {
      at: host.now(),
      process: host.name,
      machine: this.machine.id,
      from: this.current,
      to: value,
      event: eventName(eventType),
      ...this.subject(),
    };
    this.current = value;
    const isReported = !tags.has(REPORTED_ELSEWHERE);
    if (isReported) {
      host.observe(transition);
      this.stage.publish(transition);
    }

    const step = ++this.steps;
    const effects = this.due.splice(0);
    const open = (): void => {
      if (step !== this.steps) return;
      this.gate = undefined;
      for (const effect of effects) effect();
    };
    const isGated = isReported ? !tags.has(GATED_ELSEWHERE) : tags.has(GATED_HERE);
    this.gate = isGated ? host.gate(transition)?.then(open) : undefined;
    if (!this.gate) open();
  }
}

export interface Edge {
  readonly from: string;
  readonly event: string;
  readonly to: string;
}

/** Every change of state that a machine can make, its start included, in the words of Transition. */
export function edgesOf(machine: AnyStateMachine): Edge[] {
  const edges = [{ from: '', event: 'start', to: String(machine.config.initial) }];
  for (const [from, state] of Object.entries(machine.root.states)) {
    for (const [type, transitions] of state.transitions) {
      for (const { target } of transitions) {
        if (target) edges.push({ from, event: eventName(type), to: target[0].key });
      }
    }
  }
  return edges;
}

function eventName(type: string): string {
  if (!type.startsWith('xstate.')) return type;
  return type === 'xstate.init' ? 'start' : `after ${type.split('.')[2]}`;
}
