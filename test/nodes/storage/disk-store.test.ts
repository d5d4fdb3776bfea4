import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { wipeDataFolder } from '../../../nodes/storage/data-folder.io.js';
import { DiskStore } from '../../../nodes/storage/disk-store.io.js';
import { Packer } from '../../../proto/encoding/packer.js';
import { packRow } from '../../../proto/encoding/rows.js';
import { temporaryFolder } from '../../harness/cli.js';
import { contentsOf } from '../../harness/folders.js';
import { failureOf, tests } from '../../harness/suite.js';

const test = tests();
const root = temporaryFolder();
const newFolder = () => mkdtempSync(join(root, 'node-'));
const KEY = Buffer.of(1, 2, 3);
const state = { fence: 1, complete: true, copyEpoch: 1, last: {} };
const open = (folder, node = 'n1') => DiskStore.open({ folder, node });

function changeOf(bytes) {
  const packer = new Packer();
  packRow(packer, KEY, Buffer.alloc(bytes, 7));
  return { rows: packer.view(), state };
}

async function usedFolder(storageId = 5) {
  const folder = newFolder();
  const store = await open(folder);
  await store.saveIdentity({ storageId, clusterId: 'abc' });
  await store.commit(0, changeOf(200_000));
  await store.close();
  return folder;
}

/** What `code` prints in another process, which has `open()` and obeys the shell's `limits`. */
async function elsewhere(folder, code, limits = '') {
  const script = `import { DiskStore } from './dist/nodes/storage/disk-store.io.js';
    const open = () => DiskStore.open({ folder: process.argv[1], node: 'n1' }); ${code}`;
  const words = [process.execPath, '--input-type=module', `--eval=${script}`, folder];
  return (await promisify(execFile)('sh', ['-c', `${limits} exec "$@"`, 'sh', ...words])).stdout;
}

test('commits across partitions share a sync, and show only after it', async ({ defer }) => {
  const store = await open(newFolder());
  defer(() => store.close());
  const { database } = store;
  const write = database.write.bind(database);
  const seen = [];
  database.write = async (edits) => {
    await write(edits);
    seen.push([store.get(0, KEY), store.states().size, store.size.records]);
  };
  await Promise.all(Array.from({ length: 100 }, (_, at) => store.commit(at, changeOf(10))));
  assert.deepEqual(seen, [[undefined, 0, 0]]);
  assert.deepEqual([store.get(99, KEY).length, store.size.records], [10, 100]);
});

test('a folder serves one process at a time, and a killed one lets go of it', async () => {
  const folder = await usedFolder();
  const store = await open(folder);
  await store.commit(1, changeOf(10));
  const before = contentsOf(folder);
  const refusal = await elsewhere(folder, 'await open().catch((e) => console.log(e.message))');
  assert.match(refusal, new RegExp(`in use by process ${process.pid}`));
  assert.deepEqual(contentsOf(folder), before);
  await assert.rejects(open(folder), /in use/);
  await store.close();
  const killed = await failureOf(
    elsewhere(folder, "await open(); process.kill(process.pid, 'SIGKILL')"),
  );
  assert.equal(killed.signal, 'SIGKILL');
  await (await open(folder)).close();
});

test('a newer, damaged or foreign folder is refused untouched', async () => {
  const other = await usedFolder(6);
  const write = (name, text) => (folder) => writeFileSync(join(folder, name), text);
  const cut = (bytes) => (folder) => truncateSync(join(folder, 'data.mdb'), bytes);
  for (const [spoil, cause] of [
    [write('node.json', '{"format":3}'), /newer Shardlab: it has format 3/],
    [write('node.json', '{"format":1,"node":"n2"}'), /data of n2, not of n1/],
    [write('node.json', ''), /damaged/],
    [write('data.mdb', 'text '.repeat(9000)), /no database/],
    [cut(0), /data.mdb is gone/],
    [cut(100), /is damaged/],
    [cut(9000), /cut short/],
    [cut(100_000), /cut short/],
    [(folder) => rmSync(join(folder, 'data.mdb')), /data.mdb is gone/],
    [(folder) => rmSync(join(folder, 'node.json')), /no node.json/],
    [(folder) => cpSync(join(other, 'data.mdb'), join(folder, 'data.mdb')), /different nodes/],
  ]) {
    const folder = await usedFolder();
    spoil(folder);
    const before = contentsOf(folder);
    await assert.rejects(open(folder), { code: 'PARAMETER', message: cause });
    assert.deepEqual(contentsOf(folder), before);
  }
  await assert.rejects(open(join(other, 'node.json', 'below')), /Cannot keep data in/);
});

test('a wiped folder opens as a new one', async () => {
  const folder = await usedFolder();
  await wipeDataFolder(folder, 'n1');
  const store = await open(folder);
  assert.deepEqual([store.identity, store.states().size], [undefined, 0]);
  await store.close();
});

test('a write that the disk refuses fails with its cause, as do all after it', async () => {
  const folder = await usedFolder();
  const code = `const store = await open();
    for (const bytes of [4e6, 0]) {
      const state = { last: { mutations: Buffer.alloc(bytes) } };
      await store.commit(1, { state }).catch((error) => console.log(error.code, error.message));
    }`;
  const output = await elsewhere(folder, code, 'ulimit -f 2000;');
  assert.equal(output.match(/^DISK_FAILED The disk of n1 failed a write/gm).length, 2);
  const store = await open(folder);
  assert.deepEqual([[...store.states().keys()], store.get(0, KEY).length], [[0], 200_000]);
  await store.close();
});

test('only its owner can read a database, whatever the folder allows', async () => {
  assert.equal(statSync(join(await usedFolder(), 'data.mdb')).mode & 0o077, 0);
});

test.run();
