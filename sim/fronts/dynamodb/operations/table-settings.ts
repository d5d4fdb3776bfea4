// TTL, tags, and the little that tools ask before they use a table.

import { readTableName, TABLE_NAME, tableNameIn } from '../requests/names.js';
import { ATTRIBUTE_NAME, TAGS, withTags } from '../requests/table-members.js';
import type { Call } from '../server/gateway.js';
import type { Table } from '../tables/table.js';
import { DynamoError, invalid, notFound } from '../wire/errors.js';
import { flag, list, readShape, required, type Shape, struct, text } from '../wire/shapes.js';
import { change, existing, idle } from './tables.js';

const UPDATE_TTL = struct('UpdateTimeToLiveInput', {
  TableName: required(TABLE_NAME),
  TimeToLiveSpecification: required(
    struct('TimeToLiveSpecification', {
      Enabled: required(flag),
      AttributeName: required(ATTRIBUTE_NAME),
    }),
  ),
});
const TAG = struct('TagResourceInput', { ResourceArn: text, Tags: required(TAGS) });
const UNTAG = struct('UntagResourceInput', { ResourceArn: text, TagKeys: required(list(text)) });
const LIST_TAGS = struct('ListTagsOfResourceInput', { ResourceArn: text });

export async function updateTimeToLive(call: Call, given: unknown): Promise<object> {
  const { TableName: name, TimeToLiveSpecification } = readShape(UPDATE_TTL, given);
  const { Enabled, AttributeName } = TimeToLiveSpecification;
  await change(call, name, (table, catalog) => {
    const { definition } = idle(catalog, existing(table, name), call.gateway.host.now(), [
      'CREATING',
      'DELETING',
    ]);
    const { ttl = AttributeName } = definition;
    if (ttl !== AttributeName)
      throw invalid(
        `TimeToLive is active on a different AttributeName: current AttributeName is ${ttl}`,
      );
    if (Enabled === (definition.ttl !== undefined))
      throw invalid(`TimeToLive is already ${Enabled ? 'enabled' : 'disabled'}`);
    return { ...definition, ttl: Enabled ? ttl : undefined };
  });
  return { TimeToLiveSpecification };
}

export async function describeTimeToLive(call: Call, given: unknown): Promise<object> {
  const name = readTableName(given);
  const { ttl } = existing(await call.find(name), name).definition;
  return {
    TimeToLiveDescription: {
      TimeToLiveStatus: ttl === undefined ? 'DISABLED' : 'ENABLED',
      AttributeName: ttl,
    },
  };
}

export async function tagResource(call: Call, given: unknown): Promise<object> {
  const { name, ResourceArn, Tags } = readTagging(TAG, given);
  if (Tags.length === 0) throw invalid('Atleast one Tag needs to be provided as Input.');
  await change(call, name, (table) => withTags(tagged(table, ResourceArn).definition, Tags));
  return {};
}

export async function untagResource(call: Call, given: unknown): Promise<object> {
  const { name, TagKeys } = readTagging(UNTAG, given);
  if (TagKeys.length === 0) throw invalid('Atleast one Tag Key needs to be provided as Input.');
  await change(call, name, (table) => {
    if (!table) throw notFound();
    return {
      ...table.definition,
      tags: table.definition.tags.filter(({ Key }) => !TagKeys.includes(Key)),
    };
  });
  return {};
}

export async function listTagsOfResource(call: Call, given: unknown): Promise<object> {
  const { name, ResourceArn } = readTagging(LIST_TAGS, given);
  return { Tags: tagged(await call.find(name), ResourceArn).definition.tags };
}

export async function describeContinuousBackups(call: Call, given: unknown): Promise<object> {
  const name = readTableName(given);
  if (!(await call.find(name)))
    throw new DynamoError('TableNotFoundException', `Table not found: ${name}`);
  const PointInTimeRecoveryDescription = { PointInTimeRecoveryStatus: 'DISABLED' };
  return {
    ContinuousBackupsDescription: {
      ContinuousBackupsStatus: 'ENABLED',
      PointInTimeRecoveryDescription,
    },
  };
}

/** A new AWS account's. None is enforced. */
export async function describeLimits(): Promise<object> {
  return {
    AccountMaxReadCapacityUnits: 80_000,
    AccountMaxWriteCapacityUnits: 80_000,
    TableMaxReadCapacityUnits: 40_000,
    TableMaxWriteCapacityUnits: 40_000,
  };
}

function readTagging<Request extends { ResourceArn?: string }>(
  shape: Shape<Request>,
  given: unknown,
): Request & { name: string } {
  const { ResourceArn: arn } = shape.read(given, false);
  if (arn === undefined) throw invalid('Invalid TableArn');
  const request = readShape(shape, given);
  const name = tableNameIn(arn);
  if (!name)
    throw invalid(`Invalid TableArn: Invalid ResourceArn provided as input ${arn.slice(0, 2048)}`);
  return { ...request, name };
}

function tagged(table: Table | undefined, arn: string | undefined): Table {
  if (table) return table;
  throw notFound(`ResourcArn: ${arn} not found`);
}
