// Jobs on the AWS SDK, each right unless it is given the name of a bug: node dynamodb.mjs JOB [BUG|FILE]
// The endpoint and the credentials come from `shardlab test`.

import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { DynamoDB } from '@aws-sdk/client-dynamodb';

const [job, bug, file] = process.argv.slice(2);
if (!/^http:\/\/127\.0\.0\.1:/.test(process.env.AWS_ENDPOINT_URL_DYNAMODB))
  throw new Error('Run this under "shardlab test --via dynamodb".');
const dynamo = new DynamoDB({
  maxAttempts: { 'skips-throttled': 2, 'retries-at-once': 1 }[bug] ?? 10,
});
const TableName = 'users';
const print = (item) => console.log(JSON.stringify(item));

async function* pages(request = {}) {
  let { ExclusiveStartKey } = request;
  do {
    const page = await dynamo.scan({ TableName, Limit: 100, ...request, ExclusiveStartKey });
    yield page.Items;
    ExclusiveStartKey = page.LastEvaluatedKey;
    if (bug === 'one-page' || (bug === 'stops-at-empty' && page.Count === 0)) return;
  } while (ExclusiveStartKey);
}

async function write(table, items) {
  for (let at = 0; at < items.length; at += 25) {
    let RequestItems = {
      [table]: items.slice(at, at + 25).map((Item) => ({ PutRequest: { Item } })),
    };
    for (let left = bug === 'retries-at-once' ? 6 : Infinity; RequestItems[table] && left; left--) {
      const reply = await dynamo.batchWriteItem({ RequestItems }).catch((error) => {
        if (bug === 'retries-at-once') return { UnprocessedItems: RequestItems };
        if (bug === 'skips-throttled') return { UnprocessedItems: {} };
        throw error;
      });
      RequestItems = bug === 'drops-unprocessed' ? {} : reply.UnprocessedItems;
    }
  }
}

async function addOne({ id }) {
  const Key = { id };
  const values = { ':one': { N: '1' } };
  if (bug === 'adds-blindly')
    return dynamo.updateItem({
      TableName,
      Key,
      UpdateExpression: 'ADD age :one',
      ExpressionAttributeValues: values,
    });
  const read = async (ConsistentRead) =>
    (await dynamo.getItem({ TableName, Key, ConsistentRead })).Item.age ?? { N: '0' };
  const before = await read(true);
  const after = { N: String(BigInt(before.N) + 1n) };
  await dynamo.updateItem({
    TableName,
    Key,
    UpdateExpression: 'SET age = :after',
    ExpressionAttributeValues: { ':after': after },
  });
  if ((await read(bug !== 'reads-stale')).N !== after.N)
    await dynamo.updateItem({
      TableName,
      Key,
      UpdateExpression: 'ADD age :one',
      ExpressionAttributeValues: values,
    });
}

const JOBS = {
  async export() {
    const live = {
      FilterExpression: 'attribute_not_exists(expires) OR expires > :now',
      ExpressionAttributeValues: { ':now': { N: String(Date.now() / 1000) } },
    };
    const request = { 'reads-index': { IndexName: 'by-age' }, 'keeps-expired': {} }[bug] ?? live;
    for await (const items of pages(request)) items.forEach(print);
  },
  /** Lists the keys, and then gets their items. */
  async fetch() {
    for await (const all of pages({ ProjectionExpression: 'id' })) {
      for (let Keys = all; Keys?.length > 0; ) {
        const reply = await dynamo.batchGetItem({ RequestItems: { users: { Keys } } });
        const items = reply.Responses.users;
        const pairs = bug === 'pairs-by-place' && items.length === Keys.length;
        for (const [i, item] of items.entries())
          print({ Item: pairs ? { ...item, ...Keys[i] } : item });
        Keys = reply.UnprocessedKeys.users?.Keys;
      }
    }
  },
  async copy() {
    const statusOf = async () =>
      (await dynamo.describeTable({ TableName: 'copy' })).Table.TableStatus;
    if (!(await dynamo.listTables()).TableNames.includes('copy')) {
      await dynamo
        .createTable({
          TableName: 'copy',
          BillingMode: 'PAY_PER_REQUEST',
          KeySchema: [{ AttributeName: 'id', KeyType: 'HASH' }],
          AttributeDefinitions: [{ AttributeName: 'id', AttributeType: 'N' }],
        })
        .catch((error) => {
          if (error.name !== 'ResourceInUseException') throw error;
        });
    }
    while (bug !== 'never-waits' && (await statusOf()) !== 'ACTIVE') await sleep(100);
    for await (const items of pages()) await write('copy', items);
  },
  /** Writes in batches of 25, and saves its place after each page in `file`. */
  async resume() {
    const batch = [];
    const saved = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {};
    for await (const items of pages(saved)) {
      batch.push(...items);
      const whole = bug === 'keeps-the-rest' ? batch.length - (batch.length % 25) : batch.length;
      await write('copy', batch.splice(0, whole));
      if (items.length === 0) continue;
      writeFileSync(`${file}.new`, JSON.stringify({ ExclusiveStartKey: { id: items.at(-1).id } }));
      renameSync(`${file}.new`, file);
    }
    await write('copy', batch);
  },
  async import() {
    const rows = readFileSync(file, 'utf8').trim().split('\n').slice(1);
    await write(
      TableName,
      rows
        .map((row) => row.split(','))
        .map(([sku, price]) => ({ sku: { S: sku }, price: { N: price } })),
    );
  },
  async add() {
    for await (const items of pages({ Limit: 10 })) await Promise.all(items.map(addOne));
  },
};

await JOBS[job]();
