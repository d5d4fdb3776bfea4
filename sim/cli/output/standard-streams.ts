import { writeFileSync } from 'node:fs';
import { Socket } from 'node:net';
import type { Writable } from 'node:stream';
import { fileProblem } from '../../transfer/text/source.js';
import { note } from './output.js';

/**
 * Makes a failed write to standard output an error of the command, unless the reader just left.
 * Either way the command goes on, so that it tidies up and its exit code still gives its verdict.
 */
export function guardStandardStreams(): void {
  const stdout: Writable = process.stdout;
  if (!(stdout instanceof Socket)) stdout._write = writeWhole;
  stdout.on('error', () => {});
  stdout.once('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE') return;
    note(`error: Cannot write to standard output: ${fileProblem(error)}. It is incomplete.`);
    process.on('exit', () => {
      process.exitCode ||= 1;
    });
  });
  // There is nowhere left to report these.
  process.stderr.on('error', () => {});
}

/** For a command that only prints, and might never end by itself. */
export function exitWithOutput(): void {
  process.stdout.on('error', () => process.exit());
}

/** Node's own stream for a file takes a short write, as on a disk that fills, for a whole one. */
function writeWhole(bytes: Buffer, _: string, done: (error?: Error) => void): void {
  let failure: Error | undefined;
  try {
    writeFileSync(process.stdout.fd, bytes);
  } catch (error) {
    failure = error as Error;
  }
  done(failure);
}
