import { setup } from 'xstate';
import { gated, type MachineContext } from '../../proto/host/machine.js';

export type MembershipState = 'joining' | 'active' | 'suspect' | 'down' | 'draining' | 'left';

export interface MembershipEffects {
  readonly leaving: boolean;
  readonly gone: boolean;
  readonly rebuildDelayMs: number;
  /** Puts the state in the map. Failover and rebalancing follow from that. */
  announce(state: MembershipState): void;
  /** Gives up the node's place, so that its copies are rebuilt on others. */
  release(): void;
}

type Context = MachineContext<MembershipEffects>;

const announce = (state: MembershipState): ReturnType<typeof gated<MembershipEffects>> =>
  gated((effects) => effects.announce(state));

/** A node, as the coordinator sees it. */
export const membershipMachine = setup({
  types: {
    context: {} as Context,
    input: {} as Context,
    events: {} as
      | { type: 'heard' }
      | { type: 'silent' } // No heartbeat for a second, or a broken connection.
      | { type: 'gone' } // Its storage is known to be gone for good.
      | { type: 'rejoin' } // It is back with new storage.
      | { type: 'drain' }
      | { type: 'emptied' },
  },
  guards: {
    returnsToLeave: ({ context }) => context.effects.leaving && !context.effects.gone,
    returnsToStay: ({ context }) => !context.effects.gone,
  },
  delays: { grace: 2000, rebuild: ({ context }) => context.effects.rebuildDelayMs },
  actions: { release: ({ context }) => context.effects.release() },
}).createMachine({
  id: 'membership',
  context: ({ input }) => input,
  initial: 'joining',
  states: {
    joining: {
      entry: announce('joining'),
      on: {
        heard: [{ guard: 'returnsToLeave', target: 'draining' }, 'active'],
        silent: 'suspect',
        gone: 'down',
      },
    },
    active: {
      entry: announce('active'),
      on: { silent: 'suspect', gone: 'down', drain: 'draining' },
    },
    suspect: {
      entry: announce('suspect'),
      after: { grace: 'down' },
      on: { heard: [{ guard: 'returnsToLeave', target: 'draining' }, 'active'], gone: 'down' },
    },
    down: {
      entry: announce('down'),
      after: { rebuild: { actions: 'release' } },
      on: {
        heard: [
          { guard: 'returnsToLeave', target: 'draining' },
          { guard: 'returnsToStay', target: 'active' },
        ],
        rejoin: 'joining',
        emptied: 'left',
      },
    },
    draining: {
      entry: announce('draining'),
      on: { silent: 'suspect', gone: 'down', emptied: 'left' },
    },
    left: { entry: announce('left'), on: { rejoin: 'joining' } },
  },
});
