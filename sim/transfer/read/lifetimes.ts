// When the records that `scan` wrote expire, and how `load` writes that back.
import { badInput } from '../../../proto/base/errors.js';
import { instantMs } from '../../../proto/filters/instants.js';
import type { Duration } from '../../../proto/host/time.js';
import { checkExpiry, checkTtl, TTL_NEVER } from '../../../proto/model/ttl.js';
import { JsonNumber, type JsonObject } from '../text/json-values.js';

/** With neither field, the file does not say. */
export interface StatedExpiry {
  expiry?: Date;
  ttl?: typeof TTL_NEVER;
}

/** Of a line of JSON. Without an `expiry`, its `ttl` counts from now. */
export function printedLifetime({ ttl = null, expiry = null }: JsonObject): StatedExpiry {
  if (ttl !== null && !(ttl instanceof JsonNumber))
    throw badInput('"ttl" takes seconds, or -1 for never.');
  if (expiry !== null && typeof expiry !== 'string')
    throw badInput('"expiry" takes a time, as in "2026-01-31T09:30:00Z".');
  const seconds = ttl ? checkTtl(Number(ttl.text)) : 0;
  if (seconds === TTL_NEVER) return { ttl: TTL_NEVER };
  if (expiry !== null) return cellLifetime(expiry);
  return seconds > 0 ? { expiry: new Date(Date.now() + seconds * 1000) } : {};
}

export function cellLifetime(cell: string): StatedExpiry {
  if (cell.trim() === '') return { ttl: TTL_NEVER };
  return { expiry: new Date(checkExpiry(instantMs(cell), Date.now())) };
}

/** Cuts `records` into the calls that write them, since "never" is said for a whole call. */
export function runsOf<Item extends StatedExpiry>(
  records: readonly Item[],
  otherwise: Duration | undefined,
): { records: Item[]; ttl: Duration | undefined }[] {
  const runs: { records: Item[]; ttl: Duration | undefined }[] = [];
  for (const record of records) {
    const ttl = record.expiry || record.ttl ? TTL_NEVER : otherwise;
    const last = runs.at(-1);
    if (last && last.ttl === ttl) last.records.push(record);
    else runs.push({ records: [record], ttl });
  }
  return runs;
}
