import { ShardlabError } from '../base/errors.js';
import { type Method, RECORDS } from '../base/methods.js';
import { backOffMs } from '../base/retry.js';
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

/** The partitions that have a primary, by its address or its id. */
export function byPrimary(
  map: PartitionMap,
  partitions: Iterable<number>,
  name: 'address' | 'id' = 'address',
): Map<string, number[]> {
  const groups = new Map<string, number[]>();
  for (const partition of partitions) {
    const node = map.primaryOf(partition)?.[name];
    if (node && !groups.get(node)?.push(partition)) groups.set(node, [partition]);
  }
  return groups;
}

/** Puts one question to the primaries of many partitions, side by side. */
export class ScatterGather<Question extends { clusterId?: string; partitions?: number[] }, Answer> {
  /** The addresses that have a call open. They are passed over, so a slow node holds up no other. */
  private readonly busy = new Set<string>();

  constructor(
    private readonly host: Host,
    private readonly method: Method<unknown, Answer, Question>,
    private readonly timeoutMs: number,
    private readonly partitionsPerCall = Infinity,
  ) {}

  /** Asks once. `gather` hears each answer as it comes, and undefined for a call that failed. */
  async ask(
    map: PartitionMap,
    asked: Iterable<number>,
    question: NoInfer<Question>,
    gather: (answer: Answer | undefined, address: string) => void,
  ): Promise<void> {
    const { host, method, timeoutMs, busy } = this;
    const askNode = async ([address, own]: [string, number[]]): Promise<void> => {
      while (own.length > 0 && !busy.has(address)) {
        const partitions = own.splice(0, this.partitionsPerCall);
        const request = { ...question, clusterId: map.clusterId, partitions };
        busy.add(address);
        const answer = await callUnary(host, address, method, request, timeoutMs).catch((error) => {
          if (error instanceof ShardlabError) return undefined;
          throw error;
        });
        busy.delete(address);
        gather(answer, address);
        if (!answer) return;
      }
    };
    await Promise.all([...byPrimary(map, asked)].map(askNode));
  }
}

export interface Gathered {
  /** A set comes once for each answer that counted some of it. */
  readonly sets: SetCount[];
  /** The partitions that are lost, and those that had not answered by the deadline. */
  readonly lacking: number[];
}

/** Gets exactly one answer for each partition, from whichever node leads it by then. */
export async function gatherPartitions(
  host: Host,
  currentMap: () => PartitionMap | Promise<PartitionMap>,
  question: Pick<wire.SurveyRequest.$Properties, 'catalogVersion' | 'countSets'>,
  timeoutMs = Infinity,
): Promise<Gathered> {
  const deadline = host.elapsed() + timeoutMs;
  const sets: SetCount[] = [];
  let map = await currentMap();
  const lacking = new Set(map.assignments.keys());
  const primaries = new ScatterGather(host, RECORDS.survey, CALL_TIMEOUT_MS, GATHER_PARTITIONS);
  for (let retries = 0; ; retries++) {
    await primaries.ask(map, lacking, question, (answer) => {
      for (const partition of answer?.partitions ?? []) lacking.delete(partition);
      sets.push(...(answer?.sets ?? []));
    });
    if ([...lacking].every((partition) => map.isLost(partition)) || host.elapsed() >= deadline)
      return { sets, lacking: [...lacking] };
    await sleep(host, backOffMs(retries));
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
