import type { Scope } from '../../../systems/scope.js';
import { calibrate, type Wanted } from './calibrate.io.js';
import { checkSavable, type Kind, readCosts, saveCosts } from './calibration-file.io.js';
import { type CostParameters, type Costs, givenCosts, NO_COSTS } from './costs.js';

/** So that the points of a sweep differ by their parameters, and not by the noise of calibrations. */
const measured = new Map<string, Costs>();

/** Throws if the calibration's file cannot serve. */
export function checkCalibration(
  { calibration }: CostParameters,
  kind: Kind,
  calibrates: boolean,
): void {
  if (calibration === undefined) return;
  if (calibrates) checkSavable(calibration);
  else readCosts(calibration, kind);
}

/** Each cost as the user gave it, or else as measured now or earlier, or else 0. */
export async function findCosts(
  parameters: CostParameters,
  wanted: Wanted,
  calibrates: boolean,
  scope: Scope,
): Promise<Costs> {
  const { calibration: path } = parameters;
  const { recordBytes, chunkBytes, replicas, storage } = wanted;
  const kind = { recordBytes, chunkBytes, replicas, storage };
  let costs = NO_COSTS;
  if (calibrates) {
    const key = JSON.stringify([kind, wanted.readRate, wanted.writeRate]);
    costs = measured.get(key) ?? (await scope.within((inner) => calibrate(wanted, inner)));
    measured.set(key, costs);
    if (path !== undefined) saveCosts(path, kind, costs);
  } else if (path !== undefined) costs = readCosts(path, kind);
  return { ...costs, ...givenCosts(parameters) };
}
