// What a set asks of the bins of a put, found out before anything is written.

import { ShardlabError } from '../../../proto/base/errors.js';
import { type Key, SetName } from '../../../proto/encoding/keys.js';
import type { SortKey } from '../../../proto/encoding/sort-keys.js';
import type { BinsInput } from '../../../proto/encoding/values.js';
import { breaksCollections, reservedNamespace } from '../../../proto/model/reserved-namespaces.js';
import { checkKeyBins, type Table } from '../../../proto/model/set-definitions.js';
import { packRecord, type RecordInput } from './packing.js';

/** Why a node would refuse to put a record, if it would. */
export type PutCheck = (record: RecordInput) => Promise<ShardlabError | undefined>;

interface RecordSource {
  get(
    set: string,
    key: Key,
    options: { sortKey?: SortKey; keepDoubles: true },
  ): Promise<{ readonly bins: BinsInput } | undefined>;
}

/** Undefined for a set that takes any record. */
export function putCheckOf(
  client: RecordSource,
  name: SetName,
  table: Table | undefined,
): PutCheck | undefined {
  const reserved = reservedNamespace(name.namespace);
  if (!table && name.set !== reserved?.keys.set) return undefined;
  return async (record) => {
    if (reserved && isPartOfKey(name, record.bins)) return breaksCollections(reserved);
    return table && keyBinsRefusal(table, record.bins) && indexedRefusal(client, table, record);
  };
}

/** False if a put of these bins suits the set, whatever it replaces. */
export function mayRefuse(name: SetName, table: Table | undefined, bins: BinsInput): boolean {
  return isPartOfKey(name, bins) || Boolean(table && keyBinsRefusal(table, bins));
}

/** Whether such a record is a collection's head or member, which no put may write. */
function isPartOfKey({ namespace, set }: SetName, bins: BinsInput): boolean {
  const reserved = reservedNamespace(namespace);
  if (set === reserved?.keys.set) return reserved.isHead((name) => bins[name]);
  return set === reserved?.members.set;
}

export async function checkPuts(check: PutCheck, records: readonly RecordInput[]): Promise<void> {
  for (const [index, record] of records.entries()) {
    const refusal = await check(record);
    if (!refusal) continue;
    const message = `Nothing was written, because of the record at index ${index}: ${refusal.message}`;
    throw new ShardlabError(refusal.code, message);
  }
}

/** Why `checkKeyBins` refuses these bins, if it does. */
export function keyBinsRefusal(table: Table, bins: BinsInput): ShardlabError | undefined {
  try {
    checkKeyBins(table, bins);
    return undefined;
  } catch (error) {
    if (!(error instanceof ShardlabError)) throw error;
    return error;
  }
}

/**
 * Why a node would refuse to put a record that `keyBinsRefusal` refuses, if it would. A global
 * index excuses a bin that is stored as it is given, so this reads the record.
 */
async function indexedRefusal(
  client: RecordSource,
  table: Table,
  { key, bins }: RecordInput,
): Promise<ShardlabError | undefined> {
  const refusal = keyBinsRefusal({ ...table, globalIndexes: [] }, bins);
  if (refusal) return refusal;
  const name = new SetName(table.namespace, table.set);
  const sortKey = table.sortKey && (bins[table.sortKey.bin] as SortKey);
  const old = await client.get(String(name), key, { sortKey, keepDoubles: true });
  const digest = name.digest(key);
  const packed = (from: BinsInput, bin: string): Buffer =>
    packRecord(name, digest, key, { [bin]: Object.hasOwn(from, bin) ? from[bin] : undefined });
  const changed = Object.entries(bins).filter(
    ([bin]) => !packed(bins, bin).equals(packed(old?.bins ?? {}, bin)),
  );
  return keyBinsRefusal({ ...table, sortKey: undefined }, Object.fromEntries(changed));
}
