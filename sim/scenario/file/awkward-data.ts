// Records that are legal, and that careless code loses or mangles.

import type { Value } from '../../../proto/encoding/values.js';
import type { DataRecord } from '../../systems/system.js';

export const AWKWARD = [
  'values',
  'non-ascii',
  'big-integers',
  'absent-bins',
  'keys',
  'expiries',
] as const;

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

/** Each follows a key. None has a line break, so that keys can still be listed one to a line. */
const KEY_ENDINGS = [' and more', '*', '[0]', "'s", '\\n', 'é日本'];
const TTL_MS = 30 * 24 * 3600 * 1000;

/** Every third record is made so. A value keeps its type, and a bin that repeats the key stays. */
export function madeAwkward(
  record: DataRecord,
  index: number,
  kind: (typeof AWKWARD)[number],
  nowMs: number,
): DataRecord {
  if (index % 3 !== 1) return record;
  const { key, bins } = record;
  const turn = Math.floor(index / 3);
  if (kind === 'expiries') return { key, bins, expiry: new Date(nowMs + TTL_MS) };
  if (kind === 'keys')
    return typeof key === 'string'
      ? { key: key + KEY_ENDINGS[turn % KEY_ENDINGS.length], bins }
      : record;
  if (kind === 'absent-bins') {
    const names = Object.keys(bins).filter((bin) => bins[bin] !== key);
    const { [names[turn % names.length]]: _, ...rest } = bins;
    return Object.keys(rest).length > 0 ? { key, bins: rest } : record;
  }
  const entries = Object.entries(bins).map(([bin, value], place) => {
    const choices = value === key ? [] : choicesFor(value, kind);
    return [bin, choices[(turn + place) % choices.length] ?? value];
  });
  return { key, bins: Object.fromEntries(entries) };
}

function choicesFor(value: Value, kind: (typeof AWKWARD)[number]): readonly Value[] {
  if (kind === 'non-ascii') return typeof value === 'string' ? [`${value} Zoë 日本`] : [];
  if (Number.isInteger(value)) return kind === 'values' ? INTEGERS : BIG_INTEGERS;
  return typeof value === 'string' && kind === 'values' ? TEXTS : [];
}
