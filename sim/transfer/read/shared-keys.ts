// Counts rows that share a key. It keeps a 64-bit fingerprint and a line for each key in one
// typed array, because a Set of the keys themselves would grow with the file.

import type { Key } from '../../../proto/encoding/keys.js';
import { decodeSortKey, encodeSortKey, type SortKey } from '../../../proto/encoding/sort-keys.js';
import { jsonText } from '../text/json-text.js';

const SLOT_WORDS = 3;
/** 96 MiB, which holds about 6 million keys. Later keys are still compared with those. */
const MAX_SLOTS = 2 ** 23;
const MAX_FILL = 0.75;
const MAX_EXAMPLES = 3;

export class SharedKeys {
  /** Rows whose key an earlier row has. */
  count = 0;
  private isFull = false;
  private readonly examples: string[] = [];
  private readonly slots: number;
  private readonly table: Uint32Array;
  private used = 0;

  constructor(rows: number) {
    this.slots = Math.min(MAX_SLOTS, Math.ceil((rows + 1) / MAX_FILL) + 1);
    this.table = new Uint32Array(this.slots * SLOT_WORDS);
  }

  see(key: Key, line: number, sortKey?: SortKey): void {
    // Through its encoding, in which 2 and 2.0 are the same.
    const text = jsonText(
      sortKey === undefined ? key : [key, decodeSortKey(encodeSortKey(sortKey), 0)],
    );
    let low = 0xdeadbeef;
    let high = 0x41c6ce57;
    for (let i = 0; i < text.length; i++) {
      low = Math.imul(low ^ text.charCodeAt(i), 0x9e3779b1);
      low ^= low >>> 15;
      high = Math.imul(high ^ text.charCodeAt(i), 0x5f356495);
      high ^= high >>> 13;
    }
    const { table } = this;
    let at = ((low >>> 0) % this.slots) * SLOT_WORDS;
    for (; table[at + 2] !== 0; at = (at + SLOT_WORDS) % table.length) {
      if (table[at] !== low >>> 0 || table[at + 1] !== high >>> 0) continue;
      if (this.count++ < MAX_EXAMPLES) {
        this.examples.push(`${text.slice(0, 60)} on lines ${table[at + 2]} and ${line}`);
      }
      return;
    }
    this.isFull = this.used >= this.slots * MAX_FILL;
    if (this.isFull) return;
    this.used++;
    table[at] = low;
    table[at + 1] = high;
    table[at + 2] = line;
  }

  warning(): string | undefined {
    const limit = `Only the first ${this.used} keys were watched for duplicates.`;
    if (this.count === 0) return this.isFull ? limit : undefined;
    const rows = this.count === 1 ? '1 row has' : `${this.count} rows have`;
    const examples = this.examples.join('; ') + (this.count > MAX_EXAMPLES ? '; …' : '');
    return `Duplicate keys: ${rows} the key of an earlier row, and the last one wins (${examples}).${this.isFull ? ` ${limit}` : ''}`;
  }
}
