import type { Role } from '../../../../proto/host/roles.js';
import type { Call } from '../server/gateway.js';
import { MAX_BATCH_KEYS, MAX_ITEM_BYTES, MAX_PAGE_BYTES } from '../wire/limits.js';
import { batchGetItem, batchWriteItem } from './batches.js';
import { getItem, writeItem } from './items.js';
import { query, scan } from './pages.js';
import {
  describeContinuousBackups,
  describeLimits,
  describeTimeToLive,
  listTagsOfResource,
  tagResource,
  untagResource,
  updateTimeToLive,
} from './table-settings.js';
import { createTable, deleteTable, describeTable, listTables, updateTable } from './tables.js';

export interface Operation {
  /** Gives the reply, or its JSON. */
  run(call: Call, given: unknown): Promise<object | Buffer>;
  readonly role: Role;
  /** About the most memory that it needs, if that is more than an item's. */
  readonly bytes?: number;
}

const PAGE_BYTES = 8 * MAX_PAGE_BYTES;

export const OPERATIONS: ReadonlyMap<string, Operation> = new Map(
  Object.entries<Operation>({
    GetItem: { run: getItem, role: 'read' },
    BatchGetItem: { run: batchGetItem, role: 'read', bytes: MAX_BATCH_KEYS * MAX_ITEM_BYTES },
    Query: { run: query, role: 'read', bytes: PAGE_BYTES },
    Scan: { run: scan, role: 'read', bytes: PAGE_BYTES },
    PutItem: { run: (...request) => writeItem('PutItem', ...request), role: 'write' },
    UpdateItem: { run: (...request) => writeItem('UpdateItem', ...request), role: 'write' },
    DeleteItem: { run: (...request) => writeItem('DeleteItem', ...request), role: 'write' },
    BatchWriteItem: { run: batchWriteItem, role: 'write' },
    CreateTable: { run: createTable, role: 'admin' },
    UpdateTable: { run: updateTable, role: 'admin' },
    DeleteTable: { run: deleteTable, role: 'admin' },
    DescribeTable: { run: describeTable, role: 'read' },
    ListTables: { run: listTables, role: 'read' },
    UpdateTimeToLive: { run: updateTimeToLive, role: 'admin' },
    DescribeTimeToLive: { run: describeTimeToLive, role: 'read' },
    TagResource: { run: tagResource, role: 'admin' },
    UntagResource: { run: untagResource, role: 'admin' },
    ListTagsOfResource: { run: listTagsOfResource, role: 'read' },
    DescribeContinuousBackups: { run: describeContinuousBackups, role: 'read' },
    DescribeLimits: { run: describeLimits, role: 'read' },
  }),
);

/** What an operation that is not served belongs to. */
export function featureOf(target: string): string | undefined {
  if (target.startsWith('DynamoDBStreams_')) return 'DynamoDB Streams';
  if (/\.(Transact(Get|Write)Items)$/.test(target)) return 'transactions';
  return /\.((Batch)?ExecuteStatement|ExecuteTransaction)$/.test(target) ? 'PartiQL' : undefined;
}
