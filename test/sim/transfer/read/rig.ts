import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Command } from 'commander';
import { fileOptions, readOptionsOf } from '../../../../sim/cli/options/file-options.js';
import { readBatches } from '../../../../sim/transfer/read/read-records.js';
import { temporaryFolder } from '../../../harness/cli.js';
import { failureOf } from '../../../harness/suite.js';

/** Writes files, by their names, into a new folder. */
export function folderOf(files) {
  const folder = temporaryFolder();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

export const fileOf = (content, name = 'input') => join(folderOf({ [name]: content }), name);

/** `flags` are as typed after `load`. */
export async function readPath(path, flags = '') {
  const command = new Command().exitOverride();
  for (const option of fileOptions()) command.addOption(option);
  const words = flags.match(/'[^']*'|\S+/g)?.map((word) => word.replaceAll("'", '')) ?? [];
  const options = readOptionsOf(command.parse(words, { from: 'user' }).opts());
  const notes = [];
  const records = [];
  for await (const { records: batch } of readBatches(path, {
    ...options,
    onNote: (note) => notes.push(note),
  }))
    records.push(...batch);
  return { records, notes: notes.join('\n'), bins: records.map(({ bins }) => bins) };
}

export async function refusalOf(path, flags = '') {
  const error = await failureOf(readPath(path, flags));
  assert.equal(error.badInput, true, error.stack);
  return error.message;
}

/** Reads a file that is refused with a message that holds `hint`, and then with that hint. */
export async function follow(path, hint, flags = '') {
  const message = await refusalOf(path, flags);
  assert.ok(message.includes(hint), message);
  return readPath(path, `${flags} ${hint}`);
}
