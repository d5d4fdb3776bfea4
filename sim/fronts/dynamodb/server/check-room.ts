// Finds, before a table is defined, what its set or the cluster would refuse of it.

import { isDeepStrictEqual } from 'node:util';
import { MAX_CLUSTER_GLOBAL_INDEXES, MAX_DEFINED_SETS } from '../../../../proto/base/limits.js';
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
import type { Definition } from '../tables/definition.js';
import { allTables, setOf } from '../tables/table.js';
import { DynamoError } from '../wire/errors.js';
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
}

function tooMany(what: string): Error {
  return new DynamoError(
    'LimitExceededException',
    `Subscriber limit exceeded: A Shardlab cluster can have ${what}`,
  );
}
