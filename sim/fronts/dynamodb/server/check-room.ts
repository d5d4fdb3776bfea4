// Finds, before a table is defined, what its set or the cluster would refuse of it.

import { isDeepStrictEqual } from 'node:util';
import { MAX_CLUSTER_GLOBAL_INDEXES, MAX_DEFINED_SETS } from '../../../../proto/base/limits.js';
import { NO_BYTES } from '../../../../proto/base/wire.js';
import { where } from '../../../../proto/filters/builder.js';
import type { Catalog } from '../../../../proto/model/catalog.js';
import {
  amended,
  checkGlobalIndex,
  checkTogether,
  definitionOf,
} from '../../../../proto/model/global-indexes.js';
import {
  findSet,
  isOfSet,
  isSameDefinition,
  setEntryOf,
} from '../../../../proto/model/set-definitions.js';
import type { Client } from '../../../client/client.js';
import { MORE_BIN } from '../items/stored.js';
import { newItem } from '../items/values.js';
import type { Definition, Index } from '../tables/definition.js';
import { allTables, partOf, setOf, shortName, Table } from '../tables/table.js';
import { entryOf } from '../tables/units.js';
import { DynamoError, invalid } from '../wire/errors.js';
import type { Call } from './gateway.js';
import { indexDefinitionOf, setDefinitionOf } from './settle.js';

/** A set that other clients have filled becomes the table, with its records, if it has the table's keys. */
export async function checkRoom(
  { client }: Call,
  catalog: Catalog,
  name: string,
  definition: Definition,
): Promise<void> {
  const set = setOf(name);
  const inUse = (what: string): Error =>
    new DynamoError(
      'ResourceInUseException',
      `The set ${set} ${what}. Use another name, or drop the set.`,
    );
  const found = findSet(catalog.sets, set);
  const wanted =
    definition.keys.length > 1 ? setEntryOf(set, setDefinitionOf(definition)) : undefined;
  if (found && !(wanted && isSameDefinition(found, wanted)))
    throw inUse('has another sort key, or other local indexes');
  const built = catalog.globalIndexes.filter((entry) => isOfSet(entry, set));
  const added = definition.indexes
    .filter(({ isGlobal, isDeleted }) => isGlobal && !isDeleted)
    .map((index) => checkGlobalIndex(indexDefinitionOf(index)))
    .filter((index) => {
      const same = built.find((entry) => entry.name === index.name);
      if (same && !isDeepStrictEqual({ ...definitionOf(same), writeRate: 0 }, index))
        throw inUse(`has another index ${index.name}`);
      return !same;
    });
  checkTogether(wanted, [
    ...built,
    ...added.map(({ writeRate: _, ...index }) => amended(index, {})),
  ]);

  // Tables that are being created have yet to take their places.
  const others = allTables(catalog).filter((table) => table.name !== name);
  const sorted = [
    ...catalog.sets.map((each) => `${each.namespace}.${each.set}`),
    ...others.flatMap((table) => (table.keys.length > 1 ? String(table.set) : [])),
  ];
  if (wanted && !found && new Set(sorted).size >= MAX_DEFINED_SETS)
    throw tooMany(`${MAX_DEFINED_SETS} tables with a sort key`);
  if (catalog.globalIndexes.length + added.length > MAX_CLUSTER_GLOBAL_INDEXES)
    throw tooMany(`${MAX_CLUSTER_GLOBAL_INDEXES} global indexes`);
  if (wanted && !found && (await client.scan(String(set), { limit: 1, wait: true }).count()) > 0)
    throw inUse('has records and no sort key');
  const table = new Table(set, definition, NO_BYTES);
  const fresh = table.indexes.filter((index) =>
    added.some((each) => each.name === shortName(index.name)),
  );
  if (fresh.length > 0) await checkBins(client, table, fresh);
}

/** An index is built from bins, and would miss an attribute that a record holds in another way. */
async function checkBins(client: Client, table: Table, indexes: readonly Index[]): Promise<void> {
  const [{ name: key }] = table.keys;
  const hasMore = where.bin(MORE_BIN).exists();
  const needsKey = indexes.some(({ keys }) => keys.some(({ name }) => name === key));
  const filter = needsKey ? hasMore.or(where.bin(key).exists().not()) : hasMore;
  for await (const record of client.scan(String(table.set), { where: filter, wait: true })) {
    const item = table.itemOf(record) ?? newItem();
    for (const index of indexes) {
      if (!entryOf(table, index, item)) continue;
      const missed = [
        ...index.keys.map(({ name }) => name),
        ...index.include.filter((name) => name !== key),
      ].find((name) => name in item && !Object.hasOwn(record.bins, name));
      if (missed === undefined) continue;
      throw invalid(
        `Shardlab cannot build the index ${index.name}: the item ${JSON.stringify(partOf(item, table.keyNames()))} ` +
          `has no bin of its own for "${missed}". Give it one, or create the index before the items. Nothing was applied.`,
      );
    }
  }
}

function tooMany(what: string): Error {
  return new DynamoError(
    'LimitExceededException',
    `Subscriber limit exceeded: A Shardlab cluster can have ${what}`,
  );
}
