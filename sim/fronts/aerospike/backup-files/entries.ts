// Cuts asbackup's text format, versions 3.1 and 3.2, into its entries. Lengths count bytes, so the
// text is held as Latin-1, in which a character is a byte.
import { badInput } from '../../../../proto/base/errors.js';
import type { Row } from '../../../transfer/read/row-reader.js';
import { quote } from '../../../transfer/text/read-options.js';
import { countOf, MAX_ROW_CHARACTERS } from '../../../transfer/text/source.js';

/** The types whose value follows its length. */
const SIZED = /^[SGBJCPRHEYML]!?$/;
const WORD = /((?:[^ \n\\]|\\.)*)([ \n])/sy;
const VERSIONS = /^Version 3\.[12]\n/;
const HEADER_BYTES = 12;
/** The longest is an index's expression, in base64. */
const MAX_WORD_BYTES = 32 * 1024;

/** A type's letter, with "!" if its bytes are not in base64, and the value as it is written. */
export interface Written {
  readonly type: string;
  readonly text: string;
}

export interface RecordEntry {
  readonly kind: 'record';
  readonly key?: Written;
  readonly namespace: string;
  readonly digest: string;
  readonly set?: string;
  /** Seconds since 2010, or 0 for never. */
  readonly voidTime: number;
  readonly bins: readonly (readonly [name: string, value: Written])[];
}

export type Entry =
  | RecordEntry
  | { readonly kind: 'index'; readonly isOnExpression: boolean; readonly words: string[] }
  | { readonly kind: 'module'; readonly name: string; readonly source: Buffer };

/** Thrown when the text ends within an entry. */
const NEEDS_MORE = Symbol('needs more');

export async function* entriesOf(chunks: AsyncIterable<Buffer>): AsyncGenerator<Row<Entry>[]> {
  const cursor = new Cursor();
  let hasBegun = false;
  for await (const chunk of chunks) {
    cursor.add(chunk);
    if (!hasBegun && cursor.text.length < HEADER_BYTES) continue;
    if (!hasBegun) cursor.header();
    hasBegun = true;
    yield cursor.entries();
    if (cursor.text.length > MAX_ROW_CHARACTERS) throw cursor.damage('a record of at most 8 MiB');
  }
  if (!hasBegun) cursor.header();
  if (cursor.text !== '')
    throw badInput(
      `Line ${cursor.line}: the file ends within the entry that begins here. Was it cut short?`,
    );
}

class Cursor {
  /** From the start of an entry, which is on `line`. */
  text = '';
  line = 1;
  private at = 0;
  /** What followed the last word. */
  private after = '';

  add(bytes: Buffer): void {
    this.text += bytes.toString('latin1');
  }

  header(): void {
    if (/^Version 3\.\d\r/.test(this.text))
      throw badInput(
        "The backup's line ends were changed to CRLF, which damages its values. Copy it again, in binary mode.",
      );
    if (!VERSIONS.test(this.text)) {
      throw badInput(
        'The file does not begin with "Version 3.1" or "Version 3.2", as those of asbackup do. ' +
          'If it was made with --compress, unpack it with zstd -d. An encrypted one cannot be read.',
      );
    }
    this.at = HEADER_BYTES;
    this.pass();
  }

  /** All that are whole. */
  entries(): Row<Entry>[] {
    const rows: Row<Entry>[] = [];
    try {
      while (this.text !== '') {
        const content = this.entry();
        if (content) rows.push({ line: this.line, content });
        this.pass();
      }
    } catch (error) {
      if (error !== NEEDS_MORE) throw error;
      this.at = 0;
    }
    return rows;
  }

  damage(expected: string): Error {
    const start = this.at < 2 ? 0 : this.text.lastIndexOf('\n', this.at - 2) + 1;
    const line = this.line + countOf('\n', this.text, 0, start);
    const [found] = this.text.slice(start, start + 80).split('\n');
    return badInput(
      `Line ${line}: expected ${expected}, and found ${quote(found)}. Use another copy of the backup.`,
    );
  }

  private pass(): void {
    this.line += countOf('\n', this.text.slice(0, this.at));
    this.text = this.text.slice(this.at);
    this.at = 0;
  }

  /** Undefined for a line about the file itself. */
  private entry(): Entry | undefined {
    if (this.takes('# ')) return void this.restOfLine();
    if (this.takes('* u L '))
      return { kind: 'module', name: this.word(' '), source: Buffer.from(this.sized(), 'latin1') };
    const isOnExpression = this.takes('* e ');
    if (isOnExpression || this.takes('* i '))
      return { kind: 'index', isOnExpression, words: this.restOfLine() };
    const key = this.takes('+ k ') ? this.value(this.word(' ')) : undefined;
    const [namespace, digest] = [this.field('n'), this.field('d')];
    const set = this.takes('+ s ') ? this.word('\n') : undefined;
    const [, voidTime, count] = ['g', 't', 'b'].map((letter) => this.whole(this.field(letter)));
    const bins: [string, Written][] = [];
    for (let bin = 0; bin < count; bin++) {
      this.expect('- ');
      const type = this.word(' ');
      if (type === 'N') this.word('\n');
      else bins.push([this.word(' '), this.value(type)]);
    }
    return { kind: 'record', key, namespace, digest, set, voidTime, bins };
  }

  private field(letter: string): string {
    this.expect(`+ ${letter} `);
    return this.word('\n');
  }

  private value(type: string): Written {
    if (SIZED.test(type)) return { type, text: this.sized() };
    if (/^[ZID]$/.test(type)) return { type, text: this.word('\n') };
    throw this.damage('a known type of value');
  }

  private sized(): string {
    const length = this.whole(this.word(' '));
    const end = this.at + length;
    if (end >= this.text.length) throw NEEDS_MORE;
    if (this.text[end] !== '\n') throw this.damage(`a value of ${length} bytes`);
    this.at = end + 1;
    return this.text.slice(end - length, end);
  }

  private whole(digits: string): number {
    if (/^\d{1,10}$/.test(digits)) return Number(digits);
    throw this.damage('a whole number');
  }

  private restOfLine(): string[] {
    const words = [this.word()];
    while (this.after === ' ') words.push(this.word());
    return words;
  }

  /** A backslash escapes a space, a line feed or itself. */
  private word(end?: ' ' | '\n'): string {
    WORD.lastIndex = this.at;
    const found = WORD.exec(this.text.slice(0, this.at + MAX_WORD_BYTES));
    if (!found && this.text.length < this.at + MAX_WORD_BYTES) throw NEEDS_MORE;
    if (!found) throw this.damage('a name or a number');
    this.at = WORD.lastIndex;
    this.after = found[2];
    if (end && this.after !== end) throw this.damage(end === ' ' ? 'more on the line' : 'its end');
    return Buffer.from(found[1].replace(/\\(.)/gs, '$1'), 'latin1').toString();
  }

  private expect(start: string): void {
    if (this.takes(start)) return;
    this.at += 2;
    throw this.damage(`a line that begins with "${start}"`);
  }

  private takes(start: string): boolean {
    const here = this.text.slice(this.at, this.at + start.length);
    if (here !== start && start.startsWith(here)) throw NEEDS_MORE;
    if (here === start) this.at += start.length;
    return here === start;
  }
}
