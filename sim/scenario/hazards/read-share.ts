// A program that filters on the server, or queries an index, is sent only a part of the set. A fault
// that waited for a fifth of the whole would miss its scan, or never come.
import type { History } from '../../check/history/history.js';
import { loadedInFirstSet } from '../faults/holds.js';
import { shareOf } from '../file/quantities.js';
import type { Scenario } from '../file/schema.js';
import type { Shares } from '../result.js';

/** A program that reads this much of the set meets every fault as it is planned. */
const ENOUGH = 0.7;

/** How much of the first set the first consumer went through, in each way. */
export function sharesIn(history: History): Shares {
  const served = history.outputs.at(0)?.served ?? [];
  const loaded = served.length > 0 ? Math.max(1, loadedInFirstSet(history)) : 1;
  const shareWhere = (writes: boolean | undefined): number =>
    served.reduce((sum, each) => sum + (each.writes === writes ? each.records : 0), 0) / loaded;
  return { scanned: shareWhere(undefined), fetched: shareWhere(false), written: shareWhere(true) };
}

/** The scenario with its faults as far into those shares as they were into the set, if any must move. */
export function aimedAt({ scanned, fetched }: Shares, scenario: Scenario): Scenario | undefined {
  const shares = { served: Math.max(scanned, fetched), scanned, fetched };
  const faults = scenario.faults?.map((fault) => {
    if (fault.do === 'chaos') return fault;
    for (const [trigger, share] of Object.entries(shares)) {
      const planned = fault.when?.[trigger as keyof typeof shares];
      if (typeof planned !== 'string' || share === 0 || share >= ENOUGH) continue;
      return { ...fault, when: { [trigger]: `${(100 * share * shareOf(planned)).toFixed(4)}%` } };
    }
    return fault;
  });
  const hasMoved = faults?.some((fault, index) => fault !== scenario.faults?.[index]);
  return hasMoved ? { ...scenario, faults } : undefined;
}
