import assert from 'node:assert/strict';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { Typed } from '../../../../proto/encoding/values.js';
import { startCluster } from '../../../../sim/index.js';
import { loadFile } from '../../../../sim/transfer/load.js';
import { failureOf, tests } from '../../../harness/suite.js';
import { fileOf, folderOf, follow, readPath, refusalOf } from '../../transfer/read/rig.js';

const test = tests();
const ITEMS = [
  { PK: { S: 'one' }, n: { N: '7' }, m: { M: { l: { L: [{ BOOL: true }, { B: 'aGk=' }] } } } },
  { PK: { S: 'two' }, n: { N: '0.10000000000000000001' }, s: { SS: ['a'] } },
];
const RECORDS = [
  { key: 'one', bins: { PK: 'one', n: 7, m: { l: [true, Buffer.from('hi')] } } },
  {
    key: 'two',
    bins: {
      PK: 'two',
      n: new Typed('decimal', '0.10000000000000000001'),
      s: new Typed('stringSet', ['a']),
    },
  },
];
const PUTS = ITEMS.map((Item) => ({ PutRequest: { Item } }));
const linesOf = (items) => items.map((Item) => `${JSON.stringify({ Item })}\n`).join('');
const exportOf = (items, itemCount = items.length) =>
  folderOf({
    'AWSDynamoDB/01-ab/_started': '',
    'AWSDynamoDB/01-ab/manifest-summary.json': JSON.stringify({ itemCount }),
    'AWSDynamoDB/01-ab/manifest-files.json': '{}',
    'AWSDynamoDB/01-ab/manifest-files.md5': '',
    'AWSDynamoDB/01-ab/data/a.json.gz': gzipSync(''),
    'AWSDynamoDB/01-ab/data/b.json.gz': gzipSync(linesOf(items.slice(0, 1))),
    'AWSDynamoDB/01-ab/data/c.json.gz': gzipSync(linesOf(items.slice(1))),
  });

test('an export, its lines and the output of a scan give the same records', async () => {
  assert.deepEqual((await readPath(exportOf(ITEMS), '--key pk')).records, RECORDS);
  const scan = { Items: ITEMS, Count: 2, ScannedCount: 2, ConsumedCapacity: null };
  for (const text of [
    linesOf(ITEMS),
    JSON.stringify(scan, undefined, 4),
    JSON.stringify({ Count: 2, ...scan }),
    JSON.stringify(ITEMS, undefined, 2),
    ITEMS.map((item) => JSON.stringify(item)).join('\n'),
    JSON.stringify({ 'my.orders': PUTS }, undefined, 2),
  ]) {
    const { records, notes } = await follow(fileOf(text), '--format dynamodb', '--key PK');
    assert.deepEqual([records, notes], [RECORDS, '']);
  }
});

test('an empty scan has no item, requests are for one table, and sizes are no types', async () => {
  const empty = fileOf('{"Items": [], "Count": 0, "ScannedCount": 0}');
  assert.deepEqual((await follow(empty, '--format dynamodb')).records, []);
  const two = fileOf(JSON.stringify({ orders: PUTS, others: PUTS.slice(1) }));
  assert.equal((await follow(two, '--rows orders', '--format dynamodb')).records.length, 2);
  const sizes = await readPath(fileOf('{"stock":{"S":3,"M":4}}'));
  assert.deepEqual(sizes.bins, [{ stock: { S: 3, M: 4 } }]);
});

test('what is missing from an export or a scan is told', async () => {
  const folder = exportOf(ITEMS, 3);
  assert.match(await refusalOf(folder), /counts 3 items, and the files hold 2/);
  assert.equal(
    (await readPath(join(folder, 'AWSDynamoDB/01-ab/data'), '--format dynamodb')).bins.length,
    2,
  );
  const page = fileOf(JSON.stringify({ Items: ITEMS, NextToken: 'abc' }));
  assert.match((await readPath(page, '--format dynamodb')).notes, /may have other items/);
  const change = '{"Metadata":{"WriteTimestampMicros":{"N":"1"}},"Keys":{"PK":{"S":"a"}}}';
  assert.match(await refusalOf(fileOf(change)), /Add --format dynamodb/);
  assert.match(await refusalOf(fileOf(change), '--format dynamodb'), /incremental export/);
  for (const row of ['{"Item":{"a":{"N":"x"}}}', '{"Item":{"a":1}}', '{"Item":null}', '[null]'])
    assert.match(
      await refusalOf(fileOf(row), '--format dynamodb'),
      /Line 1: DynamoDB would refuse/,
    );
});

test("items go into a table by its keys, and come back from DynamoDB's scan as they were", async ({
  defer,
}) => {
  const cluster = await startCluster({ nodes: 1, partitions: 4, dynamodbPort: 0 });
  defer(() => cluster.stop());
  const call = async (operation, body) => {
    const response = await fetch(cluster.dynamodb, {
      method: 'POST',
      headers: {
        'content-type': 'application/x-amz-json-1.0',
        'x-amz-target': `DynamoDB_20120810.${operation}`,
        'x-amz-date': '20260131T000000Z',
        authorization:
          'AWS4-HMAC-SHA256 Credential=a/20260131/r/dynamodb/aws4_request, SignedHeaders=host, Signature=0',
      },
      body: JSON.stringify({ TableName: 'orders', ...body }),
    });
    assert.equal(response.status, 200);
    return response.json();
  };
  await call('CreateTable', {
    BillingMode: 'PAY_PER_REQUEST',
    KeySchema: [
      { AttributeName: 'PK', KeyType: 'HASH' },
      { AttributeName: 'n', KeyType: 'RANGE' },
    ],
    AttributeDefinitions: [
      { AttributeName: 'PK', AttributeType: 'S' },
      { AttributeName: 'n', AttributeType: 'N' },
    ],
  });
  const items = ITEMS.map((item) => ({ ...item, PK: { S: 'one' } })).reverse();
  const client = cluster.client();
  assert.equal((await loadFile(client, 'orders', exportOf(items))).loaded, 2);
  assert.deepEqual((await call('Scan', {})).Items, items);
  const plain = await failureOf(loadFile(client, 'plain', exportOf(items), { key: 'PK' }));
  assert.match(plain.message, /Duplicate keys.*--sort-key/);
  const notes = [];
  await loadFile(client, 'ordres', exportOf(items), { onNote: (note) => notes.push(note) });
  assert.match(notes.join(), /test\.ordres is no table, so the items are numbered/);
  const unfit = await failureOf(
    loadFile(client, 'orders', exportOf([{ PK: { N: '1' }, n: { N: '1' } }])),
  );
  assert.match(unfit.message, /Type mismatch for key PK/);
});

test.run();
