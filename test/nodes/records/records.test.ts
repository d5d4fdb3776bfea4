import assert from 'node:assert/strict';
import fc from 'fast-check';
import { Double } from '../../../proto/encoding/values.js';
import { failureOf, tests } from '../../harness/suite.js';
import { fill, keysOf, simulate } from '../../harness/virtual.js';

const test = tests();
const codeOf = async (work) => (await failureOf(work)).code;

const integer = fc.oneof(
  fc.maxSafeInteger(),
  fc.integer({ min: -300, max: 300 }),
  fc.bigInt(2n ** 53n, 2n ** 63n - 1n),
  fc.bigInt(-(2n ** 63n), -(2n ** 53n)),
);
const text = fc.oneof(
  fc.string({ unit: 'binary' }),
  fc.string({ unit: 'grapheme-ascii', minLength: 250, maxLength: 260 }),
);
const bytes = fc.uint8Array().map((array) => Buffer.from(array));
const name = fc.oneof(
  fc.string({ unit: 'binary', minLength: 1 }),
  fc.constantFrom('__proto__', 'constructor', '7'),
);
const objectOf = (item, minLength) =>
  fc.array(fc.tuple(name, item), { minLength, maxLength: 5 }).map(Object.fromEntries);
const { value } = fc.letrec((tie) => ({
  item: fc.option(tie('value')),
  value: fc.oneof(
    { maxDepth: 3 },
    fc.oneof(fc.boolean(), integer, fc.double(), text, bytes),
    fc.array(tie('item'), { maxLength: 4 }),
    objectOf(tie('item'), 0),
    fc
      .array(fc.tuple(integer, tie('item')), { minLength: 1, maxLength: 3 })
      .map((entries) => new Map(entries)),
  ),
}));

test('every key and value comes back as written, from a read, an operate and a scan', () =>
  simulate({}, async ({ client }) => {
    const record = fc.tuple(fc.oneof(integer, text, bytes), objectOf(value, 1));
    const written = new Map();
    for (const [key, bins] of fc.sample(record, { seed: 1, numRuns: 300 })) {
      await client.put('things', key, bins);
      // An operate decodes and encodes the whole record on the node.
      await client.operate('things', key, [{ op: 'remove', bin: 'not there' }]);
      const read = await client.get('things', key);
      assert.deepEqual([read.key, read.bins], [key, bins]);
      written.set(read.digest, [key, bins]);
    }
    const scanned = new Map();
    for await (const { digest, key, bins } of client.scan('things')) {
      scanned.set(digest, [key, bins]);
    }
    assert.deepEqual(scanned, written);
  }));

test('a put replaces all bins, leaves out nulls, and keeps sets and types apart', () =>
  simulate({}, async ({ client }) => {
    await client.put('a', 1, { old: 1 });
    await client.put('a', 1, { whole: new Double(2), none: null });
    await client.put('other.a', 1, { v: 1 });
    assert.deepEqual((await client.get('a', 1)).bins, { whole: 2 });
    const kept = await client.get('a', 1, { keepDoubles: true });
    assert.deepEqual(kept.bins, { whole: new Double(2) });
    assert.deepEqual(
      [await client.get('a', '1'), await client.get('b', 1)],
      [undefined, undefined],
    );
    assert.deepEqual([await client.delete('a', 1), await client.delete('a', 1)], [true, false]);
    assert.deepEqual([await keysOf(client, 'a'), await keysOf(client, 'other.a')], [[], [1]]);
  }));

test('bin operations apply in order, and return the bins that they touched', () =>
  simulate({}, async ({ client }) => {
    const [set, add, append] = ['set', 'add', 'append'].map((op) => (bin, value) => ({
      op,
      bin,
      value,
    }));
    const start = { n: 2 ** 53 - 1, real: 0.5, text: 'a', blob: Buffer.of(1), list: [1], rest: 1 };
    await client.put('s', 1, start);
    const result = await client.operate('s', 1, [
      ...[add('n', 2), add('real', 1), append('text', 'é'), append('blob', Buffer.of(2))],
      ...[append('list', [2]), add('new', 5), add('new', -1), set('x', 'a'), append('x', 'b')],
    ]);
    const bins = { n: 2n ** 53n + 1n, real: 1.5, text: 'aé', blob: Buffer.of(1, 2) };
    Object.assign(bins, { list: [1, [2]], new: 4, x: 'ab' });
    assert.deepEqual(result, { generation: 2, bins });

    for (const [operation, code] of [
      [add('text', 1), 'WRONG_TYPE'],
      [add('n', 0.5), 'WRONG_TYPE'],
      [append('n', 'x'), 'WRONG_TYPE'],
      [add('n', 'x'), 'PARAMETER'],
      [add('n', 2n ** 63n - 1n), 'PARAMETER'],
      [set('', 1), 'PARAMETER'],
      [{ op: 'multiply', bin: 'n', value: 2 }, 'PARAMETER'],
      [null, 'PARAMETER'],
    ]) {
      assert.equal(await codeOf(client.operate('s', 1, [set('rest', 2), operation])), code);
    }
    const after = await client.get('s', 1);
    assert.deepEqual([after.generation, after.bins], [2, { ...bins, rest: 1 }]);
    const removals = Object.keys(after.bins).map((bin) => ({ op: 'remove', bin }));
    await client.operate('s', 1, removals);
    assert.equal(await client.get('s', 1), undefined);
  }));

test('of writers that expect one generation, exactly one wins', () =>
  simulate({}, async ({ cluster, client }) => {
    for (const [generation, code] of [
      [0, 'EXISTS'],
      [1, 'GENERATION'],
    ]) {
      const racers = [0, 1, 2].map((by) => cluster.client().put('s', 1, { by }, { generation }));
      const results = await Promise.allSettled(racers);
      const codes = results.map(({ reason }) => reason?.code);
      assert.deepEqual(codes.toSorted(), [code, code, undefined]);
      const record = await client.get('s', 1);
      assert.deepEqual([record.generation, codes[record.bins.by]], [generation + 1, undefined]);
    }
    const add = [{ op: 'add', bin: 'n', value: 1 }];
    assert.equal(await codeOf(client.operate('s', 1, add, { generation: 1 })), 'GENERATION');
    assert.equal(await codeOf(client.delete('s', 1, { generation: 1 })), 'GENERATION');
    assert.equal(await client.delete('s', 1, { generation: 2 }), true);
    assert.deepEqual(await client.put('s', 1, { n: 1 }), { generation: 1 });
  }));

test('putMany keeps the last record of a key, and writes nothing if one is bad', () =>
  simulate({}, async ({ client }) => {
    const records = [1, 2, 1].map((key, at) => ({ key, bins: { at } }));
    const error = await failureOf(client.putMany('s', [...records, { key: 1.5, bins: {} }]));
    assert.match(error.message, /Nothing was written.*index 3/);
    assert.deepEqual(await keysOf(client, 's'), []);
    await client.putMany('s', records);
    assert.deepEqual((await client.get('s', 1)).bins, { at: 2 });
  }));

test('a record expires at its TTL, which an operate keeps and a put resets', () =>
  simulate({}, async ({ client, runtime }) => {
    for (const key of [1, 2, 3]) await client.put('users', key, { n: 1 }, { ttl: '5s' });
    await client.operate('users', 1, [{ op: 'add', bin: 'n', value: 1 }]);
    await client.put('users', 2, { n: 2 });
    await client.put('users', 3, { n: 2 }, { ttl: -2 });
    const ttls = await Promise.all([1, 2, 3].map((key) => client.get('users', key)));
    assert.deepEqual(
      ttls.map(({ ttl }) => ttl),
      [5, -1, 5],
    );
    assert.equal(await codeOf(client.put('users', 2, {}, { ttl: 315_360_001 })), 'PARAMETER');
    await runtime.sleep('5s');
    assert.equal(await client.get('users', 1), undefined);
    assert.deepEqual(await keysOf(client), [2]);
  }));

test('a full node refuses what grows, and still reads, scans and deletes', () =>
  simulate({ partitions: 2, storeLimitBytes: 200_000 }, async ({ client }) => {
    const bins = { blob: Buffer.alloc(10_000) };
    const keys = [];
    const error = await failureOf(async () => {
      for (let key = 0; key < 100; keys.push(key++)) await client.put('users', key, bins);
    });
    assert.deepEqual([error.code, error.inDoubt], ['MEMORY_FULL', false]);
    assert.ok(keys.length >= 15);
    assert.deepEqual(await keysOf(client), keys);
    for (const key of keys) await client.delete('users', key);
    assert.deepEqual(await fill(client, 20), await keysOf(client));
  }));

test('removing a node fails while the others are full, and ends once more have joined', () =>
  simulate({ nodes: 2, replicas: 1, storeLimitBytes: 200_000 }, async ({ cluster, client }) => {
    const bins = { blob: Buffer.alloc(10_000) };
    for (let key = 0; key < 100; key++) await client.put('users', key, bins).catch(() => {});
    const keys = await keysOf(client);
    await assert.rejects(cluster.removeNode('n2'), { code: 'MEMORY_FULL', message: /room on n1/ });
    for (let added = 0; added < 4; added++) await cluster.addNode();
    await cluster.settled();
    assert.equal(cluster.processes().find(({ id }) => id === 'n2').state, 'removed');
    assert.deepEqual(await keysOf(client), keys);
  }));

test('expired records give their memory back, also in a partition of many', () =>
  simulate({ partitions: 1 }, async ({ cluster, client, runtime }) => {
    const keys = await fill(client, 5000);
    const brief = keys.filter((key) => key % 10 === 0).map((key) => ({ key, bins: { n: 1 } }));
    await client.putMany('users', brief, { ttl: '1s' });
    await client.put('users', 1, { n: 1 }, { ttl: '1h' });
    await runtime.sleep('35s');
    const held = (await cluster.status()).nodes.map(({ load }) => load.records);
    assert.deepEqual(held.sort(), [0, 4500, 4500]);
  }));

test.run();
