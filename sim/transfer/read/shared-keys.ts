// Finds rows that share a key, in a file of any size.
import { createHash } from 'node:crypto';
import { badInput } from '../../../proto/base/errors.js';
import type { Key } from '../../../proto/encoding/keys.js';
import { Buckets } from '../buckets.js';
import { comparableText, sortKeyText } from '../text/comparable-text.js';
import { jsonText } from '../text/json-text.js';
import type { ReadOptions } from '../text/read-options.js';
import { narrowDigits } from './cell-values.js';
import type { Input } from './input.js';
import type { FileRecord } from './row-reader.js';

const MAX_EXAMPLES = 3;

/**
 * The same for all keys that may turn out equal once their column has its type, such as "1,200" and
 * "1200.0". If no two rows share this, the pass that compares them exactly is spared.
 */
export function roughKey(key: Key): string | undefined {
  if (typeof key === 'object') return jsonText(key);
  const text = narrowDigits(String(key).trim());
  if (!/^[-+−\d.,'’\s]+$/.test(text)) return JSON.stringify(text);
  // In "1.000" the mark may be a decimal or a group mark, so nothing rough can be said.
  if (/[.,]000$/.test(text)) return undefined;
  return text
    .replace(/[.,]0+$/, '')
    .replace(/\D/g, '')
    .replace(/^0+/, '');
}

export async function hasRepeats(ids: Buckets): Promise<boolean> {
  for await (const group of ids.groups()) {
    const seen = new Set<string>();
    for await (const lines of group)
      for (const id of lines) if (seen.size === seen.add(id).size) return true;
  }
  return false;
}

export interface Sorting {
  /** The set's sort key, if it has one. */
  readonly bin?: string;
  /** How to give it one, if that can be done. */
  readonly advice?: string;
}

export class SharedKeys {
  private readonly buckets = new Buckets();

  constructor(
    private readonly input: Input,
    private readonly sorting: Sorting,
  ) {}

  see(rows: readonly { line: number; record: FileRecord }[]): Promise<void> {
    const sortBin = this.sorting.bin;
    return this.buckets.add(
      rows.map(({ line, record: { key, bins, set = '' } }) => {
        const sortKey = sortBin === undefined ? '' : `, ${sortKeyText(bins[sortBin])}`;
        const content = createHash('sha1').update(comparableText(bins)).digest('base64');
        return `${jsonText(key)}${sortKey}${set && ` of ${set}`}\t${content}\t${line}`;
      }),
    );
  }

  /** How many rows have the key of an earlier one. Unless told otherwise, refuses to lose any. */
  async judge({ duplicates, onNote }: ReadOptions): Promise<number> {
    const [all, differing] = [new Repeats(this.input), new Repeats(this.input)];
    for await (const group of this.buckets.groups()) {
      const earlier = new Map<string, string[]>();
      for await (const lines of group) {
        for (const fields of lines.map((line) => line.split('\t'))) {
          const before = earlier.get(fields[0]);
          if (before) all.add(before, fields);
          if (before && before[1] !== fields[1]) differing.add(before, fields);
          earlier.set(fields[0], fields);
        }
      }
    }
    if (differing.count > 0 && duplicates !== 'last') {
      const { bin, advice } = this.sorting;
      const apart = bin
        ? ''
        : ` To keep them all, name another --key${advice ? `, or ${advice}` : ''}.`;
      throw badInput(
        `${differing.describe('with other values')}${apart} To keep only the last of each, add --duplicates last.`,
      );
    }
    if (all.count > 0)
      onNote?.(
        all.describe(differing.count > 0 ? 'and the last one wins' : 'with the same values'),
      );
    return all.count;
  }

  close(): Promise<void> {
    return this.buckets.close();
  }
}

class Repeats {
  count = 0;
  /** Those nearest the top. */
  private readonly examples: { key: string; first: number; second: number }[] = [];

  constructor(private readonly input: Input) {}

  add([key, , first]: string[], [, , second]: string[]): void {
    this.count++;
    this.examples.push({ key: key.slice(0, 60), first: Number(first), second: Number(second) });
    this.examples.sort((one, other) => one.second - other.second).splice(MAX_EXAMPLES);
  }

  describe(outcome: string): string {
    const { count, input } = this;
    const examples = this.examples.map(
      ({ key, first, second }) =>
        `${key} on lines ${input.lineName(first)} and ${input.lineName(second)}`,
    );
    if (count > MAX_EXAMPLES) examples.push('…');
    const rows = count === 1 ? '1 row has' : `${count} rows have`;
    return `Duplicate keys: ${rows} the key of an earlier row, ${outcome} (${examples.join('; ')}).`;
  }
}
