import assert from 'node:assert/strict';
import { RECORDS } from '../../../../proto/base/methods.js';
import { failureOf, tests } from '../../../harness/suite.js';
import { fill, keysOf, simulate } from '../../../harness/virtual.js';

const test = tests();

/** Consumes a scan in the background. */
function consume(scan, each = () => {}) {
  const keys = [];
  const done = (async () => {
    for await (const { key } of scan) await each(keys.push(key));
    return keys.toSorted((one, other) => one - other);
  })();
  done.catch(() => {});
  return { scan, keys, done };
}

function near(value, goal, share = 0.05) {
  assert.ok(Math.abs(value / goal - 1) <= share, `${value} is not within ${share} of ${goal}`);
}

test('the rate counts for the whole scan, and holds as nodes come and go', async () => {
  await simulate({ nodes: 3, partitions: 64 }, async ({ cluster, client, runtime }) => {
    const all = await fill(client, 5000);
    const startMs = runtime.host.elapsed();
    const { keys, done } = consume(client.scan('users', { rps: 500 }));
    await runtime.sleep('2s');
    near(keys.length, 1000);
    await cluster.addNode();
    await cluster.settled();
    await cluster.fault({ do: 'pause', node: 'n2' });
    assert.deepEqual(await done, all);
    near(runtime.host.elapsed() - startMs, 10_000);
  });
});

test('a scan catches up after a slow consumer, and then keeps its rate again', async () => {
  await simulate({}, async ({ client, runtime }) => {
    await fill(client, 1000);
    const stall = (count) => count === 100 && runtime.sleep('3s');
    const { keys, done } = consume(client.scan('users', { rps: 100 }), stall);
    await runtime.sleep('4500ms');
    near(keys.length, 450);
    await runtime.sleep('2s');
    near(keys.length, 650);
    await done;
  });
});

test('the rate can be changed by the consumer and by an operator', async () => {
  await simulate({}, async ({ cluster, client, runtime }) => {
    const all = await fill(client, 3000);
    const { scans } = cluster.client().admin;
    const { scan, keys, done } = consume(client.scan('users', { rps: 0.1 }));
    const rate = async () => {
      const before = keys.length;
      await runtime.sleep('2s');
      return (keys.length - before) / 2;
    };
    await runtime.sleep('1s');
    await scans.set(scan.id, { rps: 400 });
    near(await rate(), 400);
    scan.set({ rps: 100 });
    near(await rate(), 100);
    assert.equal((await scans.show(scan.id)).rps, 100);
    assert.throws(() => scan.set({ rps: 0 }), { code: 'PARAMETER' });
    await scans.set(scan.id, { rps: Infinity });
    await runtime.sleep('100ms');
    assert.equal(keys.length, 3000);
    assert.deepEqual(await done, all);
  });
});

test('a node holds the rate of a plain gRPC caller', async () => {
  await simulate({ nodes: 1, partitions: 1 }, async ({ client, runtime }) => {
    await fill(client, 1000);
    const [{ address }] = (await client.admin.map()).nodes;
    const stream = runtime.host.call(address, RECORDS.scan);
    const startMs = runtime.host.elapsed();
    const ended = new Promise((close) => stream.listen({ message: () => {}, close }));
    stream.send({ set: 'users', partitions: [{ partition: 0 }], terms: { rps: 100 } });
    assert.equal(await ended, undefined);
    near(runtime.host.elapsed() - startMs, 10_000);
    assert.equal((await client.admin.scans.show('n1-1')).records, 1000);
  });
});

for (const [setting, name] of [
  ['scanMaxActive', /scan-max-active/],
  ['queryThreadsLimit', /query-threads-limit/],
]) {
  test(`at ${setting} a new scan is forbidden, and one that resumes waits`, async () => {
    await simulate({ settings: { [setting]: 1 } }, async ({ client, runtime }) => {
      const all = await fill(client, 400);
      const page = consume(client.scan('users', { limit: 10 }));
      await page.done;
      const slow = consume(client.scan('users', { rps: 10 }));
      await runtime.sleep('2s');

      const refusal = await failureOf(keysOf(client));
      assert.equal(refusal.resultCode, 22);
      assert.match(refusal.message, name);

      const resumed = consume(client.scan('users', { cursor: page.scan.cursor() }));
      const patient = consume(client.scan('users', { wait: true }));
      await runtime.sleep('35s');
      assert.equal((await client.admin.scans.show(resumed.scan.id)).state, 'waiting');
      assert.deepEqual(await slow.done, all);
      assert.deepEqual(await patient.done, all);
      assert.deepEqual(new Set([...page.keys, ...(await resumed.done)]), new Set(all));
    });
  });
}

test('a scan whose partitions move to a node at its limit waits there', async () => {
  await simulate({ settings: { scanMaxActive: 1 } }, async ({ cluster, client, runtime }) => {
    await fill(client, 1600);
    const map = await client.admin.map();
    const [mine, theirs] = ['n1', 'n2'].map((id) =>
      map.assignments.findIndex((_, partition) => map.primaryOf(partition).id === id),
    );
    const whole = await consume(client.scan('users', { partitions: [mine] })).done;
    const blocker = consume(client.scan('users', { partitions: [theirs], rps: 5 }));
    const moved = consume(client.scan('users', { partitions: [mine], rps: 20 }));
    await runtime.sleep('1s');
    await cluster.admin.movePartition(mine, 'n2');
    await runtime.sleep('8s');
    assert.equal((await client.admin.scans.show(moved.scan.id)).state, 'waiting');
    await blocker.done;
    assert.deepEqual(await moved.done, whole);
  });
});

test('a scan of higher priority holds up no other while it waits for its rate or its reader', async () => {
  await simulate({}, async ({ client, runtime }) => {
    const all = await fill(client, 1000);
    const slow = consume(client.scan('users', { rps: 10, priority: 'high' }));
    for await (const _ of client.scan('users', { priority: 'high' })) {
      await runtime.sleep('1s');
      assert.deepEqual(await consume(client.scan('users', { timeout: '1s' })).done, all);
      break;
    }
    assert.deepEqual(await slow.done, all);
  });
});

test('an aborted scan fails with a cursor, and is never listed as ended', async () => {
  await simulate({}, async ({ client, runtime }) => {
    const all = await fill(client, 300);
    const { scans } = client.admin;
    const { scan, keys, done } = consume(client.scan('users', { rps: 50 }));
    await runtime.sleep('1s');
    await scans.abort(scan.id);
    const { code, cursor } = await failureOf(done);
    assert.equal(code, 'ABORTED');
    const rest = await consume(client.scan('users', { cursor })).done;
    assert.deepEqual(
      [...keys, ...rest].sort((one, other) => one - other),
      all,
    );
    assert.equal((await scans.show(scan.id)).state, 'aborted');
    assert.match((await failureOf(scans.set(scan.id, { rps: 1 }))).message, /was aborted/);
    assert.equal((await failureOf(scans.show('never'))).code, 'NOT_FOUND');
  });
});

test('leaving the loop frees the workers on every node at once', async () => {
  await simulate({ settings: { queryMaxDone: 2 } }, async ({ client }) => {
    await fill(client, 3000);
    const workers = async ({ id }) =>
      (await client.admin.scans.show(id)).nodes.map((node) => node.workers);
    for (const rps of [undefined, 1000, 10]) {
      const scan = client.scan('users', { rps });
      for await (const _ of scan) {
        assert.deepEqual((await workers(scan)).map(Math.sign), [1, 1, 1]);
        break;
      }
      assert.deepEqual(await workers(scan), [0, 0, 0]);
    }
    assert.equal((await client.admin.scans.list()).length, 2);
  });
});

test('the scans of a client that goes away end with it', async () => {
  await simulate({}, async ({ cluster, client, runtime }) => {
    await fill(client, 300);
    const other = cluster.client();
    const { scan } = consume(other.scan('users', { rps: 1, priority: 'high' }));
    await runtime.sleep('1s');
    other.close();
    assert.equal((await keysOf(client)).length, 300);
    assert.equal((await client.admin.scans.show(scan.id)).state, 'ended');
  });
});

test('a client that is cut off loses its place, and goes on when it is back', async () => {
  await simulate({ settings: { scanMaxActive: 1 } }, async ({ cluster, client, runtime }) => {
    const all = await fill(client, 300);
    const high = consume(client.scan('users', { rps: 10, priority: 'high', timeout: '5m' }));
    await runtime.sleep('2s');
    const cut = await cluster.fault({ do: 'cut', node: 'client' });
    const state = async () => (await cluster.admin.scans.show(high.scan.id)).state;
    await runtime.sleep('9s');
    assert.equal(await state(), 'running');
    await runtime.sleep('8s');
    assert.equal(await state(), 'silent');
    await cut.undo();
    assert.deepEqual(await high.done, all);
  });
});

test('a stalled consumer keeps its place, since its client is still heard', async () => {
  await simulate({}, async ({ client, runtime }) => {
    await fill(client, 300);
    const scan = client.scan('users', { rps: 10 });
    for await (const _ of scan) {
      await runtime.sleep('40s');
      assert.equal((await client.admin.scans.show(scan.id)).state, 'running');
      break;
    }
  });
});

test('a caller that takes no frames suspends nobody, loses its place, and waits for room later', async () => {
  await simulate({ nodes: 1, partitions: 1 }, async ({ client, runtime }) => {
    const all = await fill(client, 100);
    const bins = { text: 'x'.repeat(100_000) };
    await client.putMany(
      'large',
      all.map((key) => ({ key, bins })),
    );
    const [{ address }] = (await client.admin.map()).nodes;
    const stream = runtime.host.call(address, RECORDS.scan);
    let records = 0;
    const message = ({ segments }) => {
      for (const { count } of segments) records += count;
    };
    const ended = new Promise((close) => stream.listen({ message, close }));
    stream.pause();
    const terms = { id: 'frozen', priority: 1 };
    stream.send({ set: 'large', partitions: [{ partition: 0 }], packed: true, terms });
    await runtime.sleep('1s');
    const other = consume(client.scan('users', { rps: 4, timeout: '30s' }));
    await runtime.sleep('10s');
    near(other.keys.length, 40);
    await client.admin.configure({ scanMaxActive: 1 });
    await runtime.sleep('6s');
    stream.resume();
    await runtime.sleep('1s');
    assert.equal((await client.admin.scans.show('frozen')).state, 'waiting');
    assert.deepEqual(await other.done, all);
    assert.deepEqual([await ended, records], [undefined, 100]);
  });
});

test.run();
