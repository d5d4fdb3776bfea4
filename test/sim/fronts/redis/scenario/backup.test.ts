import * as assert from 'uvu/assert';
import { encode } from '../../../../../proto/base/wire.js';
import { redis as redisWire } from '../../../../../proto/generated/redis-messages.js';
import { Routing } from '../../../../../sim/client/routing.js';
import { explain, runScenario } from '../../../../../sim/index.js';
import { tests } from '../../../../harness/suite.js';
import { assertFails, breakMethod } from '../../../scenario/broken.js';
import { small } from '../../../scenario/small.js';

const test = tests();

function run(faults = []) {
  const workloads = [{ 'redis-backup': { rate: 1000 } }, { reads: { set: 'users' } }];
  return runScenario(small({ duration: '1s', workloads, faults }), { seed: 1 });
}

/** Changes each request about a Redis key on its way to the node. */
function spoil(defer, change) {
  breakMethod(defer, Routing, 'route', (route, { partition, extension }, options) => {
    const body = encode(redisWire.Request, change(redisWire.Request.decode(extension.body)));
    return route({ partition, extension: { ...extension, body } }, options);
  });
}

test('keys come back whole through a kill', async () => {
  const result = await run([{ at: '100ms', do: 'kill', node: 'n1' }]);
  assert.is(result.verdict, 'pass', explain(result));
});

test('a backup that joins pages from different moments fails the run', async ({ defer }) => {
  spoil(defer, (redis) =>
    redis.copy ? { ...redis, copy: { ...redis.copy, head: undefined } } : redis,
  );
  assertFails(await run(), 'consumer-failed', /never was during the backup/);
});

test('a restore that adds to the key in place fails the run', async ({ defer }) => {
  spoil(defer, (redis) => ({ ...redis, stage: undefined }));
  assertFails(await run(), 'consumer-failed', /never was during the backup/);
});

test('its writes end with the run, though the backup waits for a job that they starve', async () => {
  const scenario = {
    duration: '3s',
    cluster: { partitions: 8, quota: { write: 30 }, settings: { 'scan-max-active': 1 } },
    data: [{ set: 'users', generate: 80 }],
    workloads: [{ job: { set: 'users' } }, { 'redis-backup': { members: 3, rate: 10 } }],
  };
  const result = await runScenario(scenario, { seed: 1 });
  assert.is(result.verdict, 'pass', explain(result));
});

test.run();
