import * as assert from 'uvu/assert';
import { restoreBackup } from '../../../../sim/transfer/backup/restore-backup.js';
import { writeBackup } from '../../../../sim/transfer/backup/write-backup.js';
import { failureOf, tests } from '../../../harness/suite.js';
import { fill } from '../../../harness/virtual.js';
import { withBackups } from './rig.js';

const test = tests();
const SMALL = { nodes: 2, partitions: 4 };
const text = (bin) => ({ bin, type: 'string' });
const number = (bin) => ({ bin, type: 'number' });
const FILMS = [
  { key: 'fits', bins: { title: 'Alien', year: 1979 } },
  { key: 'title', bins: { title: 1917, year: 2019 } },
  { key: 'year', bins: { title: 'Heat', year: [1995] } },
  { key: 'long', bins: { title: 'x'.repeat(9000), year: 1 } },
];

async function indexFilms(client) {
  await client.putMany('films', FILMS);
  const create = { name: 'i', partitionKey: text('title'), sortKey: number('year') };
  await client.updateTable('films', { create }, { wait: true });
}

async function indexed(client) {
  await client.waitForIndex('films', 'i');
  return client.count('films', { index: 'i' });
}

test('a set takes back the records that its index skipped, whatever has become of them', () =>
  withBackups(SMALL, async ({ client, world }) => {
    await indexFilms(client);
    await writeBackup(world, 'films');
    await client.put('films', 'title', { title: '1917', year: 2019 });
    await client.delete('films', 'year');
    assert.is(await indexed(client), 2);
    const { restored, unindexed } = await restoreBackup(world);
    assert.equal([restored, unindexed, await indexed(client)], [4, 3, 1]);
    for (const { key, bins } of FILMS) assert.equal((await client.get('films', key)).bins, bins);
  }));

test('a write that leaves a skipped bin as it was succeeds, and one that changes it must suit', () =>
  withBackups(SMALL, async ({ client }) => {
    await indexFilms(client);
    await client.udf.register('m', 'function see(r) r.seen = 1; aerospike:update(r) end');
    for (const work of [
      { operations: [{ op: 'touch', ttl: 100 }] },
      { operations: [{ op: 'add', bin: 'views', value: 1 }] },
      { udf: { module: 'm', function: 'see' } },
    ])
      assert.is((await client.jobs.wait((await client.jobs.run('films', work)).id)).changed, 4);
    await client.putMany('films', FILMS);
    await client.put('films', 'title', { title: 1917, year: 2020 });
    for (const write of [
      () => client.operate('films', 'title', [{ op: 'add', bin: 'title', value: 1 }]),
      () => client.put('films', 'title', { title: 1917, year: 'soon' }),
      () => client.put('films', 'new', { title: 1917 }),
      () => client.putMany('films', [{ key: 'title', bins: { title: 300 } }]),
    ])
      assert.is((await failureOf(write())).code, 'WRONG_TYPE');
    assert.is(await indexed(client), 1);
    await client.operate('films', 'title', [{ op: 'set', bin: 'title', value: '1917' }]);
    assert.is(await indexed(client), 2);
  }));

test('what a set would refuse is found before any record is written', () =>
  withBackups(SMALL, async ({ client, world }) => {
    await indexFilms(client);
    await client.delete('films', 'long');
    await writeBackup(world, 'films');
    const { catalog } = client.admin;
    await catalog.createSet('sorted', { sortKey: text('title') });
    const create = { name: 'other', partitionKey: text('year') };
    await client.updateTable('clashing', { create }, { wait: true });
    for (const [set, cause] of [
      ['sorted', /record 'title'.*sort key/],
      ['clashing', /index i\..*"year"/],
      ['redis.keys', /take no indexes/],
    ]) {
      const { message } = await failureOf(restoreBackup(world, { set }));
      assert.match(message, cause);
      assert.match(message, 'has written no record');
      assert.is(await client.count(set), 0);
    }
  }));

test('so is a local index that a record does not suit, and a set that cannot take the sort key', () =>
  withBackups(SMALL, async ({ client, world }) => {
    const sortKey = number('at');
    await client.admin.catalog.createSet('a.x', { sortKey });
    await client.admin.catalog.createSet('a.y', { sortKey });
    for (const set of ['a.x', 'a.y']) await client.put(set, 1, { at: 1, state: 7 });
    await writeBackup(world, { namespace: 'a' });
    const localIndexes = [{ name: 'by-state', sortKey: text('state') }];
    await client.admin.catalog.createSet('b.y', { sortKey, localIndexes });
    await client.put('c.y', 1, { plain: true });
    for (const [namespace, code] of Object.entries({ b: 'WRONG_TYPE', c: 'EXISTS' })) {
      assert.is((await failureOf(restoreBackup(world, { namespace }))).code, code);
      assert.is(await client.admin.catalog.describeSet(`${namespace}.x`), undefined);
    }
  }));

test('so is a record that is too large to be written with its entries', () =>
  withBackups({ nodes: 1, partitions: 1 }, async ({ client, world }) => {
    await client.put('big', 1, { a: 'a', text: 'x'.repeat(7_500_000) });
    await writeBackup(world, 'big');
    const index = (name, more) =>
      client.updateTable(
        'copy',
        { create: { name, partitionKey: text('a'), ...more } },
        { wait: true },
      );
    await index('one');
    await index('keys', { projection: 'KEYS_ONLY' });
    assert.is((await restoreBackup(world, { set: 'copy' })).restored, 1);
    await index('two');
    const { code, message } = await failureOf(restoreBackup(world, { set: 'copy' }));
    assert.is(code, 'TOO_BIG');
    assert.match(message, 'has written no record');
  }));

test('a restore that fails says how much it wrote, and claims no more', () =>
  withBackups({ nodes: 1, partitions: 1 }, async ({ client, cluster, world }) => {
    await fill(client, 100);
    await writeBackup(world, 'users');
    const onProgress = ({ stage, records }) => {
      if (stage === 'writing' && records === 30) void cluster.pause('n1');
    };
    const options = { set: 'copy', rps: 100, timeout: '1s', onProgress };
    const { message } = await failureOf(restoreBackup(world, options));
    assert.match(message, /has written 30 of 100 records, and perhaps some more\. To finish it/);
    assert.not.match(message, /Nothing was written|All others were/);
  }));

test.run();
