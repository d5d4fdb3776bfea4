import { z } from 'zod';
import { ShardlabError } from '../../../proto/base/errors.js';
import type { Key } from '../../../proto/encoding/keys.js';
import { durationMs, sleep } from '../../../proto/host/time.js';
import type { Outcome } from '../../check/history/history.js';
import type { Gets } from '../../client/scan/pools/gets.js';
import { poolName } from '../file/pools.js';
import { duration } from '../file/quantities.js';
import { keyDrawer, trafficSchema } from './traffic.js';
import type { WorkloadContext, WorkloadKind } from './workload.js';

const schema = trafficSchema
  .pick({ set: true, 'hot-keys': true, timeout: true })
  .extend({
    keys: z.int().min(1).max(100_000).optional().describe('Keys in each call. Default 20.'),
    pause: duration.optional().describe('The time between calls. Default 200ms.'),
    pool: poolName,
  })
  .describe('Reads many keys in each call, until the run ends.');

/** Each result is judged as a read. A call must answer every key once, and in order if it says so. */
export const gets: WorkloadKind<z.output<typeof schema>> = {
  schema,
  start(options, context) {
    const { set, keys: length = 20, pause = '200ms', timeout = '5s' } = options;
    const client = context.connect({ timeoutMs: durationMs(timeout) });
    const pool = options.pool === undefined ? undefined : context.pools.get(options.pool);
    const inOrder = !pool?.settings.threadsReadResults;
    const drawKey = keyDrawer(options, context);
    const life = new AbortController();
    let stopped = false;
    const run = async (): Promise<void> => {
      while (!stopped && !life.signal.aborted) {
        const keys = Array.from({ length }, drawKey);
        const results = client.getMany(set, keys, { pool, signal: life.signal });
        const fault = await record(results, { set, keys, inOrder }, context);
        if (fault) return context.recorder.output(context.name, set).ended(fault);
        await sleep(context.host, Math.max(1, durationMs(pause)));
      }
    };
    const stop = (): void => {
      stopped = true;
    };
    return { done: run(), openEnded: true, stop, abandon: () => life.abort() };
  },
};

/** Resolves to what was wrong with the call as a whole, if anything. */
async function record(
  results: Gets,
  { set, keys, inOrder }: { set: string; keys: readonly Key[]; inOrder: boolean },
  { name, recorder }: WorkloadContext,
): Promise<string | undefined> {
  const unanswered = new Map<number, (outcome: Outcome) => void>(
    keys.map((key, index) => [index, recorder.invoke(name, set, key, { type: 'get' })]),
  );
  try {
    for await (const { index, record: found } of results) {
      const complete = unanswered.get(index);
      if (!complete) return `The key at index ${index} was answered twice.`;
      const [due] = unanswered.keys();
      if (inOrder && index !== due) return `The key at index ${index} came before that at ${due}.`;
      unanswered.delete(index);
      complete({ status: 'ok', generation: found?.generation ?? 0, bins: found?.bins });
    }
  } catch (error) {
    if (!(error instanceof ShardlabError)) throw error;
    for (const complete of unanswered.values()) complete({ status: 'failed', code: error.code });
    return undefined;
  }
  return unanswered.size > 0
    ? `${unanswered.size} of ${keys.length} keys had no answer.`
    : undefined;
}
