// Creates and drops secondary indexes, for clients, for the shell and for a restore.
import { isDeepStrictEqual } from 'node:util';
import { ShardlabError } from '../../../../proto/base/errors.js';
import { NO_BYTES } from '../../../../proto/base/wire.js';
import { scanPrefix } from '../../../../proto/encoding/keys.js';
import type { Client } from '../../../client/client.js';
import type { SecondaryIndex, SecondaryIndexes } from '../../../shell/secondary-indexes.js';
import { INDEX_KINDS, indexedValue } from '../node/index-range.js';
import { MAX_BIN_BYTES } from '../wire/messages.js';
import { EXTENSION } from '../wire/node-requests.js';
import { badRequest, RESULT, Refusal } from '../wire/results.js';
import { entryName, INDEX_TYPES, type Index, indexesIn } from './indexes.js';

/** A real node's limits. */
const MAX_INDEXES = 256;
const MAX_NAME_BYTES = 63;

export const SECONDARY_INDEXES: SecondaryIndexes = {
  list: indexesIn,
  async create(client, index) {
    await createIndex(client, checkedIndex(index));
  },
  async drop(client, index) {
    await swapIndex(client, index as Index, 'before');
  },
};

/** A context and an expression are in base64. */
export function checkedIndex(
  given: SecondaryIndex & { readonly context?: string; readonly expression?: string },
): Index {
  const { namespace, name, set, bin, type } = given;
  scanPrefix(namespace, set); // Refuses a bad name.
  const kind = INDEX_KINDS.find((each) => each === given.kind);
  const [path, expression] = [given.context, given.expression].map((text) =>
    text ? Buffer.from(text, 'base64') : undefined,
  );
  if (!kind || !Object.hasOwn(INDEX_TYPES, type)) throw badRequest('The index has no such type.');
  if (Buffer.byteLength(name) > MAX_NAME_BYTES || /[:/]/.test(name))
    throw badRequest(`An index's name has up to ${MAX_NAME_BYTES} bytes, and no colon or slash.`);
  if (Buffer.byteLength(bin) > MAX_BIN_BYTES || (bin === '') === !expression)
    throw badRequest(
      `An index is on an expression, or on a bin whose name has up to ${MAX_BIN_BYTES} bytes.`,
    );
  indexedValue(bin, path, expression); // Refuses what a query would.
  return {
    format: 1,
    namespace,
    name,
    set,
    bin,
    type,
    kind,
    context: path?.toString('base64') ?? '',
    expression: expression?.toString('base64') ?? '',
  };
}

/**
 * Gives the version of the catalog that holds it. As on a real node, a definition that exists under
 * another name is renamed.
 */
export async function createIndex(client: Client, index: Index): Promise<number> {
  const { catalog } = await client.admin.confirmedMap();
  const others = indexesIn(catalog).filter(
    ({ namespace, name }) => namespace === index.namespace && name !== index.name,
  );
  const renamed = others.filter((other) =>
    isDeepStrictEqual({ ...other, name: index.name }, index),
  );
  if (others.length - renamed.length >= MAX_INDEXES)
    throw new Refusal(RESULT.TOO_MANY_INDEXES, `A namespace has at most ${MAX_INDEXES} indexes.`);
  let version = await swapIndex(client, index, 'after').catch((error) => {
    if (!(error instanceof ShardlabError) || error.code !== 'GENERATION') throw error;
    throw new Refusal(
      RESULT.INDEX_EXISTS,
      `The index ${index.name} exists, with another definition.`,
    );
  });
  for (const other of renamed) version = await swapIndex(client, other, 'before');
  return version;
}

/** The index exists on that side of the change. */
export function swapIndex(client: Client, index: Index, side: 'before' | 'after'): Promise<number> {
  return client.admin.catalog.swapEntry({
    extension: EXTENSION,
    name: entryName(index.namespace, index.name),
    before: NO_BYTES,
    after: NO_BYTES,
    [side]: Buffer.from(JSON.stringify(index)),
  });
}
