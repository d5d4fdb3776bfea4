// What CreateTable and UpdateTable have in common.

import {
  MAX_BIN_NAME_BYTES,
  MAX_GLOBAL_INDEXES,
  MAX_INCLUDED_BINS,
} from '../../../../proto/base/limits.js';
import type { Capacity, Definition, Index, KeyAttribute } from '../tables/definition.js';
import { invalid, invalidParameter } from '../wire/errors.js';
import { MAX_CAPACITY_UNITS, MAX_PROJECTED_ATTRIBUTES, MAX_TAGS } from '../wire/limits.js';
import {
  atLeast,
  atMost,
  constrained,
  flag,
  list,
  oneOf,
  required,
  struct,
  text,
  type ValueOf,
  whole,
} from '../wire/shapes.js';
import { NAME } from './names.js';

export const ATTRIBUTE_NAME = constrained(text, atLeast(1), atMost(MAX_BIN_NAME_BYTES));
export const BILLING_MODE = oneOf('PROVISIONED', 'PAY_PER_REQUEST');
export const ATTRIBUTE_DEFINITIONS = list(
  struct('AttributeDefinition', {
    AttributeName: required(ATTRIBUTE_NAME),
    AttributeType: required(oneOf('B', 'N', 'S')),
  }),
);
const KEY_ELEMENTS = list(
  struct('KeySchemaElement', {
    AttributeName: required(ATTRIBUTE_NAME),
    KeyType: required(oneOf('HASH', 'RANGE')),
  }),
);
export const KEY_SCHEMA = constrained(KEY_ELEMENTS, atLeast(1), atMost(2));
export const THROUGHPUT = struct('ProvisionedThroughput', {
  WriteCapacityUnits: required(whole('Long', 1)),
  ReadCapacityUnits: required(whole('Long', 1)),
});
export const ON_DEMAND = struct('OnDemandThroughput', {
  MaxReadRequestUnits: whole('Long', -1),
  MaxWriteRequestUnits: whole('Long', -1),
});
export const LOCAL_INDEX = {
  IndexName: required(NAME),
  KeySchema: required(KEY_SCHEMA),
  Projection: required(
    struct('Projection', {
      ProjectionType: oneOf('ALL', 'INCLUDE', 'KEYS_ONLY'),
      NonKeyAttributes: constrained(list(ATTRIBUTE_NAME), atLeast(1), atMost(MAX_INCLUDED_BINS)),
    }),
  ),
};
export const GLOBAL_INDEX = struct('GlobalSecondaryIndex', {
  ...LOCAL_INDEX,
  KeySchema: required(constrained(KEY_ELEMENTS, atLeast(1))),
  ProvisionedThroughput: THROUGHPUT,
  OnDemandThroughput: ON_DEMAND,
});
export const TAGS = list(
  struct('Tag', {
    Key: required(constrained(text, atLeast(1), atMost(128))),
    Value: required(constrained(text, atMost(256))),
  }),
);
export const SETTINGS = {
  OnDemandThroughput: ON_DEMAND,
  DeletionProtectionEnabled: flag,
  GlobalTableSettingsReplicationMode: text,
  TableClass: oneOf('STANDARD', 'STANDARD_INFREQUENT_ACCESS'),
  SSESpecification: struct('SSESpecification', {
    Enabled: flag,
    SSEType: oneOf('AES256', 'KMS'),
    KMSMasterKeyId: constrained(text, atMost(2048)),
  }),
  StreamSpecification: struct('StreamSpecification', {
    StreamEnabled: required(flag),
    StreamViewType: oneOf('NEW_IMAGE', 'OLD_IMAGE', 'NEW_AND_OLD_IMAGES', 'KEYS_ONLY'),
  }),
};

type Settings = { [Name in keyof typeof SETTINGS]?: ValueOf<(typeof SETTINGS)[Name]> };
type Attributes = ValueOf<typeof ATTRIBUTE_DEFINITIONS>;

export function unsupported(what: string): Error {
  return invalid(`Shardlab does not support ${what}. Nothing was applied.`);
}

export function replicatesSettings(settings: Settings): boolean {
  return (settings.GlobalTableSettingsReplicationMode ?? 'DISABLED') !== 'DISABLED';
}

export function keysOf(schema: ValueOf<typeof KEY_SCHEMA>, attributes: Attributes): KeyAttribute[] {
  const keys = schema.map(({ AttributeName: name }) => {
    const type = attributes.find(({ AttributeName }) => AttributeName === name)?.AttributeType;
    if (type) return { name, type };
    throw invalidParameter(
      'Some index key attributes are not defined in AttributeDefinitions. ' +
        `Keys: ${listed(schema)}, AttributeDefinitions: ${listed(attributes)}`,
    );
  });
  if (keys[0].name === keys[1]?.name)
    throw invalid(
      'Both the Hash Key and the Range Key element in the KeySchema have the same name',
    );
  if (schema[0].KeyType !== 'HASH')
    throw invalid('Invalid KeySchema: The first KeySchemaElement is not a HASH key type');
  if (schema[1]?.KeyType === 'HASH')
    throw invalid('Invalid KeySchema: The second KeySchemaElement is not a RANGE key type');
  return keys;
}

export function listed(attributes: readonly { AttributeName: string }[]): string {
  return `[${attributes.map(({ AttributeName }) => AttributeName).join(', ')}]`;
}

export function projectionOf({
  Projection,
}: ValueOf<typeof GLOBAL_INDEX>): Pick<Index, 'projection' | 'include'> {
  const { ProjectionType: projection, NonKeyAttributes: include = [] } = Projection;
  if (!projection) throw invalidParameter('Unknown ProjectionType: null');
  if ((projection === 'INCLUDE') === include.length > 0) return { projection, include };
  throw invalidParameter(
    `ProjectionType is ${projection}, but NonKeyAttributes is ${include.length > 0 ? '' : 'not '}specified`,
  );
}

export function globalIndexOf(
  given: ValueOf<typeof GLOBAL_INDEX>,
  attributes: Attributes,
  isOnDemand: boolean,
): Index {
  const { IndexName: name, ProvisionedThroughput, OnDemandThroughput } = given;
  const [first, second, third] = given.KeySchema;
  const isComposite = first.KeyType === 'HASH' && second?.KeyType === 'HASH';
  if (third || isComposite) throw unsupported('index keys of several attributes');
  const index = {
    name,
    isGlobal: true,
    keys: keysOf(given.KeySchema, attributes),
    ...projectionOf(given),
  };
  if (isOnDemand && ProvisionedThroughput)
    throw invalidParameter(
      `ProvisionedThroughput should not be specified for index: ${name} when BillingMode is PAY_PER_REQUEST`,
    );
  if (!isOnDemand && !ProvisionedThroughput) throw lacksThroughput([name]);
  return { ...index, capacity: withMaxima(capacityOf(ProvisionedThroughput), OnDemandThroughput) };
}

export function lacksThroughput(indexes: readonly string[]): Error {
  return invalidParameter(`ProvisionedThroughput must be specified for index: ${indexes}`);
}

export function throughputOnDemand(): Error {
  return invalidParameter(
    'Neither ReadCapacityUnits nor WriteCapacityUnits can be specified when BillingMode is PAY_PER_REQUEST',
  );
}

export function capacityOf(given: ValueOf<typeof THROUGHPUT> | undefined): Capacity {
  for (const name of ['ReadCapacityUnits', 'WriteCapacityUnits'] as const)
    if (given && given[name] > MAX_CAPACITY_UNITS)
      throw invalid(`Given value ${given[name]} for ${name} is out of bounds`);
  return { reads: given?.ReadCapacityUnits ?? 0, writes: given?.WriteCapacityUnits ?? 0 };
}

/** -1 takes a maximum away. */
export function withMaxima(
  capacity: Capacity,
  given: ValueOf<typeof ON_DEMAND> | undefined,
): Capacity {
  if (!given) return capacity;
  if (capacity.reads > 0)
    throw invalidParameter(
      'MaxReadRequestUnits and MaxWriteRequestUnits can only be specified when BillingMode is PAY_PER_REQUEST',
    );
  const {
    MaxReadRequestUnits: reads = capacity.maxReads,
    MaxWriteRequestUnits: writes = capacity.maxWrites,
  } = given;
  if (reads === 0 || writes === 0)
    throw invalidParameter(
      'MaxReadRequestUnits and MaxWriteRequestUnits must be at least 1, or -1 for no maximum',
    );
  return {
    ...capacity,
    maxReads: reads === -1 ? undefined : reads,
    maxWrites: writes === -1 ? undefined : writes,
  };
}

export function withSettings(definition: Definition, settings: Settings): Definition {
  const { SSESpecification: encryption, StreamSpecification } = settings;
  if (StreamSpecification?.StreamEnabled) throw unsupported('DynamoDB Streams');
  const key = encryption?.Enabled ? encryption.KMSMasterKeyId || definition.id : undefined;
  return {
    ...definition,
    capacity: withMaxima(definition.capacity, settings.OnDemandThroughput),
    isProtected: settings.DeletionProtectionEnabled ?? definition.isProtected,
    tableClass: settings.TableClass ?? definition.tableClass,
    encryptionKey: encryption ? key : definition.encryptionKey,
  };
}

/** A tag replaces one with its key. */
export function withTags(definition: Definition, tags: ValueOf<typeof TAGS>): Definition {
  const byKey = new Map([...definition.tags, ...tags].map((tag) => [tag.Key, tag]));
  if (byKey.size > MAX_TAGS)
    throw invalidParameter(`Too many tags: a table can have at most ${MAX_TAGS}`);
  return {
    ...definition,
    tags: [...byKey.values()].sort((one, other) => (one.Key < other.Key ? -1 : 1)),
  };
}

export function checkIndexTotals(indexes: readonly Index[]): void {
  if (indexes.filter(({ isGlobal }) => isGlobal).length > MAX_GLOBAL_INDEXES)
    throw invalidParameter(
      `GlobalSecondaryIndex count exceeds the per-table limit of ${MAX_GLOBAL_INDEXES}`,
    );
  const projected = indexes.reduce((sum, { include }) => sum + include.length, 0);
  if (projected <= MAX_PROJECTED_ATTRIBUTES) return;
  throw invalidParameter(
    `Number of projected attributes in all indexes exceeds limit of ${MAX_PROJECTED_ATTRIBUTES}, number of projected attributes:${projected}`,
  );
}
