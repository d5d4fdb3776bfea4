// Cuts JSON text into the text of each row, so that a file of any size needs little memory.
import { badInput, type ShardlabError } from '../../../proto/base/errors.js';
import { quote } from '../text/read-options.js';
import { countOf, MAX_ROW_CHARACTERS, type TextSource } from '../text/source.js';
import type { ListFinder } from './list-finder.js';
import type { Row } from './row-reader.js';

/** The lines of JSON Lines that are not blank. */
async function* jsonLines(
  chunks: AsyncIterable<string>,
  newline: string,
): AsyncGenerator<Row<string>[]> {
  let line = 1;
  let pending = '';
  const rowsOf = (texts: string[]): Row<string>[] =>
    texts.map((content) => ({ line: line++, content })).filter((row) => /\S/.test(row.content));
  for await (const chunk of chunks) {
    const texts = chunk.split(newline);
    texts[0] = pending + texts[0];
    pending = texts.pop() ?? '';
    yield rowsOf(texts);
    if (pending.length > MAX_ROW_CHARACTERS) throw rowTooLong(line);
  }
  yield rowsOf([pending]);
}

/** The rows of a file: lines, items of an array or objects, or the items of the lists that `list` finds. */
export async function* jsonRows(
  part: TextSource,
  format: string | undefined,
  list?: ListFinder,
): AsyncGenerator<Row<string>[]> {
  const { text, newline } = await part.sample();
  // Cutting at line ends is what lets one broken line be named and skipped.
  const isLines =
    format === 'jsonl' ||
    format === 'ndjson' ||
    (/^\s*\{(?![ \t]*[\r\n])/.test(text) && /^\{.*\}[ \t]*$/m.test(text));
  yield* isLines && !list ? jsonLines(part.text(), newline) : jsonItems(part.text(), newline, list);
}

/** The items of top-level arrays, and top-level objects, however they are spread over lines. */
async function* jsonItems(
  chunks: AsyncIterable<string>,
  newline: string,
  list: ListFinder | undefined,
): AsyncGenerator<Row<string>[]> {
  const cutter = new ItemCutter(newline, list);
  for await (const chunk of chunks) yield cutter.cut(chunk);
  cutter.end();
}

export function rowTooLong(line: number): ShardlabError {
  return badInput(
    `Line ${line}: the row does not end within 64 MiB, and a record may have 8 MiB. ` +
      'Look for a quote or bracket that is never closed. If the row is a JSON object around a list of rows, name the list with --rows.',
  );
}

/** Finds only where items begin and end. The parser checks what is inside them. */
class ItemCutter {
  private inArray = false;
  private inItem = false;
  private inString = false;
  private escaped = false;
  private depth = 0;
  private pending = '';
  /** The line on which the item in hand begins, or else the line reached. */
  private line = 1;

  constructor(
    private readonly newline: string,
    private readonly list: ListFinder | undefined,
  ) {}

  cut(chunk: string): Row<string>[] {
    const rows: Row<string>[] = [];
    for (let from = 0; from < chunk.length; ) {
      if (!this.inItem) {
        this.inItem = this.begins(chunk, from);
        if (!this.inItem) from++;
        continue;
      }
      const to = this.endOfItem(chunk, from);
      this.pending += chunk.slice(from, to);
      if (this.pending.length > MAX_ROW_CHARACTERS) throw rowTooLong(this.line);
      if (to === undefined) break;
      rows.push({ line: this.line, content: this.pending });
      this.line += countOf(this.newline, this.pending);
      this.pending = '';
      this.inItem = false;
      from = to;
    }
    return rows;
  }

  end(): void {
    if (!this.inItem && !this.inArray) {
      this.list?.end();
      return;
    }
    const open = this.inItem ? 'the row that begins here' : 'the array';
    throw badInput(`Line ${this.line}: the file ends before ${open} is closed. Was it cut short?`);
  }

  private begins(chunk: string, at: number): boolean {
    const mark = chunk[at];
    if (mark === this.newline) this.line++;
    else if (this.list && !this.inArray) this.inArray = this.list.opensAt(mark);
    else if (mark === (this.inArray ? ']' : '[')) this.inArray = !this.inArray;
    else if (mark === '{') return true;
    else if (!' \t\r\n,'.includes(mark)) {
      if (this.inArray) return true;
      const found = quote(chunk.slice(at, at + 20));
      throw badInput(`Line ${this.line}: expected a JSON array or object, and found ${found}.`);
    }
    return false;
  }

  private endOfItem(chunk: string, from: number): number | undefined {
    for (let at = from; at < chunk.length; at++) {
      const mark = chunk[at];
      if (this.escaped) this.escaped = false;
      else if (mark === '"') this.inString = !this.inString;
      else if (this.inString) this.escaped = mark === '\\';
      else if (mark === '{' || mark === '[') this.depth++;
      else if (this.depth === 0) {
        if (mark === ',' || mark === ']') return at;
      } else if ((mark === '}' || mark === ']') && --this.depth === 0) return at + 1;
    }
    return undefined;
  }
}
