import assert from 'node:assert/strict';
import { ROW_KIND, SetName, shareBelow } from '../../../proto/encoding/keys.js';
import { rowEnd, rowKey } from '../../../proto/encoding/rows.js';
import { Double } from '../../../proto/encoding/values.js';
import { restoreBackup } from '../../../sim/transfer/backup/restore-backup.js';
import { writeBackup } from '../../../sim/transfer/backup/write-backup.js';
import { failureOf, tests } from '../../harness/suite.js';
import {
  ANY_SKEW,
  follow,
  holdersOf,
  keysOf,
  rowsOf,
  simulate,
  sorted,
} from '../../harness/virtual.js';
import { withBackups } from '../../sim/transfer/backup/rig.js';

const test = tests();
const SMALL = { nodes: 1, replicas: 1, partitions: 2 };
const WAIT = { wait: true };
const group = { bin: 'g', type: 'number' };
const rank = { bin: 'r', type: 'number' };
const BY_GROUP = { name: 'i', partitionKey: group };

const fill = (client, count) =>
  client.putMany(
    't',
    Array.from({ length: count }, (_, key) => ({ key, bins: { g: key % 3, r: -key, x: 1 } })),
  );
const statusOf = async (client, set = 't') => (await client.describeTable(set)).globalIndexes[0];
const indexed = async (client, set = 't') => sorted(await follow(client.scan(set, { index: 'i' })));

async function refused(code, pattern, work) {
  const error = await failureOf(work);
  assert.equal(error.code, code, error.message);
  assert.match(error.message, pattern);
}

/** How many entries, tombstones, queued tombstones and changes n1 holds. */
function indexRows(runtime) {
  let count = 0;
  for (const rows of [0, 1].map((partition) => rowsOf(runtime, 'n1', partition))) {
    for (let at = 0; at < rows.length; at = rowEnd(rows, at))
      if ([ROW_KIND.INDEX, ROW_KIND.OUTBOX, ROW_KIND.TOMBSTONE_QUEUE].includes(rowKey(rows, at)[0]))
        count++;
  }
  return count;
}

test('a backfill takes what suits it, and queries read in order and in pages', () =>
  simulate(SMALL, async ({ client }) => {
    await fill(client, 9);
    const odd = [
      { g: 'text', r: 1 },
      { g: 0 },
      { g: new Double(0), r: -3 },
      { g: 0.5, r: 1 },
      { g: 2n ** 60n, r: 1 },
    ];
    await client.putMany(
      't',
      odd.map((bins, i) => ({ key: 10 + i, bins })),
    );
    await client.updateTable(
      't',
      { create: { ...BY_GROUP, sortKey: rank, projection: 'KEYS_ONLY' } },
      WAIT,
    );
    assert.deepEqual((await statusOf(client)).backfill, {
      partitions: 2,
      partitionsDone: 2,
      share: 1,
      examined: 14,
      skipped: 1,
    });
    const query = (key, options) => follow(client.query('t', key, { index: 'i', ...options }));
    const ascending = await query(0);
    assert.deepEqual([ascending[0], sorted(ascending.slice(1, 3)), ascending[3]], [6, [3, 12], 0]);
    assert.deepEqual(await query(0, { descending: true }), ascending.toReversed());
    assert.deepEqual(
      [await query(0.5), await query(2 ** 60), await query(1, { sortKey: { lt: -4 } })],
      [[13], [14], [7]],
    );
    const first = await client.queryPage('t', 0, { index: 'i', limit: 2 });
    assert.deepEqual(first.records[0].bins, { g: 0, r: -6 });
    await client.delete('t', ascending[1]);
    await client.waitForIndex('t', 'i');
    assert.deepEqual(await query(0, { cursor: first.cursor }), ascending.slice(2));

    await refused('PARAMETER', /no consistent read/, query(0, { consistent: true }));
    for (const options of [{ bins: ['x'] }, { where: 'x == 1' }, { allBins: true }])
      await refused('PARAMETER', /does not project/, query(0, options));
    await refused('WRONG_TYPE', /partition key of the index i/, query('0'));
    await refused('WRONG_TYPE', /partition key of the index i/, client.put('t', 1, { g: 'a' }));
    await refused(
      'WRONG_TYPE',
      /index 1:/,
      client.putMany('t', [
        { key: 1, bins: { g: 2 } },
        { key: 2, bins: { r: 'a' } },
      ]),
    );
    await refused('PARAMETER', /no sort key/, client.put('t', 1, { g: 1 }, { sortKey: 1 }));
    assert.equal((await client.get('t', 1)).generation, 1);
    await client.delete('t', 10);
  }));

test('a truncation that empties the outboxes during a wait does not count as catching up', () =>
  simulate({ nodes: 2, replicas: 1, partitions: 2 }, async ({ cluster, client, runtime }) => {
    await client.updateTable('t', { create: BY_GROUP }, WAIT);
    // The records are on n1, and some of their entries on n2.
    const keys = [];
    for (let key = 0; key < 20; key++) {
      await client.put('t', key, { g: key + 100 });
      const [holder] = await holdersOf(cluster, (await client.get('t', key)).partition);
      if (holder === 'n1') keys.push(key);
      else await client.delete('t', key);
    }
    await client.waitForIndex('t', 'i');
    await cluster.fault({ do: 'index-lag', by: '1m' });
    for (const key of keys) await client.delete('t', key);
    await cluster.fault({ do: 'delay', from: 'client', to: 'n1', by: '100ms' });
    await cluster.fault({ do: 'delay', from: 'coordinator', to: 'n2', by: '2s' });
    // The truncation overtakes both. The write makes n1 obey it, just before the wait asks n1.
    const writing = client.delete('t', keys[0]);
    await runtime.sleep('20ms');
    const waiting = client.waitForIndex('t', 'i');
    await runtime.sleep('20ms');
    const truncating = client.admin.catalog.truncate('t');
    await Promise.all([writing, waiting]);
    assert.deepEqual(await follow(client.scan('t', { index: 'i' })), []);
    await truncating;
  }));

test('it follows a sorted set, jobs, expiry and truncation, and leaves no row behind', () =>
  simulate(SMALL, async ({ client, runtime }) => {
    await client.admin.catalog.createSet('t', { sortKey: rank });
    await client.updateTable('t', { create: { ...BY_GROUP, include: ['x'] } }, WAIT);
    await client.putMany(
      't',
      [1, 2, 3].map((r) => ({ key: 1, bins: { g: 1, r, y: 1 } })),
    );
    await client.put('t', 2, { g: 1, r: 1 }, { ttl: 5 });
    const job = await client.jobs.run('t', {
      where: 'r > 1',
      operations: [{ op: 'add', bin: 'g', value: 1 }],
    });
    await client.jobs.wait(job.id);
    await client.waitForIndex('t', 'i');
    const { records } = await client.queryPage('t', 2, { index: 'i', limit: 9 });
    assert.deepEqual(
      records.map(({ sortKey, bins }) => [sortKey, bins]),
      [2, 3].map((r) => [r, { g: 2, r }]),
    );
    await refused(
      'PARAMETER',
      /no sort key/,
      follow(client.query('t', 2, { index: 'i', sortKey: { eq: 1 } })),
    );
    await runtime.sleep('100s');
    assert.equal(indexRows(runtime), 3);
    await client.admin.catalog.truncate('t');
    assert.equal(indexRows(runtime), 0);
    await client.put('t', 5, { g: 1, r: 1 });
    await client.waitForIndex('t', 'i');
    assert.deepEqual(await indexed(client), [5]);
    await client.admin.catalog.dropSet('t');
    await refused('INDEX_MISSING', /no index "i"/, client.waitForIndex('t', 'i'));
    assert.equal(indexRows(runtime), 0);
  }));

test('a build keeps its rate, outlasts the coordinator, takes a new rate, and can be cancelled', () =>
  simulate({ nodes: 2, partitions: 4 }, async ({ cluster, client, runtime }) => {
    await fill(client, 200);
    await client.updateTable('t', { create: { ...BY_GROUP, writeRate: 20 } });
    await runtime.sleep('2s');
    const { state, backfill } = await statusOf(client);
    assert.equal(state, 'backfilling');
    assert.ok(backfill.examined >= 30 && backfill.examined <= 45, `${backfill.examined}`);
    assert.equal(backfill.partitionsDone, 0);
    assert.ok(Math.abs(backfill.share - backfill.examined / 200) < 0.08, `${backfill.share}`);
    await refused('INDEX_NOT_READABLE', /is backfilling/, indexed(client));
    await refused(
      'INDEX_BUSY',
      /one change at a time/,
      client.updateTable('t', { create: { ...BY_GROUP, name: 'j' } }),
    );
    await refused('INDEX_EXISTS', /named i/, client.updateTable('t', { create: BY_GROUP }));
    await client.updateTable('t', { delete: 'i' }, WAIT);
    assert.equal(indexRows(runtime), 0);

    await client.updateTable('t', { create: { name: 'i', partitionKey: rank, writeRate: 20 } });
    await runtime.sleep('1s');
    await cluster.fault({ do: 'restart', node: 'coordinator' });
    await runtime.sleep('1s');
    await cluster.fault({ do: 'kill', node: 'n2' });
    const before = runtime.elapsedMs;
    await client.updateTable('t', { update: { name: 'i', writeRate: 0 } }, WAIT);
    assert.ok(runtime.elapsedMs - before < 4000);
    assert.equal((await statusOf(client)).backfill.examined, 200);
    assert.deepEqual(await indexed(client), await keysOf(client, 't'));
  }));

test("a digest's place in its partition leaves out the bits that choose the partition", () => {
  const shares = (...bytes) =>
    [1, 256, 4096].map((count) => shareBelow(Buffer.of(...bytes), count));
  assert.deepEqual(shares(0x80, 0, 0), [0.5, 0, 0]);
  assert.deepEqual(shares(0, 0x4f, 0), [0x4f / 65536, 0x4f / 256, 0.25]);
});

test('a cursor is refused by a later index or set of the same name', () =>
  simulate(SMALL, async ({ client }) => {
    const { catalog } = client.admin;
    const create = async () => {
      await catalog.createSet('t', {
        sortKey: rank,
        localIndexes: [{ name: 'l', sortKey: group }],
      });
      await client.putMany(
        't',
        [1, 2, 3].map((r) => ({ key: 1, bins: { g: 1, r } })),
      );
      await client.updateTable('t', { create: BY_GROUP }, WAIT);
    };
    await create();
    const reads = [
      (options) => client.scan('t', { index: 'i', ...options }),
      ...['i', 'l', undefined].map(
        (index) => (options) => client.query('t', 1, { index, ...options }),
      ),
    ];
    const rests = [];
    for (const read of reads) {
      const first = read({ limit: 1 });
      await follow(first);
      rests.push(() => read({ cursor: first.cursor() }));
    }
    await client.updateTable('t', { delete: 'i' }, WAIT);
    await client.updateTable('t', { create: { ...BY_GROUP, sortKey: rank } }, WAIT);
    await refused('BAD_CURSOR', /dropped since/, rests[0]().count());
    await refused('BAD_CURSOR', /dropped since/, follow(rests[1]()));
    for (const rest of rests.slice(2)) assert.equal(await rest().count(), 2);
    await catalog.dropSet('t');
    await refused('INDEX_MISSING', /no index/, client.waitForIndex('t', 'i'));
    await create();
    for (const rest of rests) await refused('BAD_CURSOR', /dropped since/, follow(rest()));
  }));

test('a change that cannot be is refused, and changes nothing', () =>
  simulate(SMALL, async ({ client }) => {
    const change = (wanted) => client.updateTable('t', wanted, WAIT);
    await client.admin.catalog.createSet('t', {
      sortKey: rank,
      localIndexes: [{ name: 'l', sortKey: group }],
    });
    await refused(
      'WRONG_TYPE',
      /"g"/,
      change({ create: { name: 'i', partitionKey: { bin: 'g', type: 'string' } } }),
    );
    for (let i = 0; i < 20; i++) await change({ create: { ...BY_GROUP, name: `i${i}` } });
    const before = await client.describeTable('t');
    await refused('TOO_MANY_INDEXES', /has 20/, change({ create: BY_GROUP }));
    await refused('INDEX_MISSING', /no index "i"/, change({ delete: 'i' }));
    await refused('PARAMETER', /local index/, change({ delete: 'l' }));
    await refused('PARAMETER', /one change/, change({ delete: 'i0', create: BY_GROUP }));
    await refused(
      'PARAMETER',
      /greatest/,
      change({ update: { name: 'i0', writeRate: { min: 5, max: 1 } } }),
    );
    await refused('PARAMETER', /segment/i, () =>
      client.scan('t', { index: 'i0', segment: 2, totalSegments: 2 }),
    );
    assert.deepEqual(await client.describeTable('t'), before);
  }));

test('lag is shown, can be injected, and scales the rate up and down', () =>
  simulate(SMALL, async ({ cluster, client, runtime }) => {
    await client.updateTable('t', { create: BY_GROUP }, WAIT);
    const lag = await cluster.fault({ do: 'index-lag', by: '3s' });
    await fill(client, 2);
    await runtime.sleep('2s');
    const behind = (await statusOf(client)).lag;
    assert.deepEqual(
      [await indexed(client), behind.entries, Math.round(behind.ms / 1000)],
      [[], 2, 2],
    );
    await refused('TIMEOUT', /lags behind/, client.waitForIndex('t', 'i', { timeout: '200ms' }));
    await runtime.sleep('1s');
    assert.deepEqual(
      [await indexed(client), (await statusOf(client)).lag],
      [[0, 1], { entries: 0, ms: 0 }],
    );
    await lag.undo();

    await client.updateTable('t', { update: { name: 'i', writeRate: { min: 10, max: 70 } } }, WAIT);
    await fill(client, 400);
    await client.waitForIndex('t', 'i');
    assert.equal((await statusOf(client)).currentRate, 70);
    await runtime.sleep('35s');
    assert.equal((await statusOf(client)).currentRate, 10);
  }));

test('an index with no sort key gives a record whose digest begins with the highest byte', () =>
  simulate(SMALL, async ({ client }) => {
    await client.put('t', 16, { g: 1 });
    assert.equal(SetName.parse('t').digest(16)[0], 0xff);
    await client.updateTable('t', { create: BY_GROUP }, WAIT);
    assert.deepEqual(await follow(client.query('t', 1, { index: 'i' })), [16]);
  }));

test('clocks that differ by minutes do not keep entries out', () =>
  simulate(
    { nodes: 2, replicas: 1, partitions: 2, settings: ANY_SKEW },
    async ({ cluster, client }) => {
      await client.updateTable('t', { create: { name: 'i', partitionKey: rank } }, WAIT);
      await cluster.fault({ do: 'skew', node: 'n2', by: '10m' });
      await fill(client, 20);
      await client.waitForIndex('t', 'i', { timeout: '2s' });
      assert.deepEqual(await indexed(client), await keysOf(client, 't'));
    },
  ));

test('deleting an expired record removes an entry that a slower clock still shows', () =>
  simulate(
    { nodes: 2, replicas: 1, partitions: 2, settings: ANY_SKEW },
    async ({ cluster, client }) => {
      await client.updateTable('t', { create: { name: 'i', partitionKey: rank } }, WAIT);
      const keys = Array.from({ length: 20 }, (_, key) => key);
      await Promise.all(keys.map((key) => client.put('t', key, { r: -key }, { ttl: '1m' })));
      await client.waitForIndex('t', 'i');
      await cluster.fault({ do: 'skew', node: 'n2', by: '2m' });
      await Promise.all(keys.map((key) => client.delete('t', key)));
      await client.waitForIndex('t', 'i');
      assert.deepEqual(await indexed(client), []);
    },
  ));

test('reviving a lost partition builds the index anew', () =>
  simulate({ nodes: 2, replicas: 1, partitions: 2 }, async ({ cluster, client, runtime }) => {
    await fill(client, 40);
    await client.updateTable('t', { create: { name: 'i', partitionKey: rank } }, WAIT);
    const first = await client.page('t', { index: 'i', limit: 1 });
    await cluster.fault({ do: 'restart', node: (await holdersOf(cluster, 1))[0] });
    await runtime.sleep('3s');
    await refused('PARTITION_LOST', /anew/, client.waitForIndex('t', 'i'));
    assert.equal((await statusOf(client)).unreached, 1);
    await client.admin.revive();
    await client.waitForIndex('t', 'i');
    const left = await keysOf(client, 't');
    assert.ok(left.length > 0 && left.length < 40);
    assert.deepEqual(await indexed(client), left);
    assert.deepEqual(
      sorted(await follow(client.scan('t', { index: 'i', cursor: first.cursor }))),
      left.filter((key) => key !== first.records[0].key),
    );
  }));

test('a backup carries the definitions, and a restore builds them', () =>
  withBackups(SMALL, async ({ client, world }) => {
    await fill(client, 5);
    await client.put('t', 9, { g: 'older than the index' });
    await client.updateTable(
      't',
      { create: { ...BY_GROUP, writeRate: { min: 100, max: 200 } } },
      WAIT,
    );
    await writeBackup(world, 't');
    assert.equal(JSON.parse(await world.folder.read('manifest.json', 1e6)).version, 4);
    await restoreBackup(world, { set: 'copy' });
    assert.deepEqual(await statusOf(client, 'copy'), await statusOf(client));
    assert.deepEqual(await indexed(client, 'copy'), [0, 1, 2, 3, 4]);
  }));

test.run();
