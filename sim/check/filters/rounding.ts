// A filter sees a decimal as the nearest double, and a user's program may see all of its digits.

import { isDecimal } from '../../../proto/encoding/decimals.js';
import { type Bins, Double, type Value } from '../../../proto/encoding/values.js';
import { Evidence } from '../evidence/evidence.js';
import type { History, RecordEntry } from '../history/history.js';
import { wantedBy } from './wanted.js';

/** A loaded record of `set` that meets the filter or not by digits that a double lacks. */
export function decidedByRounding(
  history: History,
  set: string,
  where: string,
): RecordEntry | undefined {
  const wanted = wantedBy(new Evidence(history, {}), { where }, { from: 0, to: Infinity });
  return history.records.find(({ set: its, loaded }, record) => {
    if (its !== set || !loaded) return false;
    const answers = [-1, 0, 1].map((step) =>
      wanted(record, { ...loaded, bins: nudged(loaded.bins, 1 + step * Number.EPSILON) as Bins }),
    );
    return new Set(answers).size > 1;
  });
}

function nudged(value: Value | null | undefined, factor: number): unknown {
  if (isDecimal(value)) return new Double(Number(value.value) * factor);
  if (Array.isArray(value)) return value.map((item) => nudged(item, factor));
  if (value?.constructor !== Object) return value;
  const entries = Object.entries(value as Bins);
  return Object.fromEntries(entries.map(([name, item]) => [name, nudged(item, factor)]));
}
