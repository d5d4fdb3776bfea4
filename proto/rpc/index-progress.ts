import { RECORDS } from '../base/methods.js';
import { wire } from '../base/wire.js';
import type { Host } from '../host/host.js';
import type { PartitionMap } from '../model/partition-map.js';
import { GATHER_ANSWER_MS, ScatterGather } from './scatter-gather.js';

const CALL_TIMEOUT_MS = 2 * GATHER_ANSWER_MS;

/** Asks each primary once about a global index, and joins the answers that come. */
export async function gatherIndexProgress(
  host: Host,
  map: PartitionMap,
  question: { readonly index: number; readonly confirm?: boolean },
  asked: Iterable<number> = map.assignments.keys(),
): Promise<wire.IndexSurvey> {
  const whole = new wire.IndexSurvey();
  const primaries = new ScatterGather(host, RECORDS.surveyIndex, CALL_TIMEOUT_MS);
  await primaries.ask(map, asked, question, (part) => {
    if (!part) return;
    whole.partitions.push(...part.partitions);
    whole.built.push(...part.built);
    whole.backlogs.push(...part.backlogs);
    whole.examined += part.examined;
    whole.skipped += part.skipped;
    whole.passed += part.passed;
  });
  return whole;
}

/** The age of the oldest change that has yet to reach the index. */
export function lagMsOf({ backlogs }: wire.IndexSurvey): number {
  return backlogs.reduce((most, { lagMs }) => Math.max(most, lagMs), 0);
}
