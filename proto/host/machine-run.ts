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

const firstSteps = new WeakMap<AnyStateMachine, Step | undefined>();
const START: AnyEventObject = { type: 'xstate.init' };

/** Undefined if a guard or a delay makes the machine's steps differ from run to run. */
function firstStepOf(machine: AnyStateMachine): Step | undefined {
  const isFixed = Object.values(machine.root.states).every(
    ({ after, always, transitions }) =>
      after.length === 0 &&
      !always &&
      [...transitions.values()].flat().every(({ guard }) => !guard),
  );
  return isFixed ? stepOf(initialTransition(machine, {}), new Map()) : undefined;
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
 * for every replica and migration, and an actor for each would take a third of a rebalance's time.
 */
class SharedRun implements MachineRun {
  private readonly events: AnyEventObject[] = [];
  private stopped = false;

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
  }

  private take(event: AnyEventObject): void {
    if (event !== START) {
      const { snapshot, exits, exitsByState } = this.step;
      this.step =
        exits.get(event.type) ?? stepOf(transition(this.machine, snapshot, event), exitsByState);
      exits.set(event.type, this.step);
    }
    const { snapshot, actions } = this.step;
    if (snapshot.status !== 'active') this.stop();
    for (const { exec, info, params } of actions)
      exec?.({ ...info, context: this.context, event }, params);
    this.stepped(snapshot, event.type);
  }
}
