import { setup } from 'xstate';
import { gated, type MachineContext } from '../../proto/host/machine.js';

export interface IndexEffects {
  /** Lets the nodes send the entries of the records that were there before the index. */
  backfill(): void;
  /** Lets it be read, and frees its set for the next change. */
  activate(): void;
  /** Takes it out of the catalog, which frees its name. */
  forget(): void;
}

type Context = MachineContext<IndexEffects>;

/** One global index. From `absent`, a new coordinator goes straight to the state that was stored. */
export const indexMachine = setup({
  types: {
    context: {} as Context,
    input: {} as Context,
    events: {} as
      | { type: 'create' | 'update' | 'delete' }
      | { type: 'obeyed' } // Every partition obeys the catalog that brought this state.
      | { type: 'built' } // Every partition's backfill is delivered.
      | { type: 'revived' }, // A partition has lost its records and its entries.
  },
  actions: {
    backfill: gated<IndexEffects>((effects) => effects.backfill()),
    activate: gated<IndexEffects>((effects) => effects.activate()),
    forget: gated<IndexEffects>((effects) => effects.forget()),
  },
}).createMachine({
  id: 'index',
  context: ({ input }) => input,
  initial: 'absent',
  states: {
    absent: {
      on: {
        create: 'creating',
        obeyed: 'backfilling',
        built: 'active',
        update: 'updating',
        delete: 'deleting',
      },
    },
    creating: { on: { obeyed: 'backfilling', delete: 'deleting' } },
    backfilling: {
      entry: 'backfill',
      on: { built: 'active', delete: 'deleting', revived: 'creating' },
    },
    active: {
      entry: 'activate',
      on: { update: 'updating', delete: 'deleting', revived: 'creating' },
    },
    updating: { on: { obeyed: 'active', delete: 'deleting', revived: 'creating' } },
    deleting: { on: { obeyed: 'deleted' } },
    deleted: { entry: 'forget', type: 'final' },
  },
});
