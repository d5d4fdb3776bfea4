// Values that are legal, and that careless code loses or mangles.

import type { Value } from '../../../proto/encoding/values.js';
import type { DataRecord } from '../../systems/system.js';

export const AWKWARD = ['values', 'big-integers'] as const;

const TEXTS = [
  'O\'Neil, "Ada"',
  'two\nlines',
  'two\r\nlines',
  'ends with a break\n',
  'tab\tand;semi|colon',
  'back\\slash \\n \\',
  'Zoë 日本語 العربية 😀',
  'é😀'.repeat(600),
  '  padded  ',
  'line\u2028separator',
  '',
  '007',
  '1e3',
  'null',
  '{"key":1}',
  '-n %s $HOME * `id`',
];
const INTEGERS = [0, -1, 2 ** 31, -(2 ** 31) - 1, 2 ** 32 + 1, Number.MAX_SAFE_INTEGER - 1024];
const BIG_INTEGERS = [
  2n ** 53n + 1n,
  -(2n ** 53n) - 1n,
  1_234_567_890_123_456_789n,
  2n ** 62n + 1n,
];

/** Every third record gets such values, each of the type that its bin had. The key stays. */
export function madeAwkward(
  record: DataRecord,
  index: number,
  kind: (typeof AWKWARD)[number],
): DataRecord {
  if (index % 3 !== 1) return record;
  const entries = Object.entries(record.bins).map(([bin, value], place) => {
    const choices = value === record.key ? [] : choicesFor(value, kind);
    return [bin, choices[(Math.floor(index / 3) + place) % choices.length] ?? value];
  });
  return { key: record.key, bins: Object.fromEntries(entries) };
}

function choicesFor(value: Value, kind: (typeof AWKWARD)[number]): readonly Value[] {
  if (Number.isInteger(value)) return kind === 'values' ? INTEGERS : BIG_INTEGERS;
  return typeof value === 'string' && kind === 'values' ? TEXTS : [];
}
