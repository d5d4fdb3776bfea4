// All that is found out about a file before its first record is given.
import { badInput, ShardlabError } from '../../../proto/base/errors.js';
import { Digest, SetName } from '../../../proto/encoding/keys.js';
import { Buckets } from '../buckets.js';
import { type ReadOptions, shellWord } from '../text/read-options.js';
import type { Destination } from './file-formats.js';
import type { Input } from './input.js';
import type { FileRecord, Row, RowReader } from './row-reader.js';
import { hasRepeats, roughKey, SharedKeys } from './shared-keys.js';

const MAX_NAMED_ROWS = 10;
const MAX_BAD_ROWS = 1_000_000;
const MAX_LISTED_SETS = 20;
const CREATE_SET = 'give the set a sort key first: shardlab set create SET --sort-key COLUMN:TYPE';

export interface CheckOptions extends ReadOptions {
  into?: Destination;
  /** The caller finds the rows that share a key itself. */
  countsDuplicates?: boolean;
}

interface GoodRow {
  readonly number: number;
  readonly line: number;
  readonly record: FileRecord;
}

export interface CheckedFile {
  readonly rows: number;
  readonly skipped: number;
  readonly duplicates: number;
  readonly types: Record<string, string>;
  /** Those that are taken, if it names any. */
  readonly sets: readonly string[];
  /** Reads the file again. */
  goodRows(): AsyncIterable<GoodRow[]>;
}

/** What the first pass learns of each set. A file that names none has one, named "". */
type Sets = Map<string, { rows: number; keyless?: Digest }>;

export async function checkFile(
  input: Input,
  reader: RowReader<unknown>,
  options: CheckOptions,
  onChunk: () => void,
): Promise<CheckedFile> {
  const bad = new BadRows(input);
  const { rows, sets, mayShareKeys } = await survey(reader, bad, options, onChunk);
  const noneGood = bad.numbers.size > 0 && bad.numbers.size === rows;
  // A column that no row has explains more than the rows that lack it.
  if (noneGood) reader.settle();
  const share = `${bad.numbers.size} of ${rows} rows`;
  if (noneGood || (bad.numbers.size > 0 && !options.skipBadRows)) {
    const fix = noneGood ? '' : ' Fix them, or leave them out with --skip-bad-rows.';
    throw badInput(`${bad.takeNamed()}\nBad rows: ${share}.${fix}`);
  }
  if (bad.numbers.size > 0) options.onNote?.(`${bad.takeNamed()}\nSkipped ${share}.`);
  const types = reader.settle();
  const only = chosenSet([...sets.keys()], options);
  for (const [set, { keyless }] of sets)
    if (keyless && set === (only ?? set)) options.into?.name.digest(keyless);
  async function* goodRows(): AsyncGenerator<GoodRow[]> {
    let number = 0;
    for await (const chunk of reader.rows()) {
      const good: GoodRow[] = [];
      for (const { line, content } of chunk) {
        if (bad.numbers.has(++number)) continue;
        const record = reader.record(content, number);
        if (only === undefined || record.set === only) good.push({ number, line, record });
      }
      yield good;
    }
  }
  const shared = mayShareKeys
    ? new SharedKeys(
        input,
        options.into?.sorting ?? { bin: options.into?.table?.sortKey?.bin, advice: CREATE_SET },
      )
    : undefined;
  try {
    if (shared || options.into?.check)
      await checkRecords(goodRows(), rows, bad, shared, options, onChunk);
    const duplicates = (await shared?.judge(options)) ?? 0;
    const skipped = bad.numbers.size;
    const own = only === undefined ? rows : (sets.get(only)?.rows ?? 0) + skipped;
    const taken = [...sets.keys()].filter((set) => set !== '' && set === (only ?? set));
    return { rows: own, skipped, duplicates, types, sets: taken, goodRows };
  } finally {
    await shared?.close();
  }
}

/** The first pass. */
async function survey(
  reader: RowReader<unknown>,
  bad: BadRows,
  { countsDuplicates }: CheckOptions,
  onChunk: () => void,
): Promise<{ rows: number; sets: Sets; mayShareKeys: boolean }> {
  const sets: Sets = new Map();
  const keys = new Buckets();
  let isUnsure = false;
  let rows = 0;
  try {
    for await (const chunk of reader.rows()) {
      const rough: string[] = [];
      for (const row of chunk) {
        rows++;
        const seen = row.problem ?? surveyed(reader, row);
        if (typeof seen === 'string') {
          bad.add(rows, row.line, seen);
          continue;
        }
        const { key, set = '' } = seen;
        const tally = sets.get(set) ?? { rows: 0 };
        if (tally.rows++ === 0) sets.set(set, tally);
        if (key instanceof Digest) tally.keyless ??= key;
        if (!reader.hasKeys || countsDuplicates || isUnsure) continue;
        const text = roughKey(key);
        if (text === undefined) isUnsure = true;
        else rough.push(set + text);
      }
      await keys.add(rough);
      onChunk();
    }
    return { rows, sets, mayShareKeys: isUnsure || (await hasRepeats(keys)) };
  } finally {
    await keys.close();
  }
}

/** The row's key and set, or else its problem. */
function surveyed(
  reader: RowReader<unknown>,
  { content, line }: Row<unknown>,
): Pick<FileRecord, 'key' | 'set'> | string {
  try {
    return reader.survey(content, line);
  } catch (error) {
    if (error instanceof ShardlabError) return error.message;
    throw error;
  }
}

/** The one to take of a file's sets. Undefined to take every record. */
function chosenSet(
  sets: readonly string[],
  { fromSet, into, takesAllSets }: Pick<CheckOptions, 'fromSet' | 'into' | 'takesAllSets'>,
): string | undefined {
  if (sets.includes('') && fromSet !== undefined)
    throw badInput('The rows do not name their sets. Leave --from-set out.');
  if (sets.includes('') || (fromSet === undefined && (takesAllSets || sets.length < 2)))
    return undefined;
  const wanted = fromSet ?? into?.name.set;
  const found = sets.find((set) => set === wanted || SetName.parse(set).set === wanted);
  if (found !== undefined) return found;
  const listed = sets.slice(0, MAX_LISTED_SETS).join(', ');
  if (sets.length === 0) throw badInput('--from-set: there are no records, and so no sets.');
  throw badInput(
    `The records are of ${listed}. Choose one set, as in --from-set ${shellWord(sets[0])}.`,
  );
}

/** One more pass, if the set or shared keys need it: a bin's type is known only after the first. */
async function checkRecords(
  chunks: AsyncIterable<GoodRow[]>,
  rows: number,
  bad: BadRows,
  shared: SharedKeys | undefined,
  { into, skipBadRows, onNote }: CheckOptions,
  onChunk: () => void,
): Promise<void> {
  const badBefore = bad.numbers.size;
  for await (const chunk of chunks) {
    for (const { number, line, record } of into?.check ? chunk : []) {
      const refusal = await into?.check?.(record);
      if (refusal) bad.add(number, line, refusal.message);
    }
    await shared?.see(chunk.filter(({ number }) => !bad.numbers.has(number)));
    onChunk();
  }
  const unfit = bad.numbers.size - badBefore;
  if (unfit === 0) return;
  const set = into?.table;
  const asks = set ? `the set's ${set.sortKey ? 'sort keys' : 'indexes'}` : 'the set';
  const text = `${bad.takeNamed()}\n${unfit} of ${rows} rows do not suit ${asks}.`;
  const fix = set ? 'Give a column its type with --type, or leave' : 'Leave';
  if (!skipBadRows || bad.numbers.size === rows)
    throw badInput(`${text} ${fix} rows out with --skip-bad-rows.`);
  onNote?.(`${text} They are skipped.`);
}

class BadRows {
  /** Of the rows, counted from 1. */
  readonly numbers = new Set<number>();
  private named: string[] = [];
  private unnamed = 0;

  constructor(private readonly input: Input) {}

  add(number: number, line: number, problem: string): void {
    if (this.named.length < MAX_NAMED_ROWS)
      this.named.push(`Line ${this.input.lineName(line)}: ${problem}`);
    else this.unnamed++;
    if (this.numbers.add(number).size > MAX_BAD_ROWS)
      throw badInput(`${this.named.join('\n')}\nMore than ${MAX_BAD_ROWS} rows are bad.`);
  }

  /** The first problems since this was last called. */
  takeNamed(): string {
    const lines = this.unnamed > 0 ? [...this.named, `… and ${this.unnamed} more.`] : this.named;
    this.named = [];
    this.unnamed = 0;
    return lines.join('\n');
  }
}
