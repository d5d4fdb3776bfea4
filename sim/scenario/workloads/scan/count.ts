import type { z } from 'zod';
import { durationMs, sleep } from '../../../../proto/host/time.js';
import { duration } from '../../file/quantities.js';
import { isLoss } from '../passing.js';
import type { WorkloadKind } from '../workload.js';
import { checkPushdownFields, pushdownFields, wantedBy } from './pushdown-fields.js';

const RETRY_MS = 250;

const schema = pushdownFields
  .extend({ every: duration.optional().describe('The wait before each count. Default 1s.') })
  .superRefine(checkPushdownFields)
  .describe('Counts records again and again until the run ends, and checks each count.');

export const count: WorkloadKind<z.output<typeof schema>> = {
  schema,
  start(fields, context) {
    const client = context.connect();
    const [stopping, life] = [new AbortController(), new AbortController()];
    const stopped = new Promise((resolve) => stopping.signal.addEventListener('abort', resolve));
    const run = async (): Promise<void> => {
      const { target, options, name, pushdown = {} } = wantedBy(fields, context);
      const waitMs = Math.max(1, durationMs(fields.every ?? '1s'));
      /** Resolves to whether it is worth another try. A count that fails claims nothing. */
      const fails = (signal: AbortSignal): Promise<boolean> => {
        const answered = context.recorder.count(context.name, name, pushdown);
        return client.count(target, { ...options, signal }).then(
          (total) => {
            answered(total);
            return false;
          },
          (error) => !isLoss(error),
        );
      };
      while (!stopping.signal.aborted) {
        await Promise.race([sleep(context.host, waitMs), stopped]);
        await fails(stopping.signal);
      }
      // Once the faults are healed a count must be answered, or none might ever have been.
      while (!life.signal.aborted && (await fails(life.signal)))
        await sleep(context.host, RETRY_MS);
    };
    const abandon = (): void => {
      life.abort();
      stopping.abort();
    };
    return { done: run(), openEnded: true, stop: () => stopping.abort(), abandon };
  },
};
