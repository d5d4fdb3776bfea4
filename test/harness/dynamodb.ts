import { DynamoClient } from '../../sim/fronts/dynamodb/scenario/client.js';
import { simulate } from './virtual.js';

/** As `simulate`, with a gateway. The body also gets `call(operation, request)`, which speaks to it. */
export function simulateDynamo(options, body) {
  return simulate({ dynamodbPort: 0, ...options }, async (world) => {
    const dynamo = new DynamoClient(world.runtime.clientHost(), world.cluster.dynamodb);
    const call = (operation, request) => dynamo.call(operation, request);
    return body({ ...world, call }).finally(() => dynamo.close());
  });
}

/** A request for CreateTable. Keys are written "id:N at:S", and an index as [keys, projection]. */
export function tableOf(TableName, keys, { local = {}, global = {}, ...more } = {}) {
  const types = new Map();
  const schemaOf = (text) =>
    text.split(' ').map((key, i) => {
      const [AttributeName, type] = key.split(':');
      types.set(AttributeName, type);
      return { AttributeName, KeyType: i === 0 ? 'HASH' : 'RANGE' };
    });
  const indexesOf = (indexes, throughput) => {
    const all = Object.entries(indexes).map(([IndexName, [text, projection = 'ALL']]) => ({
      IndexName,
      KeySchema: schemaOf(text),
      Projection: Array.isArray(projection)
        ? { ProjectionType: 'INCLUDE', NonKeyAttributes: projection }
        : { ProjectionType: projection },
      ProvisionedThroughput: throughput,
    }));
    return all.length > 0 ? all : undefined;
  };
  return {
    TableName,
    KeySchema: schemaOf(keys),
    LocalSecondaryIndexes: indexesOf(local),
    GlobalSecondaryIndexes: indexesOf(global, more.ProvisionedThroughput),
    AttributeDefinitions: [...types].map(([AttributeName, AttributeType]) => ({
      AttributeName,
      AttributeType,
    })),
    BillingMode: more.ProvisionedThroughput ? undefined : 'PAY_PER_REQUEST',
    ...more,
  };
}

export const N = (number) => ({ N: String(number) });
export const S = (text) => ({ S: text });

/** Every page of a Query or a Scan. Awaits `between(page)` after each. */
export async function pagesOf(call, operation, request, between = () => {}) {
  const pages = [];
  let { ExclusiveStartKey } = request;
  do {
    const page = await call(operation, { ...request, ExclusiveStartKey });
    await between(page, pages.push(page));
    ExclusiveStartKey = page.LastEvaluatedKey;
  } while (ExclusiveStartKey);
  return pages;
}

export async function itemsOf(call, operation, request, between) {
  return (await pagesOf(call, operation, request, between)).flatMap(({ Items }) => Items);
}

export async function putAll(call, table, items) {
  for (let at = 0; at < items.length; at += 25) {
    const writes = items.slice(at, at + 25).map((Item) => ({ PutRequest: { Item } }));
    await call('BatchWriteItem', { RequestItems: { [table]: writes } });
  }
}
