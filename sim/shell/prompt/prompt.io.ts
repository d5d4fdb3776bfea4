import { createInterface, type Interface } from 'node:readline';
import { ShardlabError } from '../../../proto/base/errors.js';
import { changesEveryRecord } from '../language/parse.js';
import { StatementReader, type StatementText } from '../language/statement-reader.js';
import type { Shell } from '../shell.js';
import { complete } from './completion.js';
import { MAX_HISTORY_ENTRIES, type PromptHistory } from './history.io.js';

const PROMPT = 'shardlab> ';
const CONTINUED = '       -> ';
const EVERY_RECORD = 'Add a WHERE, or press Enter to run it on every record.\n';

export interface Terminal {
  readonly input: NodeJS.ReadableStream;
  readonly output: NodeJS.WritableStream;
}

/** Reads statements from a terminal and runs them. A failure ends only what was entered with it. */
export class Prompt {
  private readonly editor: Interface;
  private readonly recalled: string[];
  private reader = new StatementReader();
  /** Lines that have been entered, and wait their turn. */
  private lines: string[] = [];
  private running: AbortController | undefined;
  private isClosed = false;
  private wake = (): void => {};

  constructor(
    private readonly shell: Shell,
    private readonly terminal: Terminal,
    private readonly history: PromptHistory,
  ) {
    this.recalled = [...history.entries];
    this.editor = createInterface({
      ...terminal,
      terminal: true,
      history: this.recalled,
      historySize: MAX_HISTORY_ENTRIES,
      completer: (line: string, done: (error: null, words: [string[], string]) => void) => {
        complete(this.reader.pending + line, shell).then(
          (words) => done(null, words),
          () => done(null, [[], line]),
        );
      },
    })
      .on('line', (line) => {
        this.lines.push(line);
        this.wake();
      })
      // The editor would remember lines. It is to recall statements.
      .on('history', () => this.refreshRecalled())
      .on('SIGINT', () => this.interrupt())
      .on('close', () => {
        this.isClosed = true;
        this.wake();
      });
  }

  /** Until QUIT or Ctrl-D. */
  async run(): Promise<void> {
    try {
      while (!this.shell.hasQuit && (this.lines.length > 0 || !this.isClosed)) {
        if (this.lines.length > 0) await this.runEntered();
        else await this.ask();
      }
      if (!this.shell.hasQuit) this.terminal.output.write('\n');
    } finally {
      this.editor.close();
    }
  }

  /** Ctrl-C: cancels the statement that runs, and forgets all that is typed. */
  interrupt(): void {
    if (!this.isClosed) {
      // Entering the line leaves it on the screen, and gives the editor a fresh one.
      this.editor.write(null, { ctrl: true, name: 'e' });
      this.terminal.output.write('^C');
      this.editor.write(null, { name: 'return' });
    }
    this.forget();
    this.running?.abort();
  }

  private ask(): Promise<void> {
    this.editor.setPrompt(this.reader.isIdle ? PROMPT : CONTINUED);
    this.editor.prompt(true);
    return new Promise((resolve) => {
      this.wake = resolve;
    });
  }

  /** Pasted lines arrive together and are cut as a script's are, so no WHERE is left behind. */
  private async runEntered(): Promise<void> {
    this.running = new AbortController();
    const { signal } = this.running;
    this.editor.setPrompt('');
    try {
      while (this.lines.length > 0 && !this.shell.hasQuit) {
        const line = this.lines.shift() as string;
        const statements = this.reader.add(line);
        if (this.lines.length === 0 && this.editor.line === '') {
          if (line.trim() !== '' && changesEveryRecord(this.reader.pending))
            this.terminal.output.write(EVERY_RECORD);
          else statements.push(...this.reader.endIfWhole());
        }
        await this.runAll(statements, signal);
      }
    } catch (error) {
      if (!(error instanceof ShardlabError)) throw error;
      this.shell.report(error);
      if (!signal.aborted) this.forget();
    } finally {
      this.running = undefined;
    }
  }

  private async runAll(statements: readonly StatementText[], signal: AbortSignal): Promise<void> {
    for (const statement of statements) {
      if (this.shell.hasQuit) return;
      this.history.add(statement.text);
      this.refreshRecalled();
      await this.shell.run(statement, signal);
    }
  }

  private forget(): void {
    this.lines = [];
    this.reader = new StatementReader();
  }

  private refreshRecalled(): void {
    this.recalled.splice(0, Infinity, ...this.history.entries);
  }
}
