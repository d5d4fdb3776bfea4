import { setup } from 'xstate';
import { GATED_HERE, type MachineContext, REPORTED_ELSEWHERE } from '../../proto/host/machine.js';

export interface SourceEffects {
  sendBegin(): void;
  /** Also tells the coordinator, whose machine then enters `handoff` too. */
  sendEnd(): void;
  leaveLink(): void;
  /** Has the leadership treat the learner as a backup (rule 22). */
  promote(): void;
  /** Has the leadership ask for a new epoch (rule 20). */
  giveUp(): void;
}

type Context = MachineContext<SourceEffects>;

const ENDINGS = { abort: 'aborted', depose: 'deposed' } as const;

/**
 * The source's side of a migration. The coordinator's side reports the migration's states, but only
 * the source can hold writes back, so a fault that is aimed at `handoff` lands at this gate.
 */
export const sourceMachine = setup({
  types: {
    context: {} as Context,
    input: {} as Context,
    events: {} as
      | { type: 'begin' }
      | { type: 'accepted' } // The learner has answered BEGIN, and said whether it needs the rows.
      | { type: 'handoff' } // Every row is sent, and no batch is in flight.
      | { type: 'caught-up' } // The learner has answered END.
      | { type: 'abort' }
      | { type: 'depose' },
  },
  actions: {
    sendBegin: ({ context }) => context.effects.sendBegin(),
    sendEnd: ({ context }) => context.effects.sendEnd(),
    leaveLink: ({ context }) => context.effects.leaveLink(),
    promote: ({ context }) => context.effects.promote(),
    giveUp: ({ context }) => context.effects.giveUp(),
  },
}).createMachine({
  id: 'migration',
  tags: REPORTED_ELSEWHERE,
  context: ({ input }) => input,
  initial: 'waiting',
  states: {
    waiting: { on: { begin: 'starting', ...ENDINGS } },
    starting: { entry: 'sendBegin', on: { accepted: 'copying', ...ENDINGS } },
    copying: { on: { handoff: 'handoff', ...ENDINGS } },
    handoff: { tags: GATED_HERE, entry: 'sendEnd', on: { 'caught-up': 'done', ...ENDINGS } },
    done: { entry: ['leaveLink', 'promote'], type: 'final' },
    aborted: { entry: ['leaveLink', 'giveUp'], type: 'final' },
    deposed: { entry: 'leaveLink', type: 'final' },
  },
});
