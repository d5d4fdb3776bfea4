import {
  type AnyEventObject,
  type AnyMachineSnapshot,
  type AnyStateMachine,
  createActor,
  type ExecutableActionObject,
  initialTransition,
  transition,
} from 'xstate';
import { invariant } from '../base/errors.js';
import type { Host, Timer } from './host.js';

/** A machine at work. It finishes one event before it takes the next. */
export interface MachineRun {
  start(): void;
  send(event: AnyEventObject): void;
  stop(): void;
}

/** Called after the actions of each event. */
type Stepped = (snapshot: AnyMachineSnapshot, eventType: string) => void;

export function runOf(
  machine: AnyStateMachine,
  context: object,
  host: Host,
  stepped: Stepped,
): MachineRun {
  if (!firstSteps.has(machine)) firstSteps.set(machine, firstStepOf(machine));
  const first = firstSteps.get(machine);
  if (first) return new SharedRun(machine, first, context, host, stepped);
  const actor = createActor(machine, {
    input: context,
    clock: {
      setTimeout: (run: () => void, delayMs: number) => host.after(delayMs, run),
      clearTimeout: (timer: Timer) => timer.cancel(),
    },
    inspect: (seen) => {
      if (seen.type === '@xstate.snapshot')
        stepped(seen.snapshot as AnyMachineSnapshot, seen.event.type);
    },
  });
  actor.subscribe({ error: (error) => host.crash(error) });
  return {
    start: () => actor.start(),
    send: (event) => actor.getSnapshot().status === 'active' && actor.send(event),
    stop: () => actor.stop(),
  };
}

/** What XState answers to one event in one state. */
interface Step {
  readonly snapshot: AnyMachineSnapshot;
  readonly actions: readonly ExecutableActionObject[];
  /** The steps out of its state, by event. All steps into one state share this. */
  readonly exits: Map<string, Step>;
  readonly exitsByState: Map<unknown, Map<string, Step>>;
}

/** The parameters of the actions by which XState starts and cancels an `after`. */
type Delayed = { event: AnyEventObject; delay: number };
type Cancelled = { sendId: string };

const firstSteps = new WeakMap<AnyStateMachine, Step | undefined>();
const START: AnyEventObject = { type: 'xstate.init' };

/** Undefined if a guard makes the machine's steps differ from run to run. */
function firstStepOf(machine: AnyStateMachine): Step | undefined {
  const isFixed = Object.values(machine.root.states).every(
    ({ always, transitions }) =>
      !always && [...transitions.values()].flat().every(({ guard }) => !guard),
  );
  if (!isFixed) return undefined;
  // A named delay may differ too, so each run works out its own.
  const delays = Object.keys(machine.implementations.delays).map((name) => [name, 0]);
  const timeless = machine.provide({ delays: Object.fromEntries(delays) });
  return stepOf(initialTransition(timeless, {}), new Map());
}

function stepOf(
  [snapshot, actions]: [AnyMachineSnapshot, ExecutableActionObject[]],
  exitsByState: Step['exitsByState'],
): Step {
  invariant(Object.keys(snapshot.context).length === 0, 'a machine keeps its data in its effects');
  const exits = exitsByState.get(snapshot.value) ?? new Map();
  exitsByState.set(snapshot.value, exits);
  return { snapshot, actions, exits, exitsByState };
}

/**
 * Runs of one machine that share XState's pure transitions, each worked out once. There is a run
 * for every replica, migration and stream, and actors would take a third of a rebalance's time.
 */
class SharedRun implements MachineRun {
  private readonly events: AnyEventObject[] = [];
  private stopped = false;
  /** The delays of the present state, by the event that each will send. */
  private timers: Map<string, Timer> | undefined;

  constructor(
    private readonly machine: AnyStateMachine,
    private step: Step,
    private readonly context: object,
    private readonly host: Host,
    private readonly stepped: Stepped,
  ) {}

  start(): void {
    this.send(START);
  }

  send(event: AnyEventObject): void {
    if (this.events.push(event) > 1) return;
    try {
      for (; this.events.length > 0 && !this.stopped; this.events.shift())
        this.take(this.events[0]);
    } catch (error) {
      this.stop();
      this.host.crash(error);
    }
    this.events.length = 0;
  }

  stop(): void {
    this.stopped = true;
    for (const timer of this.timers?.values() ?? []) timer.cancel();
  }

  private take(event: AnyEventObject): void {
    if (event !== START) {
      const { snapshot, exits, exitsByState } = this.step;
      this.step =
        exits.get(event.type) ??
        stepOf(transition(snapshot.machine, snapshot, event), exitsByState);
      exits.set(event.type, this.step);
    }
    const { snapshot, actions } = this.step;
    if (snapshot.status !== 'active') this.stop();
    const { context } = this;
    for (const { type, exec, info, params } of actions) {
      const args = { context, event, self: info.self, system: info.system };
      if (type === 'xstate.raise') this.wait(params as Delayed, args);
      else if (type === 'xstate.cancel') this.timers?.get((params as Cancelled).sendId)?.cancel();
      else exec?.(args, params);
    }
    this.stepped(snapshot, event.type);
  }

  private wait({ event, delay }: Delayed, args: ExecutableActionObject['info']): void {
    if (this.stopped) return;
    const given = this.machine.implementations.delays[event.type.split('.')[2]] ?? delay;
    const delayMs = typeof given === 'function' ? given(args, undefined) : given;
    this.timers ??= new Map();
    this.timers.set(
      event.type,
      this.host.after(delayMs, () => this.send(event)),
    );
  }
}
