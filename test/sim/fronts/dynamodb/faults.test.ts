import assert from 'node:assert/strict';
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
const TableName = 'things';
const THROTTLED = 'ProvisionedThroughputExceededException';
const KEYS = Array.from({ length: 20 }, (_, at) => ({ id: N(at % 2), at: N(at) }));
const outcomeOf = (work) =>
  work.then(
    () => 'ok',
    ({ name }) => name,
  );

/** Runs `body` with a table of 20 items, whose `r` is their sort key. */
const withTable = (body, more = {}) =>
  simulateDynamo({ nodes: 1, replicas: 1 }, async (world) => {
    await world.call(
      'CreateTable',
      tableOf(TableName, 'id:N at:N', {
        local: { near: ['id:N r:N'] },
        global: { far: ['r:N'] },
        ...more,
      }),
    );
    await putAll(
      world.call,
      TableName,
      KEYS.map((key) => ({ ...key, r: key.at })),
    );
    return body(world);
  });

test('short-pages: pages are short or empty, end at new keys of the usual form, and give every item', () =>
  withTable(async ({ call, cluster }) => {
    const bytes = (i) => ({ B: Buffer.of(i).toString('base64') });
    await call('CreateTable', tableOf('plain', 'id:S', { global: { tied: ['g:N'] } }));
    await call('CreateTable', tableOf('sorted', 'id:B at:S', { local: { near: ['id:B r:B'] } }));
    await putAll(
      call,
      'plain',
      KEYS.map(({ id, at }) => ({ id: S(at.N), g: id })),
    );
    await putAll(
      call,
      'sorted',
      KEYS.map(({ at }, i) => ({ id: bytes(1), at: S(at.N), r: bytes(i) })),
    );
    const keyed = (name, value, more) => ({
      KeyConditionExpression: `${name} = :key`,
      ExpressionAttributeValues: { ':key': value },
      ...more,
    });
    const reads = [
      ['Scan', { TableName }],
      ['Scan', { TableName, IndexName: 'far' }],
      ['Scan', { TableName: 'plain' }],
      ['Scan', { TableName: 'plain', Segment: 0, TotalSegments: 2 }],
      ['Query', keyed('g', N(1), { TableName: 'plain', IndexName: 'tied' })],
      ['Query', keyed('id', N(1), { TableName, ScanIndexForward: false })],
      ['Query', keyed('id', bytes(1), { TableName: 'sorted' })],
      ['Query', keyed('id', bytes(1), { TableName: 'sorted', IndexName: 'near' })],
    ];
    const wholes = await Promise.all(reads.map((read) => itemsOf(call, ...read)));
    await cluster.fault({ do: 'short-pages', records: 1 });
    for (const [i, read] of reads.entries()) {
      const pages = await pagesOf(call, ...read);
      const keys = pages.flatMap(({ LastEvaluatedKey }) => LastEvaluatedKey ?? []);
      const distinct = (shown) => new Set(keys.map((key) => JSON.stringify(shown(key)))).size;
      const what = JSON.stringify(read);
      assert.ok(
        pages.some(({ Count, LastEvaluatedKey }) => Count === 0 && LastEvaluatedKey),
        what,
      );
      assert.deepEqual(
        pages.flatMap(({ Items }) => Items),
        wholes[i],
        what,
      );
      assert.equal(distinct(Object.keys), 1, what);
      assert.equal(
        distinct(Object.values),
        keys.length,
        'boto3 stops at a key that it is given twice',
      );
    }
  }));

test('unprocessed: what comes back was not applied, and the rest was', () =>
  withTable(async ({ call, cluster }) => {
    await cluster.fault({ do: 'unprocessed', share: 0.25 });
    const { Responses, UnprocessedKeys } = await call('BatchGetItem', {
      RequestItems: { things: { Keys: KEYS, ConsistentRead: true } },
    });
    assert.deepEqual(
      [
        Responses.things.length,
        UnprocessedKeys.things.Keys.length,
        UnprocessedKeys.things.ConsistentRead,
      ],
      [15, 5, true],
    );
    const remove = async (keys) =>
      (
        await call('BatchWriteItem', {
          RequestItems: { things: keys.map((Key) => ({ DeleteRequest: { Key } })) },
        })
      ).UnprocessedItems.things;
    const left = (await remove(KEYS)).map(({ DeleteRequest }) => DeleteRequest.Key);
    const held = await itemsOf(call, 'Scan', { TableName, AttributesToGet: ['id', 'at'] });
    assert.deepEqual([left.length, new Set(held)], [5, new Set(left)]);
    assert.equal(await remove(left.slice(0, 1)), undefined);
  }));

test('shuffle: no item of a batch keeps its place, as all do when it is quiet', () =>
  withTable(async ({ call, cluster }) => {
    const inPlace = async () =>
      (
        await call('BatchGetItem', { RequestItems: { things: { Keys: KEYS } } })
      ).Responses.things.filter(({ at }, i) => at.N === `${i}`).length;
    assert.equal(await inPlace(), 20);
    await cluster.fault({ do: 'shuffle', table: 'other' });
    assert.equal(await inPlace(), 20);
    await cluster.fault({ do: 'shuffle' });
    assert.equal(await inPlace(), 0);
  }));

test('throttle and error-after-write hit a chosen request so many times, and only one applies it', () =>
  withTable(async ({ call, cluster }) => {
    const add = () =>
      outcomeOf(
        call('UpdateItem', {
          TableName,
          Key: KEYS[0],
          AttributeUpdates: { r: { Action: 'ADD', Value: N(1) } },
        }),
      );
    const sum = async () => (await call('GetItem', { TableName, Key: KEYS[0] })).Item.r.N;
    const fault = await cluster.fault({ do: 'throttle', only: 'writes', requests: 1, attempts: 2 });
    assert.deepEqual(
      [await add(), await sum(), await add(), await add(), await add()],
      [THROTTLED, '0', THROTTLED, 'ok', 'ok'],
    );
    await fault.undo();
    await cluster.fault({ do: 'error-after-write' });
    assert.deepEqual([await add(), await add(), await sum()], ['InternalServerError', 'ok', '4']);
  }));

test('a throttle of writes does not hide an older one of reads', () =>
  withTable(async ({ call, cluster }) => {
    for (const only of ['reads', 'writes']) await cluster.fault({ do: 'throttle', only });
    for (const operation of ['GetItem', 'DeleteItem'])
      assert.equal(await outcomeOf(call(operation, { TableName, Key: KEYS[0] })), THROTTLED);
  }));

test('capacity: a table, a hot key and a starved index each hold writes to their rate', () =>
  withTable(
    async ({ call, cluster, runtime }) => {
      /** How many of 200 writes in 4 s go through. */
      const accepted = async (itemOf) => {
        const outcomes = [];
        for (let i = 0; i < 200; i++, await runtime.sleep(20))
          outcomes.push(outcomeOf(call('PutItem', { TableName, Item: itemOf(i) })));
        return (await Promise.all(outcomes)).filter((outcome) => outcome === 'ok').length;
      };
      const spread = (i) => ({ id: N(100 + i), at: N(0) });
      const near = (count, rate) =>
        assert.ok(Math.abs(count - 5 * rate) <= 3, `${count} at ${rate} a second`);
      assert.equal(await accepted(spread), 200);
      await cluster.fault({ do: 'capacity' });
      near(await accepted(spread), 10);
      await cluster.fault({ do: 'capacity', writes: 1000, 'partition-writes': 8 });
      assert.equal(await accepted(spread), 200);
      near(await accepted(() => spread(0)), 8);
      await cluster.fault({ do: 'capacity', writes: 1000 });
      near(await accepted((i) => ({ ...spread(i), r: N(i) })), 10);
      const reads = await Promise.all(
        Array.from({ length: 30 }, () => outcomeOf(call('GetItem', { TableName, Key: KEYS[0] }))),
      );
      assert.equal(reads.filter((outcome) => outcome === THROTTLED).length, 20);
    },
    { ProvisionedThroughput: { ReadCapacityUnits: 5, WriteCapacityUnits: 10 } },
  ));

test('stale-reads: an eventually consistent read sees the table as it was, for as long as the lag', () =>
  withTable(async ({ call, cluster, runtime }) => {
    const query = {
      TableName,
      KeyConditions: { id: { ComparisonOperator: 'EQ', AttributeValueList: [N(0)] } },
      Limit: 3,
    };
    const view = async (ConsistentRead) => [
      (await call('GetItem', { TableName, Key: KEYS[0], ConsistentRead })).Item,
      await itemsOf(call, 'Scan', { TableName, Limit: 4, ConsistentRead }),
      await itemsOf(call, 'Query', {
        ...query,
        ConsistentRead,
        IndexName: 'near',
        ScanIndexForward: false,
      }),
    ];
    const before = await view(true);
    await cluster.fault({ do: 'stale-reads', by: '5s' });
    for (const r of [50, 60]) await call('PutItem', { TableName, Item: { ...KEYS[0], r: N(r) } });
    await call('DeleteItem', { TableName, Key: KEYS[2] });
    await call('PutItem', { TableName, Item: { id: N(0), at: N(99), r: N(7) } });
    const after = await view(true);
    assert.deepEqual([await view(false), after[0].r], [before, N(60)]);
    await runtime.sleep('5s');
    assert.deepEqual(await view(false), after);
  }));

test('index-lag: a global index is behind only while it holds', () =>
  withTable(async ({ call, cluster }) => {
    const countAfterPut = async (at) => {
      await call('PutItem', { TableName, Item: { id: N(0), at: N(at), r: N(at) } });
      return (await call('Scan', { TableName, IndexName: 'far' })).Count;
    };
    assert.equal(await countAfterPut(100), 21);
    const fault = await cluster.fault({ do: 'index-lag', by: '1m' });
    assert.equal(await countAfterPut(101), 21);
    await fault.undo();
    assert.equal(await countAfterPut(102), 23);
  }));

test('slow-tables: a table or an index cannot be used until its passing state is over', () =>
  simulateDynamo({ nodes: 1, replicas: 1 }, async ({ call, cluster, runtime }) => {
    await cluster.fault({ do: 'slow-tables', by: '5s' });
    const lasts = async (attempt, refusal) => {
      await runtime.sleep('4s');
      assert.match((await failureOf(attempt())).message, refusal);
      await runtime.sleep('2s');
      await attempt();
    };
    const create = () => call('CreateTable', tableOf(TableName, 'id:N'));
    await create();
    assert.match((await failureOf(call('DeleteTable', { TableName }))).message, /is being created/);
    await lasts(() => call('PutItem', { TableName, Item: { id: N(1) } }), /not found/);
    const {
      AttributeDefinitions,
      GlobalSecondaryIndexes: [Create],
    } = tableOf(TableName, 'id:N', { global: { far: ['r:N'] } });
    await call('UpdateTable', {
      TableName,
      AttributeDefinitions,
      GlobalSecondaryIndexUpdates: [{ Create }],
    });
    await lasts(() => call('Scan', { TableName, IndexName: 'far' }), /backfilling/);
    await call('DeleteTable', { TableName });
    await lasts(create, /already exists/);
  }));

test('late-expiry: an expired item stays, but one that was found gone does not come back', () =>
  withTable(async ({ call, cluster, runtime }) => {
    await call('UpdateTimeToLive', {
      TableName,
      TimeToLiveSpecification: { Enabled: true, AttributeName: 'ttl' },
    });
    const has = async (Key) => 'Item' in (await call('GetItem', { TableName, Key }));
    const expire = (key) =>
      call('PutItem', { TableName, Item: { ...key, ttl: N(runtime.host.now() / 1000 - 10) } });
    await expire(KEYS[0]);
    assert.equal((await call('Scan', { TableName })).Count, 19);
    const fault = await cluster.fault({ do: 'late-expiry' });
    await expire(KEYS[1]);
    await runtime.sleep('40s');
    assert.deepEqual([await has(KEYS[0]), await has(KEYS[1])], [false, true]);
    await fault.undo();
    assert.equal(await has(KEYS[1]), false);
  }));

test("capacity: an on-demand table's or index's own maximum is a ThrottlingException", () =>
  withTable(async ({ call, cluster }) => {
    const OnDemandThroughput = { MaxReadRequestUnits: 1, MaxWriteRequestUnits: 2 };
    const outcomesOf = async (operation, request) => {
      const all = KEYS.map(() => outcomeOf(call(operation, { TableName, ...request })));
      return [...new Set(await Promise.all(all))].sort();
    };
    const capped = ['ThrottlingException', 'ok'];
    await cluster.fault({ do: 'capacity' });
    await call('UpdateTable', { TableName, OnDemandThroughput });
    assert.deepEqual(await outcomesOf('GetItem', { Key: KEYS[0] }), capped);
    const RequestItems = { [TableName]: KEYS.map((Key) => ({ DeleteRequest: { Key } })) };
    const { UnprocessedItems } = await call('BatchWriteItem', { RequestItems });
    assert.equal(UnprocessedItems[TableName].length, 18);
    const GlobalSecondaryIndexUpdates = [{ Update: { IndexName: 'far', OnDemandThroughput } }];
    await call('UpdateTable', { TableName, GlobalSecondaryIndexUpdates });
    await cluster.fault({ do: 'capacity', reads: 2, writes: 1000 });
    assert.deepEqual(await outcomesOf('Scan', { IndexName: 'far' }), capped);
    assert.deepEqual(await outcomesOf('PutItem', { Item: { ...KEYS[0], r: N(-1) } }), capped);
    assert.deepEqual(await outcomesOf('GetItem', { Key: KEYS[0] }), [THROTTLED, 'ok']);
  }));

test('capacity: a failed condition is charged for the item that it found', () =>
  withTable(async ({ call, cluster }) => {
    await call('PutItem', { TableName, Item: { ...KEYS[0], v: S('x'.repeat(100_000)) } });
    await cluster.fault({ do: 'capacity', writes: 10 });
    const outcomes = [];
    const request = { TableName, ConditionExpression: 'attribute_not_exists(id)' };
    for (const Item of [KEYS[1], KEYS[0], KEYS[1]])
      outcomes.push(await outcomeOf(call('PutItem', { ...request, Item })));
    const failed = 'ConditionalCheckFailedException';
    assert.deepEqual(outcomes, [failed, failed, THROTTLED]);
  }));

test.run();
