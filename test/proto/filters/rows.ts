import { SetName } from '../../../proto/encoding/keys.js';
import { stampRecord } from '../../../proto/encoding/record-format.js';
import { valueOffset } from '../../../proto/encoding/rows.js';
import { compile } from '../../../proto/filters/compile.js';
import { parseFilter } from '../../../proto/filters/parse.js';
import { packRecord } from '../../../sim/client/writes/packing.js';

export const USERS = SetName.parse('shop.users');
export const UPDATED_MS = Date.UTC(2026, 0, 31, 9, 30);
export const NOW_MS = UPDATED_MS + 5000;

/** A record as it is stored, at generation 3. */
export function rowOf(bins, { key = 'user:7', expiryMs = 0 } = {}) {
  const row = Buffer.from(packRecord(USERS, USERS.digest(key), key, bins));
  stampRecord(row, valueOffset(row, 0), 3, UPDATED_MS, expiryMs);
  return row;
}

/** True, false, or undefined for unknown. */
export function answer(text, row, parameters?) {
  return compile(parseFilter(String(text), parameters))(row, 0, NOW_MS);
}
