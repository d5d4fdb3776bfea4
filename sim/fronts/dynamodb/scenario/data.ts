// A scenario's `data` with `table`: the set is made a DynamoDB table before it is filled.

import { z } from 'zod';
import { badInput } from '../../../../proto/base/errors.js';
import { DEFAULT_NAMESPACE, type Key, SetName } from '../../../../proto/encoding/keys.js';
import type { FrontData } from '../../../scenario/front-parts.js';
import { libraryOf } from '../../../scenario/run/run-context.js';
import type { DataRecord } from '../../../systems/system.js';
import { standardRecord } from '../../../transfer/standard-records.js';
import { attributeOf, binsOfItem, itemOfBins } from '../items/stored.js';
import { type AttributeValue, checkItem, type Item, typeOf } from '../items/values.js';
import { checkItemSize } from '../requests/write.js';
import { checkItemKeys } from '../tables/key-checks.js';
import { findTable, partOf, type Table } from '../tables/table.js';
import { DynamoError } from '../wire/errors.js';
import { DynamoClient } from './client.js';

export const DEFAULT_KEY = 'id';
/** The TTL of an item that lives, in the year 2100. */
export const FAR_OFF = 4_102_444_800;
const EXPIRED_SECONDS_AGO = 3600;
const BATCH_RECORDS = 20_000;

const name = z.string().min(1).max(255);
const fields = {
  table: z
    .strictObject({
      key: name
        .optional()
        .describe(`Its partition key. Default: the key column, or ${DEFAULT_KEY}.`),
      'sort-key': name.optional().describe('Its sort key, which is a column of the file.'),
      like: name.optional().describe('Take the keys of this table, which stands earlier in data.'),
      indexes: name
        .array()
        .max(20)
        .optional()
        .describe('A global index "by-NAME" on each attribute.'),
      ttl: name.optional().describe('The attribute that holds its TTL.'),
      expired: z
        .boolean()
        .optional()
        .describe('Every tenth item is past its TTL, and every tenth far from it.'),
    })
    .optional()
    .describe('Makes the set a DynamoDB table. {} takes the defaults.'),
};

export type TableFields = z.output<z.ZodObject<typeof fields>> & { set: string; key?: string };

export const data = {
  fields,
  holds: ({ table }) => table !== undefined,
  problem({ set, file, table }) {
    if (!table) return undefined;
    const parsed = SetName.parse(set);
    if (parsed.namespace !== DEFAULT_NAMESPACE || !/^[\w.-]{3,}$/.test(parsed.set)) {
      const message = `A table lies in the namespace ${DEFAULT_NAMESPACE}, and its name has 3 or more letters, digits, dots, dashes and underscores.`;
      return { field: 'set', message };
    }
    if (table['sort-key'] !== undefined && file === undefined)
      return { field: 'table', message: '"sort-key" names a column of a file, so give "file".' };
    return table.expired && !table.ttl
      ? { field: 'table', message: '"expired" needs "ttl".' }
      : undefined;
  },
  sizeOf: () => 1,
  generate: (_, id) => standardRecord(id),
  keyOf: (key) => key,
  sorting: {
    binOf: ({ table }) => table?.['sort-key'],
    advice: "name the table's sort key with --sort-key",
  },
  async seed(entry, given, deployment) {
    const { inspector, frontAddress, token } = libraryOf(deployment, 'A DynamoDB table');
    const TableName = SetName.parse(entry.set).set;
    const { key = entry.key ?? DEFAULT_KEY, like, indexes = [], ttl, expired } = entry.table ?? {};
    const tableNamed = async (set: string) =>
      findTable(await inspector.routing.currentCatalog(), SetName.parse(set).set);
    const model = like === undefined ? undefined : await tableNamed(like);
    if (like !== undefined && !model)
      throw badInput(`"like" names ${like}, which is no table that stands earlier in data.`);
    const keyNames = model?.keyNames() ?? [key, entry.table?.['sort-key'] ?? []].flat();
    const [keyName] = keyNames;
    const items = itemsOf(given, keyName);
    const past = Math.floor(deployment.host.now() / 1000) - EXPIRED_SECONDS_AGO;
    for (const [i, item] of expired && ttl ? items.entries() : [])
      if (i % 5 === 2) item[ttl as string] = { N: String(i % 10 === 2 ? past : FAR_OFF) };
    const dynamo = new DynamoClient(deployment.host, frontAddress('dynamodb'), token);
    try {
      if (!(await tableNamed(entry.set))) {
        const typeAt = (attribute: string): string =>
          typeOf(items.find((item) => attribute in item)?.[attribute] ?? { N: '0' });
        await dynamo.call(
          'CreateTable',
          requestFor(
            TableName,
            keyNames,
            indexes,
            (attribute) =>
              model?.keys.find(({ name }) => name === attribute)?.type ?? typeAt(attribute),
          ),
        );
        if (ttl)
          await dynamo.call('UpdateTimeToLive', {
            TableName,
            TimeToLiveSpecification: { Enabled: true, AttributeName: ttl },
          });
      }
      const table = (await tableNamed(entry.set)) as Table;
      const records = items.map((item) => recordOf(table, item));
      for (let first = 0; first < records.length; first += BATCH_RECORDS)
        await deployment.load({
          set: entry.set,
          batches: () => [records.slice(first, first + BATCH_RECORDS)].values(),
        });
      for (const attribute of indexes)
        await inspector.waitForIndex(entry.set, indexName(attribute));
      return records;
    } catch (error) {
      throw error instanceof DynamoError
        ? badInput(`Cannot make ${TableName} a DynamoDB table: ${error.message}`)
        : error;
    } finally {
      dynamo.close();
    }
  },
} satisfies FrontData<TableFields>;

/** A table's keys have one type, so among strings 7 becomes "7". */
function itemsOf(records: readonly DataRecord[], keyName: string): Item[] {
  const isText = records.some(({ key }) => typeof key === 'string');
  const keyOf = (key: Key): AttributeValue =>
    attributeOf(isText && typeof key !== 'object' ? String(key) : key);
  return records.map(({ key, bins }) => Object.assign(itemOfBins(bins), { [keyName]: keyOf(key) }));
}

/** As PutItem would store it, so that a copy through the gateway is the same record. */
function recordOf(table: Table, item: Item): DataRecord {
  try {
    checkItem(item);
    checkItemSize(item);
    checkItemKeys(table, item);
  } catch (error) {
    if (!(error instanceof DynamoError)) throw error;
    const key = JSON.stringify(partOf(item, table.keyNames())).slice(0, 200);
    throw badInput(`The table ${table.name} cannot take the item ${key}: ${error.message}`);
  }
  return { key: table.placeOf(item).key, bins: binsOfItem(item, table.keyNames()) };
}

function requestFor(
  TableName: string,
  keys: readonly string[],
  indexes: readonly string[],
  typeAt: (attribute: string) => string,
): object {
  const keyedBy = (...names: string[]) => ({
    KeySchema: names.map((AttributeName, i) => ({
      AttributeName,
      KeyType: i === 0 ? 'HASH' : 'RANGE',
    })),
  });
  const global = indexes.map((attribute) => ({
    IndexName: indexName(attribute),
    ...keyedBy(attribute),
    Projection: { ProjectionType: 'ALL' },
  }));
  return {
    TableName,
    ...keyedBy(...keys),
    BillingMode: 'PAY_PER_REQUEST',
    AttributeDefinitions: [...new Set([...keys, ...indexes])].map((AttributeName) => ({
      AttributeName,
      AttributeType: typeAt(AttributeName),
    })),
    GlobalSecondaryIndexes: global.length > 0 ? global : undefined,
  };
}

function indexName(attribute: string): string {
  return `by-${attribute}`;
}
