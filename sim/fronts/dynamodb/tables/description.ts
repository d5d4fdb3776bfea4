// A table as DescribeTable tells of it.

import type { SetCount } from '../../../../proto/model/catalog.js';
import { type Capacity, type Index, isOnDemand, type KeyAttribute } from './definition.js';
import type { Status } from './status.js';
import type { Table } from './table.js';

const ACCOUNT = '000000000000';
const DAY_MS = 86_400_000;

export interface Circumstances {
  readonly region: string;
  readonly nowMs: number;
  readonly status: Status | undefined;
  readonly count?: Pick<SetCount, 'records' | 'bytes'>;
  statusOf(index: Index): Status | undefined;
}

export function describeTable({ name, definition }: Table, circumstances: Circumstances): object {
  const { region, nowMs, status, count, statusOf } = circumstances;
  const { id, createdMs, keys, indexes, attributes, capacity, onDemandMs } = definition;
  const arn = `arn:aws:dynamodb:${region}:${ACCOUNT}:table/${name}`;
  const allKeys = [...keys, ...indexes.flatMap((index) => index.keys)];
  const described = (isGlobal: boolean): object[] | undefined => {
    const some = indexes.filter((index) => index.isGlobal === isGlobal);
    if (some.length === 0 || (isGlobal && status === 'DELETING')) return undefined;
    return some.map((index) => ({
      IndexName: index.name,
      IndexArn: `${arn}/index/${index.name}`,
      KeySchema: schemaOf(index.keys),
      Projection: {
        ProjectionType: index.projection,
        NonKeyAttributes: index.include.length > 0 ? index.include : undefined,
      },
      IndexSizeBytes: 0,
      ItemCount: 0,
      ...(isGlobal && {
        IndexStatus: status === 'CREATING' ? status : (statusOf(index) ?? 'ACTIVE'),
        // Only an index that is added later has anything to be filled with.
        Backfilling: status !== 'CREATING' && statusOf(index) === 'CREATING' ? true : undefined,
        ...throughputOf(index.capacity, nowMs),
      }),
    }));
  };
  const mode = isOnDemand(definition) ? 'PAY_PER_REQUEST' : 'PROVISIONED';
  const since = {
    LastUpdateToPayPerRequestDateTime: status === 'CREATING' ? undefined : seconds(onDemandMs),
  };
  return {
    TableName: name,
    TableId: id,
    TableArn: arn,
    TableStatus: status ?? 'ACTIVE',
    CreationDateTime: seconds(createdMs),
    AttributeDefinitions: attributes.flatMap((AttributeName) => {
      const key = allKeys.find((each) => each.name === AttributeName);
      return key ? { AttributeName, AttributeType: key.type } : [];
    }),
    KeySchema: schemaOf(keys),
    ...throughputOf(capacity, nowMs),
    ...(onDemandMs !== undefined && {
      BillingModeSummary: { BillingMode: mode, ...since },
      TableThroughputModeSummary: { TableThroughputMode: mode, ...since },
    }),
    ItemCount: count?.records ?? 0,
    TableSizeBytes: count?.bytes ?? 0,
    LocalSecondaryIndexes: described(false),
    GlobalSecondaryIndexes: described(true),
    DeletionProtectionEnabled: definition.isProtected ?? false,
    TableClassSummary: definition.tableClass && { TableClass: definition.tableClass },
    SSEDescription: definition.encryptionKey && {
      Status: 'ENABLED',
      SSEType: 'KMS',
      KMSMasterKeyArn: definition.encryptionKey.replace(
        /^(?!arn:)/,
        `arn:aws:kms:${region}:${ACCOUNT}:key/`,
      ),
    },
  };
}

export function decreasesToday(
  { decreases = 0, decreasedMs = 0 }: Capacity,
  nowMs: number,
): number {
  return Math.floor(decreasedMs / DAY_MS) === Math.floor(nowMs / DAY_MS) ? decreases : 0;
}

function throughputOf(capacity: Capacity, nowMs: number): object {
  const { reads, writes, increasedMs, decreasedMs, maxReads, maxWrites } = capacity;
  return {
    ProvisionedThroughput: {
      ReadCapacityUnits: reads,
      WriteCapacityUnits: writes,
      NumberOfDecreasesToday: decreasesToday(capacity, nowMs),
      LastIncreaseDateTime: seconds(increasedMs),
      LastDecreaseDateTime: seconds(decreasedMs),
    },
    OnDemandThroughput: (maxReads ?? maxWrites) && {
      MaxReadRequestUnits: maxReads ?? -1,
      MaxWriteRequestUnits: maxWrites ?? -1,
    },
  };
}

function schemaOf(keys: readonly KeyAttribute[]): object[] {
  return keys.map(({ name }, i) => ({ AttributeName: name, KeyType: i === 0 ? 'HASH' : 'RANGE' }));
}

function seconds(timeMs: number | undefined): number | undefined {
  return timeMs === undefined ? undefined : timeMs / 1000;
}
