import type { z } from 'zod';
import { ShardlabError } from '../../../proto/errors.js';
import { durationMs, sleep } from '../../../proto/time.js';
import { duration } from '../file/quantities.js';
import { checkNarrowingFields, narrowingFields, wantedBy } from './narrowing-fields.js';
import type { WorkloadKind } from './workload.js';

const schema = narrowingFields
  .extend({ every: duration.optional().describe('The wait before each count. Default 1s.') })
  .superRefine(checkNarrowingFields)
  .describe('Counts records again and again until the run ends, and checks each count.');

export const count: WorkloadKind<z.output<typeof schema>> = {
  schema,
  start(fields, context) {
    const client = context.connect();
    const stopping = new AbortController();
    const { signal } = stopping;
    const stopped = new Promise((resolve) => signal.addEventListener('abort', resolve));
    const run = async (): Promise<void> => {
      const { target, options, name, narrowing = {} } = wantedBy(fields, context);
      const waitMs = Math.max(1, durationMs(fields.every ?? '1s'));
      while (!signal.aborted) {
        await Promise.race([sleep(context.host, waitMs), stopped]);
        try {
          const total = await client.count(target, { ...options, signal });
          context.recorder.counted(context.name, name, narrowing, total);
        } catch (error) {
          // A count that fails claims nothing.
          if (!(error instanceof ShardlabError) || error.badInput) throw error;
        }
      }
    };
    const stop = (): void => stopping.abort();
    return { done: run(), openEnded: true, stop, abandon: stop };
  },
};
