/** What a shell needs besides its client. process-io.io.ts has that of a process. */
export interface ShellIo {
  /** Writes results. It resolves once they are taken, which holds a scan to its reader's pace. */
  write(text: string): Promise<void>;
  /** Results have lost their reader, as after `| head`, or cannot be written. */
  readonly isOutputClosed?: boolean;
  /** Writes remarks and errors. */
  writeNote(text: string): void;
  /** A file's text, in pieces. "-" is standard input. */
  read(path: string, signal: AbortSignal): AsyncIterable<string>;
  /** Milliseconds on a clock that never steps back. */
  elapsed(): number;
}
