import assert from 'node:assert/strict';
import { ROW_KIND } from '../../../proto/encoding/keys.js';
import { rowEnd, rowKey } from '../../../proto/encoding/rows.js';
import { restoreBackup } from '../../../sim/transfer/backup/restore-backup.js';
import { writeBackup } from '../../../sim/transfer/backup/write-backup.js';
import { failureOf, tests } from '../../harness/suite.js';
import { rowsOf, simulate } from '../../harness/virtual.js';
import { withBackups } from '../../sim/transfer/backup/rig.js';

const test = tests();
const SMALL = { nodes: 1, replicas: 1, partitions: 1 };
const sortKey = { bin: 's', type: 'number' };
const rank = { bin: 'r', type: 'number' };
const DEFINITION = {
  sortKey,
  localIndexes: [
    { name: 'all', sortKey: rank },
    { name: 'keys', sortKey: rank, projection: 'KEYS_ONLY' },
    { name: 'some', sortKey: rank, include: ['a'] },
  ],
};

async function binsOf(scan) {
  const found = [];
  for await (const { bins } of scan) found.push(bins);
  return found;
}

/** Stored entries, those that have expired included. */
function entriesIn(runtime) {
  const rows = rowsOf(runtime, 'n1', 0);
  let count = 0;
  for (let at = 0; at < rows.length; at = rowEnd(rows, at))
    if (rowKey(rows, at)[0] === ROW_KIND.INDEX) count++;
  return count;
}

async function refused(code, pattern, work) {
  const error = await failureOf(work);
  assert.match(error.message, pattern);
  assert.equal(error.code, code);
}

test('an index gives the bins that it projects, and fetches others when asked', () =>
  simulate(SMALL, async ({ client }) => {
    await client.admin.catalog.createSet('t', DEFINITION);
    const bins = { s: 1, r: 2, a: 3, b: 4 };
    await client.put('t', 'k', bins);
    await client.put('t', 'k', { s: 2, a: 3 });
    const read = (options) => binsOf(client.query('t', 'k', options));
    assert.deepEqual(await read({ index: 'all', consistent: true }), [bins]);
    assert.deepEqual(await read({ index: 'keys' }), [{ s: 1, r: 2 }]);
    assert.deepEqual(await read({ index: 'some' }), [{ s: 1, r: 2, a: 3 }]);
    assert.deepEqual(await read({ index: 'keys', allBins: true }), [bins]);
    assert.deepEqual(await read({ index: 'some', bins: ['b'] }), [{ b: 4 }]);
    assert.deepEqual(await read({ index: 'keys', where: 'b == 4' }), [{ s: 1, r: 2 }]);
    assert.equal(await client.query('t', 'k', { index: 'keys', where: 'b == 5' }).count(), 0);
    assert.deepEqual((await client.get('t', 'k', { sortKey: 2 })).bins, { s: 2, a: 3 });
  }));

test('operations, Lua, jobs, expiry, truncation and dropping keep the indexes exact', () =>
  simulate(SMALL, async ({ client, runtime }) => {
    const { catalog } = client.admin;
    const holds = async (expected) => {
      const found = await binsOf(client.scan('t', { index: 'keys' }));
      assert.deepEqual(
        found.map(({ s, r }) => [s, r]),
        expected,
      );
      assert.equal(entriesIn(runtime), 3 * expected.length);
    };
    await catalog.createSet('t', DEFINITION);
    await client.udf.register(
      'm',
      `function rank(rec, r) rec.r = r
         if aerospike:exists(rec) then aerospike:update(rec) else aerospike:create(rec) end
       end
       function drop(rec) aerospike:remove(rec) end`,
    );
    const lua = (name, s, ...args) =>
      client.udf.execute('t', 1, { module: 'm', function: name, args }, { sortKey: s });
    await client.operate('t', 1, [{ op: 'add', bin: 'r', value: 9 }], { sortKey: 1 });
    await lua('rank', 2, 5);
    await holds([
      [2, 5],
      [1, 9],
    ]);
    await refused('WRONG_TYPE', /index all/, lua('rank', 2, 'x'));
    const job = async (operations, where) =>
      client.jobs.wait((await client.jobs.run('t', { operations, where })).id);
    await job([{ op: 'add', bin: 'r', value: 10 }], 's == 2');
    await holds([
      [1, 9],
      [2, 15],
    ]);
    await refused('JOB_FAILED', /./, job([{ op: 'add', bin: 's', value: 1 }], undefined));
    await holds([
      [1, 9],
      [2, 15],
    ]);
    await job([{ op: 'delete' }], 's == 2');
    await lua('drop', 1);
    await holds([]);

    await client.putMany(
      't',
      [1, 2].map((s) => ({ key: 1, bins: { s, r: s } })),
      { ttl: 1 },
    );
    await runtime.sleep(1001);
    assert.deepEqual(await binsOf(client.query('t', 1, { index: 'keys', allBins: true })), []);
    await client.put('t', 1, { s: 1, r: 7 });
    await runtime.sleep('17s');
    await holds([[1, 7]]);
    await catalog.truncate({ namespace: 'test' });
    await holds([]);
    await client.put('t', 1, { s: 1, r: 7 });
    await catalog.dropSet('t');
    assert.equal(entriesIn(runtime), 0);
    await client.putMany('t', [{ key: 1, bins: { r: 'plain' } }]);
    assert.deepEqual(await binsOf(client.scan('t')), [{ r: 'plain' }]);
  }));

test('a restore creates the set and fills its indexes, even from chosen bins', () =>
  withBackups(SMALL, async ({ client, world }) => {
    const { catalog } = client.admin;
    const created = await catalog.createSet('t', DEFINITION);
    await client.putMany(
      't',
      [-0.5, 2, 2n ** 60n + 1n].map((s, i) => ({ key: 1, bins: { s, r: -i - 1, b: 1 } })),
    );
    await writeBackup(world, 't', { bins: ['r'] });
    assert.equal(JSON.parse(await world.folder.read('manifest.json', 1e6)).version, 4);
    await restoreBackup(world, { set: 'copy' });
    assert.deepEqual(await catalog.describeSet('copy'), { ...created, set: 'copy' });
    const expected = await binsOf(client.query('t', 1, { index: 'keys' }));
    assert.equal(expected.length, 3);
    assert.deepEqual(await binsOf(client.query('copy', 1, { index: 'all' })), expected);
    await client.put('plain', 1, { a: 1 });
    await refused('EXISTS', /has records/, restoreBackup(world, { set: 'plain' }));
  }));

test('each mistake has its own error, and changes nothing', () =>
  simulate({ ...SMALL, partitions: 4 }, async ({ client }) => {
    const { catalog } = client.admin;
    const create = (localIndexes) => catalog.createSet('u', { sortKey, localIndexes });
    const query = (options, set = 't') => binsOf(client.query(set, 1, options));
    await catalog.createSet('t', DEFINITION);
    await catalog.createSet('t', DEFINITION);
    await client.put('t', 1, { s: 1, r: 1 });
    await client.put('plain', 1, { s: 1 });
    const six = [...'abcdef'].map((name) => ({ name, sortKey: rank }));
    const change = (operation) => client.operate('t', 1, [operation], { sortKey: 1 });
    const { cursor } = await client.page('t', {
      index: 'all',
      segment: 0,
      totalSegments: 2,
      limit: 1,
    });
    const cases = [
      ['TOO_MANY_INDEXES', /5 local indexes, not 6/, () => create(six)],
      ['INDEX_EXISTS', /Two indexes are named a/, () => create([six[0], six[0]])],
      ['PARAMETER', /with INCLUDE/, () => create([{ ...six[0], projection: 'INCLUDE' }])],
      ['PARAMETER', /a bin and a type/, () => catalog.createSet('u', { sortKey: { bin: 's' } })],
      ['EXISTS', /has records/, () => catalog.createSet('plain', { sortKey })],
      ['EXISTS', /cannot change/, () => catalog.createSet('t', { sortKey })],
      ['NOT_FOUND', /nothing to drop/, () => catalog.dropSet('plain')],
      ['PARAMETER', /needs the bin "s"/, () => client.put('t', 1, { r: 2 })],
      [
        'WRONG_TYPE',
        /of test.t, and has the type number, not string/,
        () => client.put('t', 1, { s: '1' }),
      ],
      ['WRONG_TYPE', /index all.*not boolean/, () => client.put('t', 1, { s: 1, r: true })],
      [
        'WRONG_TYPE',
        /Nothing was written.*index 8/,
        () =>
          client.putMany(
            't',
            [2, 3, 4, 5, 6, 7, 8, 9, 'x'].map((r) => ({ key: r, bins: { s: 1, r } })),
          ),
      ],
      ['WRONG_TYPE', /index all/, () => change({ op: 'set', bin: 'r', value: 'x' })],
      ['PARAMETER', /cannot change/, () => change({ op: 'set', bin: 's', value: 2 })],
      ['PARAMETER', /cannot change/, () => change({ op: 'remove', bin: 's' })],
      [
        'TOO_BIG',
        /index entries/,
        async () => {
          await catalog.createSet('wide', { sortKey, localIndexes: six.slice(1) });
          await client.put('wide', 1, { s: 1, r: 1, big: Buffer.alloc(4_000_000) });
        },
      ],
      ['PARAMETER', /has the sort key "s"/, () => client.get('t', 1)],
      ['PARAMETER', /has the sort key "s"/, () => client.delete('t', 1)],
      ['WRONG_TYPE', /not string/, () => client.get('t', 1, { sortKey: '1' })],
      ['PARAMETER', /no sort key/, () => client.get('plain', 1, { sortKey: 1 })],
      ['PARAMETER', /no sort key/, () => client.put('plain', 1, {}, { sortKey: 1 })],
      ['PARAMETER', /1024 bytes/, () => client.get('t', 1, { sortKey: 'x'.repeat(1025) })],
      ['INDEX_MISSING', /no index "x". It has all, keys, some/, () => query({ index: 'x' })],
      ['WRONG_TYPE', /not string/, () => query({ sortKey: { gt: 'a' } })],
      ['PARAMETER', /no sort key/, () => query({ sortKey: { gt: 1 } }, 'plain')],
      ['PARAMETER', /exactly one of/, () => query({ sortKey: { gt: 1, lt: 2 } })],
      ['PARAMETER', /the lower first/, () => query({ sortKey: { between: [2, 1] } })],
      ['PARAMETER', /Only strings and bytes/, () => query({ sortKey: { beginsWith: 1 } })],
      [
        'PARAMETER',
        /no segment 2 of 2/,
        () => client.scan('t', { index: 'all', segment: 2, totalSegments: 2 }),
      ],
      [
        'BAD_CURSOR',
        /partitions/,
        () => client.scan('t', { index: 'all', segment: '1/2', cursor }),
      ],
      ['BAD_CURSOR', /index/, () => client.scan('t', { index: 'keys', segment: '0/2', cursor })],
    ];
    for (const [code, pattern, work] of cases) await refused(code, pattern, work);
    assert.deepEqual(await binsOf(client.scan('t', { index: 'all' })), [{ s: 1, r: 1 }]);
    assert.deepEqual(await binsOf(client.scan('t')), [{ s: 1, r: 1 }]);
    assert.deepEqual(await binsOf(client.scan('plain')), [{ s: 1 }]);
    assert.equal(await catalog.describeSet('u'), undefined);
  }));

test('a write that races with the creation of its set is never stranded', () =>
  simulate({ nodes: 2, partitions: 2 }, async ({ client, runtime }) => {
    const outcomes = new Set();
    for (let delayMs = 0; delayMs < 30; delayMs += 1.5) {
      const set = `t${delayMs * 2}`;
      const creating = client.admin.catalog.createSet(set, { sortKey }).catch(({ code }) => code);
      await runtime.sleep(delayMs);
      await client.put(set, 1, { s: 5 });
      const wasRefused = (await creating) === 'EXISTS';
      outcomes.add(wasRefused);
      assert.deepEqual((await client.get(set, 1, wasRefused ? {} : { sortKey: 5 })).bins, { s: 5 });
    }
    assert.equal(outcomes.size, 2);
  }));

test.run();
