// AWS's own clients, each with only an endpoint and made-up credentials.

import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { Agent } from 'node:https';
import { createServer } from 'node:net';
import { devNull } from 'node:os';
import { promisify } from 'node:util';
import { DynamoDB, waitUntilTableExists } from '@aws-sdk/client-dynamodb';
import { DynamoDBDocument, NumberValue, paginateScan } from '@aws-sdk/lib-dynamodb';
import { explain, runScenario, startCluster } from '../../sim/index.js';
import { STALL_MS } from '../../sim/scenario/faults/fault-phase.js';

import { privateFiles } from '../harness/access.js';
import { shardlab } from '../harness/cli.js';
import { tableOf } from '../harness/dynamodb.js';
import { failureOf, tests } from '../harness/suite.js';

const test = tests();
const TIME_LIMIT_MS = 240_000;
const TableName = 'things';
const DIGITS = '1234567890123456789.0123456789012345678';
const SEALED = {
  AWS_ACCESS_KEY_ID: 'made-up',
  AWS_SECRET_ACCESS_KEY: 'made-up',
  AWS_DEFAULT_REGION: 'eu-west-1',
  AWS_EC2_METADATA_DISABLED: 'true',
  AWS_CONFIG_FILE: devNull,
  AWS_SHARED_CREDENTIALS_FILE: devNull,
};
for (const name of Object.keys(process.env)) if (name.startsWith('AWS_')) delete process.env[name];
Object.assign(process.env, SEALED);

const run = async (program, ...words) =>
  (await promisify(execFile)(program, words, { env: { ...SEALED, PATH: process.env.PATH } }))
    .stdout;

async function started(defer, options = {}) {
  const cluster = await startCluster({ nodes: 2, partitions: 16, dynamodbPort: 0, ...options });
  defer(() => cluster.stop());
  assert.match(cluster.dynamodb, /^https?:\/\/127\.0\.0\.1:\d+$/);
  return cluster;
}

function sdkFor(defer, endpoint, { accessKeyId = 'made-up', sessionToken, ...options } = {}) {
  const credentials = { accessKeyId, sessionToken, secretAccessKey: 'made-up' };
  const sdk = new DynamoDB({ endpoint, region: 'eu-west-1', credentials, ...options });
  defer(() => sdk.destroy());
  return sdk;
}

test("the JavaScript SDK's document client, waiter and paginator", async ({ defer }) => {
  const sdk = sdkFor(defer, (await started(defer)).dynamodb);
  await sdk.createTable(tableOf(TableName, 'id:S at:N', { global: { 'by-age': ['age:N'] } }));
  await waitUntilTableExists({ client: sdk, maxWaitTime: 60 }, { TableName });
  const client = DynamoDBDocument.from(sdk);
  const Item = {
    id: 'é😀',
    at: 0.5,
    age: 7,
    tags: new Set(['a']),
    bytes: Uint8Array.of(0, 255),
    deep: { list: [null, true] },
  };
  for (const at of [0.5, 1, 2]) await client.put({ TableName, Item: { ...Item, at } });
  const Key = { id: Item.id, at: 0.5 };
  assert.deepEqual((await client.get({ TableName, Key })).Item, Item);
  const pages = [];
  for await (const { Count } of paginateScan(
    { client, pageSize: 2 },
    { TableName, IndexName: 'by-age' },
  ))
    pages.push(Count);
  assert.deepEqual(pages, [2, 1]);
  const refusal = await failureOf(
    client.update({
      ...{ TableName, Key, UpdateExpression: 'SET age = :n', ConditionExpression: 'age > :n' },
      ...{
        ExpressionAttributeValues: { ':n': NumberValue.from(DIGITS) },
        ReturnValuesOnConditionCheckFailure: 'ALL_OLD',
      },
    }),
  );
  assert.deepEqual(
    [refusal.name, refusal.Item.age],
    ['ConditionalCheckFailedException', { N: '7' }],
  );
  assert.match((await sdk.describeTable({ TableName })).Table.TableArn, /:eu-west-1:/);
});

test(
  'boto3, which checks each checksum, and retries throttling by itself',
  async ({ defer }) => {
    const cluster = await started(defer);
    await cluster.fault({ do: 'throttle', share: 0.5 });
    await cluster.fault({ do: 'unprocessed' });
    const program = `
import sys, boto3
from decimal import Decimal
from boto3.dynamodb.conditions import Attr, Key
table = boto3.resource('dynamodb', endpoint_url=sys.argv[1]).create_table(**${JSON.stringify(tableOf(TableName, 'id:S at:N'))})
table.wait_until_exists()
with table.batch_writer() as batch:
    for at in range(60):
        batch.put_item(Item={'id': 'a', 'at': at, 'exact': Decimal('${DIGITS}'), 'odd': at % 2 == 1})
page = table.query(KeyConditionExpression=Key('id').eq('a') & Key('at').between(10, 19), FilterExpression=Attr('odd').eq(True), ScanIndexForward=False)
print(table.scan()['Count'], *[item['at'] for item in page['Items']], page['Items'][0]['exact'])
try:
    table.get_item(Key={'id': 'a'})
except table.meta.client.exceptions.ClientError as error:
    print(error.response['Error']['Code'])`;
    assert.equal(
      await run('/usr/bin/python3', '-c', program, cluster.dynamodb),
      `60 19 17 15 13 11 ${DIGITS}\nValidationException\n`,
    );
  },
  TIME_LIMIT_MS,
);

test(
  "the AWS CLI's scan passes as an export, and a program gets no profile of the user's",
  async () => {
    const script =
      'test -z "$AWS_PROFILE$AWS_SESSION_TOKEN" && exec aws dynamodb scan --endpoint-url "$0" --table-name users';
    const words = [
      'test',
      '--via',
      'dynamodb',
      '--records',
      '100',
      '--hazard',
      'values',
      'pages',
      '--',
      'sh',
      '-c',
      script,
      '{dynamodb-url}',
    ];
    const env = { AWS_PROFILE: 'made-up', AWS_SESSION_TOKEN: 'made-up' };
    const { code, stdout, stderr } = await shardlab(words, { env, timeout: TIME_LIMIT_MS });
    assert.equal(code, 0, stdout + stderr);
  },
  TIME_LIMIT_MS,
);

test(
  'a boto3 or an AWS CLI that cannot read the endpoint from the environment finds the gateway too',
  async ({ defer }) => {
    // Whatever is meant for another host comes here, and so never leaves the machine.
    let strays = 0;
    const proxy = createServer((socket) => {
      strays++;
      socket.destroy();
    }).listen(0, '127.0.0.1');
    defer(() => proxy.close());
    await once(proxy, 'listening');
    const address = `http://127.0.0.1:${proxy.address().port}`;
    const env = {
      https_proxy: address,
      http_proxy: address,
      no_proxy: '127.0.0.1',
      NO_PROXY: undefined,
    };
    const program = `
import boto3, botocore
for service, call in [('sts', 'get_caller_identity'), ('s3', 'list_buckets')]:
    try: getattr(boto3.client(service, region_name='us-east-1'), call)()
    except (botocore.exceptions.ClientError, botocore.parsers.ResponseParserError): pass
for item in boto3.resource('dynamodb', region_name='us-east-1').Table('users').scan()['Items']: print(item['id'])`;
    for (const command of [
      ['/usr/bin/python3', '-c', program],
      ['/usr/bin/aws', 'dynamodb', 'scan', '--table-name', 'users'],
    ]) {
      const words = ['test', '--via', 'dynamodb', '--records', '20', '--hazard', 'quiet', '--'];
      const { code, stdout } = await shardlab([...words, ...command], { env });
      assert.deepEqual([code, strays], [0, 0], stdout);
    }
  },
  TIME_LIMIT_MS,
);

test(
  'steady short pages outlast the time after which faults that stall a program are healed',
  async () => {
    const program = `
import os, time, boto3
time.sleep(${STALL_MS / 1000 + 2})
dynamo = boto3.client('dynamodb', endpoint_url=os.environ['AWS_ENDPOINT_URL'])
for page in dynamo.get_paginator('scan').paginate(TableName='users'):
    assert page['Count'] <= 7
    for item in page['Items']: print(item['id']['N'])`;
    const command = ['/usr/bin/python3', '-c', program];
    const scenario = {
      judge: 'consumers',
      cluster: { partitions: 8 },
      data: [{ set: 'users', generate: 20, table: {} }],
      workloads: [{ exec: { via: 'dynamodb', command, timeout: '60s' } }],
      faults: [{ at: '0s', do: 'short-pages', records: 7, steady: true }],
    };
    const result = await runScenario(scenario, { mode: 'processes' });
    assert.equal(result.verdict, 'pass', explain(result));
  },
  TIME_LIMIT_MS,
);

test(
  "the port follows the cluster's TLS, users and roles",
  async ({ defer }) => {
    const { options, tokens } = await privateFiles();
    const { dynamodb } = await started(defer, options);
    const requestHandler = { httpsAgent: new Agent({ ca: readFileSync(options.tlsCert) }) };
    const as = (credentials) => sdkFor(defer, dynamodb, { requestHandler, ...credentials });
    const put = { TableName, Item: { id: { N: '1' } } };
    await as({ sessionToken: tokens.admin }).createTable(tableOf(TableName, 'id:N'));
    await as({ accessKeyId: tokens.write }).putItem(put);
    assert.equal((await as({ sessionToken: tokens.read }).scan({ TableName })).Count, 1);
    for (const [attempt, name] of [
      [() => as({}).listTables(), 'UnrecognizedClientException'],
      [() => as({ sessionToken: tokens.read }).putItem(put), 'AccessDeniedException'],
      [
        () => as({ sessionToken: tokens.write }).deleteTable({ TableName }),
        'AccessDeniedException',
      ],
    ])
      assert.equal((await failureOf(attempt())).name, name);
  },
  TIME_LIMIT_MS,
);

test.run();
