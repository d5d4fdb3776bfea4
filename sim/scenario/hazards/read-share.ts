// A program that filters on the server, or queries an index, is sent only a part of the set. A fault
// that waited for a fifth of the whole would miss its scan, or never come.
import type { History } from '../../check/history/history.js';
import { shareOf } from '../file/quantities.js';
import type { Scenario } from '../file/schema.js';

/** A program that reads this much of the set meets every fault as it is planned. */
const ENOUGH = 0.7;

/** How much of the first set the first consumer was sent by scans, or by key if that is more. */
export function readShareIn({ records, outputs }: History): number {
  if (outputs.length === 0) return 0;
  const [{ served }] = outputs;
  const sentWhere = (writes: false | undefined): number =>
    served.reduce((sum, each) => sum + (each.writes === writes ? each.records : 0), 0);
  const loaded = records.filter(({ set, loaded }) => loaded && set === records[0].set).length;
  return Math.max(sentWhere(undefined), sentWhere(false)) / Math.max(1, loaded);
}

/** The scenario with its faults as far into that share as they were into the set, if any must move. */
export function aimedAt(share: number, scenario: Scenario): Scenario | undefined {
  if (share === 0 || share >= ENOUGH) return undefined;
  const faults = scenario.faults?.map((fault) => {
    if (fault.do === 'chaos' || fault.when?.served === undefined) return fault;
    const percent = 100 * share * shareOf(fault.when.served);
    return { ...fault, when: { served: `${percent.toFixed(4)}%` } };
  });
  const hasMoved = faults?.some((fault, index) => fault !== scenario.faults?.[index]);
  return hasMoved ? { ...scenario, faults } : undefined;
}
