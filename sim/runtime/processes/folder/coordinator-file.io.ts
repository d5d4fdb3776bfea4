// How the coordinator's state lies in its file. docs/internals/encodings.md has the layout.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { badInput } from '../../../../proto/base/errors.js';

/** A file of format 1 is a bare message, and none begins like this. */
const MARK = Buffer.alloc(12, 0xff);
const FORMAT = 2;
const SIZE_AT = MARK.length + 4;
const STATE_AT = SIZE_AT + 4 + 32;

export function encodeCoordinatorFile(state: Buffer): Buffer {
  return Buffer.concat([headOf(state), state]);
}

/** Undefined if there is no such file. */
export function readCoordinatorFile(path: string): Buffer | undefined {
  const file = readIfPresent(path);
  // Either byte will do, so that a damaged mark does not pass for format 1.
  if (!file || (file[0] !== MARK[0] && file[1] !== MARK[1])) return file;
  if (file.length >= STATE_AT) {
    const format = file.readUInt32LE(MARK.length);
    if (format > FORMAT) throw badInput(`${path} has format ${format}. Use a newer Shardlab.`);
    const state = file.subarray(STATE_AT, STATE_AT + file.readUInt32LE(SIZE_AT));
    if (headOf(state).equals(file.subarray(0, STATE_AT))) return state;
  }
  throw badInput(
    `${path} is damaged: it does not match its checksum. ` +
      'Put back a copy of it, or start a new cluster and restore a backup.',
  );
}

export function readIfPresent(path: string): Buffer | undefined {
  try {
    return readFileSync(path);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT') return undefined;
    throw badInput(`Cannot read ${path} (${code}).`);
  }
}

function headOf(state: Buffer): Buffer {
  const numbers = Buffer.alloc(8);
  numbers.writeUInt32LE(state.length, numbers.writeUInt32LE(FORMAT));
  return Buffer.concat([MARK, numbers, createHash('sha256').update(state).digest()]);
}
