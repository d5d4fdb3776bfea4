import { badInput } from '../base/errors.js';
import { MAX_JOB_BYTES } from '../base/limits.js';
import { encode, wire } from '../base/wire.js';
import { scanPrefix } from '../encoding/keys.js';
import { compileFilter, type RowFilter } from '../filters/compile.js';
import { parseFilter } from '../filters/parse.js';
import { takesBin, unpackOperations } from './operations.js';
import { breaksCollections, reservedNamespace } from './reserved-namespaces.js';
import type { Settings } from './settings.js';
import { checkCall } from './udf.js';

/** jobs.proto explains the fields. */
export type JobEntry = Readonly<Omit<wire.JobEntry, '$unknowns'>>;

/** A node answers about a job, and the coordinator about one that runs, within this time. */
export const JOB_ANSWER_MS = 250;
/** The failures that a job keeps as samples. */
const JOB_SAMPLES = 10;

const ACTION_OPERATIONS = 3;
const ACTION_LENGTH = 200;

/** Refuses work that no node could do. */
export function checkWork(work: wire.JobWork | null): wire.JobWork {
  if (!work?.change && !work?.extension) throw badInput('A job needs operations or a UDF.');
  if (encode(wire.JobWork, work).length > MAX_JOB_BYTES) {
    throw badInput(
      `A job's filter and values come to more than ${MAX_JOB_BYTES / 1024} KiB. Split it into several jobs.`,
    );
  }
  scanPrefix(work.namespace, work.set);
  const reserved = reservedNamespace(work.namespace);
  if (reserved?.members.set === work.set) throw breaksCollections(reserved);
  filterOfWork(work);
  if (work.operations) unpackOperations(work.operations);
  if (work.udf) checkCall(work.udf);
  return work;
}

export function filterOfWork({ filter }: wire.JobWork): RowFilter | undefined {
  return filter === '' ? undefined : compileFilter(parseFilter(filter));
}

/** What a job does to a record, as in "add visits, touch" or "ttl.extend". */
export function actionOf({ operations, udf, extension }: wire.JobWork): string {
  if (udf) return `${udf.module}.${udf.function}`;
  if (extension && !operations) return extension.action.slice(0, ACTION_LENGTH).toWellFormed();
  const words = (operations ? unpackOperations(operations) : []).map(({ op, bin }) =>
    takesBin(op) ? `${op} ${bin}` : op,
  );
  const more = words.splice(ACTION_OPERATIONS).length;
  return words.join(', ') + (more > 0 ? ` and ${more} more` : '');
}

/** Lowering the setting slows the jobs that already run. */
export function jobRate({ rps }: JobEntry, { backgroundQueryMaxRps }: Settings): number {
  return Math.min(rps || Infinity, backgroundQueryMaxRps);
}

/** At most `most` distinct failures of both lists, with as many different messages as there are. */
export function sampleFailures(
  held: readonly wire.JobFailure[],
  more: readonly wire.JobFailure[],
  most = JOB_SAMPLES,
): wire.JobFailure[] {
  const byRecord = new Map<string, wire.JobFailure>();
  for (const failure of [...held, ...more])
    byRecord.set(
      `${failure.set}\n${Buffer.concat([failure.key, failure.digest]).toString('latin1')}`,
      failure,
    );
  const messages = new Set<string>();
  const novel: wire.JobFailure[] = [];
  const repeated: wire.JobFailure[] = [];
  for (const failure of byRecord.values()) {
    (messages.has(failure.message) ? repeated : novel).push(failure);
    messages.add(failure.message);
  }
  return [...novel, ...repeated].slice(0, most);
}
