import assert from 'node:assert/strict';
import fc from 'fast-check';
import { Digest, SetName } from '../../../../proto/encoding/keys.js';
import { Double } from '../../../../proto/encoding/values.js';
import { writeBackup } from '../../../../sim/transfer/backup/write-backup.js';
import { Diff } from '../../../../sim/transfer/diff/diff.js';
import { backupSide, clusterSide, fileSide } from '../../../../sim/transfer/diff/sides.js';
import { shardlab } from '../../../harness/cli.js';
import { failureOf, tests } from '../../../harness/suite.js';
import { fill } from '../../../harness/virtual.js';
import { withBackups } from '../backup/rig.js';
import { fileOf, folderOf } from '../read/rig.js';

const test = tests();
const NONE = { onlyLeft: 0, onlyRight: 0, changed: 0, repeatedLeft: 0, repeatedRight: 0 };

const sideOf = (records, more = {}) => ({
  title: 'records',
  hasSets: false,
  sortBins: new Map(),
  async *batches() {
    for (const record of records) yield [record];
  },
  ...more,
});
const diffOf = (left, right, options = {}) =>
  Diff.of({ left: sideOf(left), right: sideOf(right) }, options);

test('the counts are those of two maps, under any budget', () => {
  const pairs = fc.array(fc.tuple(fc.oneof(fc.nat(20), fc.nat(5).map(String)), fc.nat(1)), {
    size: 'medium',
  });
  const records = (list) => list.map(([key, v]) => ({ key, bins: { v } }));
  return fc.assert(
    fc.asyncProperty(pairs, pairs, fc.constantFrom(400, 1e6), async (left, right, budget) => {
      const [one, other] = [new Map(left), new Map(right)];
      const shared = [...one.keys()].filter((key) => other.has(key));
      const diff = await diffOf(records(left), records(right), { budget });
      assert.deepEqual(diff.counts, {
        onlyLeft: one.size - shared.length,
        onlyRight: other.size - shared.length,
        changed: shared.filter((key) => one.get(key) !== other.get(key)).length,
        repeatedLeft: left.length - one.size,
        repeatedRight: right.length - other.size,
      });
      assert.equal(diff.same + diff.counts.changed, shared.length);
    }),
    { seed: 1, numRuns: 20 },
  );
});

test('types and the order of lists count, and the order of bins and maps does not', async () => {
  const isEqual = async (left, right) =>
    (await diffOf([{ key: 1, bins: left }], [{ key: 1n, bins: right }])).isEqual;
  const map = new Map([
    ['y', 2n],
    ['x', 1n],
  ]);
  assert.ok(await isEqual({ a: 1.5, m: { x: 1, y: 2 } }, { m: map, a: new Double(1.5) }));
  const values = [
    2,
    new Double(2),
    '2',
    [2],
    [1, 2],
    [2, 1],
    Buffer.from('2'),
    { $bytes: 'Mg==' },
    new Map([[2, 2]]),
    { 2: 2 },
  ];
  for (const [i, a] of values.entries())
    for (const b of values.slice(i)) assert.equal(await isEqual({ a }, { a: b }), a === b);
});

test('an expiry counts where both sides give one', async () => {
  const at = (expiryMs) => [{ key: 1, bins: {}, expiryMs }];
  assert.equal((await diffOf(at(9000), at(Infinity))).changedExpiries, 1);
  assert.ok((await diffOf(at(9000), at(Infinity), { ignoreExpiry: true })).isEqual);
  assert.ok((await diffOf(at(9000), at(8000))).isEqual);
  assert.ok((await diffOf(at(9000), at(undefined))).isEqual);
  assert.equal((await diffOf(at(9000), [])).counts.onlyLeft, 1);
  const live = await Diff.of({ left: sideOf(at(9000)), right: sideOf([], { isLive: true }) });
  assert.deepEqual([live.isEqual, live.expired], [true, 1]);
});

test('a record without its key matches the one that has it', async () => {
  const key = new Digest('users', SetName.parse('users').digest(7).toString('base64'));
  assert.equal((await diffOf([{ key: 7, bins: {} }], [{ key, bins: {} }])).same, 1);
});

test('the sets that a scan printed are told apart, and one set matches any name', async () => {
  const scanOf = (...sets) =>
    fileOf(sets.map((set) => `${JSON.stringify({ key: 1, set, bins: { n: 1 } })}\n`).join(''));
  const file = (isBackup, ...sets) => fileSide(scanOf(...sets), isBackup, {});
  const moved = await Diff.of({ left: file(false, 'a', 'b'), right: file(false, 'a', 'c') });
  assert.deepEqual([moved.same, moved.counts], [1, { ...NONE, onlyLeft: 1, onlyRight: 1 }]);
  const copy = () => sideOf([{ key: 1, bins: { n: 1 } }], { set: SetName.parse('copy') });
  for (const left of [file(false, 'a'), file(true, 'a'), file(false, 'a', 'copy')])
    assert.ok((await Diff.of({ left, right: copy() })).isEqual);
  const unclear = await failureOf(Diff.of({ left: file(false, 'a', 'b'), right: copy() }));
  assert.match(unclear.message, /--from-set a/);
});

test("a namespace's backup is compared with its sets, by sort key, while a node joins", () =>
  withBackups({ nodes: 2, partitions: 4 }, async ({ client, cluster, world }) => {
    await client.admin.catalog.createSet('orders', { sortKey: { bin: 'n', type: 'number' } });
    await client.putMany(
      'orders',
      [1, 2, 3].map((n) => ({ key: 'ada', bins: { n, x: new Double(2) } })),
    );
    await fill(client, 200);
    await writeBackup(world, { namespace: 'test' }, {});
    const left = await backupSide(world.folder);
    const against = async (name) => Diff.of({ left, right: await clusterSide(client, name) });
    const joining = cluster.addNode();
    const whole = await against('test.*');
    assert.deepEqual([whole.same, whole.counts], [203, NONE]);
    await joining;
    await client.delete('orders', 'ada', { sortKey: 1 });
    await client.put('orders', 'ada', { n: 2, x: 2 });
    const { counts, examples } = await against('orders');
    assert.deepEqual(counts, { ...NONE, onlyLeft: 1, changed: 1 });
    assert.equal(examples.changed[0].place, '"key":"ada","sortKey":2');
    assert.deepEqual(examples.changed[0].bins, [{ bin: 'x', left: '2.0', right: '2' }]);
    assert.equal((await against('users')).same, 200);
    assert.match((await failureOf(against('copy'))).message, /--from-set orders/);
  }));

test('the command exits with 0, 1 or 2, and needs no cluster for files', async () => {
  const cwd = folderOf({
    'a.csv': 'id,n\n1,9007199254740993\n2,5\n',
    'a.json': '[{"n":5,"id":2},{"id":1,"n":9007199254740993}]',
    'b.csv': 'id,n\n1,9007199254740992\n3,5\n3,5\n',
  });
  const diff = (...words) => shardlab(['diff', 'a.csv', ...words, '--key', 'id'], { cwd });
  const [same, text, json, typo] = await Promise.all([
    diff('a.json'),
    diff('b.csv'),
    diff('b.csv', '--json'),
    diff('c.csv'),
  ]);
  assert.deepEqual([same.code, text.code, json.code, typo.code], [0, 1, 1, 2]);
  assert.match(
    text.stdout,
    /Changed:\n {2}\{"key":1\} {2}"n": 9007199254740993 → 9007199254740992/,
  );
  const { equal, onlyLeft, onlyRight, changed, repeatedRight, examples } = JSON.parse(json.stdout);
  assert.deepEqual([equal, onlyLeft, onlyRight, changed, repeatedRight], [false, 1, 1, 1, 1]);
  assert.deepEqual(examples.onlyLeft, [{ key: 2, bins: { id: 2, n: 5 } }]);
  assert.match(text.stderr, /Keys repeat.*--sort-key/);
  assert.match(typo.stderr, /no file or folder c\.csv/);
});

test.run();
