import { badInput } from '../../../proto/base/errors.js';
import { LEFT_OUT_WORDS } from './left-out.js';
import { expectedAfter, isUnfinished } from './parse.js';

export const MAX_STATEMENT_CHARACTERS = 4 * 1024 * 1024;

const FIRST_WORDS = [...(expectedAfter('') ?? []), 'KILL_SCAN', ...LEFT_OUT_WORDS];
/** It takes the rest of its line as text, whatever quotes or comments that seems to hold. */
const PRINT = /\s*print(?:\s|$)/iy;
const FIRST_WORD = new RegExp(`\\s*(?:${FIRST_WORDS.join('|')})(?![\\p{L}\\p{N}_])`, 'iuy');
/** 5--1 and 10 // 2 are meant as arithmetic, so a comment must not swallow their ends. */
const IN_CODE = /[;'"`]|\/\*|#|\/\/(?<=(?:^|;)\s*..)|(?<![^\s;])--|--(?!\S)|\\\s*$/g;
const CLOSERS: Record<string, RegExp> = {
  "'": /\\.|(')/g,
  '"': /\\.|(")/g,
  '`': /(`)/g,
  '/*': /(\*\/)/g,
};

/** A statement as it was written, but with spaces for its comments. Places count from 1. */
export interface StatementText {
  readonly text: string;
  readonly line: number;
  readonly column: number;
}

/**
 * Cuts lines into statements. One ends at a semicolon, or before a line that begins another. It
 * never ends merely because it could, since the next line may hold its WHERE.
 */
export class StatementReader {
  /** Lines added so far. */
  line = 0;
  private column = 1;
  private text = '';
  private start = { line: 0, column: 0 };
  /** The quote or comment that is open. */
  private open: StatementText | undefined;
  /** The last line ended in a backslash or a comma. */
  private goesOn = false;

  /** What has been read of a statement that has not ended. */
  get pending(): string {
    return this.text;
  }

  get isIdle(): boolean {
    return this.text === '' && !this.open;
  }

  add(line: string): StatementText[] {
    this.line++;
    this.column = 1;
    const ended: StatementText[] = [];
    let isFirstCode = !this.open || this.open.text === '/*';
    for (let at = 0; at < line.length; ) {
      if (this.open) {
        at = this.readEnclosed(line, at, this.open.text);
        continue;
      }
      IN_CODE.lastIndex = at;
      const found = IN_CODE.exec(line);
      const code = line.slice(at, found?.index);
      if (code.trim() !== '') {
        FIRST_WORD.lastIndex = at;
        if (isFirstCode && FIRST_WORD.test(line)) ended.push(...this.endIfWhole());
        PRINT.lastIndex = at;
        if (this.text === '' && PRINT.test(line)) {
          this.append(line.slice(at));
          return [...ended, ...this.take()];
        }
        isFirstCode = false;
        this.goesOn = code.trimEnd().endsWith(',');
      }
      this.append(code);
      if (!found) break;
      const [mark] = found;
      at = found.index + mark.length;
      if (mark === ';') {
        ended.push(...this.take());
        this.column++;
      } else if (mark in CLOSERS) {
        this.open = { text: mark, line: this.line, column: this.column };
        this.append(mark === '/*' ? '  ' : mark);
        if (mark !== '/*') isFirstCode = this.goesOn = false;
      } else {
        this.goesOn ||= mark[0] === '\\';
        break;
      }
    }
    this.append('\n');
    return ended;
  }

  /** Ends the pending statement, unless it needs more. For when no further line is waiting. */
  endIfWhole(): StatementText[] {
    return this.isIdle || this.open || this.goesOn || isUnfinished(this.text) ? [] : this.take();
  }

  /** Ends the input. */
  end(): StatementText[] {
    const { open } = this;
    const last = this.take();
    // A comment that is never closed may have swallowed a WHERE, so only it is handed on.
    return open?.text === '/*' ? [open] : last;
  }

  private readEnclosed(line: string, at: number, opener: string): number {
    const closer = CLOSERS[opener];
    closer.lastIndex = at;
    let found = closer.exec(line);
    while (found && !found[1]) found = closer.exec(line);
    const end = found ? closer.lastIndex : line.length;
    const enclosed = line.slice(at, end);
    this.append(opener === '/*' ? ' '.repeat(lengthOf(enclosed)) : enclosed);
    if (found) this.open = undefined;
    return end;
  }

  private append(piece: string): void {
    if (this.text === '') {
      const skipped = piece.length - piece.trimStart().length;
      this.start = { line: this.line, column: this.column + skipped };
      this.text = piece.slice(skipped);
    } else this.text += piece;
    this.column += lengthOf(piece);
    // The end of its last line does not count.
    if (this.text.length <= MAX_STATEMENT_CHARACTERS + Number(piece === '\n')) return;
    const { line } = this.start;
    this.take();
    throw badInput(
      `The statement from line ${line} on has more than ${MAX_STATEMENT_CHARACTERS} characters. ` +
        'Look for a quote that is never closed, or use "shardlab load" for large records.',
    );
  }

  private take(): StatementText[] {
    const text = this.text.trimEnd();
    this.text = '';
    this.open = undefined;
    this.goesOn = false;
    return text === '' ? [] : [{ text, ...this.start }];
  }
}

/** In characters, not halves of surrogate pairs. */
export function lengthOf(text: string): number {
  return text.replace(/[\udc00-\udfff]/g, '').length;
}
