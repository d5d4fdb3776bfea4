// What DynamoDB does and dynalite does not, so that the comparison with it cannot check this.

import assert from 'node:assert/strict';
import { N, S, simulateDynamo, tableOf } from '../../../harness/dynamodb.js';
import { failureOf, tests } from '../../../harness/suite.js';

const test = tests();
const TableName = 'things';
const Key = { id: N(1), at: N(1) };
const keys = (count) => Array.from({ length: count }, (_, at) => ({ id: N(1), at: N(at) }));
const query = (more) => ({
  TableName,
  KeyConditionExpression: 'id = :one',
  ExpressionAttributeValues: { ':one': N(1) },
  ...more,
});
const put = (more) => ({ TableName, Item: { ...Key, ...more } });
const nested = (levels) => (levels === 1 ? N(1) : { L: [nested(levels - 1)] });

const withTable = (body) =>
  simulateDynamo({ nodes: 1, replicas: 1, partitions: 4 }, async ({ call }) => {
    const indexes = {
      local: { near: ['id:N r:N', 'KEYS_ONLY'] },
      global: { far: ['id:N', 'KEYS_ONLY'] },
    };
    const { TableDescription } = await call(
      'CreateTable',
      tableOf(TableName, 'id:N at:N', indexes),
    );
    return body(call, TableDescription.TableArn);
  });

const composite = tableOf('other', 'id:N', { global: { far: ['a:N b:N c:N'] } });
const unstreamed = { StreamSpecification: { StreamEnabled: false, StreamViewType: 'KEYS_ONLY' } };
const twice = { SS: ['z', 'm', 'z', 'c'] };
const NULL = { ComparisonOperator: 'NULL' };
const unused = {
  UpdateExpression: 'SET a = if_not_exists(id, :big)',
  ExpressionAttributeValues: { ':big': S('x'.repeat(409_600)) },
};

// biome-ignore format: one refusal a line
const REFUSALS = [
  ['GetItem', { TableName: '', Key }, /^1 validation error detected: Value '' at 'tableName' .* equal to 1$/],
  ['DeleteTable', { TableName: 'ab' }, /^1 validation error detected: Value 'ab' at 'tableName' .* equal to 3$/],
  ['GetItem', { TableName: '😀😀', Key }, /^1 validation error detected: .* equal to 3$/],
  ['Scan', { TableName: '😀'.repeat(200) }, /^1 validation error detected: .* pattern: /],
  ['UpdateItem', { TableName: '😀😀', Key }, /^2 validation errors detected: .* equal to 3$/],
  ['DeleteTable', { TableName: '😀😀' }, /^1 validation error detected: .* pattern: /],
  ['Scan', { TableName, IndexName: '😀😀' }, /^2 validation errors detected: .* equal to 3$/],
  ['Scan', { TableName, ProjectionExpression: 'a_b, _c' }, /token: "_", near: ", _c"$/],
  ['PutItem', put({ v: nested(80) }), /: Nesting Levels/],
  ['PutItem', { ...put({ v: nested(80) }), ReturnValues: 'SOME' }, /Value 'SOME' at 'returnValues'/],
  ['CreateTable', tableOf('other', 'a:N b:N c:N'), /Value '\[KeySchemaElement\(attributeName=a, keyType=HASH\), .*\]' at 'keySchema'/],
  ['CreateTable', tableOf('other', 'a:N b:N', { local: { l: ['a:N c:N'] }, global: { g: ['c:N'] } }), /'g' at 'global.*; Value 'l' at 'local/],
  ['CreateTable', tableOf('other', 'id:N', unstreamed), /stream disabled, UpdateViewType should not/],
  ['CreateTable', composite, /not support index keys of several attributes/],
  ['CreateTable', tableOf('other', 'id:N', { VectorIndexes: [{}] }), /not support vector indexes/],
  ['UpdateTable', { TableName, VectorIndexUpdates: [{}] }, /not support vector indexes/],
  ['TagResource', { ResourceArn: TableName, Tags: [{ Key: 'a', Value: 'b' }] }, /^Invalid TableArn/],
  ['BatchGetItem', { RequestItems: {} }, /: Value at 'RequestItems' failed .* equal to 1$/],
  ['BatchWriteItem', { RequestItems: {} }, /^The requestItems parameter is required for BatchWriteItem$/],
  ['BatchGetItem', { RequestItems: { things: { Keys: keys(101) } } }, /: Value at 'RequestItems.things.member.Keys' failed/],
  ['BatchGetItem', { RequestItems: { things: { Keys: [Key], ProjectionExpression: 'a' }, other: { Keys: [Key], AttributesToGet: ['a'] } } }, /^Can not use both/],
  ['BatchWriteItem', { RequestItems: { things: keys(99).map((Item) => ({ PutRequest: { Item } })) } }, /Value '\{things=\[WriteRequest\(putRequest=.*\]\}' at 'requestItems'/],
  ['Query', query({ Limit: 0 }), /: Value at 'Limit' failed/],
  ['Query', query({ KeyConditionExpression: 'id = :one AND a = :one AND b = :one' }), /query conditions \(3\) exceeds .* \(2\)$/],
  ['Query', query({ IndexName: 'far', FilterExpression: 'a = :one' }), /index far does not project one or more filter attributes: \[a\]$/],
  ['Query', query({ IndexName: 'near', FilterExpression: 'a = :one' }), /index near does not project/],
  ['Scan', { TableName, Select: 'ALL_PROJECTED_ATTRIBUTES' }, /only when Querying using an IndexName$/],
  ['Scan', { TableName, ConditionalOperator: 'OR' }, /cannot be used without Filter or Expected$/],
  ['Scan', { TableName, ConditionalOperator: 'OR', ScanFilter: { a: NULL } }, /two or more elements$/],
  ['PutItem', put({ v: N('0e200') }), /^1 validation error detected: Number overflow/],
  ['PutItem', put({ v: N('0.0e-200') }), /: Number underflow/],
  ['PutItem', put({ v: N(`1e+${'9'.repeat(20)}`) }), /cannot be converted/],
  ['PutItem', put({ v: twice }), /^1 validation error detected: .* \["m", "z", "z", "c"\] contains duplicates.$/],
  ['GetItem', { TableName, Key: { id: { NS: ['3', '3.0'] } } }, /^One or more .* collection contains duplicates.$/],
  ['GetItem', { TableName, Key: { id: N('') } }, /numeric value: $/],
  ['BatchWriteItem', { RequestItems: { things: [{ PutRequest: put({ v: twice }) }] } }, /^One or more .* \[z, m, z, c\] contains duplicates.$/],
  ['Query', query({ ExpressionAttributeValues: { ':one': N('one') } }), /^The parameter cannot .*: one$/],
  ['Scan', { TableName, FilterExpression: 'a = :n', ExpressionAttributeValues: { ':n': N('') } }, /^ExpressionAttributeValues contains .* numeric value for key :n$/],
  ['DeleteItem', { TableName, Key, ExpressionAttributeValues: { ':n': N(1) } }, /^1 validation error detected: .* when using expressions$/],
  ['DeleteItem', { TableName, ReturnConsumedCapacity: 'SOME', ReturnValues: 'SOME' }, /'returnValues'.*'returnConsumedCapacity'.*'key'/],
  ['UpdateItem', { TableName, Key, ...unused, ConditionExpression: 'attribute_exists(id)' }, /^Item size to update/],
];

test('requests are refused in the words of DynamoDB, with nothing applied', () =>
  withTable(async (call) => {
    for (const [operation, request, words] of REFUSALS) {
      const { name, message } = await failureOf(call(operation, request));
      assert.match(message, words);
      assert.equal(name, 'ValidationException');
    }
    assert.equal((await call('Scan', { TableName })).Count, 0);
    assert.deepEqual((await call('ListTables', {})).TableNames, [TableName]);
  }));

test("a table's ARN stands for its name", () =>
  withTable(async (call, arn) => {
    await call('BatchWriteItem', { RequestItems: { [arn]: [{ PutRequest: { Item: Key } }] } });
    await call('PutItem', { TableName: arn, Item: { ...Key, at: N(2) } });
    assert.equal((await call('Query', query({ TableName: arn }))).Count, 2);
    const { Responses } = await call('BatchGetItem', { RequestItems: { [arn]: { Keys: [Key] } } });
    assert.deepEqual(Responses, { [arn]: [Key] });
    assert.equal((await call('DescribeTable', { TableName: arn })).Table.TableName, TableName);
  }));

test('a set does not keep the order in which it was written', () =>
  withTable(async (call) => {
    await call(
      'PutItem',
      put({
        s: { SS: ['😀', '\uffff', 'b'] },
        n: { NS: ['10', '9'] },
        b: { BS: ['/w==', 'AA=='] },
      }),
    );
    const { Attributes } = await call('UpdateItem', {
      ...{ TableName, Key, ReturnValues: 'ALL_NEW' },
      AttributeUpdates: { n: { Action: 'ADD', Value: { NS: ['-1'] } } },
    });
    assert.deepEqual(
      [Attributes.s.SS, Attributes.n.NS, Attributes.b.BS],
      [
        ['b', '\uffff', '😀'],
        ['-1', '9', '10'],
        ['AA==', '/w=='],
      ],
    );
  }));

test("to a scan's filter, what its index does not project is absent", () =>
  withTable(async (call) => {
    await call('PutItem', put({ r: N(1), v: N(1) }));
    for (const IndexName of ['near', 'far']) {
      const page = await call('Scan', {
        TableName,
        IndexName,
        FilterExpression: 'attribute_exists(v)',
      });
      assert.deepEqual([page.Count, page.ScannedCount], [0, 1]);
    }
  }));

test.run();
