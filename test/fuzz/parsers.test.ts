import assert from 'node:assert/strict';
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { temporaryFolder } from '../harness/cli.js';
import { runs, tests } from '../harness/suite.js';

const test = tests();

// In a worker, a parser that hoards memory hits the heap's limit, and one that spins can be stopped.
test('any input gives a result or a typed error, within a small heap', async ({ defer }) => {
  const worker = new Worker(new URL('./worker.js', import.meta.url), {
    workerData: { folder: temporaryFolder(), ...runs(300) },
    resourceLimits: { maxOldGenerationSizeMb: 256 },
  });
  defer(() => worker.terminate());
  const parsers = [];
  worker.on('message', (outcomes) => parsers.push(outcomes));
  await once(worker, 'exit');
  assert.equal(parsers.length, 8);
  for (const { name, taken, refused } of parsers) assert.ok(taken > 0 && refused > 0, name);
});

test.run();
