import { setup } from 'xstate';
import { gated, type MachineContext } from '../../../proto/host/machine.js';

export interface ScanEffects {
  /** Waits for a map, and works out from the cursor what remains. */
  plan(): void;
  /** Asks idle nodes for what remains. */
  ask(): void;
  /** Stops the streams, and frees what the scan holds. */
  release(): void;
}

type ScanContext = MachineContext<ScanEffects>;

/** One scan. It has a `stream` for each node that it reads from. */
export const scanMachine = setup({
  types: {
    context: {} as ScanContext,
    input: {} as ScanContext,
    events: {} as
      | { type: 'planned' }
      | { type: 'blocked' } // All that remains is on nodes that have just failed to deliver.
      | { type: 'retry' }
      | { type: 'finish' }
      | { type: 'fail' }
      | { type: 'cancel' },
  },
  actions: {
    plan: gated<ScanEffects>((effects) => effects.plan()),
    ask: gated<ScanEffects>((effects) => effects.ask()),
    release: ({ context }) => context.effects.release(),
  },
}).createMachine({
  id: 'scan',
  context: ({ input }) => input,
  initial: 'planning',
  states: {
    planning: { entry: 'plan', on: { planned: 'streaming', fail: 'failed', cancel: 'cancelled' } },
    streaming: {
      entry: 'ask',
      on: { blocked: 'waiting', finish: 'done', fail: 'failed', cancel: 'cancelled' },
    },
    waiting: { on: { retry: 'streaming', finish: 'done', fail: 'failed', cancel: 'cancelled' } },
    done: { entry: 'release', type: 'final' },
    failed: { entry: 'release', type: 'final' },
    cancelled: { entry: 'release', type: 'final' },
  },
});

export interface StreamEffects {
  readonly backOffMs: number;
  open(): void;
  close(): void;
  /** Tells the scan that this stream is free, or is not for now. */
  rest(): void;
}

type StreamContext = MachineContext<StreamEffects>;

/** A scan's requests to one node, one at a time. */
export const streamMachine = setup({
  types: {
    context: {} as StreamContext,
    input: {} as StreamContext,
    events: {} as
      | { type: 'ask' }
      | { type: 'end' }
      | { type: 'break' } // It broke, fell silent, or brought nothing.
      | { type: 'remap' },
  },
  delays: { backOff: ({ context }) => context.effects.backOffMs },
  actions: {
    open: gated<StreamEffects>((effects) => effects.open()),
    close: ({ context }) => context.effects.close(),
    rest: gated<StreamEffects>((effects) => effects.rest()),
  },
}).createMachine({
  id: 'stream',
  context: ({ input }) => input,
  initial: 'idle',
  states: {
    idle: { entry: 'rest', on: { ask: 'open' } },
    open: { entry: 'open', exit: 'close', on: { end: 'idle', break: 'backoff' } },
    backoff: { entry: 'rest', after: { backOff: 'idle' }, on: { remap: 'idle' } },
  },
});
