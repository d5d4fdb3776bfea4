import assert from 'node:assert/strict';
import { failureOf, tests } from '../harness/suite.js';
import { fill, holdersOf, keysOf, simulate } from '../harness/virtual.js';

const test = tests();

const shares = async (cluster) =>
  (await cluster.status()).nodes.map(({ primaries, copies }) => [primaries, copies]);

for (const state of ['queued', 'copying', 'handoff', 'cleanup']) {
  test(`a coordinator that restarts while a migration is in ${state} finishes the rebalance`, () =>
    simulate({}, async ({ cluster, client }) => {
      const keys = await fill(client, 300);
      const { promise, resolve } = signal();
      const gate = await cluster.gate({ machine: 'migration', state }, () => {
        gate.cancel();
        const killed = cluster.kill('coordinator');
        resolve(killed);
        return killed;
      });
      await cluster.fault({ do: 'add-node' });
      await promise;
      await cluster.restart('coordinator');
      await cluster.admin.until(({ nodes, settled }) => settled && nodes[3]?.copies > 0);
      assert.deepEqual(await shares(cluster), Array(4).fill([4, 8]));
      assert.deepEqual(await keysOf(client), keys);
    }));
}

test('a member that falls silent just as a learner is promoted is replaced', () =>
  simulate({ partitions: 1 }, async ({ cluster, client }) => {
    const keys = await fill(client, 10);
    const { nodes } = await cluster.status();
    const backup = nodes.find(({ copies, primaries }) => copies > primaries).id;
    const spare = nodes.find(({ copies }) => copies === 0).id;
    await new Promise((paused) => {
      void cluster
        .gate({ machine: 'migration', state: 'cleanup' }, () => paused(cluster.pause(backup)))
        .then(() => cluster.admin.movePartition(0, spare));
    });
    await cluster.settled({ timeout: '1m' });
    assert.deepEqual(await keysOf(client), keys);
  }));

test('replacing a node that lost its storage makes no more copies than it held', () =>
  simulate({ minCopies: 1 }, async ({ cluster, client }) => {
    await fill(client, 100);
    await cluster.configure({ rebuildDelayMs: 60_000 });
    const held = (await cluster.status()).nodes[1].copies;
    let copies = 0;
    await cluster.onTransition(({ machine, to }) => {
      if (machine === 'migration' && to === 'done') copies++;
    });
    await cluster.kill('n2');
    await cluster.addNode();
    await cluster.settled({ timeout: '10s' });
    assert.equal(copies, held);
  }));

function signal() {
  let resolve;
  const promise = new Promise((given) => {
    resolve = given;
  });
  return { promise, resolve };
}

test('after a restart the map is as it was, and partition 0 can still move and fail over', () =>
  simulate({}, async ({ cluster, client }) => {
    const keys = await fill(client, 100);
    const summary = async () => {
      const { clusterId, assignments } = await cluster.admin.map();
      return [clusterId, assignments.map(({ partition, inSync }) => [partition, inSync])];
    };
    const before = await summary();
    await cluster.restart('coordinator');
    await cluster.settled();
    assert.deepEqual(await summary(), before);

    const holders = await holdersOf(cluster, 0);
    const to = ['n1', 'n2', 'n3'].find((id) => !holders.includes(id));
    await cluster.admin.movePartition(0, to);
    await cluster.settled();
    assert.equal((await holdersOf(cluster, 0))[0], to);
    await cluster.restart('coordinator');
    await cluster.settled();
    await cluster.kill((await holdersOf(cluster, 0))[0]);
    await cluster.settled();
    const { assignments } = await cluster.admin.map();
    assert.deepEqual(
      assignments.map(({ partition }) => partition),
      [...Array(16).keys()],
    );
    assert.deepEqual(await keysOf(client), keys);
  }));

test('old and new clients read, write and scan while the coordinator is down', () =>
  simulate({}, async ({ cluster, client, runtime }) => {
    const keys = await fill(client, 50);
    await cluster.kill('coordinator');
    await runtime.sleep('10s');
    await client.put('users', 50, { name: 'late' });
    assert.deepEqual(await keysOf(cluster.client()), [...keys, 50]);
  }));

test("a killed node's copies are rebuilt, so that a second kill loses nothing", () =>
  simulate({ nodes: 4 }, async ({ cluster, client }) => {
    const keys = await fill(client, 200);
    for (const id of ['n1', 'n3']) {
      await cluster.kill(id);
      await cluster.settled();
    }
    assert.deepEqual((await shares(cluster)).flat(), [0, 0, 8, 16, 0, 0, 8, 16]);
    assert.deepEqual(await keysOf(client), keys);
  }));

test('a silent node is suspect, then down, and gets its share back when it wakes', () =>
  simulate({ nodes: 4 }, async ({ cluster }) => {
    const states = [];
    await cluster.onTransition(({ machine, id, to }) => {
      if (machine === 'membership') states.push(`${id} ${to}`);
    });
    await cluster.pause('n2');
    await cluster.admin.until(({ nodes, settled }) => settled && nodes[1].state === 'down');
    await cluster.resume('n2');
    await cluster.admin.until(({ nodes, settled }) => settled && nodes[1].copies === 8);
    assert.deepEqual(states, ['n2 suspect', 'n2 down', 'n2 active']);
  }));

test('a node receives no more copies at once than concurrent-copies allows', () =>
  simulate({ settings: { concurrentCopies: 2 } }, async ({ cluster, client }) => {
    await fill(client, 200);
    const copying = new Set();
    let most = 0;
    await cluster.onTransition(({ machine, id, to }) => {
      if (machine !== 'migration') return;
      if (to === 'copying' || to === 'handoff') most = Math.max(most, copying.add(id).size);
      else copying.delete(id);
    });
    await cluster.addNode();
    await cluster.settled();
    assert.equal(most, 2);
  }));

test('an order that cannot be carried out is refused, and changes nothing', () =>
  simulate({ nodes: 2 }, async ({ cluster }) => {
    for (const [order, message] of [
      [() => cluster.admin.removeNode('n9'), /no node "n9".*n1, n2/],
      [() => cluster.admin.removeNode('n1'), /replicas/],
      [() => cluster.admin.movePartition(16, 'n1'), /no partition 16/],
      [() => cluster.configure({ concurrentCopies: 0 }), /concurrent-copies/],
    ]) {
      assert.match((await failureOf(order)).message, message);
    }
    assert.deepEqual(await cluster.revive(), []);
    assert.deepEqual(await shares(cluster), Array(2).fill([8, 16]));
  }));

test.run();
