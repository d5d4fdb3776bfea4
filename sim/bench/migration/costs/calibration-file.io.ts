import { accessSync, constants, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { dirname, resolve } from 'node:path';
import { z } from 'zod';
import { badInput } from '../../../../proto/base/errors.js';
import { readVersioned, versionedText } from '../../../../proto/os/files/versioned-file.io.js';
import type { Costs } from './costs.js';

const CALIBRATION_FORMAT = 1;
const MS = z.number().min(0).max(100);
const CALIBRATION = z.object({
  entries: z.array(
    z.looseObject({
      recordBytes: z.number(),
      chunkBytes: z.number(),
      replicas: z.number(),
      storage: z.string(),
      costs: z.object({ sendCost: MS, receiveCost: MS, readCost: MS, writeCost: MS }),
    }),
  ),
});
type Entry = z.infer<typeof CALIBRATION>['entries'][number];

/** What costs hold for. Those of one kind of cluster say little of another's. */
export interface Kind {
  readonly recordBytes: number;
  readonly chunkBytes: number;
  readonly replicas: number;
  readonly storage: 'memory' | 'disk';
}

function describe({ recordBytes, chunkBytes, replicas, storage }: Kind | Entry): string {
  const place = storage === 'disk' ? 'on disk' : `in ${storage}`;
  return `--replicas ${replicas}, chunks of ${chunkBytes} B and records of ${recordBytes} B ${place}`;
}

function entriesOf(path: string): Entry[] | undefined {
  const isWhole = (content: unknown): boolean => CALIBRATION.safeParse(content).success;
  const fix = 'Give --calibration a file that --calibrate wrote, or a new one.';
  return readVersioned<{ entries: Entry[] }>(path, CALIBRATION_FORMAT, isWhole, fix)?.entries;
}

export function readCosts(path: string, kind: Kind): Costs {
  const entries = entriesOf(path);
  if (!entries) throw badInput(`There is no file ${path}. Add --calibrate to write it.`);
  const entry = entries.find((each) => describe(each) === describe(kind));
  if (entry) return entry.costs;
  throw badInput(
    `${path} has no costs for ${describe(kind)}. It has them for ` +
      `${entries.map(describe).join('; ') || 'nothing'}. Add --calibrate to measure these too.`,
  );
}

/** Refuses a path that cannot be written, or that holds something else, before the work is done. */
export function checkSavable(path: string): void {
  const target = entriesOf(path) ? path : dirname(resolve(path));
  writing(path, () => accessSync(target, constants.W_OK));
}

/** Keeps the file's costs of other kinds. */
export function saveCosts(path: string, kind: Kind, costs: Costs): void {
  const others = (entriesOf(path) ?? []).filter((each) => describe(each) !== describe(kind));
  const entry = { ...kind, costs, cpu: cpus()[0]?.model, measuredAt: new Date().toISOString() };
  const text = versionedText(CALIBRATION_FORMAT, { entries: [...others, entry] });
  writing(path, () => writeFileSync(path, text));
}

function writing(path: string, write: () => void): void {
  try {
    write();
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw badInput(`Cannot write ${path} (${code}). Give a file in a folder that you can write.`);
  }
}
