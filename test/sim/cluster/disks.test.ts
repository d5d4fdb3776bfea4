import assert from 'node:assert/strict';
import { ShardlabError } from '../../../proto/base/errors.js';
import { failureOf, tests } from '../../harness/suite.js';
import { fill, keysOf, simulate } from '../../harness/virtual.js';

const test = tests();
const breakDisk = (runtime, node) => {
  const error = new ShardlabError('DISK_FAILED', `The disk of ${node} is on fire.`);
  runtime.stores().get(node).commit = () => Promise.reject(error);
};

for (const nodes of [3, 5]) {
  test(`one of ${nodes} nodes that returns after a rebuild is sent only what changed`, () =>
    simulate({ storage: 'disk', nodes, partitions: 64 }, async ({ cluster, client, runtime }) => {
      const copied = async () => {
        await cluster.settled();
        await runtime.sleep('1s');
        const status = await cluster.status();
        return status.nodes.reduce((sum, { load }) => sum + load.copiedRecords, 0);
      };
      const keys = await fill(client, 3200);
      await cluster.kill('n2');
      const rebuilt = await copied();
      assert.ok(rebuilt > 1000);
      for (const key of keys.splice(0, 5)) await client.delete('users', key);
      await cluster.restart('n2');
      const sent = (await copied()) - rebuilt;
      assert.ok(sent > 0 && sent < 5 * 70, `${sent} records were sent`);
      assert.ok((await cluster.status()).nodes[1].copies >= Math.floor(128 / nodes));
      await cluster.kill('n1');
      assert.deepEqual(await keysOf(client), keys);
    }));
}

test('the status names the disks that unavailable partitions wait for, and no outdated one', () =>
  simulate({ storage: 'disk', nodes: 2 }, async ({ cluster, client, runtime }) => {
    const keys = await fill(client, 100);
    await cluster.kill('n1');
    await client.delete('users', keys.pop());
    await cluster.settled();
    await cluster.kill('n2');
    await cluster.restart('coordinator');
    await cluster.restart('n1');
    await runtime.sleep('5s');
    const { unavailable, nodes } = await cluster.status();
    assert.equal(unavailable.length, 16);
    assert.deepEqual([nodes[0].awaited, nodes[1].awaited], [[], unavailable]);
    await cluster.restart('n2');
    assert.deepEqual(await keysOf(client), keys);
  }));

test('a node whose disk fails says so and ends, and the other copies take the writes', () =>
  simulate({ allowCrashes: true }, async ({ cluster, client, runtime }) => {
    breakDisk(runtime, 'n2');
    const keys = await fill(client, 200);
    await cluster.settled();
    assert.match(cluster.crashes.map(({ cause }) => cause).join(), /n2 is on fire/);
    assert.deepEqual(await keysOf(client), keys);
  }));

test('a write to the only copy fails at once with the cause, in doubt if it reached the disk', () =>
  simulate({ nodes: 1, allowCrashes: true }, async ({ client, runtime }) => {
    breakDisk(runtime, 'n1');
    const first = await failureOf(client.put('users', 1, { n: 1 }));
    const second = await failureOf(client.put('users', 2, { n: 2 }));
    assert.deepEqual([first.code, second.code], ['IN_DOUBT', 'DISK_FAILED']);
    assert.match(first.message, /on fire/);
  }));

test.run();
