import { setup } from 'xstate';
import { gated, type MachineContext } from '../../proto/host/machine.js';

export interface IndexEffects {
  /** Sends `obeyed` if the partitions were quicker than the gate, or than a new coordinator. */
  checkObeyed(): void;
  /** Lets the nodes send the entries of the records that were there before the index. */
  allowBackfill(): void;
  /** Asks the nodes until it can send `built`. */
  watchBackfill(): void;
  stopWatching(): void;
  /** Lets it be read, once every partition has heard. */
  allowReads(): void;
  /** Frees its set for the next change. */
  endUpdate(): void;
  /** Takes it out of the catalog, which frees its name. */
  forget(): void;
}

type Context = MachineContext<IndexEffects>;

const CANCELS = { delete: 'deleting', revived: 'creating' } as const;

/**
 * One global index. The catalog stores its state, and from `absent` a new coordinator goes straight
 * to the one that was stored.
 */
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
    checkObeyed: gated<IndexEffects>((effects) => effects.checkObeyed()),
    allowBackfill: gated<IndexEffects>((effects) => effects.allowBackfill()),
    watchBackfill: gated<IndexEffects>((effects) => effects.watchBackfill()),
    stopWatching: ({ context }) => context.effects.stopWatching(),
    allowReads: gated<IndexEffects>((effects) => effects.allowReads()),
    endUpdate: gated<IndexEffects>((effects) => effects.endUpdate()),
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
    creating: {
      entry: 'checkObeyed',
      on: { obeyed: { target: 'backfilling', actions: 'allowBackfill' }, delete: 'deleting' },
    },
    backfilling: {
      entry: 'watchBackfill',
      exit: 'stopWatching',
      on: { built: { target: 'active', actions: 'allowReads' }, ...CANCELS },
    },
    active: { on: { update: 'updating', ...CANCELS } },
    updating: {
      entry: 'checkObeyed',
      on: { obeyed: { target: 'active', actions: 'endUpdate' }, ...CANCELS },
    },
    deleting: { entry: 'checkObeyed', on: { obeyed: 'deleted' } },
    deleted: { entry: 'forget', type: 'final' },
  },
});
