// The operations on tables. In a quiet cluster a change is over by the time that it is answered,
// though the answer shows the passing state, as DynamoDB's does.

import { ShardlabError } from '../../../../proto/base/errors.js';
import { NO_BYTES } from '../../../../proto/base/wire.js';
import { durationMs } from '../../../../proto/host/time.js';
import type { Catalog } from '../../../../proto/model/catalog.js';
import { readCreateTable } from '../requests/create-table.js';
import { NAME, readTableName } from '../requests/names.js';
import { readUpdateTable, updated } from '../requests/update-table.js';
import { checkRoom } from '../server/check-room.js';
import type { Call } from '../server/gateway.js';
import { redefine, resume, settle } from '../server/settle.js';
import type { Definition, Delay } from '../tables/definition.js';
import { type Circumstances, describeTable as describe } from '../tables/description.js';
import { indexStatus, passingStatus, type Status } from '../tables/status.js';
import { allTables, findTable, setOf, Table } from '../tables/table.js';
import { DynamoError, inUse, invalid, notFound } from '../wire/errors.js';
import { readShape, struct, whole } from '../wire/shapes.js';

/** A change that takes longer goes on after its answer, within the time that SDKs wait for one. */
const MAX_WAIT_MS = 20_000;
const MAX_LISTED = 100;

const LIST_TABLES = struct('ListTablesInput', {
  Limit: whole('Integer', 1, MAX_LISTED),
  ExclusiveStartTableName: NAME,
});

export async function createTable(call: Call, given: unknown): Promise<object> {
  const { host } = call.gateway;
  const asked = readCreateTable(
    given,
    uuid(() => host.random()),
    host.now(),
  );
  const { name } = asked;
  const hasSteps = asked.keys.length > 1 || asked.indexes.length > 0;
  const definition = await change(call, name, async (table, catalog) => {
    if (table) throw new DynamoError('ResourceInUseException', `Table already exists: ${name}`);
    await checkRoom(call, catalog, name, asked);
    return {
      ...asked,
      state: hasSteps ? 'creating' : 'active',
      delay: delayOf(call, name, 'CREATING'),
    };
  });
  await finished(call, name);
  return answer(call, name, definition, { status: 'CREATING', statusOf: () => 'CREATING' });
}

export async function updateTable(call: Call, given: unknown): Promise<object> {
  const request = readUpdateTable(given);
  const { TableName: name } = request;
  const begun = new Set<Delay | undefined>();
  const begin = (status: Status): Delay => {
    const delay = delayOf(call, name, status);
    begun.add(delay);
    return delay;
  };
  let statusOf: Circumstances['statusOf'] = () => undefined;
  const definition = await change(call, name, async (found, catalog) => {
    const nowMs = call.gateway.host.now();
    const table = idle(catalog, existing(found, name), nowMs, ['CREATING', 'UPDATING', 'DELETING']);
    statusOf = (index) => indexStatus(catalog, table, index, nowMs);
    const after = updated(table.definition, request, { nowMs, statusOf, begin });
    await checkRoom(call, catalog, name, after);
    return after;
  });
  await finished(call, name);
  return answer(call, name, definition, {
    status: begun.has(definition.delay) ? 'UPDATING' : undefined,
    statusOf: (index) => (begun.has(index.delay) ? index.delay?.status : statusOf(index)),
  });
}

export async function deleteTable(call: Call, given: unknown): Promise<object> {
  const name = readTableName(given);
  const definition = await change(call, name, (found, catalog) => {
    const { definition } = idle(catalog, existing(found, name), call.gateway.host.now(), [
      'CREATING',
      'UPDATING',
    ]);
    if (definition.isProtected)
      throw invalid(
        'Resource cannot be deleted as it is currently protected against deletion. Disable deletion protection first.',
      );
    if (definition.state === 'deleting') return definition;
    return { ...definition, state: 'deleting', delay: delayOf(call, name, 'DELETING') };
  });
  await finished(call, name);
  return answer(call, name, definition, { status: 'DELETING', statusOf: () => 'DELETING' });
}

export async function describeTable(call: Call, given: unknown): Promise<object> {
  const name = readTableName(given);
  const { catalog } = await call.mapWith(name);
  const table = existing(findTable(catalog, name), name);
  resume(call, name);
  const nowMs = call.gateway.host.now();
  const circumstances = {
    ...{ region: call.region, nowMs, status: passingStatus(catalog, table, nowMs) },
    statusOf: (index) => indexStatus(catalog, table, index, nowMs),
    count: await call.gateway.counts.of(table, call.client),
  } satisfies Circumstances;
  return { Table: describe(table, circumstances) };
}

export async function listTables(call: Call, given: unknown): Promise<object> {
  const { Limit = MAX_LISTED, ExclusiveStartTableName: after = '' } = readShape(LIST_TABLES, given);
  const names = allTables((await call.map()).catalog)
    .map(({ name }) => name)
    .filter((name) => name > after)
    .sort();
  return {
    TableNames: names.slice(0, Limit),
    LastEvaluatedTableName: names.length > Limit ? names[Limit - 1] : undefined,
  };
}

export function existing(table: Table | undefined, name: string): Table {
  if (table) return table;
  throw notFound(`Table: ${name} not found`);
}

/** Stores what `redefined` makes of a table. That is asked again if another client comes between. */
export async function change(
  call: Call,
  name: string,
  redefined: (table: Table | undefined, catalog: Catalog) => Definition | Promise<Definition>,
): Promise<Definition> {
  for (let attempts = 1; ; attempts++) {
    const { catalog } = await call.client.admin.confirmedMap();
    const table = findTable(catalog, name);
    if (table) resume(call, name);
    const definition = await redefined(table, catalog);
    try {
      await redefine(call, name, table, definition);
      return definition;
    } catch (error) {
      if (!(error instanceof ShardlabError) || error.code !== 'GENERATION') throw error;
      if (attempts === 10) throw inUse(`Table is being changed by others: ${name}`);
    }
  }
}

export function idle(
  catalog: Catalog,
  table: Table,
  nowMs: number,
  refused: readonly Status[],
): Table {
  const status = passingStatus(catalog, table, nowMs);
  if (!status || !refused.includes(status)) return table;
  throw inUse(`Table is being ${status.toLowerCase().replace(/ing$/, 'ed')}: ${table.name}`);
}

/** It is over at once, unless the fault slow-tables holds. */
function delayOf({ gateway: { faults, host } }: Call, name: string, status: Status): Delay {
  const fault = faults.find('slow-tables', name);
  return { status, untilMs: fault ? host.now() + durationMs(fault.by) : 0 };
}

/** The change is recorded, so whatever keeps it from ending shows only in the table's state. */
async function finished(call: Call, name: string): Promise<void> {
  const { host, faults } = call.gateway;
  resume(call, name);
  if (faults.find('slow-tables', name)) return;
  await new Promise<void>((resolve) => {
    const timer = host.after(MAX_WAIT_MS, resolve);
    const done = (): void => resolve(timer.cancel());
    settle(call, name).then(done, done);
  });
}

function answer(
  call: Call,
  name: string,
  definition: Definition,
  states: Pick<Circumstances, 'status' | 'statusOf'>,
): object {
  const circumstances = { region: call.region, nowMs: call.gateway.host.now(), ...states };
  return {
    TableDescription: describe(new Table(setOf(name), definition, NO_BYTES), circumstances),
  };
}

function uuid(random: () => number): string {
  return 'xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx'.replaceAll('x', () =>
    Math.floor(random() * 16).toString(16),
  );
}
