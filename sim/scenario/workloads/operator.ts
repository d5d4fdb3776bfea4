import { z } from 'zod';
import { ShardlabError } from '../../../proto/base/errors.js';
import { SetName } from '../../../proto/encoding/keys.js';
import { durationMs, sleep } from '../../../proto/host/time.js';
import { PRIORITIES } from '../../../proto/model/scan-terms.js';
import type { Admin } from '../../client/admin/admin.js';
import { duration, setName } from '../file/quantities.js';
import { scanSettings, scanSettingsOf } from '../file/settings-section.js';
import type { WorkloadContext, WorkloadKind } from './workload.js';

const RETRY_DELAY_MS = 250;

const start = {
  start: duration.optional().describe('When it first acts. Default 0s.'),
  every: duration.optional().describe('It acts again this long after, until the run ends.'),
};
type Timing = { readonly start?: string | number; readonly every?: string | number };

/** A workload that does one thing as an operator. It tries again until `act` says that it has. */
function operator<Options extends Timing>(
  schema: z.ZodType<Options>,
  act: (options: Options, admin: Admin, context: WorkloadContext) => Promise<boolean>,
): WorkloadKind<Options> {
  return {
    schema,
    start(options, context) {
      const { host } = context;
      const { admin } = context.connect();
      const startMs = durationMs(options.start ?? 0);
      let stop = (): void => {};
      let isStopped = false;
      const stopped = new Promise<void>((resolve) => {
        stop = () => {
          isStopped = true;
          resolve();
        };
      });
      const run = async (): Promise<void> => {
        for (let delayMs = startMs; ; ) {
          await Promise.race([sleep(host, delayMs), stopped]);
          if (isStopped) return;
          const hasActed = await act(options, admin, context).catch((error) => {
            if (error instanceof ShardlabError && !error.badInput) return false;
            throw error;
          });
          if (hasActed && options.every === undefined) return;
          delayMs = Math.max(RETRY_DELAY_MS, hasActed ? durationMs(options.every ?? 0) : 0);
        }
      };
      return { done: run(), openEnded: options.every !== undefined, startMs, stop, abandon: stop };
    },
  };
}

export const truncate = operator(
  z.strictObject({ set: setName, ...start }).describe('Truncates a set.'),
  async ({ set }, admin, { recorder }) => {
    const complete = recorder.truncation(set);
    const status = await admin.catalog.truncate(set, { timeout: '5s' }).then(
      () => 'ok' as const,
      (error: ShardlabError) => (error.inDoubt ? 'in-doubt' : 'failed'),
    );
    complete(status);
    // A second truncation would hide what one in doubt did to later writes.
    return status !== 'failed';
  },
);

export const configure = operator(
  z
    .strictObject({ settings: scanSettings, ...start })
    .describe('Changes settings for scans and jobs.'),
  async ({ settings }, admin) => Boolean(await admin.configure(scanSettingsOf(settings))),
);

export const steer = operator(
  z
    .strictObject({
      set: setName,
      rps: z.int().min(1).max(1e9).optional(),
      priority: z.enum(PRIORITIES).optional(),
      abort: z.literal(true).optional().describe('The scan fails, and resumes from its cursor.'),
      ...start,
    })
    .refine(({ rps, priority, abort }) => (abort ? !rps && !priority : rps || priority), {
      error: 'Give "rps", "priority" or both, or else "abort: true".',
    })
    .describe("Changes or aborts the oldest of a set's running scans."),
  async ({ set, rps, priority, abort }, { scans }, { recorder }) => {
    const name = SetName.parse(set).toString();
    const scan = (await scans.list()).find(
      ({ namespace, set, state }) =>
        `${namespace}.${set}` === name && state !== 'ended' && state !== 'aborted',
    );
    if (!scan) return false;
    if (rps) recorder.rateChange(scan.id, rps);
    await (abort ? scans.abort(scan.id) : scans.set(scan.id, { rps, priority }));
    return true;
  },
);
