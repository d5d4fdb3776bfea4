// Deletes the items whose TTL has passed. Reads hide them meanwhile, so this need not hurry.

import { ShardlabError } from '../../../../proto/base/errors.js';
import { where } from '../../../../proto/filters/builder.js';
import type { Item } from '../items/values.js';
import { deleteExpired } from '../operations/items.js';
import { allTables, OLDEST_TTL_SECONDS } from '../tables/table.js';
import type { Call } from './gateway.js';

export const SWEEP_MS = 30_000;
const AT_ONCE = 200;

export async function sweepExpired(call: Call): Promise<void> {
  const { host } = call.gateway;
  try {
    const map = await call.map();
    for (const table of allTables(map.catalog)) {
      if (!call.expires(table) || table.definition.state !== 'active') continue;
      const [ttl, now] = [where.bin(table.definition.ttl as string), host.now() / 1000];
      const filter = ttl.ge(now - OLDEST_TTL_SECONDS).and(ttl.lt(now));
      const bins = table.keyNames();
      const items: Item[] = [];
      for await (const record of call.client.scan(String(table.set), {
        where: filter,
        bins,
        priority: 'low',
        wait: true,
      })) {
        if (!call.expires(table)) break;
        const item = table.itemOf(record);
        if (item && items.push(item) === AT_ONCE)
          await deleteExpired(call, map, table, items.splice(0));
      }
      if (call.expires(table)) await deleteExpired(call, map, table, items);
    }
  } catch (error) {
    if (!(error instanceof ShardlabError)) throw error;
    host.log('warn', 'Expired items are left for the next sweep', { cause: error.message });
  }
}
