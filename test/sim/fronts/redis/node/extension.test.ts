import assert from 'node:assert/strict';
import { partitionOfKey } from '../../../../../sim/fronts/redis/wire/ask.js';
import { failureOf, tests } from '../../../../harness/suite.js';
import { holdersOf } from '../../../../harness/virtual.js';
import { withGateway } from '../server/rig.js';

const test = tests();

for (const set of ['redis.keys', 'redis.members']) {
  test(`a write waits while ${set} is held for a truncation`, () =>
    withGateway(
      async ({ redis, cluster, client, runtime }) => {
        await redis('SET', 'k', 'old');
        const [own] = await holdersOf(cluster, partitionOfKey(Buffer.from('k'), 4));
        // The other node hears of the hold late, so that it lasts.
        const to = own === 'n1' ? 'n2' : 'n1';
        await cluster.fault({ do: 'delay', from: 'coordinator', to, by: '200ms' });
        const truncation = client.admin.catalog.truncate(set);
        while ((await cluster.admin.map()).catalog.holds.length === 0) await runtime.sleep('5ms');
        await runtime.sleep('50ms');
        await Promise.all([redis('SET', 'k', 'new'), truncation]);
        assert.equal(String(await redis('GET', 'k')), 'new');
      },
      { replicas: 1 },
    ));
}

test('a SCAN leaves out keys that have expired since their partition last wrote', () =>
  withGateway(async ({ redis, runtime }) => {
    for (let i = 0; i < 40; i++) await redis('SET', `k${i}`, 'v', 'PX', i % 2 ? 60_000 : 500);
    await runtime.sleep('600ms');
    const keys = (await redis('KEYS', '*')).map((key) => Number(String(key).slice(1)));
    assert.deepEqual(
      keys.toSorted((one, other) => one - other),
      Array.from({ length: 20 }, (_, i) => 2 * i + 1),
    );
  }));

test('a request that is not well formed is refused', () =>
  withGateway(async ({ client }) => {
    await client.routing.partitions();
    const extension = { name: 'redis', body: Buffer.of(10, 200), writes: true };
    assert.equal(
      (await failureOf(client.routing.route({ partition: 0, extension }))).code,
      'PARAMETER',
    );
  }));

test.run();
