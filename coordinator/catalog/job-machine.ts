import { setup } from 'xstate';
import { gated, type MachineContext } from '../../proto/host/machine.js';

export interface JobEffects {
  /** Gathers each partition's counts until they are final. */
  follow(): void;
  /** Publishes a catalog under which no partition goes on with the job. */
  stop(): void;
  /** Stores the final report, and takes the job out of the catalog, on which its rows go. */
  retire(): void;
}

type Context = MachineContext<JobEffects>;

/** One background job. The nodes do its work, and need nothing of this machine to go on. */
export const jobMachine = setup({
  types: {
    context: {} as Context,
    input: {} as Context,
    events: {} as
      | { type: 'abort' }
      | { type: 'counted' } // Every partition's counts are final.
      | { type: 'lost' }, // So are all but those of partitions that were lost.
  },
  actions: {
    follow: gated<JobEffects>((effects) => effects.follow()),
    stop: gated<JobEffects>((effects) => effects.stop()),
    retire: gated<JobEffects>((effects) => effects.retire()),
  },
}).createMachine({
  id: 'job',
  context: ({ input }) => input,
  initial: 'running',
  states: {
    running: { entry: 'follow', on: { counted: 'done', lost: 'aborted', abort: 'aborting' } },
    aborting: { entry: ['stop', 'follow'], on: { counted: 'aborted', lost: 'aborted' } },
    done: { entry: 'retire', type: 'final' },
    aborted: { entry: 'retire', type: 'final' },
  },
});
