import assert from 'node:assert/strict';
import { CopyLink } from '../../../nodes/replication/copy-link.js';
import { failureOf, tests } from '../../harness/suite.js';
import { fill, follow, keysOf, simulate } from '../../harness/virtual.js';
import { MIB } from './edges.js';

const test = tests();
const ONE_COPY = { nodes: 1, partitions: 1 };
const ADD_ONE = [{ op: 'add', bin: 'n', value: 1 }];

/** How `work` ends if no answer reaches the client for `outage`: "done", or its error's code. */
function through(outage, work) {
  return simulate(ONE_COPY, async (world) => {
    const { cluster, client, runtime } = world;
    await fill(client, 10);
    await cluster.fault({ do: 'cut', from: 'n1', to: 'client' });
    const outcome = work(client, world).then(
      () => 'done',
      ({ code }) => code,
    );
    await runtime.sleep(outage);
    await cluster.fault({ do: 'reset', node: 'client' });
    await cluster.heal();
    return outcome;
  });
}

test('retries of a read and of a write', async () => {
  const get = (client) => client.get('users', 1);
  const put = (client) => client.put('users', 1, { a: 1 });
  assert.deepEqual([await through('9s', get), await through('10.1s', get)], ['done', 'TIMEOUT']);
  assert.deepEqual([await through('9s', put), await through('10.1s', put)], ['done', 'IN_DOUBT']);
});

test('a scan that gets nothing', async () => {
  const scan = (client) => keysOf(client);
  assert.deepEqual([await through('29s', scan), await through('31s', scan)], ['done', 'TIMEOUT']);
});

test("a partition's memory of a write", async () => {
  for (const [outage, outcome] of [
    ['58s', 'done'],
    ['78s', 'IN_DOUBT'],
  ]) {
    const addOnce = async (client) => {
      try {
        await client.operate('s', 1, ADD_ONE, { timeout: '90s' });
      } finally {
        assert.deepEqual((await client.get('s', 1)).bins, { n: 1 });
      }
    };
    assert.equal(await through(outage, addOnce), outcome);
  }
});

test("a scan's client that is silent", () =>
  simulate(ONE_COPY, async ({ cluster, client, runtime }) => {
    await fill(client, 300);
    const scan = client.scan('users', { rps: 10, timeout: '20s' });
    const ended = failureOf(follow(scan));
    await runtime.sleep('1s');
    await cluster.fault({ do: 'cut', node: 'client' });
    const stateAfter = async (wait) => {
      await runtime.sleep(wait);
      return (await cluster.admin.scans.show(scan.id)).state;
    };
    assert.deepEqual([await stateAfter('13s'), await stateAfter('3s')], ['running', 'silent']);
    await ended;
  }));

test('live writes that a learner has yet to take', () =>
  simulate(ONE_COPY, async ({ cluster, client, runtime }) => {
    const [{ address, storageId }] = (await client.admin.map()).nodes;
    await cluster.pause('n1');
    const link = new CopyLink(runtime.host, {}, address, storageId);
    let isAbandoned = false;
    const abandon = () => {
      isAbandoned = true;
      link.remove(copy);
    };
    const copy = { partition: 0, proceed() {}, abandon };
    link.add(copy);
    const send = (bytes) =>
      link.send({ partition: 0, epoch: 1, number: 0, batch: { mutations: Buffer.alloc(bytes) } });
    for (let mib = 0; mib < 64; mib += 8) send(8 * MIB);
    await runtime.sleep('500ms');
    assert.equal(isAbandoned, false);
    send(1);
    await runtime.sleep('500ms');
    assert.equal(isAbandoned, true);
  }));

test.run();
