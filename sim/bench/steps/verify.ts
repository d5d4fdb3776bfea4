import { sum } from 'simple-statistics';
import type { BenchDeployment, BenchSystem } from '../../systems/system.js';
import { type DataSet, wrongData } from './data-set.js';

const COUNT_TIMEOUT_MS = 10_000;
const RECOUNT_MS = 100;

/** Checks every record through the deployment's fastest scan. */
export function verify(
  system: BenchSystem,
  deployment: BenchDeployment,
  data: DataSet,
): Promise<void> {
  return data.verify(system.name, Object.values(deployment.scans)[0]);
}

/**
 * The holdings, once they add up to `copies`. A scan reads one copy of each record, so only this
 * shows that a system has made the others. The counts may lag, so it asks again before it throws.
 */
export async function countCopies(
  system: string,
  deployment: Pick<BenchDeployment, 'host' | 'holdings'>,
  copies: number,
): Promise<Map<string, number>> {
  const { host } = deployment;
  const deadlineMs = host.elapsed() + COUNT_TIMEOUT_MS;
  for (;;) {
    const holdings = await deployment.holdings();
    const held = sum([...holdings.values()]);
    if (held === copies) return holdings;
    if (host.elapsed() > deadlineMs)
      throw wrongData(system, `its servers hold ${held} copies of records, and not ${copies}`);
    await new Promise<void>((resolve) => host.after(RECOUNT_MS, resolve));
  }
}
