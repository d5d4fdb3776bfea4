import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import pidusage from 'pidusage';
import { sum } from 'simple-statistics';

setFlagsFromString('--expose-gc');

/** So that one system's turn does not pay for the garbage of the turn before. */
export const collectGarbage: () => void = runInNewContext('gc');

/** The resident memory of each of these processes that still runs, by name. */
export async function residentBytes(pids: Map<string, number>): Promise<Map<string, number>> {
  const usage = await pidusage([...pids.values()]);
  return new Map(
    [...pids].flatMap(([name, pid]) => (usage[pid] ? [[name, usage[pid].memory] as const] : [])),
  );
}

export async function totalResidentBytes(pids: Map<string, number>): Promise<number> {
  return sum([...(await residentBytes(pids)).values()]);
}
