import assert from 'node:assert/strict';
import { join } from 'node:path';
import fc from 'fast-check';
import { DiskStore } from '../../../nodes/storage/disk-store.io.js';
import { MemoryStore } from '../../../nodes/storage/memory-store.js';
import { MUTATION } from '../../../proto/encoding/mutations.js';
import { Packer } from '../../../proto/encoding/packer.js';
import { packRow } from '../../../proto/encoding/rows.js';
import { temporaryFolder } from '../../harness/cli.js';
import { tests } from '../../harness/suite.js';

const test = tests();
const NONE = Buffer.alloc(0);
const state = {
  fence: 1,
  complete: true,
  copyEpoch: 1,
  last: { epoch: 1, seq: 0, timeMs: 0, mutations: NONE },
};
const root = temporaryFolder();
let made = 0;

/** Each gives a function that opens one store, again and again. */
const STORES = {
  memory(options) {
    const store = new MemoryStore(options);
    return async () => store;
  },
  disk(options) {
    const folder = join(root, `${made++}`);
    let store;
    return async () => {
      await store?.close();
      store = await DiskStore.open({ ...options, folder, node: 'n1' });
      return store;
    };
  },
};

/** Keys of several lengths, some the beginning of others. Those that begin with 1 are records. */
const keyOf = (number) => Buffer.from(`${number % 5 ? '\x01' : '\x02'}${number}`);
const inRange = (key, from, to) => key >= `${from}` && (to.length === 0 || key < `${to}`);

function rowsOf(entries, mutation) {
  const packer = new Packer();
  for (const [key, value] of entries) {
    if (mutation) packer.byte(mutation);
    packRow(packer, Buffer.from(key), value);
  }
  return packer.view();
}

const byKey = (entries) => [...entries].sort(([one], [other]) => (one < other ? -1 : 1));

function read(store, partition, from, to) {
  const runs = [];
  store.read(partition, from, to, (rows) => runs.push(Buffer.from(rows)) > 0);
  return Buffer.concat(runs);
}

const key = fc.noBias(fc.nat(400)).map(keyOf);
const value = fc
  .tuple(fc.oneof({ weight: 8, arbitrary: fc.noBias(fc.nat(400)) }, fc.nat(9000)), fc.nat(255))
  .map(([size, byte]) => Buffer.alloc(size, byte));
const entries = fc.array(fc.tuple(key.map(String), value), { maxLength: 60, size: 'max' });
const step = fc.record({
  partition: fc.nat(1),
  kind: fc.constantFrom(
    'put',
    'put',
    'put',
    'rows',
    'rows',
    'delete',
    'delete',
    'range',
    'clear',
    'mixed',
    'mixed',
  ),
  entries,
  from: key,
  to: key,
});

/** Applies a step to the model, and gives the same change for the store. */
function changeOf(model, { kind, entries, from, to }) {
  if (kind === 'mixed') {
    const thirds = [0, 1, 2].map((third) => entries.filter((_, at) => at % 3 === third));
    const parts = [['put', entries], ['range'], ['delete', thirds[0]], ['put', thirds[1]]];
    const first = changeOf(model, { kind: from.length % 2 ? 'put' : 'clear', entries: [] });
    const { rows } = changeOf(model, { kind: 'rows', entries: thirds[2] });
    const changes = parts.map(([kind, entries]) => changeOf(model, { kind, entries, from, to }));
    return { ...first, rows, mutations: Buffer.concat(changes.map(({ mutations }) => mutations)) };
  }
  if (kind === 'clear') {
    model.clear();
    return { clear: true };
  }
  if (kind === 'range') {
    for (const held of model.keys()) if (inRange(held, from, to)) model.delete(held);
    return { mutations: rowsOf([[from, to]], MUTATION.DELETE_RANGE) };
  }
  if (kind === 'delete') {
    for (const [gone] of entries) model.delete(gone);
    const keys = entries.map(([gone]) => [gone, NONE]);
    return { mutations: rowsOf(keys, MUTATION.DELETE) };
  }
  for (const entry of entries) model.set(...entry);
  if (kind === 'put') return { mutations: rowsOf(entries, MUTATION.PUT) };
  return { rows: rowsOf(byKey(new Map(entries))) };
}

for (const [name, opener] of Object.entries(STORES)) {
  test(`the ${name} store behaves as one sorted map for each partition`, async () => {
    const property = fc.asyncProperty(
      fc.array(step, { maxLength: 30, size: 'max' }),
      async (steps) => {
        const open = opener();
        let store = await open();
        const models = [new Map(), new Map()];
        for (const next of steps) {
          const { partition, from, to } = next;
          const model = models[partition];
          await store.commit(partition, { ...changeOf(model, next), state });
          if (to.length === 2) store = await open();
          const within = byKey(model).filter(([held]) => inRange(held, from, to));
          assert.ok(read(store, partition, from, to).equals(rowsOf(within)));
          const runs = [];
          const end = to.length > 0 ? to : Buffer.alloc(4, 0xff);
          store.readBackward(partition, from, end, (rows) => runs.unshift(Buffer.from(rows)) > 0);
          assert.ok(Buffer.concat(runs).equals(rowsOf(within)));
          assert.deepEqual(store.get(partition, from), model.get(`${from}`));
          const all = models.map((each) => rowsOf(byKey(each)));
          assert.ok(all.every((rows, at) => read(store, at, NONE, NONE).equals(rows)));
          const records = models
            .flatMap((each) => [...each.keys()])
            .filter((held) => held < '\x02');
          assert.equal(store.size.records, records.length);
          assert.equal(store.size.bytes, all[0].length + all[1].length);
        }
        await store.close?.();
      },
    );
    await fc.assert(property, { seed: 1, numRuns: name === 'disk' ? 25 : 60 });
  });

  test(`a full ${name} store has room again once rows are deleted, and a read stops when told to`, async () => {
    const store = await opener({ limitBytes: 100_000 })();
    const rows = Array.from({ length: 1000 }, (_, at) => [keyOf(at), Buffer.alloc(100)]);
    await store.commit(0, { mutations: rowsOf(rows, MUTATION.PUT), state });
    assert.equal(store.full, true);
    let runs = 0;
    store.read(0, NONE, NONE, () => ++runs < 2);
    assert.equal(runs, 2);
    const most = rows.filter((_, at) => at % 10).map(([gone]) => [gone, NONE]);
    await store.commit(0, { mutations: rowsOf(most, MUTATION.DELETE), state });
    assert.equal(store.full, false);
  });

  test(`the ${name} store finds keys that begin alike for longer than LMDB's may be`, async () => {
    const store = await opener()();
    const keyOf = (i) =>
      Buffer.from(`${String(i % 3).padStart(1900, 'k')}${i}`.padEnd(1901 + (i % 5) * 590, 'z'));
    const rows = Array.from({ length: 30 }, (_, i) => [keyOf(i), Buffer.of(i)]);
    for (const row of rows) await store.commit(0, { rows: rowsOf([row]), state });
    for (const [key, value] of rows) assert.deepEqual(store.get(0, key), value);
    rows.sort(([one], [other]) => one.compare(other));
    const [forward, backward] = [[], []];
    store.read(0, rows[4][0], rows[25][0], (run) => forward.push(Buffer.from(run)) > 0);
    store.readBackward(0, rows[4][0], rows[25][0], (run) => backward.unshift(Buffer.from(run)) > 0);
    for (const runs of [forward, backward])
      assert.deepEqual(Buffer.concat(runs), rowsOf(rows.slice(4, 25)));
  });

  test(`the ${name} store keeps its identity, states, longest keys and largest rows`, async () => {
    const open = opener();
    let store = await open();
    const identity = { storageId: 7, clusterId: 'abc' };
    const rows = [1, 2, 3].map((byte) => [
      Buffer.alloc(4300, byte),
      Buffer.alloc(2 ** (20 + byte), byte),
    ]);
    const last = { epoch: 3, seq: 2 ** 40, timeMs: 5, mutations: Buffer.from('kept') };
    await Promise.all([
      store.saveIdentity(identity),
      store.commit(16_383, { rows: rowsOf(rows), state: { ...state, last } }),
      store.commit(0, { state }),
    ]);
    store = await open();
    assert.deepEqual(store.identity, identity);
    assert.deepEqual(
      store.states(),
      new Map([
        [0, state],
        [16_383, { ...state, last }],
      ]),
    );
    const values = rows.map(([key]) => store.get(16_383, key));
    assert.ok(values.every((value, at) => value.equals(rows[at][1])));
    assert.ok(read(store, 16_383, NONE, NONE).equals(rowsOf(rows)));
  });
}

test.run();

test('the memory store takes little more room than its rows, as they come and go', () => {
  const limitBytes = 2_000_000;
  const store = new MemoryStore({ limitBytes });
  const numbers = fc.sample(fc.noBias(fc.nat()), { seed: 1, numRuns: 40_000 });
  const change = (number, mutation, value) =>
    store.apply(number % 16, { mutations: rowsOf([[keyOf(number), value]], mutation), state });
  let next = 0;
  const fill = () => {
    while (!store.full) change(numbers[next++], MUTATION.PUT, Buffer.alloc(150));
    return store.size.bytes / limitBytes;
  };
  assert.ok(fill() > 0.95);
  for (let at = 0; at < next; at++) if (at % 4) change(numbers[at], MUTATION.DELETE, NONE);
  assert.ok(fill() > 0.95);
});
