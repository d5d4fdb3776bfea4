import assert from 'node:assert/strict';
import { tests } from '../harness/suite.js';
import { fill, keysOf, simulate } from '../harness/virtual.js';

const test = tests();
const KEYS = Array.from({ length: 60 }, (_, key) => key);

const put = (client, set, ttl) =>
  client.putMany(
    set,
    KEYS.map((key) => ({ key, bins: { n: 1 } })),
    { ttl },
  );

/** Records live for their TTL, and no longer. */
async function expectTrueTime(client, runtime) {
  await put(client, 'brief', '2s');
  await runtime.sleep('900ms');
  assert.deepEqual(await keysOf(client, 'brief'), KEYS);
  await runtime.sleep('2200ms');
  assert.deepEqual(await keysOf(client, 'brief'), []);
}

for (const nodes of [1, 2, 3]) {
  for (const [node, by] of [
    ['n1', '1h'],
    ['n1', '-1h'],
    ['coordinator', '1h'],
    ['coordinator', '-1h'],
  ]) {
    test(`with ${nodes} nodes, the clock of ${node} jumps ${by} and back, and TTLs hold`, () =>
      simulate({ nodes }, async ({ cluster, client, runtime }) => {
        await put(client, 'before', '30m');
        const skew = await cluster.fault({ do: 'skew', node, by });
        await runtime.sleep('3s');
        await put(client, 'during', '30m');
        await expectTrueTime(client, runtime);
        await skew.undo();
        await expectTrueTime(client, runtime);
        assert.deepEqual(
          [await keysOf(client, 'before'), await keysOf(client, 'during')],
          [KEYS, KEYS],
        );
      }));
  }
}

test('a node that starts with a wrong clock, behind a slow link, keeps the time of the others', () =>
  simulate({ storage: 'disk' }, async ({ cluster, client, runtime }) => {
    await put(client, 'before', '30m');
    await cluster.fault({ do: 'skew', node: 'n1', by: '1h' });
    await cluster.fault({ do: 'delay', between: ['n1', 'coordinator'], by: '100ms' });
    await Promise.all(['coordinator', 'n1', 'n2', 'n3'].map((name) => cluster.restart(name)));
    await cluster.settled();
    await fill(client, 100);
    await runtime.sleep('20s');
    assert.deepEqual(await keysOf(client, 'before'), KEYS);
  }));

test('messages that were held up do not set the time back', () =>
  simulate({ replicas: 1 }, async ({ cluster, client, runtime }) => {
    const cut = await cluster.fault({ do: 'isolate', node: 'coordinator', except: ['client'] });
    await runtime.sleep('1m');
    await cut.undo();
    await runtime.sleep('5ms');
    await expectTrueTime(client, runtime);
  }));

test('when every clock jumps, as after a suspend, the cluster follows', () =>
  simulate({}, async ({ cluster, client, runtime }) => {
    await put(client, 'before', '30m');
    for (const node of ['coordinator', 'n1', 'n2', 'n3', 'client'])
      await cluster.fault({ do: 'skew', node, by: '1h' });
    await runtime.sleep('2s');
    assert.deepEqual(await keysOf(client, 'before'), []);
    await expectTrueTime(client, runtime);
  }));

test('max-clock-skew lets one clock expire its records', () =>
  simulate({ settings: { maxClockSkewMs: 7_200_000 } }, async ({ cluster, client }) => {
    await put(client, 'before', '30m');
    await cluster.fault({ do: 'skew', node: 'n1', by: '1h' });
    const { length } = await keysOf(client, 'before');
    assert.ok(length > 0 && length < KEYS.length);
  }));

test.run();
