import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Digest, SetName } from '../../../proto/encoding/keys.js';
import { Double, Typed } from '../../../proto/encoding/values.js';
import { SimulatedFolder } from '../../../sim/scenario/workloads/backup/simulated-folder.js';
import { restoreBackup } from '../../../sim/transfer/backup/restore-backup.js';
import { writeBackup } from '../../../sim/transfer/backup/write-backup.js';
import { CsvFormat } from '../../../sim/transfer/export/csv-format.js';
import { readBatches } from '../../../sim/transfer/read/read-records.js';
import { recordLine } from '../../../sim/transfer/text/json-text.js';
import { temporaryFolder } from '../../harness/cli.js';
import { tests } from '../../harness/suite.js';
import { simulate } from '../../harness/virtual.js';

const test = tests();
const digest = new Digest('users', SetName.parse('users').digest(7).toString('base64'));
const BINS = {
  place: new Typed('geojson', '{"type":"Point","coordinates":[1,2]}'),
  object: new Typed('javaBlob', Buffer.of(1, 2)),
  ranks: new Typed('orderedList', [1, new Double(2)]),
  map: new Typed('keyOrderedMap', { a: 1 }),
};
const EXACT = { keepDoubles: true };

const withRecords = (body) =>
  simulate({}, async (world) => {
    await world.client.put('users', digest, BINS);
    await world.client.put('users', 8, { n: 1 });
    await body(world);
  });

test('a record without a key is named by its digest, and a write by digest keeps a key', () =>
  withRecords(async ({ client }) => {
    assert.deepEqual((await client.get('users', 7)).key, digest);
    assert.equal(await client.count('users', { where: 'not exists(key())' }), 1);
    assert.equal(await client.count('users', { match: '*' }), 1);
    const job = await client.jobs.run('users', {
      operations: [{ op: 'add', bin: 'place', value: 1 }],
    });
    await assert.rejects(
      client.jobs.wait(job.id),
      ({ job }) => digest.digest === job.errors[0].key.digest,
    );
    await assert.rejects(client.put('pets', digest, { n: 1 }), /only into a set of the same name/);
    await client.put('users', 7, { n: 1 });
    await client.put('users', digest, { n: 2 });
    assert.equal((await client.get('users', digest)).key, 7);
  }));

test('filters see what a type wraps, and operations and Lua keep the type', () =>
  withRecords(async ({ client }) => {
    const { bins } = await client.get('users', digest);
    assert.deepEqual(bins, { ...BINS, ranks: [1, 2], map: { a: 1 } });
    assert.equal(
      await client.count('users', { where: "map['a'] == 1 and contains(place, 'Point')" }),
      1,
    );
    await client.operate('users', digest, [{ op: 'mapPut', bin: 'map', key: 'b', value: 2 }]);
    await client.udf.register(
      'm',
      `function f(rec)
      rec.place, rec.object, rec.ranks = geojson(tostring(rec.place)), rec.object, rec.ranks
      aerospike:update(rec)
      return list{ record.key(rec) == nil, bytes.get_type(rec.object) }
    end`,
    );
    assert.deepEqual(await client.udf.execute('users', digest, { module: 'm', function: 'f' }), [
      true,
      7,
    ]);
    const map = new Typed('keyOrderedMap', { a: 1, b: 2 });
    assert.deepEqual((await client.get('users', digest, EXACT)).bins, { ...BINS, map });
    await assert.rejects(
      client.put('users', 1, { a: new Typed('geojson', 5) }),
      /is for text values/,
    );
  }));

test('both go through a backup', () =>
  withRecords(async ({ client, runtime }) => {
    const context = { client, folder: new SimulatedFolder(() => 0).open(), clock: runtime.host };
    await writeBackup(context, 'users');
    await assert.rejects(
      restoreBackup(context, { set: 'pets' }),
      /^ShardlabError: A record of "users" has no key.*no record/,
    );
    await restoreBackup(context, { namespace: 'copy' });
    const restored = await client.get('copy.users', 7, EXACT);
    assert.deepEqual([restored.key, restored.bins], [digest, BINS]);
  }));

test('an export of both loads back', async () => {
  const stored = {
    set: 'users',
    digest: digest.digest,
    partition: 0,
    generation: 1,
    ttl: -1,
    lastUpdate: new Date(0),
  };
  const records = [
    { ...stored, key: digest, bins: BINS },
    { ...stored, key: 8, bins: { n: 1 } },
  ];
  assert.match(recordLine(records[0]), /^\{"key":null,.*"map":\{"a":1\}/);
  const load = async (name, text) => {
    const path = join(temporaryFolder(), name);
    writeFileSync(path, text);
    const loaded = [];
    for await (const { records: batch } of readBatches(path, {})) loaded.push(...batch);
    assert.deepEqual(
      loaded.map(({ key }) => key),
      [digest, 8],
    );
    return loaded[0].bins;
  };
  assert.deepEqual(await load('a.jsonl', records.map(recordLine).join('\n')), {
    ...BINS,
    map: { a: 1 },
  });
  const csv = new CsvFormat();
  await load('a.csv', csv.add(records) + csv.end());
});

test.run();
