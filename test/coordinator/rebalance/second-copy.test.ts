import assert from 'node:assert/strict';
import { failureOf, tests } from '../../harness/suite.js';
import { fill, holdersOf, keysOf, simulate } from '../../harness/virtual.js';

const test = tests();
const ONE = { n: 1 };
const SLOW_COPIES = { copyBandwidth: 20_000, chunkBytes: 512 };

const CUTS = {
  'between two nodes': { do: 'cut', between: ['n1', 'n2'] },
  'one way': { do: 'cut', from: 'n2', to: 'n1' },
  'between a node and the coordinator': { do: 'cut', between: ['n2', 'coordinator'] },
  'around a node': { do: 'isolate', node: 'n2' },
  'between a node and all other nodes': {
    do: 'isolate',
    node: 'n2',
    except: ['coordinator', 'client'],
  },
};

for (const [where, cut] of Object.entries(CUTS)) {
  test(`under a cut ${where}, writes go on and the missing copies are rebuilt`, () =>
    simulate({ settings: { concurrentCopies: 2 } }, async ({ cluster, client, runtime }) => {
      await cluster.fault(cut);
      const keys = await fill(client, 600);
      await runtime.sleep('10s');
      const { underReplicated, unavailable } = await cluster.status();
      assert.deepEqual([underReplicated, unavailable], [0, []]);
      await cluster.kill('n1');
      await cluster.heal();
      await cluster.settled();
      assert.deepEqual(await keysOf(client), keys);
    }));

  for (const nodes of [2, 3]) {
    // Of two nodes, one that nobody hears cannot be told from one that is dead.
    if (nodes === 2 && where === 'around a node') continue;
    test(`of ${nodes} nodes, a kill at any moment of a cut ${where} loses no write`, async () => {
      for (const afterMs of [1200, 1700, 2300, 4000]) {
        const options = { nodes, partitions: 4, seed: afterMs, settings: SLOW_COPIES };
        await simulate(options, async ({ cluster, client, runtime }) => {
          const acknowledged = await fill(client, 200);
          await cluster.fault(cut);
          const writes = [];
          for (let key = 200; key < 200 + afterMs / 100; key++) {
            writes.push(
              client.put('users', key, ONE).then(
                () => acknowledged.push(key),
                () => {},
              ),
            );
            await runtime.sleep('100ms');
          }
          await cluster.kill('n1');
          await cluster.heal();
          await Promise.all(writes);
          const stored = new Set(await keysOf(client));
          assert.deepEqual(
            acknowledged.filter((key) => !stored.has(key)),
            [],
          );
        });
      }
    });
  }
}

test('once a cut heals, the copies go back to where they belong', () =>
  simulate({}, async ({ cluster, client }) => {
    const copies = async () => (await cluster.status()).nodes.map((node) => node.copies);
    await cluster.fault(CUTS['between two nodes']);
    await fill(client, 600);
    assert.equal((await copies())[2], 16);
    await cluster.heal();
    await cluster.settled();
    assert.deepEqual((await copies()).sort(), [10, 11, 11]);
  }));

test('at min-copies 1 a cut shrinks a partition, and its copy is rebuilt on a third node', () =>
  simulate({ minCopies: 1, partitions: 1, settings: SLOW_COPIES }, async ({ cluster, client }) => {
    await fill(client, 300);
    const holders = await holdersOf(cluster, 0);
    await cluster.fault({ do: 'cut', between: holders });
    await client.put('users', 0, ONE);
    assert.deepEqual(await holdersOf(cluster, 0), [holders[0]]);
    await cluster.admin.until(({ underReplicated }) => underReplicated === 0, '10s');
    assert.ok(!(await holdersOf(cluster, 0)).includes(holders[1]));
  }));

test('after a kill, a write waits for a second copy but not for the rebuild delay', () =>
  simulate({ partitions: 1, settings: { rebuildDelayMs: 3_600_000 } }, async (rig) => {
    const { cluster, client } = rig;
    const keys = await fill(client, 300);
    await cluster.kill((await holdersOf(cluster, 0))[0]);
    await client.put('users', 300, ONE);
    await cluster.kill((await holdersOf(cluster, 0))[0]);
    assert.deepEqual(await keysOf(client), [...keys, 300]);
  }));

for (const [storage, how] of [
  ['memory', 'kill'],
  ['memory', 'pause'],
  ['disk', 'kill'],
]) {
  test(`two nodes in ${storage} take writes after a ${how}, and want both again after it`, () =>
    simulate({ nodes: 2, storage, settings: SLOW_COPIES }, async ({ cluster, client }) => {
      const fault = await cluster.fault({ do: how, node: 'n1' });
      await cluster.settled();
      const keys = await fill(client, 300);
      await fault.undo();
      await cluster.admin.until(({ nodes }) => nodes[0].copies > 0);
      await fill(client, 300);
      assert.equal((await cluster.status()).underReplicated, 0);
      assert.deepEqual(await keysOf(client), keys);
    }));
}

test('two nodes that are cut apart take no writes, and the status says so', () =>
  simulate({ nodes: 2, partitions: 1 }, async ({ cluster, client }) => {
    await cluster.fault(CUTS['between two nodes']);
    assert.equal((await failureOf(client.put('users', 1, ONE))).code, 'IN_DOUBT');
    const { settled, unavailable } = await cluster.status();
    assert.deepEqual([settled, unavailable], [false, [0]]);
    await cluster.heal();
    await cluster.settled();
    await client.put('users', 1, ONE);
  }));

test.run();
