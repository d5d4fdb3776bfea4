import assert from 'node:assert/strict';
import { createProcessHost } from '../../../../proto/os/process-host.io.js';
import { DynamoClient } from '../../../../sim/fronts/dynamodb/scenario/client.js';
import { backup, restore, startCluster } from '../../../../sim/index.js';
import { temporaryFolder } from '../../../harness/cli.js';
import { itemsOf, N, putAll, S, simulateDynamo, tableOf } from '../../../harness/dynamodb.js';
import { failureOf, tests } from '../../../harness/suite.js';

const test = tests();
const SMALL = { nodes: 1, replicas: 1, partitions: 4 };
const TableName = 'things';
const INDEXED = {
  local: { near: ['id:N r:N'] },
  global: { far: ['r:N'], wide: ['g:S r:N', 'KEYS_ONLY'] },
};
const describe = async (call, name = TableName) =>
  (await call('DescribeTable', { TableName: name })).Table;

/** Adds the global index "far" to a table whose key is "id:N". */
function addIndex(call, far) {
  const { AttributeDefinitions, GlobalSecondaryIndexes } = tableOf(TableName, 'id:N', {
    global: { far },
  });
  const GlobalSecondaryIndexUpdates = [{ Create: GlobalSecondaryIndexes[0] }];
  return call('UpdateTable', { TableName, AttributeDefinitions, GlobalSecondaryIndexUpdates });
}

test('a gateway that cannot reach the coordinator does not deny a new table', () =>
  simulateDynamo({}, async ({ call, client, cluster }) => {
    await call('CreateTable', tableOf(TableName, 'id:N'));
    const { entries } = await client.routing.currentCatalog();
    const { extension, name, body } = entries[0];
    await client.admin.catalog.swapEntry({ extension, name, before: body });
    await assert.rejects(describe(call), { name: 'ResourceNotFoundException' });
    const cut = await cluster.fault({ do: 'cut', between: ['dynamodb', 'coordinator'] });
    await client.admin.catalog.swapEntry({ extension, name, after: body });
    await assert.rejects(describe(call), { name: 'InternalServerError' });
    await assert.rejects(call('Scan', { TableName }), { name: 'InternalServerError' });
    await cut.undo();
    assert.equal((await describe(call)).TableName, TableName);
  }));

test('a table is answered in its passing state, and is ready or gone by then', () =>
  simulateDynamo({}, async ({ call, client }) => {
    for (const request of [
      tableOf(TableName, 'id:N at:N', INDEXED),
      tableOf(TableName, 'id:N', { global: INDEXED.global }),
    ]) {
      assert.equal((await call('CreateTable', request)).TableDescription.TableStatus, 'CREATING');
      assert.equal((await call('Scan', { TableName })).Count, 0);
      await call('PutItem', { TableName, Item: { id: N(1), at: N(1), r: N(1) } });
      const { TableStatus, GlobalSecondaryIndexes, ItemCount } = await describe(call);
      assert.deepEqual(
        [TableStatus, ItemCount, ...GlobalSecondaryIndexes.map(({ IndexStatus }) => IndexStatus)],
        ['ACTIVE', 1, 'ACTIVE', 'ACTIVE'],
      );
      assert.equal((await failureOf(call('CreateTable', request))).name, 'ResourceInUseException');
      assert.equal(
        (await call('DeleteTable', { TableName })).TableDescription.TableStatus,
        'DELETING',
      );
      assert.equal((await failureOf(describe(call))).name, 'ResourceNotFoundException');
      const { sets, globalIndexes, entries } = await client.routing.currentCatalog();
      assert.deepEqual(
        [sets, globalIndexes, entries, await client.count(TableName)],
        [[], [], [], 0],
      );
    }
  }));

test('a gateway that dies in mid-change leaves no table stuck', () =>
  simulateDynamo({}, async ({ call, client, cluster, runtime }) => {
    const killedAt = async (request, hasBegun) => {
      const sent = failureOf(request);
      while (!hasBegun(await client.routing.currentCatalog())) await runtime.sleep(1);
      await cluster.fault({ do: 'restart', node: 'dynamodb' });
      assert.equal((await sent).code, 'IN_DOUBT');
    };
    const statusBecomes = async (wanted) => {
      while (
        (await describe(call).catch(({ name }) => ({ TableStatus: name }))).TableStatus !== wanted
      )
        await runtime.sleep(100);
    };
    await killedAt(
      call('CreateTable', tableOf(TableName, 'id:N at:N', INDEXED)),
      ({ sets }) => sets.length > 0,
    );
    assert.equal((await describe(call)).TableStatus, 'CREATING');
    await statusBecomes('ACTIVE');
    assert.equal((await call('Scan', { TableName, IndexName: 'wide' })).Count, 0);
    await killedAt(call('DeleteTable', { TableName }), ({ holds }) => holds.length > 0);
    await statusBecomes('ResourceNotFoundException');
  }));

test('UpdateTable adds, changes and deletes an index, and changes the billing mode', () =>
  simulateDynamo(SMALL, async ({ call }) => {
    await call('CreateTable', tableOf(TableName, 'id:N'));
    await putAll(call, TableName, [{ id: N(1), g: S('a') }, { id: N(2), g: N(5) }, { id: N(3) }]);
    const {
      AttributeDefinitions,
      GlobalSecondaryIndexes: [Create],
    } = tableOf(TableName, 'id:N', { global: { far: ['g:S'] } });
    const update = async (change, more) =>
      (
        await call('UpdateTable', {
          TableName,
          GlobalSecondaryIndexUpdates: change && [change],
          ...more,
        })
      ).TableDescription;
    assert.equal(
      (await update({ Create }, { AttributeDefinitions })).GlobalSecondaryIndexes[0].IndexStatus,
      'CREATING',
    );
    assert.deepEqual((await call('Scan', { TableName, IndexName: 'far' })).Items, [
      { id: N(1), g: S('a') },
    ]);
    const ProvisionedThroughput = { ReadCapacityUnits: 5, WriteCapacityUnits: 6 };
    const provisioned = { BillingMode: 'PROVISIONED', ProvisionedThroughput };
    for (const [attempt, refusal] of [
      [() => update({ Create }, { AttributeDefinitions }), /already exists/],
      [() => update({ Delete: { IndexName: 'none' } }), /not found: Index none/],
      [() => update(undefined, provisioned), /must be specified for index: far/],
    ])
      assert.match((await failureOf(attempt())).message, refusal);
    assert.equal(
      (await update({ Update: { IndexName: 'far', ProvisionedThroughput } }, provisioned))
        .TableStatus,
      'UPDATING',
    );
    const table = await describe(call);
    assert.deepEqual(
      [
        table.BillingModeSummary.BillingMode,
        table.GlobalSecondaryIndexes[0].ProvisionedThroughput.WriteCapacityUnits,
      ],
      ['PROVISIONED', 6],
    );
    assert.match((await failureOf(update(undefined, provisioned))).message, /will not change/);
    await update({ Delete: { IndexName: 'far' } });
    const after = await describe(call);
    assert.deepEqual(
      [after.GlobalSecondaryIndexes, after.AttributeDefinitions.length],
      [undefined, 1],
    );
    await update(undefined, { DeletionProtectionEnabled: true });
    assert.match(
      (await failureOf(call('DeleteTable', { TableName }))).message,
      /protected against deletion/,
    );
  }));

test('names may have 255 characters, and tags that are given together all stay', () =>
  simulateDynamo(SMALL, async ({ call }) => {
    const [one, other] = ['a', 'b'].map((last) => 'x.'.repeat(127) + last);
    for (const name of [one, other])
      await call('CreateTable', tableOf(name, 'id:N', { global: { [one]: ['g:N'] } }));
    await call('PutItem', { TableName: one, Item: { id: N(1), g: N(1) } });
    const counts = [one, other].map(
      async (name) => (await call('Scan', { TableName: name, IndexName: one })).Count,
    );
    assert.deepEqual(await Promise.all(counts), [1, 0]);
    assert.deepEqual(await call('ListTables', { Limit: 1 }), {
      TableNames: [one],
      LastEvaluatedTableName: one,
    });
    const { TableArn: ResourceArn } = await describe(call, one);
    await Promise.all(
      ['a', 'b', 'c'].map((Key) =>
        call('TagResource', { ResourceArn, Tags: [{ Key, Value: Key }] }),
      ),
    );
    await call('UntagResource', { ResourceArn, TagKeys: ['b'] });
    assert.deepEqual(
      (await call('ListTagsOfResource', { ResourceArn })).Tags.map(({ Key }) => Key),
      ['a', 'c'],
    );
  }));

test('an item is gone when its TTL passes, and is then deleted unread', () =>
  simulateDynamo(SMALL, async ({ call, client, runtime }) => {
    await call('CreateTable', tableOf(TableName, 'id:N'));
    const soon = runtime.host.now() / 1000 + 5;
    const ttls = [N(soon), N(soon), N(soon), N(soon + 1000), N(1), S(String(soon))];
    await putAll(
      call,
      TableName,
      ttls.map((ttl, id) => ({ id: N(id), ttl })),
    );
    await call('UpdateTimeToLive', {
      TableName,
      TimeToLiveSpecification: { Enabled: true, AttributeName: 'ttl' },
    });
    assert.equal((await call('Scan', { TableName })).Count, 6);
    await runtime.sleep('6s');
    assert.deepEqual(await call('GetItem', { TableName, Key: { id: N(0) } }), {});
    await call('PutItem', {
      TableName,
      Item: { id: N(1) },
      ConditionExpression: 'attribute_not_exists(id)',
    });
    assert.equal(await client.count(TableName), 5);
    await runtime.sleep('35s');
    assert.equal(await client.count(TableName), 4);
  }));

test('a backup carries a table whole, and can restore it under another name', async ({ defer }) => {
  const cluster = await startCluster({ nodes: 1, partitions: 4, dynamodbPort: 0 });
  const host = createProcessHost('client');
  defer(() => host.close());
  defer(() => cluster.stop());
  const dynamo = new DynamoClient(host, cluster.dynamodb);
  const call = (operation, request) => dynamo.call(operation, request);
  await call(
    'CreateTable',
    tableOf(TableName, 'id:N at:N', { ...INDEXED, Tags: [{ Key: 'k', Value: 'v' }] }),
  );
  const exact = N('9007199254740993.5');
  const Item = {
    id: exact,
    at: exact,
    r: exact,
    g: S('g'),
    set: { NS: ['1', exact.N] },
    none: { NULL: true },
  };
  await call('PutItem', { TableName, Item });
  const [client, folder] = [cluster.client(), temporaryFolder()];
  await backup(client, TableName, { to: folder });
  await restore(client, folder, { set: 'again' });
  const [before, after] = [await describe(call), await describe(call, 'again')];
  assert.equal(
    JSON.stringify({ ...after, TableSizeBytes: 0 }),
    JSON.stringify({ ...before, TableSizeBytes: 0 }).replaceAll(TableName, 'again'),
  );
  for (const IndexName of [undefined, 'near', 'far'])
    assert.deepEqual(await itemsOf(call, 'Scan', { TableName: 'again', IndexName }), [Item]);
});

test('an index that is added leaves out the items whose keys are empty or too long for it', () =>
  simulateDynamo(SMALL, async ({ call }) => {
    await call('CreateTable', tableOf(TableName, 'id:N'));
    const zeros = (n) => ({ B: Buffer.alloc(n).toString('base64') });
    const items = [
      [S('a'), zeros(1)],
      [S('é'.repeat(1024)), zeros(1024)],
      [S(''), zeros(1)],
      [S('é'.repeat(1025)), zeros(1)],
      [S('a'), zeros(0)],
      [S('a'), zeros(1025)],
    ].map(([g, r], id) => ({ id: N(id), g, r }));
    await putAll(call, TableName, items);
    await addIndex(call, ['g:S r:B']);
    const idsOf = async (operation, more) =>
      (await itemsOf(call, operation, { TableName, IndexName: 'far', ...more }))
        .map(({ id }) => id.N)
        .sort();
    const ofA = { KeyConditionExpression: 'g = :g', ExpressionAttributeValues: { ':g': S('a') } };
    for (const Limit of [undefined, 1]) {
      assert.deepEqual(await idsOf('Scan', { Limit }), ['0', '1']);
      assert.deepEqual(await idsOf('Query', { ...ofA, Limit }), ['0']);
    }
    await call('PutItem', { TableName, Item: { ...items[2], g: S('a') } });
    assert.deepEqual(await idsOf('Query', ofA), ['0', '2']);
  }));

test('an index that would miss an attribute with no bin of its own is refused', () =>
  simulateDynamo(SMALL, async ({ call, client }) => {
    await client.put(TableName, 1, { g: 'a' });
    const inverted = tableOf(TableName, 'id:N', { global: { far: ['g:S id:N'] } });
    assert.match((await failureOf(call('CreateTable', inverted))).message, /own for "id"/);
    await call('CreateTable', tableOf(TableName, 'id:N'));
    const names = Array.from({ length: 300 }, (_, i) => String(i).padStart(255, 'x'));
    const wide = Object.fromEntries(names.map((name) => [name, S('a')]));
    await call('PutItem', { TableName, Item: { id: N(2), g: S('a'), ...wide } });
    for (const far of [[`${names[299]}:S`], ['g:S', [names[299]]]])
      assert.match((await failureOf(addIndex(call, far))).message, /own for "x+299"/);
    assert.equal((await describe(call)).GlobalSecondaryIndexes, undefined);
    await addIndex(call, ['g:S']);
    assert.equal((await call('Scan', { TableName, IndexName: 'far' })).Count, 2);
  }));

test('a resource policy and the settings of global tables are refused by name', () =>
  simulateDynamo(SMALL, async ({ call }) => {
    const create = (more) => call('CreateTable', tableOf(TableName, 'id:N', more));
    const replicated = { GlobalTableSettingsReplicationMode: 'ENABLED' };
    assert.match((await failureOf(create({ ResourcePolicy: '{}' }))).message, /resource policies/);
    assert.match((await failureOf(create(replicated))).message, /global tables/);
    await create({ GlobalTableSettingsReplicationMode: 'DISABLED' });
    for (const more of [
      replicated,
      { GlobalTableWitnessUpdates: [{ Create: { RegionName: 'shardlab-local-2' } }] },
      { MultiRegionConsistency: 'STRONG' },
      { DisassociationProtectionEnabled: false },
    ]) {
      const update = call('UpdateTable', { TableName, DeletionProtectionEnabled: true, ...more });
      assert.match((await failureOf(update)).message, /global tables/);
    }
    assert.equal((await describe(call)).DeletionProtectionEnabled, false);
  }));

test.run();
