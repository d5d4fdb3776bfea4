import fc from 'fast-check';
import * as assert from 'uvu/assert';
import { manifestBytes, readManifest } from '../../../../sim/transfer/backup/manifest.js';
import { describePart, encodeRecords } from '../../../../sim/transfer/backup/parts.js';
import { restoreBackup } from '../../../../sim/transfer/backup/restore-backup.js';
import { writeBackup } from '../../../../sim/transfer/backup/write-backup.js';
import { failureOf, tests } from '../../../harness/suite.js';
import { fixture, newFolder } from './rig.js';

const test = tests();
const MANIFEST = 'manifest.json';
const clock = { now: () => Date.UTC(2030), elapsed: () => 0 };
const untouched = new Proxy({}, { get: () => assert.unreachable('It reached the cluster.') });
const lastPart = (await readManifest(await fixture())).parts.at(-1).file;

async function changed(name, change) {
  const folder = await fixture();
  const bytes = change(Buffer.from(await folder.read(name, Infinity)));
  await (bytes === undefined ? folder.remove(name) : folder.write(name, Buffer.from(bytes)));
  return folder;
}

async function refusalOf(folder, work = restoreBackup) {
  const error = await failureOf(work({ client: untouched, folder, clock }));
  assert.ok(error.badInput, error.stack);
  return error.message;
}

const resume = (world) => writeBackup(world, { namespace: 'shop' }, { resume: true });
const edit = (from, to) => (bytes) => String(bytes).replace(from, to);

for (const [title, name, change, message] of [
  ['an empty manifest', MANIFEST, () => '', /manifest.json is empty/],
  ['a cut manifest', MANIFEST, (bytes) => bytes.subarray(0, 200), /cut short/],
  ['a missing manifest', MANIFEST, () => undefined, /manifest.json/],
  ["another program's manifest", MANIFEST, () => '{"name":"app"}', /does not say "format"/],
  ['a later format', MANIFEST, edit('"version": 1', '"version": 5'), /newer Shardlab/],
  ['an edited manifest', MANIFEST, edit('"shop"', '"shoe"'), /checksum/],
  ['a path in place of a part', MANIFEST, edit('"000001', '"../000001'), /parts.0.file/],
  ['a missing part', lastPart, () => undefined, /is missing/],
  ['a cut part', lastPart, (bytes) => bytes.subarray(1), /has only/],
  ['a longer part', lastPart, (bytes) => [...bytes, 0], /more than/],
]) {
  test(`restore and resume refuse ${title} before they reach the cluster`, async () => {
    assert.match(await refusalOf(await changed(name, change)), message);
    assert.match(await refusalOf(await changed(name, change), resume), message);
  });
}

test('restore refuses any flipped bit', async () => {
  const names = fc.constantFrom(...(await (await fixture()).list()));
  const flip = async (name, at, bit) => {
    const folder = await changed(name, (bytes) => {
      bytes[at % bytes.length] ^= 1 << bit;
      return bytes;
    });
    await refusalOf(folder);
  };
  await fc.assert(fc.asyncProperty(names, fc.nat(), fc.nat(7), flip), { seed: 1, numRuns: 200 });
});

test('restore refuses a record that cannot be written, though its checksum is right', async () => {
  const folder = await fixture();
  const manifest = await readManifest(folder);
  const record = { namespace: 'shop', set: 'items', key: 1, digest: '', lastUpdate: new Date(0) };
  const bytes = Buffer.from(encodeRecords([{ ...record, bins: { '': 1 } }]));
  const part = describePart(manifest.parts.length, bytes, 1);
  await folder.write(part.file, bytes);
  await folder.write(MANIFEST, manifestBytes({ ...manifest, parts: [...manifest.parts, part] }));
  assert.match(await refusalOf(folder), /record 1 of .* cannot name a bin/);
});

test('a manifest saved again by an editor reads the same', async () => {
  const resaved = await changed(MANIFEST, (bytes) => {
    const reversed = Object.fromEntries(Object.entries(JSON.parse(bytes)).reverse());
    return `\ufeff${JSON.stringify(reversed, undefined, '\t').replaceAll('\n', '\r\n')}`;
  });
  assert.equal(await readManifest(resaved), await readManifest(await fixture()));
});

test('a backup refuses a folder that holds other files', async () => {
  const folder = newFolder();
  await folder.write('thesis.tex', Buffer.of());
  assert.match(await refusalOf(folder, resume), /other files, such as thesis.tex/);
});

test.run();
