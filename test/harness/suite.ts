import { basename } from 'node:path';
import { suite } from 'uvu';

const TIME_LIMIT_MS = 180_000;
const EFFORT = Number(process.env.SHARDLAB_EFFORT ?? 1);

/** A property test's options. SHARDLAB_SEED picks other inputs, and SHARDLAB_EFFORT times as many. */
export function runs(count) {
  return { seed: Number(process.env.SHARDLAB_SEED ?? 1), numRuns: count * EFFORT };
}

/**
 * A uvu suite whose tests have a time limit. A test gets `defer`, which registers a clean-up
 * that runs however the test ends. Finish the file with `test.run()`.
 */
export function tests(name = basename(process.argv[1])) {
  const inner = suite(name);
  const test = (title, body, timeLimitMs = TIME_LIMIT_MS * EFFORT) =>
    inner(title, async () => {
      const cleanUps = [];
      let timer;
      const late = new Promise((_, reject) => {
        timer = setTimeout(reject, timeLimitMs, new Error(`No end after ${timeLimitMs} ms`));
      });
      try {
        await Promise.race([body({ defer: (cleanUp) => cleanUps.unshift(cleanUp) }), late]);
      } finally {
        clearTimeout(timer);
        for (const cleanUp of cleanUps) await cleanUp();
      }
    });
  test.run = () => inner.run();
  return test;
}

/** The error that `work` (a promise or a function) ends with. Fails if it ends well. */
export async function failureOf(work) {
  try {
    await (typeof work === 'function' ? work() : work);
  } catch (error) {
    return error;
  }
  throw new Error('Expected a failure, and there was none');
}
