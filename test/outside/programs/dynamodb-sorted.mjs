// Jobs on a table with a sort key, each right unless it is given the name of a bug:
// node dynamodb-sorted.mjs JOB [BUG]. The endpoint and the credentials come from `shardlab test`.

import { DynamoDB } from '@aws-sdk/client-dynamodb';

const [job, bug] = process.argv.slice(2);
if (!/^http:\/\/127\.0\.0\.1:/.test(process.env.AWS_ENDPOINT_URL_DYNAMODB))
  throw new Error('Run this under "shardlab test --via dynamodb".');
const dynamo = new DynamoDB({ maxAttempts: 10 });
const TableName = 'users';
const keysOf = ({ customer, placed }) => ({ customer, placed });

async function* items() {
  let ExclusiveStartKey;
  do {
    const page = await dynamo.scan({ TableName, Limit: 40, ExclusiveStartKey });
    yield* page.Items;
    ExclusiveStartKey = page.LastEvaluatedKey;
    if (ExclusiveStartKey && bug === 'skips-rest-of-key') ExclusiveStartKey.placed = { N: '1e9' };
  } while (ExclusiveStartKey);
}

function unlessRefused(error) {
  if (error.name !== 'ConditionalCheckFailedException') throw error;
}

const JOBS = {
  export: (item) => console.log(JSON.stringify(item)),
  csv: ({ customer, placed, total }) =>
    console.log(`${customer.S},${bug === 'first-day' ? 20260100 : placed.N},${total.N}`),
  copy: (item) =>
    dynamo.putItem({
      TableName: 'copy',
      Item: bug === 'first-day' ? { ...item, placed: { N: '20260100' } } : item,
    }),
  delete: (item) =>
    Number(item.total.N) > 70 &&
    dynamo
      .deleteItem({
        TableName,
        Key: keysOf(item),
        ...(bug !== 'blindly' && {
          ConditionExpression: '#total > :most',
          ExpressionAttributeNames: { '#total': 'total' },
          ExpressionAttributeValues: { ':most': { N: '70' } },
        }),
      })
      .catch(unlessRefused),
  add: (item) =>
    dynamo
      .updateItem({
        TableName,
        Key: keysOf(item),
        UpdateExpression: 'ADD visits :one SET done = :one',
        ConditionExpression: 'attribute_exists(customer) AND attribute_not_exists(done)',
        ExpressionAttributeValues: { ':one': { N: '1' } },
      })
      .catch(unlessRefused),
};

if (job === 'csv') console.log('customer,placed,total');
for await (const item of items()) await JOBS[job](item);
