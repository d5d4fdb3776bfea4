// A process that runs the seeds that `sweep` sends it, one at a time.
import { ShardlabError } from '../../../proto/base/errors.js';
import type { Plan } from '../file/plan.io.js';
import { runSeed, type WorkerReply } from './sweep.io.js';

// Every message is a small buffer, and each refill of the pool is a call into the runtime.
Buffer.poolSize = 64 * 1024;

process.on('message', async ({ plan, seed }: { plan: Plan; seed: number }) => {
  const reply = await runSeed(plan, seed).catch((error: unknown): WorkerReply => {
    if (!(error instanceof ShardlabError)) throw error;
    return { refusal: { code: error.code, message: error.message } };
  });
  process.send?.(reply);
});
process.on('disconnect', () => process.exit());
