#!/usr/bin/env node
import { CommanderError } from 'commander';
import { ShardlabError } from '../../proto/base/errors.js';
import { note } from './output/output.js';
import { guardStandardStreams } from './output/standard-streams.js';
import { buildProgram } from './program.js';

function exitCodeOf(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  if (!(error instanceof ShardlabError)) throw error;
  note(`error: ${error.message}`);
  return error.badInput ? 2 : 1;
}

guardStandardStreams();
try {
  const words = process.argv.slice(2);
  await (await buildProgram(words)).parseAsync(words, { from: 'user' });
} catch (error) {
  process.exitCode = exitCodeOf(error);
}
