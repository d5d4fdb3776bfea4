import assert from 'node:assert/strict';
import { failureOf, tests } from '../../harness/suite.js';
import { fill, holdersOf, keysOf, simulate } from '../../harness/virtual.js';

const test = tests();
const SOON = { timeout: '2s' };
const SORTED = { sortKey: { bin: 'at', type: 'number' } };

/** Each asks for a change that the status or the catalog would show. */
const COMMANDS = {
  truncate: ({ admin }) => admin.catalog.truncate('users', SOON),
  dropSet: ({ admin }) => admin.catalog.dropSet('events', SOON),
  setDefaultTtl: ({ admin }) => admin.catalog.setDefaultTtl('test', '1s', SOON),
  createIndex: ({ admin }) =>
    admin.indexes.updateTable('users', {
      create: { name: 'byName', partitionKey: { bin: 'name', type: 'string' } },
    }),
  configure: ({ admin }) => admin.configure({ concurrentCopies: 7 }),
  removeNode: ({ admin }) => admin.removeNode('n3'),
  movePartition: ({ admin }) => admin.movePartition(0, 'n1'),
  revive: ({ admin }) => admin.revive(),
  startJob: ({ jobs }) => jobs.run('users', { operations: [{ op: 'delete' }] }),
  removeModule: ({ udf }) => udf.remove('mine', SOON),
};

for (const [name, ask] of Object.entries(COMMANDS)) {
  test(`${name} changes nothing once its caller has given up`, async () => {
    // The coordinator is paused before the command's first call, or between its two.
    for (const afterMs of [0, 150]) {
      await simulate({ partitions: 2 }, async ({ cluster, client, runtime }) => {
        const keys = await fill(client, 10);
        await client.admin.catalog.createSet('events', SORTED);
        await client.udf.register('mine', 'function f(r) end');
        await runtime.sleep('1s');
        const { mapVersion } = await cluster.status();
        await cluster.fault({ do: 'delay', from: 'client', to: 'coordinator', by: '100ms' });
        const asked = failureOf(ask(client));
        await runtime.sleep(afterMs);
        await cluster.pause('coordinator');
        assert.equal((await asked).code, afterMs === 0 ? 'TIMEOUT' : 'IN_DOUBT');
        await cluster.resume('coordinator');
        await runtime.sleep('2s');
        assert.equal((await cluster.status()).mapVersion, mapVersion);
        assert.deepEqual(await keysOf(client), keys);
      });
    }
  });
}

test('whenever the coordinator stalls in a truncation, no write after its end is deleted', async () => {
  const outcomes = new Set();
  for (let afterMs = 0; afterMs <= 20; afterMs++) {
    await simulate({ partitions: 4, seed: afterMs }, async ({ cluster, client, runtime }) => {
      await client.put('users', 'old', { n: 1 });
      const truncated = client.admin.catalog.truncate('users', SOON).catch((error) => error);
      await runtime.sleep(afterMs);
      const stall = await cluster.fault({
        do: afterMs % 2 ? 'pause' : 'kill',
        node: 'coordinator',
      });
      const code = (await truncated)?.code;
      const writing = fill(client, 50);
      await runtime.sleep('1s');
      await stall.undo();
      const keys = await writing;
      await cluster.settled();
      const found = await keysOf(client);
      const isKept = found.includes('old');
      assert.deepEqual(
        found.filter((key) => key !== 'old').sort((a, b) => a - b),
        keys,
      );
      if (code !== 'IN_DOUBT') assert.equal(isKept, code !== undefined);
      outcomes.add(`${code} ${isKept}`);
    });
  }
  assert.ok(outcomes.has('IN_DOUBT true') && outcomes.has('IN_DOUBT false'), [...outcomes].join());
});

test('a truncation that one partition does not hear of deletes nothing anywhere', () =>
  simulate({ replicas: 1 }, async ({ cluster, client, runtime }) => {
    await fill(client, 100);
    const [node] = await holdersOf(cluster, 0);
    const cut = await cluster.fault({ do: 'cut', from: 'coordinator', to: node });
    const error = await failureOf(client.admin.catalog.truncate('users', SOON));
    assert.deepEqual([error.code, /Nothing was changed/.test(error.message)], ['TIMEOUT', true]);
    const keys = await fill(client, 200);
    await cut.undo();
    await runtime.sleep('2s');
    assert.deepEqual(await keysOf(client), keys);
  }));

test.run();
