import * as assert from 'uvu/assert';
import { Execution } from '../../../../sim/client/scan/pools/execution.js';
import { ExecutorPool } from '../../../../sim/client/scan/pools/executor-pool.js';
import { explain, runScenario } from '../../../../sim/index.js';
import { failureOf, tests } from '../../../harness/suite.js';
import { assertFails, breakMethod } from '../broken.js';
import { small } from '../small.js';

const test = tests();
const pools = { one: { 'max-executor-pool-size': 1 } };
const scan = { scan: { set: 'users', rps: 200, pool: 'one' } };
const gets = { gets: { set: 'users', pool: 'one' } };
const run = (...workloads) => runScenario(small({ pools, workloads }));

test('two scans take turns in a pool of one executor', async () => {
  const result = await run(scan, scan);
  assert.is(result.verdict, 'pass', explain(result));
  const names = result.timeline.scans.map(({ workload }) => workload);
  assert.is(names.filter((name, index) => name !== names[index - 1]).length, 2);
});

test('a pool that loses a result fails the run', async ({ defer }) => {
  const losers = new WeakSet();
  breakMethod(defer, Execution, 'take', function (take) {
    const result = take();
    if (result === undefined || losers.has(this)) return result;
    losers.add(this);
    return take();
  });
  assertFails(await run(scan), 'missing-record');
  assertFails(await run(gets), 'consumer-failed', /1 of 20 keys had no answer/);
});

test('a pool that keeps its executors fails the run', async ({ defer }) => {
  breakMethod(
    defer,
    ExecutorPool,
    'acquire',
    (acquire, ...given) => acquire(...given) && (() => {}),
  );
  assertFails(await run(scan, scan), 'unfinished-work');
});

test('a wrong pool is refused before the run', async () => {
  const misnamed = await failureOf(run({ gets: { set: 'users', pool: 'onw' } }));
  assert.match(misnamed.message, /no pool "onw".*"one"/);
  const empty = await failureOf(runScenario(small({ pools: { p: { 'max-thread-count': 0 } } })));
  assert.match(empty.message, /max-thread-count must be/);
});

test.run();
