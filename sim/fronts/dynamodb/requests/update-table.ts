import {
  type Capacity,
  type Definition,
  type Delay,
  type Index,
  isOnDemand,
} from '../tables/definition.js';
import { decreasesToday } from '../tables/description.js';
import type { Status } from '../tables/status.js';
import { DynamoError, inUse, invalid, invalidParameter, notFound } from '../wire/errors.js';
import { flag, list, required, struct, text, type ValueOf } from '../wire/shapes.js';
import { NAME, readTableRequest } from './names.js';
import {
  ATTRIBUTE_DEFINITIONS,
  BILLING_MODE,
  capacityOf,
  checkIndexTotals,
  GLOBAL_INDEX,
  globalIndexOf,
  lacksThroughput,
  ON_DEMAND,
  replicatesSettings,
  SETTINGS,
  THROUGHPUT,
  throughputOnDemand,
  unsupported,
  withMaxima,
  withSettings,
} from './table-members.js';

const INDEX_UPDATE = struct('GlobalSecondaryIndexUpdate', {
  Update: struct('UpdateGlobalSecondaryIndexAction', {
    IndexName: required(NAME),
    ProvisionedThroughput: THROUGHPUT,
    OnDemandThroughput: ON_DEMAND,
  }),
  Create: GLOBAL_INDEX,
  Delete: struct('DeleteGlobalSecondaryIndexAction', { IndexName: required(NAME) }),
});

const UPDATE_TABLE = struct('UpdateTableInput', {
  ProvisionedThroughput: THROUGHPUT,
  BillingMode: BILLING_MODE,
  GlobalSecondaryIndexUpdates: list(INDEX_UPDATE),
  AttributeDefinitions: ATTRIBUTE_DEFINITIONS,
  ReplicaUpdates: list(struct('ReplicationGroupUpdate', {})),
  GlobalTableWitnessUpdates: list(struct('GlobalTableWitnessGroupUpdate', {})),
  MultiRegionConsistency: text,
  DisassociationProtectionEnabled: flag,
  VectorIndexUpdates: list(struct('VectorIndexUpdate', {})),
  ...SETTINGS,
});

export type TableUpdate = ValueOf<typeof UPDATE_TABLE> & { TableName: string };

/** How the table stands as it is updated. */
export interface Standing {
  readonly nowMs: number;
  statusOf(index: Index): Status | undefined;
  /** Marks what has entered a passing state. */
  begin(status: Status): Delay;
}

export function readUpdateTable(given: unknown): TableUpdate {
  const request = readTableRequest(UPDATE_TABLE, given);
  const {
    TableName,
    AttributeDefinitions,
    GlobalSecondaryIndexUpdates: updates = [],
    ...changes
  } = request;
  if (updates.length === 0 && Object.keys(changes).length === 0) {
    throw invalid(
      'At least one of ProvisionedThroughput, BillingMode, UpdateStreamEnabled, GlobalSecondaryIndexUpdates or SSESpecification or ReplicaUpdates is required',
    );
  }
  if (request.VectorIndexUpdates) throw unsupported('vector indexes');
  const ofReplicas =
    request.ReplicaUpdates ??
    request.GlobalTableWitnessUpdates ??
    request.MultiRegionConsistency ??
    request.DisassociationProtectionEnabled;
  if (ofReplicas !== undefined || replicatesSettings(request)) throw unsupported('global tables');
  if (request.BillingMode === 'PROVISIONED' && !request.ProvisionedThroughput)
    throw invalidParameter(
      'ProvisionedThroughput must be specified when BillingMode is PROVISIONED',
    );
  capacityOf(request.ProvisionedThroughput);
  const names = new Set<string>();
  for (const update of updates) {
    const actions = Object.values(update);
    if (actions.length === 0) {
      throw invalidParameter(
        'One of GlobalSecondaryIndexUpdate.Update, GlobalSecondaryIndexUpdate.Create, GlobalSecondaryIndexUpdate.Delete must not be null',
      );
    }
    for (const { IndexName } of actions) {
      if (names.has(IndexName))
        throw invalidParameter(
          `Only one global secondary index update per index is allowed simultaneously. Index: ${IndexName}`,
        );
      names.add(IndexName);
    }
  }
  return request;
}

/** The definition after an update. Refuses one that does not suit it. */
export function updated(before: Definition, request: TableUpdate, standing: Standing): Definition {
  const { BillingMode, ProvisionedThroughput, GlobalSecondaryIndexUpdates: updates = [] } = request;
  const onDemand = BillingMode ? BillingMode === 'PAY_PER_REQUEST' : isOnDemand(before);
  const switches = onDemand !== isOnDemand(before);
  if (onDemand && ProvisionedThroughput) throw throughputOnDemand();
  const definition = { ...before, indexes: [...before.indexes] };
  if (switches && onDemand) {
    definition.onDemandMs = standing.nowMs;
    definition.capacity = capacityOf(undefined);
    definition.indexes = before.indexes.map((index) => ({
      ...index,
      capacity: capacityOf(undefined),
    }));
  }
  if (updates.flatMap(({ Create, Delete }) => [Create, Delete]).filter(Boolean).length > 1)
    throw oneIndexAtATime();
  for (const update of updates) changeIndexes(definition, update, request, onDemand, standing);
  const unprovided = definition.indexes.filter(
    (index) => index.isGlobal && !index.isDeleted && isOnDemand(index),
  );
  if (!onDemand && unprovided.length > 0) throw lacksThroughput(unprovided.map(({ name }) => name));
  if (ProvisionedThroughput)
    definition.capacity = provisioned(
      before.capacity,
      ProvisionedThroughput,
      'table',
      standing.nowMs,
    );
  const changesTable = ProvisionedThroughput || switches || request.TableClass;
  if (changesTable || updates.some(({ Create, Delete }) => Create ?? Delete))
    definition.delay = standing.begin('UPDATING');
  return withSettings(definition, request);
}

/** In place. */
function changeIndexes(
  definition: Definition,
  { Create, Update, Delete }: ValueOf<typeof INDEX_UPDATE>,
  { AttributeDefinitions: attributes, TableName }: TableUpdate,
  onDemand: boolean,
  { nowMs, statusOf, begin }: Standing,
): void {
  const { indexes } = definition;
  const placeOf = (name: string): number => {
    const place = indexes.findIndex((index) => index.isGlobal && index.name === name);
    if (place < 0) throw notFound(`Index ${name} for table ${TableName}`);
    if (indexes[place].isDeleted) throw inUse(`Index is being deleted: ${name}`);
    return place;
  };
  const isBusy = (index: Index): boolean =>
    index.isGlobal && (statusOf(index) ?? 'UPDATING') !== 'UPDATING';
  if (Update) {
    const { IndexName, ProvisionedThroughput, OnDemandThroughput } = Update;
    const place = placeOf(IndexName);
    if (onDemand && ProvisionedThroughput) throw throughputOnDemand();
    if (!ProvisionedThroughput && !OnDemandThroughput) throw lacksThroughput([IndexName]);
    const index = indexes[place];
    const capacity = ProvisionedThroughput
      ? provisioned(index.capacity, ProvisionedThroughput, `index ${IndexName}`, nowMs)
      : index.capacity;
    const delay = isBusy(index) ? index.delay : begin('UPDATING');
    indexes[place] = { ...index, capacity: withMaxima(capacity, OnDemandThroughput), delay };
  }
  if (Delete) {
    const place = placeOf(Delete.IndexName);
    if (indexes.some((index, i) => i !== place && isBusy(index))) throw oneIndexAtATime();
    indexes[place] = { ...indexes[place], isDeleted: true, delay: begin('DELETING') };
  }
  if (!Create) return;
  if (!attributes)
    throw invalidParameter('AttributeDefinitions is not specified for the index to be created');
  const index = globalIndexOf(Create, attributes, onDemand);
  if (indexes.some(({ name }) => name === index.name))
    throw invalid('Attempting to create an index which already exists');
  const known = [...definition.keys, ...indexes.flatMap(({ keys }) => keys)];
  for (const { name, type } of index.keys)
    if (known.some((key) => key.name === name && key.type !== type))
      throw invalidParameter(
        `Attributes cannot be redefined. Please check that your attribute has the same type as previously defined. Attribute: ${name}`,
      );
  if (indexes.some(isBusy)) throw oneIndexAtATime();
  indexes.push({ ...index, delay: begin('CREATING') });
  checkIndexTotals(indexes);
  const used = [...known, ...index.keys].map(({ name }) => name);
  definition.attributes = [...new Set([...definition.attributes, ...used])].filter((name) =>
    used.includes(name),
  );
}

function provisioned(
  before: Capacity,
  given: ValueOf<typeof THROUGHPUT>,
  owner: string,
  nowMs: number,
): Capacity {
  const { reads, writes } = capacityOf(given);
  if (reads === before.reads && writes === before.writes) {
    const same = (name: string, units: number): string =>
      `Current ${name}CapacityUnits provisioned for the ${owner}: ${units}. Requested ${name}CapacityUnits: ${units}.`;
    throw invalid(
      `The provisioned throughput for the ${owner} will not change. The requested value equals the current value. ` +
        `${same('Read', reads)} ${same('Write', writes)} ` +
        'Refer to the Amazon DynamoDB Developer Guide for current limits and how to request higher limits.',
    );
  }
  const { increasedMs, decreasedMs, decreases } = before;
  return {
    ...{ reads, writes, increasedMs, decreasedMs, decreases },
    ...((reads > before.reads || writes > before.writes) && { increasedMs: nowMs }),
    ...((reads < before.reads || writes < before.writes) && {
      decreasedMs: nowMs,
      decreases: decreasesToday(before, nowMs) + 1,
    }),
  };
}

function oneIndexAtATime(): Error {
  return new DynamoError(
    'LimitExceededException',
    'Subscriber limit exceeded: Only 1 online index can be created or deleted simultaneously per table',
  );
}
