import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { fileProblem } from '../../transfer/text/source.js';
import { printable } from '../output/printable.js';

export const MAX_HISTORY_ENTRIES = 1000;
const MAX_ENTRY_CHARACTERS = 16 * 1024;
/** Statements hold users' data. */
const PRIVATE = { mode: 0o600 };
const QUOTE_OR_SPACE = /'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*"|`[^`]*`|\s+/gs;

/** Past statements. Their file is a script with one on each line, which shells append to. */
export class PromptHistory {
  /** The newest first. */
  readonly entries: string[] = [];

  /** With an empty `path` they last only as long as the shell. */
  constructor(
    private path: string,
    private readonly warn: (text: string) => void,
  ) {
    this.withFile(() => {
      appendFileSync(path, '', PRIVATE);
      const lines = readFileSync(path, 'utf8')
        .split(/\r?\n/)
        .filter((line) => line !== '');
      const kept = lines.slice(-MAX_HISTORY_ENTRIES);
      this.entries.push(...kept.map(printable).reverse());
      if (lines.length > 2 * MAX_HISTORY_ENTRIES) writeFileSync(path, `${kept.join('\n')}\n`);
    });
  }

  /** A statement of several lines becomes one, so that one key brings all of it back. */
  add(statement: string): void {
    if (statement.length > MAX_ENTRY_CHARACTERS) return;
    const entry = printable(
      statement.replace(QUOTE_OR_SPACE, (part) => (/^\s/.test(part) ? ' ' : part)),
    );
    if (entry === this.entries[0]) return;
    this.entries.unshift(entry);
    this.entries.splice(MAX_HISTORY_ENTRIES);
    this.withFile(() => appendFileSync(this.path, `${entry}\n`, PRIVATE));
  }

  private withFile(use: () => void): void {
    try {
      if (this.path !== '') use();
    } catch (error) {
      this.warn(`The history is not saved in ${this.path}: ${fileProblem(error)}.`);
      this.path = '';
    }
  }
}
