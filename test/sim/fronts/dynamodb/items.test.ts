import assert from 'node:assert/strict';
import { Typed } from '../../../../proto/encoding/values.js';
import { jsonText } from '../../../../sim/transfer/text/json-text.js';
import {
  itemsOf,
  N,
  pagesOf,
  putAll,
  S,
  simulateDynamo,
  tableOf,
} from '../../../harness/dynamodb.js';
import { failureOf, tests } from '../../../harness/suite.js';

const test = tests();
const SMALL = { nodes: 1, replicas: 1, partitions: 4 };
const TableName = 'things';
const DIGITS = '1234567890123456789.0123456789012345678';
const nested = (levels) => (levels === 1 ? N(1) : { L: [nested(levels - 1)] });

test('every type comes back as it was put, and other clients see plain values', () =>
  simulateDynamo(SMALL, async ({ call, client }) => {
    await call('CreateTable', tableOf(TableName, 'id:N'));
    const Item = {
      ...{ id: N(1), text: S('é😀"\n'), empty: S(''), bytes: { B: 'AAE=' }, yes: { BOOL: true } },
      ...{ nothing: { NULL: true }, tenth: N('0.1'), big: N('9007199254740993'), exact: N(DIGITS) },
      ...{ words: { SS: ['a', 'b'] }, numbers: { NS: ['1', DIGITS] }, blobs: { BS: ['AA=='] } },
      list: { L: [{ NULL: true }, { M: JSON.parse('{"__proto__":{"N":"1"}}') }] },
      ['n'.repeat(60_000)]: N(2),
      '(more attributes)': N(3),
    };
    await call('PutItem', { TableName, Item });
    assert.deepEqual((await call('GetItem', { TableName, Key: { id: N(1) } })).Item, Item);
    assert.deepEqual((await call('Scan', { TableName })).Items, [Item]);
    const { tenth, big, exact, words, numbers } = (await client.get(TableName, 1)).bins;
    assert.deepEqual([tenth, big, exact], [0.1, 9007199254740993n, new Typed('decimal', DIGITS)]);
    assert.equal(
      jsonText([words, numbers]),
      `[{"$stringSet":["a","b"]},{"$numberSet":[1,{"$decimal":"${DIGITS}"}]}]`,
    );
    for (const [where, count] of [
      ['exact > 1000', 1],
      ['exact < 1000', 0],
      ['"b" in words', 1],
    ])
      assert.equal(await client.count(TableName, { where }), count, where);

    await client.udf.register(
      'touch',
      'function touch(r) r.copy = r.numbers; r.seen = 1; aerospike:update(r) end',
    );
    await client.udf.execute(TableName, 1, { module: 'touch', function: 'touch' });
    const touched = await call('GetItem', { TableName, Key: { id: N(1) } });
    assert.deepEqual(touched.Item, { ...Item, copy: Item.numbers, seen: N(1) });
  }));

test('a set that another client has filled becomes a table, with its keys as the partition key', () =>
  simulateDynamo(SMALL, async ({ call, client }) => {
    await client.put(TableName, 7, { name: 'Ada', 'quo"te': 1.5 });
    await client.put(TableName, 'no number', { name: 'Bob' });
    const refusal = await failureOf(call('CreateTable', tableOf(TableName, 'id:N at:N')));
    assert.match(refusal.message, /has records and no sort key/);
    await call('CreateTable', tableOf(TableName, 'id:N'));
    assert.deepEqual((await call('Scan', { TableName })).Items, [
      { id: N(7), name: S('Ada'), 'quo"te': N(1.5) },
    ]);
  }));

test('sums are exact, and one of more than 38 digits changes nothing', () =>
  simulateDynamo(SMALL, async ({ call }) => {
    await call('CreateTable', tableOf(TableName, 'id:N'));
    const add = async (amount) => {
      const request = {
        TableName,
        Key: { id: N(1) },
        ReturnValues: 'ALL_NEW',
        UpdateExpression: 'ADD n :n',
      };
      return (
        await call('UpdateItem', { ...request, ExpressionAttributeValues: { ':n': N(amount) } })
      ).Attributes.n.N;
    };
    await add('0.1');
    assert.equal(await add('0.2'), '0.3');
    assert.match((await failureOf(add('1e38'))).message, /more than 38 significant digits/);
    assert.equal(await add('-0.30'), '0');
  }));

test('of writers that race on one condition, exactly one wins, and the others are told the item', () =>
  simulateDynamo({}, async ({ call }) => {
    await call('CreateTable', tableOf(TableName, 'id:N'));
    const claim = (by) =>
      call('PutItem', {
        ...{
          TableName,
          Item: { id: N(1), by: N(by) },
          ConditionExpression: 'attribute_not_exists(id)',
        },
        ReturnValuesOnConditionCheckFailure: 'ALL_OLD',
      });
    const outcomes = await Promise.allSettled([0, 1, 2, 3, 4].map(claim));
    const winner = outcomes.findIndex(({ status }) => status === 'fulfilled');
    assert.deepEqual(
      outcomes.flatMap(({ reason }) => (reason ? [[reason.name, reason.fields.Item.by]] : [])),
      Array(4).fill(['ConditionalCheckFailedException', N(winner)]),
    );
  }));

test("an update's actions all see the item as it was", () =>
  simulateDynamo(SMALL, async ({ call }) => {
    await call('CreateTable', tableOf(TableName, 'id:N'));
    await call('PutItem', {
      TableName,
      Item: { id: N(1), a: N(1), b: N(2), l: { L: [0, 1, 2, 3].map(N) } },
    });
    const { Attributes } = await call('UpdateItem', {
      ...{ TableName, Key: { id: N(1) }, ReturnValues: 'ALL_NEW' },
      UpdateExpression: 'REMOVE l[0], l[2] SET a = b, b = a, l[9] = a, l[7] = b, l[3] = l[0]',
    });
    assert.deepEqual(Attributes, { id: N(1), a: N(2), b: N(1), l: { L: [1, 0, 2, 1].map(N) } });
  }));

test("DynamoDB's limits hold at their edges", () =>
  simulateDynamo(SMALL, async ({ call }) => {
    await call('CreateTable', tableOf(TableName, 'id:S at:B', { global: { other: ['g:S r:B'] } }));
    const zeros = (n) => ({ B: Buffer.alloc(n).toString('base64') });
    const put = (more) =>
      call('PutItem', { TableName, Item: { id: S('k'), at: zeros(1), ...more } });
    const keys = (n) => Array.from({ length: n }, (_, i) => ({ id: S(`${i}`), at: zeros(1) }));
    const filter = (FilterExpression) => call('Scan', { TableName, FilterExpression });
    for (const [most, refusal, attempt] of [
      [400 * 1024 - 7, /Item size has exceeded/, (n) => put({ v: S('x'.repeat(n)) })],
      [2048, /Size of hashkey/, (n) => put({ id: S('x'.repeat(n)) })],
      [1024, /all range keys/, (n) => put({ at: zeros(n), g: S('g'), r: zeros(1024) })],
      [1024, /Size limit exceeded for Index Key r/, (n) => put({ g: S('g'), r: zeros(n) })],
      [32, /Nesting Levels/, (n) => put({ v: nested(n) })],
      [4096, /Expression size/, (n) => filter('a = b'.padEnd(n))],
      [100, /too many operands/, (n) => filter(`a IN (${Array(n).fill('b')})`)],
      [
        100,
        /less than or equal to 100/,
        (n) => call('BatchGetItem', { RequestItems: { things: { Keys: keys(n) } } }),
      ],
      [
        25,
        /less than or equal to 25/,
        (n) =>
          call('BatchWriteItem', {
            RequestItems: { things: keys(n).map((Item) => ({ PutRequest: { Item } })) },
          }),
      ],
      [
        1_000_000,
        /less than or equal to 1000000/,
        (n) => call('Scan', { TableName, Segment: 0, TotalSegments: n }),
      ],
    ]) {
      await attempt(most);
      assert.match((await failureOf(attempt(most + 1))).message, refusal);
    }
    assert.equal((await call('Scan', { TableName, IndexName: 'other' })).Count, 1);
  }));

test('a page ends at 1 MB before its filter, and a batch at 16 MB', () =>
  simulateDynamo(SMALL, async ({ call }) => {
    await call('CreateTable', tableOf(TableName, 'id:N'));
    const Keys = Array.from({ length: 45 }, (_, id) => ({ id: N(id) }));
    await putAll(
      call,
      TableName,
      Keys.map((key) => ({ ...key, v: S('x'.repeat(400_000)) })),
    );
    const pages = await pagesOf(call, 'Scan', {
      TableName,
      FilterExpression: 'attribute_not_exists(v)',
    });
    assert.deepEqual(
      pages.map(({ Count, ScannedCount }) => [Count, ScannedCount]),
      [...Array(15).fill([0, 3]), [0, 0]],
    );
    const { Responses, UnprocessedKeys } = await call('BatchGetItem', {
      RequestItems: { things: { Keys } },
    });
    assert.deepEqual([Responses.things.length, UnprocessedKeys.things.Keys], [41, Keys.slice(41)]);
  }));

test('a local index fetches what it lacks, and each index is charged for', () =>
  simulateDynamo(SMALL, async ({ call }) => {
    const indexes = { local: { near: ['id:N r:N', 'KEYS_ONLY'] }, global: { far: ['r:N', ['v']] } };
    await call('CreateTable', tableOf(TableName, 'id:N at:N', indexes));
    const put = (at, r) =>
      call('PutItem', {
        TableName,
        Item: { id: N(1), at: N(at), r: N(r), v: S('x'.repeat(1500)), w: N(at) },
        ReturnConsumedCapacity: 'INDEXES',
      });
    await put(1, 5);
    await put(2, 3);
    const units = (CapacityUnits) => ({ CapacityUnits });
    assert.deepEqual((await put(1, 4)).ConsumedCapacity, {
      ...{ TableName, CapacityUnits: 8, Table: units(2) },
      ...{ LocalSecondaryIndexes: { near: units(2) }, GlobalSecondaryIndexes: { far: units(4) } },
    });
    const query = (more) =>
      call('Query', {
        ...{
          TableName,
          IndexName: 'near',
          ReturnConsumedCapacity: 'TOTAL',
          KeyConditionExpression: 'id = :id',
        },
        ...{ ExpressionAttributeValues: { ':id': N(1) }, ...more },
      });
    const fetched = await query({ ProjectionExpression: 'w' });
    assert.deepEqual(
      [fetched.Items, fetched.ConsumedCapacity.CapacityUnits],
      [[{ w: N(2) }, { w: N(1) }], 1.5],
    );
    assert.deepEqual((await query({ Limit: 1, ScanIndexForward: false })).Items, [
      { id: N(1), at: N(1), r: N(4) },
    ]);
    assert.deepEqual(
      Object.keys(
        (await itemsOf(call, 'Scan', { TableName, IndexName: 'far', Limit: 1 }))[1],
      ).sort(),
      ['at', 'id', 'r', 'v'],
    );
  }));

test('transactions, PartiQL and Streams are refused by name, with nothing applied', () =>
  simulateDynamo(SMALL, async ({ call }) => {
    const StreamSpecification = { StreamEnabled: true, StreamViewType: 'KEYS_ONLY' };
    for (const [operation, request, name] of [
      ['TransactWriteItems', {}, /transactions/],
      ['ExecuteStatement', {}, /PartiQL/],
      ['CreateTable', tableOf(TableName, 'id:N', { StreamSpecification }), /Streams/],
    ])
      assert.match((await failureOf(call(operation, request))).message, name);
    assert.deepEqual((await call('ListTables', {})).TableNames, []);
  }));

test("an item's entry in a local index counts towards its size", () =>
  simulateDynamo(SMALL, async ({ call }) => {
    const indexes = { local: { near: ['id:S r:S'] }, global: { far: ['at:S'] } };
    await call('CreateTable', tableOf(TableName, 'id:S at:S', indexes));
    const keyOf = (at) => ({ id: S('k'), at: S(at) });
    const sized = (at, bytes) => ({ ...keyOf(at), r: S('r'), v: S('x'.repeat(bytes - 9)) });
    const half = 200 * 1024;
    const { r, ...unindexed } = sized('b', 2 * half);
    await putAll(call, TableName, [sized('a', half), unindexed]);
    const update = { UpdateExpression: 'SET r = :r', ExpressionAttributeValues: { ':r': r } };
    for (const attempt of [
      () => call('PutItem', { TableName, Item: sized('c', half + 1) }),
      () => putAll(call, TableName, [keyOf('d'), sized('c', half + 1)]),
      () => call('UpdateItem', { TableName, Key: keyOf('b'), ...update }),
    ])
      assert.match((await failureOf(attempt())).message, /exceeded the maximum allowed size/);
    assert.equal((await call('Scan', { TableName, Select: 'COUNT' })).Count, 2);
  }));

test.run();
