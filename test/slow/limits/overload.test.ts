import assert from 'node:assert/strict';
import { BACKLOG_BYTES } from '../../../nodes/records/backlog.js';
import { RECORDS } from '../../../proto/base/methods.js';
import { partitionOf, SetName } from '../../../proto/encoding/keys.js';
import { tests } from '../../harness/suite.js';
import { holdersOf, simulate } from '../../harness/virtual.js';

const test = tests();
const MIB = 2 ** 20;
const BINS = { value: Buffer.alloc(2 * MIB) };
const SET = new SetName('test', 'big');
const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));
const epochsOf = async ({ admin }) => (await admin.map()).assignments.map(({ epoch }) => epoch);

const get = SET.rowKey(SET.digest(1));
for (const [method, request] of [
  [RECORDS.exchange, { requests: times(20, (tag) => ({ tag, partition: 0, get })) }],
  [RECORDS.get, { set: 'big', key: { integer: 1 } }],
  [RECORDS.scan, { set: 'big', partitions: [{ partition: 0 }], packed: true }],
]) {
  test(`callers that do not read their ${method.name} hold bounded memory, and not for ever`, () =>
    simulate({ nodes: 1, partitions: 1 }, async ({ client, runtime }) => {
      await client.put('big', 1, BINS);
      await client.put('small', 1, { n: 1 });
      const { clusterId, nodes } = await client.admin.map();
      for (let i = 0; i < 50; i++) {
        const stream = runtime.host.call(nodes[0].address, method);
        stream.listen({ message: () => {}, close: () => {} });
        stream.pause();
        stream.send({ clusterId, ...request });
      }
      await runtime.sleep('2s');
      assert.equal((await client.get('small', 1)).bins.n, 1);
      const { sentBytes } = runtime.traffic('n1');
      assert.ok(sentBytes >= BACKLOG_BYTES && sentBytes < BACKLOG_BYTES + 3 * MIB, `${sentBytes}`);
      assert.deepEqual((await client.get('big', 1, { timeout: '20s' })).bins, BINS);
      assert.equal(await client.count('big'), 1);
    }));
}

const SLOW = { nodes: 2, network: { bandwidth: '100Mbit' } };

test('reads that take longer than a client waits are answered once, and depose nobody', () =>
  simulate(SLOW, async ({ cluster, client, runtime }) => {
    await client.put('big', 1, BINS);
    const epochs = await epochsOf(cluster);
    const sent = () => runtime.traffic('n1').sentBytes + runtime.traffic('n2').sentBytes;
    const before = sent();
    await Promise.all(times(40, () => client.get('big', 1, { timeout: '60s' })));
    await runtime.sleep('5s');
    assert.ok(sent() - before < 41 * 2 * MIB, `${sent() - before}`);
    assert.deepEqual(await epochsOf(cluster), epochs);
  }));

test('small writes that change large records wait their turn, and no copy is dropped', () =>
  simulate({ ...SLOW, partitions: 256 }, async ({ cluster, client }) => {
    const keys = times(100, (key) => key);
    for (const key of keys) await client.put('big', key, BINS);
    const epochs = await epochsOf(cluster);
    const add = [{ op: 'add', bin: 'n', value: 1 }];
    await Promise.all(keys.map((key) => client.operate('big', key, add, { timeout: '50s' })));
    assert.deepEqual(await epochsOf(cluster), epochs);
  }));

test('writes that wait for a silent backup hold up no partition of another', () =>
  simulate({}, async ({ cluster, client, runtime }) => {
    const keysOn = async (holders) => {
      const keys = [];
      for (let key = 0; keys.length < 30; key++)
        if (String(await holdersOf(cluster, partitionOf(SET.digest(key), 16))) === holders)
          keys.push(key);
      return keys;
    };
    const [stuck, [free]] = [await keysOn('n1,n2'), await keysOn('n1,n3')];
    await client.put('big', free, { n: 0 });
    const faults = [
      await cluster.fault({ do: 'pause', node: 'coordinator' }),
      await cluster.fault({ do: 'pause', node: 'n2' }),
    ];
    const writes = stuck.map((key) => client.put('big', key, BINS, { timeout: '50s' }));
    await runtime.sleep('1s');
    await client.put('big', free, BINS, { timeout: '10s' });
    for (const fault of faults.reverse()) await fault.undo();
    await Promise.all(writes);
  }));

test.run();
