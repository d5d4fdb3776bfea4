#!/usr/bin/env node
import { CommanderError } from 'commander';
import { ShardlabError } from '../../proto/errors.js';
import { buildProgram } from './program.js';

function exitCodeOf(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  if (!(error instanceof ShardlabError)) throw error;
  process.stderr.write(`error: ${error.message}\n`);
  return error.badInput ? 2 : 1;
}

for (const output of [process.stdout, process.stderr]) {
  output.on('error', (error: NodeJS.ErrnoException) => {
    // A command that must tidy up after a failed write adds a listener of its own.
    if (output === process.stdout && output.listenerCount('error') > 1) return;
    if (error.code !== 'EPIPE') throw error;
    if (output === process.stdout) process.exit();
  });
}

try {
  const words = process.argv.slice(2);
  await (await buildProgram(words)).parseAsync(words, { from: 'user' });
} catch (error) {
  process.exitCode = exitCodeOf(error);
}
