import { execFile } from 'node:child_process';
import { setTimeout as realDelay } from 'node:timers/promises';
import { promisify } from 'node:util';
import * as assert from 'uvu/assert';
import { VirtualRuntime } from '../../../../sim/runtime/virtual/virtual-runtime.js';
import { failureOf, tests } from '../../../harness/suite.js';
import { fill, rowsOf, simulate } from '../../../harness/virtual.js';
import { eventfulRun } from './eventful-run.js';

const test = tests();

test('a seed gives the same trace hash alone in another process, and beside other seeds', async () => {
  const script = `import { eventfulRun } from '${new URL('eventful-run.js', import.meta.url)}';
    console.log(await eventfulRun(2));`;
  const flags = [...process.execArgv, '--input-type=module', '--eval', script];
  const { stdout } = await promisify(execFile)(process.execPath, flags, { timeout: 50_000 });
  const hashes = await Promise.all([1, 2, 3].map(eventfulRun));
  assert.is(stdout.trim(), hashes[1]);
  assert.is(new Set(hashes).size, 3);
});

test("a consumer's real I/O leaves the run as it would be without", async () => {
  const hashWith = (consume) =>
    simulate({}, async ({ cluster, client, runtime }) => {
      await fill(client, 30);
      await cluster.addNode();
      for await (const _ of client.scan('users', { rps: 100 })) await runtime.outside(consume);
      return runtime.traceHash();
    });
  assert.is(await hashWith(() => realDelay(1)), await hashWith(() => {}));
});

test("each node's store can be read, until it is gone with its process", () =>
  simulate({ replicas: 3, partitions: 1 }, async ({ cluster, client, runtime }) => {
    await fill(client, 50);
    assert.ok(rowsOf(runtime, 'n1', 0).length > 0);
    assert.ok(rowsOf(runtime, 'n1', 0).equals(rowsOf(runtime, 'n2', 0)));
    await cluster.kill('n3');
    const sizes = [...runtime.stores()].map(([id, store]) => `${id} ${store.size.records}`);
    assert.equal(sizes, ['n1 50', 'n2 50']);
  }));

test("an error that escapes a client's code fails the run", async () => {
  const runtime = new VirtualRuntime();
  runtime.clientHost().after(5, () => Promise.reject(new Error('Lost in a client')));
  const error = await failureOf(runtime.run(() => runtime.sleep('1s')));
  assert.is(error.message, 'Lost in a client');
});

test('wrong options are bad input', async () => {
  for (const options of [{ seed: 1.5 }, { storage: 'tape' }, { network: { latency: 'low' } }]) {
    assert.ok((await failureOf(() => new VirtualRuntime(options))).badInput);
  }
});

test.run();
