import assert from 'node:assert/strict';
import { cpSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { open as openLmdb } from 'lmdb';
import { Database } from '../../../nodes/storage/database.io.js';
import { DiskStore } from '../../../nodes/storage/disk-store.io.js';
import { openStore } from '../../../nodes/storage/open-store.io.js';
import { wire } from '../../../proto/base/wire.js';
import { Packer } from '../../../proto/encoding/packer.js';
import { packRow } from '../../../proto/encoding/rows.js';
import { DamagedCopy } from '../../../proto/host/store.js';
import { temporaryFolder } from '../../harness/cli.js';
import { contentsOf, editBytes } from '../../harness/folders.js';
import { tests } from '../../harness/suite.js';

const test = tests();
const root = temporaryFolder();
const newFolder = () => mkdtempSync(join(root, 'node-'));
const NONE = Buffer.alloc(0);
const ROWS = 200;
const PAGE_BYTES = 4096;
const state = {
  fence: 3,
  complete: true,
  copyEpoch: 1,
  last: { epoch: 1, seq: 9, timeMs: 0, mutations: NONE },
};
const keyOf = (number) => Buffer.of(1, number);
const stateKey = (partition) => Buffer.of(0xfe, 0, partition);
const dataOf = (folder) => join(folder, 'data.mdb');

function rowsOf(text, count = ROWS) {
  const packer = new Packer();
  for (let number = 0; number < count; number++)
    packRow(packer, keyOf(number), Buffer.from(`${text}:${number};`.padEnd(100)));
  return packer.view();
}

function read(store, partition) {
  const runs = [];
  store.read(partition, NONE, NONE, (rows) => runs.push(rows) > 0);
  return Buffer.concat(runs);
}

/** The store, and the partitions that it has called damaged. */
async function open(folder) {
  const store = await DiskStore.open({ folder, node: 'n1' });
  const heard = [];
  store.onDamage((partition) => heard.push(partition));
  return { store, heard };
}

/** Partitions 0 to 2, of several pages each. */
async function usedFolder() {
  const folder = newFolder();
  const { store } = await open(folder);
  await store.saveIdentity({ storageId: 5, clusterId: 'abc' });
  for (const partition of [0, 1, 2])
    await store.commit(partition, { rows: rowsOf(`p${partition}`), state });
  await store.close();
  return folder;
}

/** Runs `change` on the bare database, with the pages of partition 1. */
async function withLmdb(folder, change) {
  const lmdb = openLmdb({
    path: folder,
    encoding: 'binary',
    keyEncoding: 'binary',
    overlappingSync: false,
  });
  const result = await change(lmdb, [
    ...lmdb.getRange({ start: Buffer.of(0, 1), end: Buffer.of(0, 2) }),
  ]);
  await lmdb.close();
  return result;
}

const SPOILERS = {
  'a changed byte': (folder) => editBytes(dataOf(folder), 'p1:77;', 'p1:78;'),
  'a missing page': (folder) => withLmdb(folder, (lmdb, [, page]) => lmdb.remove(page.key)),
  'two pages that changed places': (folder) =>
    withLmdb(folder, (lmdb, [one, other]) =>
      Promise.all([lmdb.put(one.key, other.value), lmdb.put(other.key, one.value)]),
    ),
  'an older page of the same size': async (folder) => {
    const old = await withLmdb(folder, (_, [page]) => page);
    const { store } = await open(folder);
    await store.commit(1, { rows: rowsOf('P1', 1), state });
    await store.close();
    await withLmdb(folder, (lmdb) => lmdb.put(old.key, old.value));
  },
  'a missing state': (folder) => withLmdb(folder, (lmdb) => lmdb.remove(stateKey(1))),
  "another partition's state": (folder) =>
    withLmdb(folder, (lmdb) => lmdb.put(stateKey(1), lmdb.get(stateKey(2)))),
};

for (const [name, spoil] of Object.entries(SPOILERS)) {
  test(`${name} is found at opening, and no row is read until the copy is replaced`, async () => {
    const folder = await usedFolder();
    await spoil(folder);
    let { store, heard } = await open(folder);
    assert.deepEqual(heard, [1]);
    assert.equal(store.states().get(1).complete, !name.endsWith('state'));
    assert.throws(() => store.get(1, keyOf(199)), DamagedCopy);
    assert.throws(() => read(store, 1), DamagedCopy);
    assert.throws(() => store.readBackward(1, NONE, Buffer.of(2), assert.fail), DamagedCopy);
    await assert.rejects(store.commit(1, { rows: rowsOf('new', 1), state }), DamagedCopy);
    assert.deepEqual(heard, [1, 1, 1, 1, 1]);
    assert.deepEqual([read(store, 0), read(store, 2)], [rowsOf('p0'), rowsOf('p2')]);

    await store.commit(1, { state: { ...state, fence: 4 } });
    await store.close();
    ({ store, heard } = await open(folder));
    assert.deepEqual([heard, store.states().get(1).fence], [[1], 4]);

    await store.commit(1, { clear: true, rows: rowsOf('new', 50), state });
    assert.deepEqual(read(store, 1), rowsOf('new', 50));
    await store.close();
    ({ store, heard } = await open(folder));
    assert.deepEqual([heard, store.size.records], [[], 2 * ROWS + 50]);
    await store.close();
  });
}

test('damage under an open store is found by whatever meets it first', async () => {
  for (const meet of [
    (store) => store.get(1, keyOf(77)),
    (store) => store.read(1, NONE, NONE, (rows) => !rows.includes('p1:XX;') || assert.fail()),
    (store) => store.readBackward(1, NONE, Buffer.of(2), () => true),
    (store) => store.commit(1, { rows: rowsOf('new'), state }),
  ]) {
    const folder = await usedFolder();
    const { store, heard } = await open(folder);
    editBytes(dataOf(folder), 'p1:77;', 'p1:XX;');
    await assert.rejects(async () => meet(store), DamagedCopy);
    assert.deepEqual(heard, [1]);
    await store.close();
  }
});

test('damage that nobody reads is found in the background', async ({ defer }) => {
  const folder = await usedFolder();
  const { store } = await open(folder);
  defer(() => store.close());
  editBytes(dataOf(folder), 'p2:77;', 'p2:XX;');
  assert.equal(await new Promise((found) => store.onDamage(found)), 2);
});

test('the known map is kept, and a damaged one is forgotten', async () => {
  const folder = await usedFolder();
  const reopened = async () => {
    const { store, heard } = await open(folder);
    await store.close();
    return [store.knownMap?.toString(), heard];
  };
  const { store } = await open(folder);
  await store.saveKnownMap(Buffer.from('map 17'));
  await store.close();
  assert.deepEqual(await reopened(), ['map 17', []]);
  editBytes(dataOf(folder), 'map 17', 'map 97');
  assert.deepEqual(await reopened(), [undefined, []]);
});

test("damage to LMDB's own structures is refused with the way out", async () => {
  const headers = (bytes) =>
    [0, PAGE_BYTES].sort((a, b) => bytes.readUInt32LE(a + 152) - bytes.readUInt32LE(b + 152));
  const rootOf = (bytes) => bytes.readUInt32LE(headers(bytes)[1] + 136) * PAGE_BYTES;
  const firstEntry = (bytes) => rootOf(bytes) + 24 + bytes.readUInt16LE(rootOf(bytes) + 24);
  for (const [spoil, cause] of [
    [(bytes) => bytes.fill(0, rootOf(bytes), rootOf(bytes) + PAGE_BYTES), /crashes|MDB_/],
    // The commit number of a page, which makes LMDB write to its read-only map.
    [(bytes) => bytes.writeUInt8(1, rootOf(bytes) + 14), /crashes on its data.mdb, with SIG/],
    [(bytes) => bytes.writeUInt8(9, firstEntry(bytes) + 9), /out of order/],
    [(bytes) => bytes.writeUInt8(100, headers(bytes)[0] + 152), /two headers/],
    [
      (bytes) => bytes.write('abd', bytes.indexOf('abc"', rootOf(bytes))),
      /outside every partition/,
    ],
  ]) {
    const folder = await usedFolder();
    const bytes = readFileSync(dataOf(folder));
    spoil(bytes);
    writeFileSync(dataOf(folder), bytes);
    const before = contentsOf(folder);
    await assert.rejects(openStore({ storage: 'disk', folder, node: 'n1' }), (error) => {
      assert.match(error.message, cause);
      assert.match(error.message, /is damaged: .* Move the folder away/);
      return error.badInput;
    });
    assert.deepEqual(contentsOf(folder), before);
  }
});

/** A folder of format 1, of several slices: 150 partitions of one large page each. */
async function formerFolder() {
  const folder = newFolder();
  const identity = { storageId: 5, clusterId: 'abc' };
  writeFileSync(join(folder, 'node.json'), JSON.stringify({ format: 1, node: 'n1', ...identity }));
  await withLmdb(folder, (lmdb) => {
    for (let partition = 0; partition < 150; partition++) {
      const rows = rowsOf(`p${partition}`);
      const sizes = Buffer.alloc(12);
      sizes.writeUIntLE(rows.length, sizes.writeUIntLE(ROWS, 0, 6), 6);
      lmdb.put(Buffer.of(0, partition, 1), rows);
      const encoded = wire.ReplicaState.encode(state).finish();
      lmdb.put(stateKey(partition), Buffer.concat([sizes, encoded]));
    }
    return lmdb.put(Buffer.of(0xff), Buffer.from(JSON.stringify(identity)));
  });
  return folder;
}

test('an upgrade from format 1 that is cut off after any write is finished later', async () => {
  const former = await formerFolder();
  const labelOf = (folder) => JSON.parse(readFileSync(join(folder, 'node.json'), 'utf8'));
  const { write } = Database.prototype;
  for (const writes of [1, 2, 3, 4]) {
    const folder = newFolder();
    cpSync(former, folder, { recursive: true });
    let left = writes;
    Database.prototype.write = async function (edits) {
      await write.call(this, edits);
      if (--left === 0) throw new Error('cut off');
    };
    await assert.rejects(open(folder), /cut off/).finally(() => {
      Database.prototype.write = write;
    });
    assert.deepEqual([labelOf(folder).format, labelOf(folder).upgrading], [2, true]);

    const { store, heard } = await open(folder);
    assert.deepEqual([heard, store.states().size, store.size.records], [[], 150, 150 * ROWS]);
    for (const [partition, held] of store.states())
      assert.deepEqual([held, read(store, partition)], [state, rowsOf(`p${partition}`)]);
    assert.deepEqual(labelOf(folder), { format: 2, node: 'n1', storageId: 5, clusterId: 'abc' });
    await store.close();
  }
});

test('an upgrade finds a page or a state that the old folder had lost', async () => {
  const folder = await formerFolder();
  await withLmdb(folder, (lmdb, [page]) =>
    Promise.all([lmdb.remove(page.key), lmdb.put(stateKey(2), Buffer.of(1))]),
  );
  const { store, heard } = await open(folder);
  assert.deepEqual(heard.sort(), [1, 2]);
  await store.close();
});

test.run();
