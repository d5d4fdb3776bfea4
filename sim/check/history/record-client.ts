import type { Key } from '../../../proto/encoding/keys.js';
import type { SortKey } from '../../../proto/encoding/sort-keys.js';
import type { Bins } from '../../../proto/encoding/values.js';
import { TTL_KEEP, TTL_NEVER } from '../../../proto/model/ttl.js';
import type { BinChange, Outcome, Request, Seen } from './history.js';

/** The calls of the library's client that the history can hold. */
export interface RecordClient {
  get(set: string, key: Key, options?: Pick<Check, 'sortKey'>): Promise<Seen | undefined>;
  put(set: string, key: Key, bins: Bins, options: Check): Promise<{ generation?: number }>;
  delete(set: string, key: Key, options: Check): Promise<boolean>;
  operate(set: string, key: Key, changes: BinChange[], options: Check): Promise<Seen>;
}

type Check = { generation?: number; ttl?: number; sortKey?: SortKey };

export async function send(
  client: RecordClient,
  set: string,
  key: Key,
  request: Request,
  sortKey: SortKey | undefined,
): Promise<Outcome> {
  if (request.type === 'get') {
    const found = await client.get(set, key, { sortKey });
    return { status: 'ok', generation: found ? found.generation : 0, bins: found?.bins };
  }
  const check = { generation: request.generation, sortKey };
  if (request.type === 'delete') {
    return { status: 'ok', generation: 0, existed: await client.delete(set, key, check) };
  }
  // The namespace may have a default TTL, which only a put with `ttl` reckons with.
  if (request.type === 'put') {
    const ttl = request.ttl?.given ?? request.lasts ?? TTL_NEVER;
    const { generation } = await client.put(set, key, request.bins, { ...check, ttl });
    return { status: 'ok', generation };
  }
  const options = { ...check, ttl: request.keepsTtl ? TTL_KEEP : TTL_NEVER };
  const { generation, bins } = await client.operate(set, key, [...request.changes], options);
  return { status: 'ok', generation, bins };
}
