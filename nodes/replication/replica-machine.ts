import { setup } from 'xstate';
import { gated, type MachineContext } from '../../proto/host/machine.js';

export interface ReplicaEffects {
  /** Begins a leadership. It holds requests until `serve`. */
  takeLead(): void;
  recover(): void;
  serve(): void;
  /** Ends the leadership with its batch in flight, its scans and its copy. */
  stepDown(): void;
}

type Context = MachineContext<ReplicaEffects>;

/** One copy of a partition on one node. */
export const replicaMachine = setup({
  types: {
    context: {} as Context,
    input: {} as Context,
    events: {} as
      | { type: 'found' } // It has a whole copy without being sent one: a new partition, or its own disk.
      | { type: 'begin' }
      | { type: 'end' }
      | { type: 'lead' }
      | { type: 'recovered' }
      | { type: 'depose' }
      | { type: 'drop' },
  },
  actions: {
    takeLead: ({ context }) => context.effects.takeLead(),
    stepDown: ({ context }) => context.effects.stepDown(),
    recover: gated<ReplicaEffects>((effects) => effects.recover()),
    serve: gated<ReplicaEffects>((effects) => effects.serve()),
  },
}).createMachine({
  id: 'replica',
  context: ({ input }) => input,
  initial: 'absent',
  states: {
    absent: { on: { found: 'backup', begin: 'learner' } },
    learner: { on: { end: 'backup', drop: 'absent' } },
    backup: { on: { lead: 'recovering', begin: 'learner', drop: 'absent' } },
    recovering: {
      entry: ['takeLead', 'recover'],
      on: { recovered: 'primary', depose: { target: 'backup', actions: 'stepDown' } },
    },
    primary: {
      entry: 'serve',
      on: { depose: { target: 'backup', actions: 'stepDown' } },
    },
  },
});
