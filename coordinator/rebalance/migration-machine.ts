import { setup } from 'xstate';
import { GATED_ELSEWHERE, gated, type MachineContext } from '../../proto/host/machine.js';

export interface MigrationEffects {
  /** Waits for room at the source and the target. */
  enqueue(): void;
  dequeue(): void;
  takeSlot(): void;
  freeSlot(): void;
  /** Makes the partition's next migration wait longer (rule 20). */
  countFailure(): void;
  /** Publishes the target as a learner, on which the source starts to copy. */
  addLearner(): void;
  /** Publishes the target as in sync, in place of the copy that it replaces. */
  promote(): void;
  finish(): void;
}

type Context = MachineContext<MigrationEffects>;

const COPY_FAILED = { target: 'aborted', actions: ['freeSlot', 'countFailure'] } as const;

/** One copy of one partition, made on another node. */
export const migrationMachine = setup({
  types: {
    context: {} as Context,
    input: {} as Context,
    events: {} as
      | { type: 'start' }
      | { type: 'handoff' } // The source has sent END, and holds writes.
      | { type: 'caught-up' }
      | { type: 'served' } // The partition is served under its new assignment.
      | { type: 'abort' },
  },
  actions: {
    enqueue: gated<MigrationEffects>((effects) => effects.enqueue()),
    dequeue: ({ context }) => context.effects.dequeue(),
    takeSlot: ({ context }) => context.effects.takeSlot(),
    freeSlot: ({ context }) => context.effects.freeSlot(),
    countFailure: ({ context }) => context.effects.countFailure(),
    addLearner: gated<MigrationEffects>((effects) => effects.addLearner()),
    promote: gated<MigrationEffects>((effects) => effects.promote()),
    finish: gated<MigrationEffects>((effects) => effects.finish()),
  },
}).createMachine({
  id: 'migration',
  context: ({ input }) => input,
  initial: 'queued',
  states: {
    queued: { entry: 'enqueue', exit: 'dequeue', on: { start: 'copying', abort: 'aborted' } },
    copying: { entry: ['takeSlot', 'addLearner'], on: { handoff: 'handoff', abort: COPY_FAILED } },
    handoff: { tags: GATED_ELSEWHERE, on: { 'caught-up': 'cleanup', abort: COPY_FAILED } },
    cleanup: { entry: ['freeSlot', 'promote'], on: { served: 'done', abort: 'aborted' } },
    done: { entry: 'finish', type: 'final' },
    aborted: { entry: 'finish', type: 'final' },
  },
});
