import { accessSync, constants, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { badInput } from '../../../proto/base/errors.js';
import type { RunResult } from '../../scenario/result.js';
import { fileProblem } from '../../transfer/text/source.js';
import { note } from './output.js';

/** Refuses a bad path before the work whose result would be lost. */
export function checkWritable(path: string): void {
  writing(path, () => accessSync(dirname(resolve(path)), constants.W_OK));
}

export function writeReport(path: string, text: string): void {
  writing(path, () => writeFileSync(path, text));
}

export async function writeRunReport(path: string, result: RunResult): Promise<void> {
  const { runReport } = await import('../../dashboard/reports/run-report.js');
  writeReport(path, runReport(result));
  note(`Wrote the report of seed ${result.seed} to ${path}.`);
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
