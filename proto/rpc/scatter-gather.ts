import { RECORDS } from '../base/methods.js';
import type { wire } from '../base/wire.js';
import type { Host } from '../host/host.js';
import { sleep } from '../host/time.js';
import type { SetCount } from '../model/catalog.js';
import type { PartitionMap } from '../model/partition-map.js';
import { callUnary } from './calls.js';

/** Bounds how long one call keeps a node from other work. */
export const GATHER_PARTITIONS = 256;
/** A node answers within this time, for the partitions that it could confirm by then. */
export const GATHER_ANSWER_MS = 1000;
const CALL_TIMEOUT_MS = 3 * GATHER_ANSWER_MS;
const FIRST_BACK_OFF_MS = 5;
const LAST_BACK_OFF_MS = 500;

export interface Gathered {
  /** A set comes once for each answer that counted some of it. */
  readonly sets: SetCount[];
  /** The partitions that are lost, and those that had not answered by the deadline. */
  readonly lacking: number[];
}

/** Gets exactly one answer for each partition, from whichever node leads it by then. */
export async function survey(
  host: Host,
  currentMap: () => PartitionMap | Promise<PartitionMap>,
  question: Pick<wire.SurveyRequest.$Properties, 'catalogVersion' | 'countSets'>,
  timeoutMs = Infinity,
): Promise<Gathered> {
  const deadline = host.elapsed() + timeoutMs;
  const sets: SetCount[] = [];
  let map = await currentMap();
  const lacking = new Set(map.assignments.keys());
  const ask = async (address: string, own: number[]): Promise<void> => {
    for (let first = 0; first < own.length; first += GATHER_PARTITIONS) {
      const partitions = own.slice(first, first + GATHER_PARTITIONS);
      const request = { ...question, clusterId: map.clusterId, partitions };
      const answer = await callUnary(host, address, RECORDS.survey, request, CALL_TIMEOUT_MS);
      for (const partition of answer.partitions) lacking.delete(partition);
      sets.push(...answer.sets);
    }
  };
  for (let backOffMs = FIRST_BACK_OFF_MS; ; backOffMs = Math.min(2 * backOffMs, LAST_BACK_OFF_MS)) {
    const work = new Map<string, number[]>();
    for (const partition of lacking) {
      const address = map.primaryOf(partition)?.address;
      if (address && !work.get(address)?.push(partition)) work.set(address, [partition]);
    }
    // What a node fails to answer is asked again.
    await Promise.allSettled([...work].map(([address, own]) => ask(address, own)));
    if ([...lacking].every((partition) => map.isLost(partition)) || host.elapsed() >= deadline)
      return { sets, lacking: [...lacking] };
    await sleep(host, backOffMs);
    map = await currentMap();
  }
}

/** One entry for each set, by namespace and name. */
export function sumSets(counts: readonly SetCount[]): SetCount[] {
  const sums = new Map<string, SetCount>();
  for (const { namespace, set, records, expiring, bytes } of counts) {
    const name = `${namespace}.${set}`;
    const sum = sums.get(name);
    sums.set(name, {
      namespace,
      set,
      records: records + (sum?.records ?? 0),
      expiring: expiring + (sum?.expiring ?? 0),
      bytes: bytes + (sum?.bytes ?? 0),
    });
  }
  return [...sums].sort(([one], [other]) => (one < other ? -1 : 1)).map(([, sum]) => sum);
}
