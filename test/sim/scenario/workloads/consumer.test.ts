import { setImmediate, setTimeout } from 'node:timers/promises';
import * as assert from 'uvu/assert';
import { explain, runScenario } from '../../../../sim/index.js';
import { tests } from '../../../harness/suite.js';
import { small } from '../small.js';

const test = tests();
const CRASH = small({ faults: [{ when: { scan: '50%' }, do: 'crash-consumer', for: '200ms' }] });

test('virtual time stands still while a consumer awaits real I/O', async () => {
  const scenario = small({
    faults: [{ when: { scan: '30%' }, do: 'kill', node: 'n2', for: '1s' }],
  });
  const run = (wait) =>
    runScenario(scenario, {
      consumer: async ({ client, set, report }) => {
        for await (const record of client.scan(set)) {
          await wait();
          report(record.key);
        }
      },
    });
  const quick = await run(() => setImmediate());
  const slow = await run(() => setTimeout(2));
  assert.is(slow.verdict, 'pass', explain(slow));
  assert.equal([slow.faultsFired, slow.outputs[0].delivered], [1, 200]);
  assert.is(slow.traceHash, quick.traceHash);
});

test('a consumer that saves its cursor survives a crash', async () => {
  let cursor;
  const attempts = [];
  const result = await runScenario(CRASH, {
    consumer: async ({ client, set, report, attempt }) => {
      attempts.push(attempt);
      const scan = client.scan(set, { cursor });
      for await (const batch of scan.batches()) {
        for (const record of batch) report(record.key);
        cursor = scan.cursor();
      }
    },
  });
  assert.is(result.verdict, 'pass', explain(result));
  assert.equal(attempts, [1, 2]);
});

test('one that starts again after a crash has duplicates, unless it retracts them', async () => {
  const run = (retracts) =>
    runScenario(CRASH, {
      consumer: async ({ client, set, report, retract }) => {
        if (retracts) retract(0);
        for await (const record of client.scan(set)) report(record.key);
      },
    });
  assert.equal((await run(false)).counts, { 'duplicate-record': 100 });
  assert.is((await run(true)).verdict, 'pass');
});

test('one that stops short misses records, and one that throws fails with its error', async () => {
  const short = await runScenario(small(), {
    consumer: async ({ client, set, report }) => {
      for await (const record of client.scan(set, { limit: 150 })) report(record.key);
    },
  });
  assert.equal(short.counts, { 'missing-record': 50 });
  const thrown = await runScenario(small(), {
    consumer: () => Promise.reject(new Error('disk full')),
  });
  assert.match(explain(thrown), 'disk full');
});

test.run();
