import assert from 'node:assert/strict';
import fc from 'fast-check';
import { COORDINATOR, RECORDS } from '../../../proto/base/methods.js';
import { SetName } from '../../../proto/encoding/keys.js';
import { callUnary } from '../../../proto/rpc/calls.js';
import { packRecord } from '../../../sim/client/writes/packing.js';
import { failureOf, tests } from '../../harness/suite.js';
import { fill, follow, keysOf, simulate } from '../../harness/virtual.js';

const test = tests();
const MIB = 2 ** 20;
const ONE_NODE = { nodes: 1, partitions: 1 };

const nest = (depth, wrap, inner) => (depth === 0 ? inner : wrap(nest(depth - 1, wrap, inner)));

/** Calls a method as a program without the client library would. */
function callerOf(cluster) {
  const host = cluster.clientHost();
  const { address } = cluster.processes().find(({ id }) => id === 'n1');
  return (method, request) => callUnary(host, address, method, request, 5000);
}

test('a record of nearly 8 MiB is stored, moved and scanned, and a larger one is refused', () =>
  simulate({ nodes: 2, partitions: 1 }, async ({ cluster, client }) => {
    const blob = Buffer.alloc(8 * MIB - 100, 7);
    await client.put('s', 1, { blob });
    for (const write of [
      () => client.put('s', 1, { blob, more: 'x'.repeat(100) }),
      () => client.putMany('s', [{ key: 1, bins: { text: 'é'.repeat(4 * MIB) } }]),
      () => client.operate('s', 1, [{ op: 'append', bin: 'blob', value: Buffer.alloc(100) }]),
    ]) {
      await assert.rejects(write, { code: 'TOO_BIG', resultCode: 13, message: /8 MiB/ });
    }
    await cluster.addNode();
    await cluster.removeNode('n1');
    const keys = await follow(client.scan('s'), (_, { generation, bins }) => {
      assert.ok(generation === 1 && blob.equals(bins.blob));
    });
    assert.deepEqual(keys, [1]);
  }));

test('a write with an option or an operand that would be ignored changes nothing', () =>
  simulate(ONE_NODE, async ({ client }) => {
    await client.put('s', 1, { a: 1 });
    for (const write of [
      () => client.putMany('s', [{ key: 1, bins: { a: 2 } }], { generation: 0 }),
      () => client.put('s', 1, { a: 2 }, { generaton: 7 }),
      () => client.delete('s', 1, { gen: 7 }),
      () => client.operate('s', 1, [{ op: 'set', bin: 'a', val: 2 }]),
    ]) {
      await assert.rejects(write, { code: 'PARAMETER', message: /no option "gen|needs a value/ });
    }
    assert.deepEqual((await client.get('s', 1)).bins, { a: 1 });
  }));

test('64 levels of nesting are stored, and 65 are refused however they arrive', () =>
  simulate(ONE_NODE, async ({ cluster, client }) => {
    const call = callerOf(cluster);
    const list = (depth) => nest(depth, (inner) => [inner], 1);
    const key = { text: 'deep' };
    const putPlain = (depth) => {
      const value = nest(depth, (inner) => ({ list: { items: [inner] } }), { integer: 1 });
      return call(RECORDS.put, { set: 's', key, bins: [{ name: 'v', value }] });
    };
    await putPlain(64);
    assert.equal((await call(RECORDS.get, { set: 's', key })).generation, 1);
    await client.put('s', 'deep', (await client.get('s', 'deep')).bins);
    const cycle = {};
    cycle.self = cycle;
    for (const write of [
      () => client.put('s', 'deep', { v: list(65) }),
      () => client.put('s', 'deep', { cycle }),
      () => client.operate('s', 'deep', [{ op: 'append', bin: 'v', value: list(64) }]),
      () => putPlain(65),
    ]) {
      await assert.rejects(write, { code: 'PARAMETER', message: /64 levels/ });
    }
    assert.deepEqual((await client.get('s', 'deep')).bins, { v: list(64) });
  }));

test('what a bin cannot hold is refused by name', () =>
  simulate(ONE_NODE, async ({ client }) => {
    for (const [bins, message] of [
      [{ v: new Date(0) }, /cannot hold a Date/],
      [{ v: () => {} }, /cannot hold a Function/],
      [{ v: 2n ** 63n }, /64-bit/],
      [{ v: '\ud800' }, /surrogate/],
      [{ ['n'.repeat(256)]: 1 }, /cannot name a bin/],
      [[1], /as an object/],
    ]) {
      await assert.rejects(client.put('s', 1, bins), { code: 'PARAMETER', message });
    }
  }));

test('a damaged row is refused, or else is a record that every reader can decode', () =>
  simulate(ONE_NODE, async ({ cluster, client }) => {
    const call = callerOf(cluster);
    const { clusterId } = await cluster.admin.map();
    const set = SetName.parse('s');
    const bins = { n: 300, text: 'é', list: [1.5, null], map: new Map([[1, { a: Buffer.of(1) }]]) };
    const row = Buffer.from(packRecord(set, set.digest(1), 1, bins));
    const damage = fc.noBias(fc.tuple(fc.nat(row.length - 1), fc.oneof(fc.nat(14), fc.nat(255))));
    const rows = fc
      .sample(damage, { seed: 1, numRuns: 400 })
      .map(([at, byte]) => Buffer.from(row).fill(byte, at, at + 1))
      .concat([...row.keys()].map((length) => row.subarray(0, length)));
    const stream = cluster.clientHost().call(cluster.processes()[1].address, RECORDS.exchange);
    let answer;
    stream.listen({ message: ({ responses }) => answer(responses[0]), close: assert.fail });
    const outcomes = new Set();
    for (const put of rows) {
      const { failure } = await new Promise((resolve) => {
        answer = resolve;
        stream.send({ clusterId, requests: [{ put }] });
      });
      outcomes.add(failure?.code);
      if (failure) continue;
      await follow(client.scan({ namespace: 'test' }));
      await call(RECORDS.scan, { partitions: [{ partition: 0 }] });
    }
    stream.close();
    assert.deepEqual([...outcomes].sort(), ['PARAMETER', undefined]);
  }));

test('bytes that are no message fail their call, and the cluster goes on serving', () =>
  simulate(ONE_NODE, async ({ cluster, client }) => {
    const keys = await fill(client, 5);
    const host = cluster.clientHost();
    const encode = () => ({ finish: () => Buffer.of(0x0a, 0xff, 0xff) });
    for (const { id, address } of cluster.processes()) {
      for (const method of Object.values(id === 'coordinator' ? COORDINATOR : RECORDS)) {
        const stream = host.call(address, { ...method, request: { ...method.request, encode } });
        const closed = new Promise((close) => stream.listen({ message: () => {}, close }));
        stream.send({});
        assert.match((await closed).message, new RegExp(`${method.name} is malformed`));
      }
    }
    const call = callerOf(cluster);
    for (const [method, message] of [
      [RECORDS.get, {}],
      [RECORDS.get, { set: 'users', key: { real: 1.5 } }],
      [RECORDS.put, { set: 'users', key: { integer: 1 }, id: { stampMs: -1 } }],
      [RECORDS.scan, { set: 'users', partitions: [{ partition: 1 }] }],
    ]) {
      assert.equal((await failureOf(call(method, message))).code, 'PARAMETER');
    }
    assert.deepEqual(await keysOf(client), keys);
  }));

test.run();
