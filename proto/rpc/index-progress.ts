import { ShardlabError } from '../base/errors.js';
import { RECORDS } from '../base/methods.js';
import { wire } from '../base/wire.js';
import type { Host } from '../host/host.js';
import type { PartitionMap } from '../model/partition-map.js';
import { callUnary } from './calls.js';
import { GATHER_ANSWER_MS } from './scatter-gather.js';

const CALL_TIMEOUT_MS = 2 * GATHER_ANSWER_MS;

/** Asks each primary once about a global index, and joins the answers that come. */
export async function surveyIndex(
  host: Host,
  map: PartitionMap,
  question: { readonly index: number; readonly confirm?: boolean },
  asked: Iterable<number> = map.assignments.keys(),
): Promise<wire.IndexSurvey> {
  const work = new Map<string, number[]>();
  for (const partition of asked) {
    const address = map.primaryOf(partition)?.address;
    if (address && !work.get(address)?.push(partition)) work.set(address, [partition]);
  }
  const whole = new wire.IndexSurvey();
  const ask = async ([address, partitions]: [string, number[]]): Promise<void> => {
    const request = { ...question, clusterId: map.clusterId, partitions };
    try {
      const part = await callUnary(host, address, RECORDS.surveyIndex, request, CALL_TIMEOUT_MS);
      whole.partitions.push(...part.partitions);
      whole.built.push(...part.built);
      whole.backlogs.push(...part.backlogs);
      whole.examined += part.examined;
      whole.skipped += part.skipped;
      whole.passed += part.passed;
    } catch (error) {
      if (!(error instanceof ShardlabError)) throw error;
    }
  };
  await Promise.all([...work].map(ask));
  return whole;
}

/** The age of the oldest change that has yet to reach the index. */
export function lagMsOf({ backlogs }: wire.IndexSurvey): number {
  return backlogs.reduce((most, { lagMs }) => Math.max(most, lagMs), 0);
}
