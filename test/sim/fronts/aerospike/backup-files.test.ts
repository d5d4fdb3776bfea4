import assert from 'node:assert/strict';
import { Digest, NO_SET, SetName } from '../../../../proto/encoding/keys.js';
import { Double, Typed } from '../../../../proto/encoding/values.js';
import { entriesOf } from '../../../../sim/fronts/aerospike/backup-files/entries.js';
import { indexesIn } from '../../../../sim/fronts/aerospike/server/indexes.js';
import { startCluster } from '../../../../sim/index.js';
import { shardlab } from '../../../harness/cli.js';
import { tests } from '../../../harness/suite.js';
import { fileOf, folderOf, follow, refusalOf } from '../../transfer/read/rig.js';

const test = tests();
const digestOf = (set, key) => new SetName('shop', set).digest(key).toString('base64');
const SOON = Math.floor((Date.now() - Date.UTC(2010, 0, 1)) / 1000) + 3600;
const POINT = '{"type":"Point","coordinates":[1,2]}';
const USES = 'local lib = require("lib")\nfunction one(rec) return lib.one end\n';

/** Each character stands for a byte. */
const record = (set, key, keyLine, voidTime, ...bins) =>
  `${keyLine}+ n shop\n+ d ${digestOf(set, key)}\n${set === NO_SET ? '' : `+ s ${set}\n`}` +
  `+ g 3\n+ t ${voidTime}\n+ b ${bins.length}\n${bins.map((bin) => `- ${bin}\n`).join('')}`;
const bytesOf = (...entries) =>
  Buffer.from(`Version 3.1\n# namespace shop\n${entries.join('')}`, 'latin1');

const FIRST = bytesOf(
  '# first-file\n* i shop users by\\ age N 1 age N \n* i shop  tags L 1 tags S\n',
  `* u L uses.lua ${USES.length} ${USES}\n* u L lib.lua 18 return { one = 1 }\n`,
  record(
    ...['users', 'ada', '+ k S 3 ada\n', SOON],
    ...[
      'I age -9223372036854775808',
      'D x 2',
      'D y -inf',
      'Z ok T',
      'N gone',
      'S a\\ b 6 \xc3\xa9\n+ n',
    ],
    ...[
      `G place ${POINT.length} ${POINT}`,
      'B raw 4 AP8=',
      'J! java 2 \n\xff',
      'L! tags 5 \x92\x01\xa2\x03a',
      'M m 4 gQEC',
    ],
  ),
  record('users', 2, '', 0, 'I age 2'),
);
const SECOND = bytesOf(
  record('users', 3, '+ k I 3\n', 1, 'I age 3'),
  record(NO_SET, Buffer.of(1), '+ k B 4 AQ==\n', 0, 'I n 1'),
);

test('a folder is restored with its types, expiries, indexes and modules, and diff agrees', async ({
  defer,
}) => {
  const cluster = await startCluster({ nodes: 1, partitions: 4 });
  defer(() => cluster.stop());
  const client = cluster.client();
  const cwd = folderOf({ 'b/1/shop_00000.asb': FIRST, 'b/2/shop_00000.asb': SECOND });
  const run = (...words) => shardlab([...words, '--coordinator', cluster.coordinator], { cwd });
  const refused = await run('restore', 'b', '--set', 'people', '--from-set', 'users');
  assert.match(refused.stderr, /has no key.*\nThe restore has written no record/);
  const { stdout, stderr } = await run('restore', 'b', '--namespace', 'test', '--json');
  assert.equal(stderr, '');
  const { sets, expired } = JSON.parse(stdout);
  assert.deepEqual([sets, expired], [{ 'test.users': 2, [`test.${NO_SET}`]: 1 }, 1]);
  const ada = await client.get('users', 'ada', { keepDoubles: true });
  assert.deepEqual(ada.bins, {
    ...{ age: -(2n ** 63n), x: new Double(2), y: new Double(-Infinity), ok: true, 'a b': 'é\n+ n' },
    ...{
      place: new Typed('geojson', POINT),
      raw: Buffer.of(0, 255),
      tags: [1, 'a'],
      m: new Map([[1, 2]]),
    },
    java: new Typed('javaBlob', Buffer.of(10, 255)),
  });
  assert.equal(ada.expiry.getTime(), Date.UTC(2010, 0, 1) + SOON * 1000);
  const keyless = await client.get('users', 2);
  assert.deepEqual([keyless.key instanceof Digest, keyless.ttl], [true, -1]);
  assert.deepEqual(
    indexesIn(await client.routing.currentCatalog()).map((i) => [
      i.namespace,
      i.set,
      i.name,
      i.kind,
      i.type,
    ]),
    [
      ['test', 'users', 'by age', 'default', 'numeric'],
      ['test', '', 'tags', 'list', 'string'],
    ],
  );
  assert.equal(await client.udf.execute('users', 2, { module: 'uses', function: 'one' }), 1);
  const diff = JSON.parse((await run('diff', 'b', 'test.*', '--json')).stdout);
  assert.deepEqual([diff.equal, diff.same, diff.expired], [true, 3, 1]);
});

test('the entries are the same wherever the bytes are cut', async () => {
  const read = async (pieces) => {
    const rows = [];
    for await (const some of entriesOf(pieces)) rows.push(...some);
    return rows;
  };
  const whole = await read([FIRST]);
  assert.equal(whole.length, 6);
  assert.deepEqual(await read([...FIRST].map((byte) => Buffer.of(byte))), whole);
});

test('a file that needs a flag or is damaged says so', async () => {
  assert.match(await refusalOf(fileOf(SECOND)), /Add --format asbackup/);
  const { records } = await follow(fileOf(SECOND), '--from-set shop.users', '--format asbackup');
  assert.deepEqual(records, [{ key: 3, bins: { age: 3 }, set: 'shop.users' }]);
  const text = SECOND.toString('latin1');
  for (const [damaged, message] of [
    [text.slice(0, -1), /^Line 11: .*cut short/],
    [text.replace('+ b 1', '+ b 2'), /^Line 11: expected a line that begins with "- "/],
    [text.replace('k I 3', 'k I 4'), /^Line 3: .*digest is not that of its set and key/],
    [text.replace('B 4', 'B 3'), /a value of 3 bytes/],
    [text.replace('I age 3', 'I age 3x'), /"3x" is no value of the type I/],
    [text.replaceAll('\n', '\r\n'), /CRLF/],
    ['\x28\xb5\x2f\xfd', /zstd -d/],
  ])
    assert.match(await refusalOf(fileOf(Buffer.from(damaged, 'latin1'), 'a.asb')), message);
});

test.run();
