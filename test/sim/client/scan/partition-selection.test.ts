import * as assert from 'uvu/assert';
import { failureOf, tests } from '../../../harness/suite.js';
import { fill, simulate } from '../../../harness/virtual.js';

const test = tests();

async function recordsOf(scan) {
  const records = [];
  for await (const record of scan) records.push(record);
  return records;
}

const keys = (records) => records.map(({ key }) => key).sort((a, b) => a - b);

test('a list of partitions gives their records and no others', () =>
  simulate({}, async ({ client }) => {
    await fill(client, 300);
    const all = await recordsOf(client.scan('users'));
    const wanted = keys(all.filter(({ partition }) => [1, 2, 3, 9].includes(partition)));
    for (const partitions of ['9, 1-3,2', [9, 3, 2, 1]]) {
      const scan = client.scan('users', { partitions });
      assert.equal(keys(await recordsOf(scan)), wanted);
      assert.ok(scan.finished);
      assert.equal([scan.progress().partitions, scan.progress().partitionsDone], [4, 4]);
    }
  }));

test('segments share out every record once, even with more segments than partitions', () =>
  simulate({}, async ({ client }) => {
    const written = await fill(client, 200);
    for (const total of [1, 3, 20]) {
      const records = [];
      for (let index = 0; index < total; index++)
        records.push(...(await recordsOf(client.scan('users', { segment: { index, total } }))));
      assert.equal(keys(records), written);
    }
  }));

test('after a digest come the rest of its partition and all later ones, also in pages', () =>
  simulate({}, async ({ client }) => {
    await fill(client, 200);
    const all = await recordsOf(client.scan('users'));
    const ordered = all.toSorted((a, b) => a.partition - b.partition);
    const options = { afterDigest: ordered[120].digest, limit: 7 };
    const records = [];
    for (let cursor, finished = false; !finished; ) {
      const page = client.scan('users', { ...options, cursor });
      records.push(...(await recordsOf(page)));
      [cursor, finished] = [page.cursor(), page.finished];
    }
    assert.equal(keys(records), keys(ordered.slice(121)));
  }));

test('a cursor belongs to its segment', () =>
  simulate({}, async ({ client }) => {
    const cursor = client.scan('users', { segment: '0/2' }).cursor();
    for (const segment of ['1/2', undefined]) {
      const error = await failureOf(() => client.scan('users', { segment, cursor }));
      assert.is(error.code, 'BAD_CURSOR');
    }
  }));

test('a selection that makes no sense is refused with the cause', () =>
  simulate({}, async ({ client }) => {
    for (const [options, message] of [
      [{ partitions: '16' }, /no partition 16.*0 to 15/],
      [{ partitions: '9-3' }, /runs backwards/],
      [{ partitions: '1;2' }, /not a partition or a range/],
      [{ partitions: '0-99999999999' }, /past the last/],
      [{ segment: '4/4' }, /from 0 to 3/],
      [{ segment: 'half' }, /as in 0\/4/],
      [{ afterDigest: 'abc' }, /20 bytes/],
    ]) {
      const error = await failureOf(() => recordsOf(client.scan('users', options)));
      assert.match(error.message, message);
      assert.ok(error.badInput);
    }
  }));

test.run();
