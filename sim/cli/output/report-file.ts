import { accessSync, constants, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { badInput } from '../../../proto/base/errors.js';
import { fileProblem } from '../../transfer/text/source.js';

/** Refuses a bad path before the work whose result would be lost. */
export function checkWritable(path: string): void {
  writing(path, () => accessSync(dirname(resolve(path)), constants.W_OK));
}

export function writeReport(path: string, text: string): void {
  writing(path, () => writeFileSync(path, text));
}

function writing(path: string, write: () => void): void {
  try {
    write();
  } catch (error) {
    throw badInput(
      `Cannot write ${path}: ${fileProblem(error)}. Give a file in a folder that you can write, and that has room.`,
    );
  }
}
