import { MAX_LOCAL_INDEXES } from '../../../../proto/base/limits.js';
import type { Definition, Index, KeyAttribute } from '../tables/definition.js';
import { invalid, invalidParameter } from '../wire/errors.js';
import { list, required, struct, text, type ValueOf } from '../wire/shapes.js';
import { readTableRequest } from './names.js';
import {
  ATTRIBUTE_DEFINITIONS,
  BILLING_MODE,
  capacityOf,
  checkIndexTotals,
  GLOBAL_INDEX,
  globalIndexOf,
  KEY_SCHEMA,
  keysOf,
  LOCAL_INDEX,
  listed,
  projectionOf,
  replicatesSettings,
  SETTINGS,
  TAGS,
  THROUGHPUT,
  throughputOnDemand,
  unsupported,
  withSettings,
  withTags,
} from './table-members.js';

const CREATE_TABLE = struct('CreateTableInput', {
  AttributeDefinitions: required(ATTRIBUTE_DEFINITIONS),
  BillingMode: BILLING_MODE,
  ProvisionedThroughput: THROUGHPUT,
  KeySchema: required(KEY_SCHEMA),
  GlobalSecondaryIndexes: list(GLOBAL_INDEX),
  LocalSecondaryIndexes: list(struct('LocalSecondaryIndex', LOCAL_INDEX)),
  VectorIndexes: list(struct('VectorIndex', {})),
  GlobalTableSourceArn: text,
  ResourcePolicy: text,
  Tags: TAGS,
  ...SETTINGS,
});

type Request = ValueOf<typeof CREATE_TABLE>;

/** The definition that a request for CreateTable asks for. */
export function readCreateTable(given: unknown, id: string, nowMs: number): Definition {
  const request = readTableRequest(CREATE_TABLE, given);
  const { AttributeDefinitions: attributes, KeySchema, ProvisionedThroughput } = request;
  if (request.VectorIndexes) throw unsupported('vector indexes');
  if (request.GlobalTableSourceArn || replicatesSettings(request))
    throw unsupported('global tables');
  if (request.ResourcePolicy) throw unsupported('resource policies');
  if (request.StreamSpecification?.StreamViewType && !request.StreamSpecification.StreamEnabled)
    throw invalidParameter(
      'Table is being created with a stream disabled, UpdateViewType should not be specified',
    );
  const isOnDemand = request.BillingMode === 'PAY_PER_REQUEST';
  if (isOnDemand && ProvisionedThroughput) throw throughputOnDemand();
  if (!isOnDemand && !ProvisionedThroughput)
    throw invalidParameter(
      'ReadCapacityUnits and WriteCapacityUnits must both be specified when BillingMode is PROVISIONED',
    );
  const capacity = capacityOf(ProvisionedThroughput);
  if (KeySchema.length > attributes.length)
    throw invalid('Invalid KeySchema: Some index key attribute have no definition');
  const keys = keysOf(KeySchema, attributes);
  const hasIndexes = request.LocalSecondaryIndexes ?? request.GlobalSecondaryIndexes;
  if (!hasIndexes && keys.length !== attributes.length) {
    throw invalidParameter(
      'Number of attributes in KeySchema does not exactly match number of attributes defined in AttributeDefinitions',
    );
  }
  const indexes = indexesOf(request, keys, isOnDemand);
  const names = attributes.map(({ AttributeName }) => AttributeName);
  const used = new Set(
    [...keys, ...indexes.flatMap((index) => index.keys)].map(({ name }) => name),
  );
  if (new Set(names).size < names.length)
    throw invalid('Cannot have two attributes with the same name');
  if (used.size < names.length) {
    throw invalidParameter(
      `Some AttributeDefinitions are not used. AttributeDefinitions: ${listed(attributes)}, keys used: [${[...used].join(', ')}]`,
    );
  }
  const definition: Definition = {
    ...{ version: 1, id, name: request.TableName, createdMs: nowMs, state: 'creating' },
    ...{ keys, indexes, attributes: names, capacity, tags: [] },
    onDemandMs: isOnDemand ? nowMs : undefined,
  };
  return withTags(withSettings(definition, request), request.Tags ?? []);
}

function indexesOf(
  request: Request,
  tableKeys: readonly KeyAttribute[],
  isOnDemand: boolean,
): Index[] {
  const {
    AttributeDefinitions: attributes,
    LocalSecondaryIndexes: local,
    GlobalSecondaryIndexes: global,
  } = request;
  const indexes = new Map<string, Index>();
  const add = (index: Index): void => {
    if (indexes.has(index.name)) throw invalidParameter(`Duplicate index name: ${index.name}`);
    indexes.set(index.name, index);
  };
  if (local?.length === 0) throw invalidParameter('List of LocalSecondaryIndexes is empty');
  if (local && tableKeys.length < 2)
    throw invalidParameter(
      'Table KeySchema does not have a range key, which is required when specifying a LocalSecondaryIndex',
    );
  for (const given of local ?? []) {
    const { IndexName: name } = given;
    const keys = keysOf(given.KeySchema, attributes);
    if (keys.length < 2)
      throw invalidParameter(`Index KeySchema does not have a range key for index: ${name}`);
    if (keys[0].name !== tableKeys[0].name) {
      throw invalidParameter(
        `Index KeySchema does not have the same leading hash key as table KeySchema for index: ${name}. ` +
          `index hash key: ${keys[0].name}, table hash key: ${tableKeys[0].name}`,
      );
    }
    add({ name, isGlobal: false, keys, ...projectionOf(given), capacity: capacityOf(undefined) });
  }
  if (indexes.size > MAX_LOCAL_INDEXES)
    throw invalidParameter(
      `Number of LocalSecondaryIndexes exceeds per-table limit of ${MAX_LOCAL_INDEXES}`,
    );
  if (global?.length === 0) throw invalidParameter('List of GlobalSecondaryIndexes is empty');
  for (const given of global ?? []) add(globalIndexOf(given, attributes, isOnDemand));
  checkIndexTotals([...indexes.values()]);
  return [...indexes.values()];
}
