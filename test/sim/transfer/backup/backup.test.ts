import { deepStrictEqual } from 'node:assert';
import * as assert from 'uvu/assert';
import { sleep } from '../../../../proto/host/time.js';
import { seededRandom } from '../../../../sim/runtime/virtual/seeded-random.js';
import { recordsIn } from '../../../../sim/scenario/workloads/backup/backup-contents.js';
import { SimulatedFolder } from '../../../../sim/scenario/workloads/backup/simulated-folder.js';
import { backup } from '../../../../sim/transfer/backup/backup.io.js';
import { restoreBackup } from '../../../../sim/transfer/backup/restore-backup.js';
import { writeBackup } from '../../../../sim/transfer/backup/write-backup.js';
import { failureOf, tests } from '../../../harness/suite.js';
import { fill, keysOf, simulate } from '../../../harness/virtual.js';
import { EVERY_TYPE, putEveryType } from './every-type.js';
import { fixture, newFolder, withBackups } from './rig.js';

const test = tests();
const SHOP = { namespace: 'shop' };

async function keysIn(folder) {
  const records = await recordsIn(folder, { finished: true });
  return records.map(({ key }) => key).sort((one, other) => one - other);
}

async function assertEveryType(client, checkExpiry = deepStrictEqual) {
  for (const [set, records] of Object.entries(EVERY_TYPE)) {
    for (const { key, bins, expiry } of records) {
      const found = await client.get(`shop.${set}`, key, { keepDoubles: true });
      deepStrictEqual([found?.key, found?.bins], [key, bins]);
      checkExpiry(found?.expiry, expiry);
    }
  }
}

test('every type, key and expiry reaches a cluster of another size and partition count', async () => {
  const folder = newFolder();
  await withBackups({ nodes: 3, partitions: 16, folder }, async ({ client, world }) => {
    await putEveryType(client);
    await client.put('other.items', 1, { left: 'out' });
    assert.is((await writeBackup(world, SHOP)).records, 9);
  });
  await withBackups({ nodes: 2, partitions: 4, folder }, async ({ client, world }) => {
    const { restored, expired, sets } = await restoreBackup(world);
    assert.equal([restored, expired, sets], [9, 0, { 'shop.items': 7, 'shop.dotted.é': 2 }]);
    await assertEveryType(client);
  });
});

test('a backup has the newest version, however little it holds', async () => {
  await simulate({ partitions: 4 }, async ({ client, runtime }) => {
    const folder = newFolder();
    await writeBackup({ client, folder, clock: runtime.host }, 'users');
    assert.is(JSON.parse(await folder.read('manifest.json', Infinity)).version, 4);
  });
});

test('the kept backup of format 1 restores', async () => {
  await withBackups({ folder: await fixture() }, async ({ client, runtime, world }) => {
    await runtime.sleep('6s'); // Its tenth record expires 5 s after virtual time begins.
    const cap = new Date(world.clock.now() + 315_360_000_000); // Its ninth expires in 2400.
    const { restored, expired, shortened } = await restoreBackup(world);
    assert.equal([restored, expired, shortened], [9, 1, 1]);
    await assertEveryType(client, (found, given) =>
      assert.ok(given ? Math.abs(found - cap) < 1000 : found === undefined),
    );
  });
});

test('a crash before any call to the disk is resumed to each record once', async () => {
  await simulate({ partitions: 4 }, async ({ client, runtime }) => {
    const keys = await fill(client, 24);
    const back = (folder) =>
      writeBackup({ client, folder, clock: runtime.host }, 'users', { rps: 20, resume: true });
    let calls = 0;
    await back(newFolder(() => calls++));
    const resumedAfter = new Set();
    for (let attempt = 0; attempt < 4 * calls; attempt++) {
      const disk = new SimulatedFolder(seededRandom(attempt, 'disk'));
      let left = attempt % calls;
      assert.is((await failureOf(back(disk.open(() => left-- || disk.crash())))).code, 'ABORTED');
      resumedAfter.add((await back(disk.open())).resumedAfter);
      disk.crash();
      assert.equal(await keysIn(disk.open()), keys, `attempt ${attempt}`);
    }
    assert.ok(resumedAfter.size >= 4, 'it went on from several checkpoints');
  });
});

test('a backup that times out keeps what it has, and leaves only its own files', () =>
  withBackups({}, async ({ client, world }) => {
    const keys = await fill(client, 100);
    const error = await failureOf(writeBackup(world, 'users', { rps: 100, timeout: '400ms' }));
    assert.is(error.code, 'TIMEOUT');
    assert.match((await failureOf(restoreBackup(world))).message, /unfinished.*--resume/);
    assert.match((await failureOf(writeBackup(world, 'users'))).message, /Add --resume/);
    await world.folder.write('000003-0123456789ab.records', Buffer.of(1));
    const { resumedAfter } = await writeBackup(world, 'users', { resume: true });
    assert.ok(resumedAfter >= 35 && resumedAfter <= 45, `${resumedAfter}`);
    assert.equal(await keysIn(world.folder), keys);
    assert.not((await world.folder.list()).includes('000003-0123456789ab.records'));
    assert.is((await writeBackup(world, 'users', { resume: true })).resumedAfter, 100);
    assert.match((await failureOf(writeBackup(world, 'users'))).message, /already holds/);
  }));

test('a backup is resumed only with its set, its options and its cluster', async () => {
  const folder = newFolder();
  const resume = { partitions: '0-7', resume: true };
  await withBackups({ folder }, async ({ client, world }) => {
    await fill(client, 100);
    await failureOf(writeBackup(world, 'users', { ...resume, rps: 100, timeout: '100ms' }));
    for (const [set, options] of [
      ['others', resume],
      ['users', { resume: true }],
    ]) {
      const error = await failureOf(writeBackup(world, set, options));
      assert.ok(error.badInput);
      assert.match(error.message, 'a backup of test.users (partitions: 0-7)');
    }
  });
  await withBackups({ folder, seed: 2 }, async ({ world }) => {
    assert.match((await failureOf(writeBackup(world, 'users', resume))).message, /another cluster/);
  });
});

test('of two backups into one folder, one gives up and the other is whole', () =>
  withBackups({}, async ({ client, world }) => {
    const keys = await fill(client, 100);
    const start = (rps) =>
      writeBackup(world, 'users', { rps, resume: true }).catch(({ code }) => code);
    const first = start(40);
    await sleep(world.clock, 700);
    const ends = await Promise.all([first, start(70)]);
    assert.is(ends.filter((end) => end === 'EXISTS').length, 1);
    assert.equal(await keysIn(world.folder), keys);
  }));

test('a backup of lost partitions fails, names them and stays unfinished', () =>
  withBackups({ replicas: 1 }, async ({ client, cluster, world }) => {
    await fill(client, 100);
    await cluster.kill('n2');
    await cluster.restart('n2', { wipe: true });
    const error = await failureOf(writeBackup(world, 'users'));
    assert.is(error.code, 'PARTITION_LOST');
    assert.ok(error.partitions.length > 0);
    assert.match((await failureOf(restoreBackup(world))).message, /unfinished/);
  }));

test('restore keeps an expiry to the millisecond, and counts what has expired', () =>
  withBackups({}, async ({ client, runtime, world }) => {
    await client.put('users', 1, { n: 1 }, { ttl: 2 });
    await client.put('users', 2, { n: 2 }, { ttl: 10 });
    await client.put('users', 3, { n: 3 });
    await writeBackup(world, 'users');
    await runtime.sleep('3456ms');
    const { restored, expired } = await restoreBackup(world, { set: 'copy' });
    assert.equal([restored, expired, await keysOf(client, 'copy')], [2, 1, [2, 3]]);
    assert.equal((await client.get('copy', 2)).expiry, (await client.get('users', 2)).expiry);
    await runtime.sleep('7s');
    assert.equal(await keysOf(client, 'copy'), [3]);
  }));

test("a record without an expiry does not take the namespace's default TTL", () =>
  withBackups({}, async ({ client, world }) => {
    await client.put('users', 1, { n: 1 });
    await writeBackup(world, 'users');
    await client.admin.catalog.setDefaultTtl('brief', 60);
    await restoreBackup(world, { namespace: 'brief' });
    await client.put('brief.users', 2, { n: 2 });
    const ttlOf = async (key) => (await client.get('brief.users', key)).ttl;
    assert.equal([await ttlOf(1), await ttlOf(2)], [-1, 60]);
  }));

test('restore keeps to its rate, and can change the namespace', () =>
  withBackups({}, async ({ client, world }) => {
    const keys = await fill(client, 200);
    await writeBackup(world, { namespace: 'test' });
    assert.match(
      (await failureOf(restoreBackup(world, { set: 'one' }))).message,
      /whole namespace/,
    );
    const startMs = world.clock.elapsed();
    await restoreBackup(world, { namespace: 'copy', rps: 100 });
    const tookMs = world.clock.elapsed() - startMs;
    assert.ok(Math.abs(tookMs / 2000 - 1) <= 0.05, `200 records at 100 a second took ${tookMs} ms`);
    assert.equal(await keysOf(client, 'copy.users'), keys);
  }));

test('an option that would change what is saved or restored is never ignored', async () => {
  await withBackups({ nodes: 1, folder: await fixture() }, async ({ client, world }) => {
    assert.match((await failureOf(restoreBackup(world, { to: 'copy' }))).message, 'no option "to"');
    assert.is(await client.count(SHOP), 0);
    const restarting = backup(client, 'users', { to: 'unused', strategy: 'restart' });
    assert.match((await failureOf(restarting)).message, 'no "strategy"');
  });
});

test.run();
