import { checkClusterSettles } from './checkers/cluster-settles.js';
import { checkConsumersSucceed } from './checkers/consumers-succeed.js';
import { checkCopiesHold } from './checkers/copies-hold.js';
import { checkCounts } from './checkers/counts.js';
import { checkDuplicates } from './checkers/duplicates.js';
import { checkEntryAtomicity } from './checkers/entry-atomicity.js';
import { checkEntryReads } from './checkers/entry-reads.js';
import { checkExpiriesKept } from './checkers/expiries-kept.js';
import { checkExpiry } from './checkers/expiry.js';
import { checkExportGaps } from './checkers/export-gaps.js';
import { checkIndexesConverge } from './checkers/indexes-converge.js';
import { checkJobCounts } from './checkers/job-counts.js';
import { checkLostPartitions } from './checkers/lost-partitions.js';
import { checkNoCrashes } from './checkers/no-crashes.js';
import { checkOutputValues, showsBins } from './checkers/output-values.js';
import { checkProgramsRead } from './checkers/programs-read.js';
import { checkQuotas } from './checkers/quotas.js';
import { checkRates } from './checkers/rates.js';
import { checkRecords } from './checkers/records.js';
import { checkReplicasAgree } from './checkers/replicas-agree.js';
import { checkResumptions } from './checkers/resumptions.js';
import { checkTasks } from './checkers/tasks.js';
import { checkUpdateTimes } from './checkers/update-times.js';
import { checkWorkFinishes } from './checkers/work-finishes.js';
import { type Evidence, isSilent, type Report } from './evidence/evidence.js';
import type { ViolationKind } from './findings.js';
import { type EntryTerms, INDEX_READS, SORTED_READS } from './history/entries.js';

export type Checker = (evidence: Evidence, report: Report) => void;

/** Undefined if the run gives a guarantee something to judge, and otherwise what it lacks. */
type Need = (evidence: Evidence) => string | undefined;

export interface Guarantee {
  readonly name: string;
  readonly text: string;
  /** Guarantees may share a checker, which then runs once. */
  readonly checker: Checker;
  readonly kinds: readonly ViolationKind[];
  readonly lacks: Need;
}

const need =
  (what: string, has: (evidence: Evidence) => unknown): Need =>
  (evidence) =>
    has(evidence) ? undefined : `the run has no ${what}`;

const READER = need('scan or consumer', ({ readers }) =>
  readers.some((reader) => !('final' in reader && reader.final) && !isSilent(reader)),
);
const SCAN = need('scan of its own', ({ history }) => history.scans.some(({ final }) => !final));
const NARROWED_SCAN = need('scan with a filter or chosen partitions', ({ history }) =>
  [...history.scans, ...history.outputs].some(({ pushdown }) => pushdown),
);
const COUNT = need('count', ({ history }) => history.counts.length > 0);
const FAILED_SCAN = need('failed scan', ({ history }) =>
  history.scans.some(({ failures }) => failures.length > 0),
);
const FINAL_READ = need('final read', ({ history }) => history.scans.some(({ final }) => final));
const ANSWER = need('answered read or write', ({ history }) =>
  history.operations.some(({ outcome }) => outcome?.status === 'ok'),
);
const WRITE = need('write', ({ history }) =>
  history.operations.some(({ request }) => request.type !== 'get'),
);
const JOB = need('job that ended', ({ history }) => history.jobs.some(({ end }) => end));
const CONSUMER = need('consumer of yours', ({ history }) => history.outputs.length > 0);
const fact = (name: keyof Evidence['finalState']): Need =>
  need('report on this from after healing', ({ finalState }) => finalState[name]);

type Row = [name: string, text: string, Checker, ViolationKind[], Need];

function entryRow(terms: EntryTerms): Row {
  const own = ({ history }: Evidence) => history.entries.filter((each) => each.terms === terms);
  const checker: Checker = (evidence, report) => {
    for (const entries of own(evidence)) {
      checkEntryReads(evidence, entries, report);
      checkEntryAtomicity(evidence, entries, report);
    }
  };
  const hasRead = (evidence: Evidence): boolean =>
    own(evidence).some(({ reads }) => reads.some(({ finished }) => finished));
  return [terms.name, terms.text, checker, Object.values(terms.kinds), need(terms.work, hasRead)];
}

// biome-ignore format: one guarantee a line
const ROWS: Row[] = [
  ['no-missing', 'A finished scan delivers every record that existed throughout.', checkRecords, ['missing-record'], READER],
  ['no-duplicates', 'A scan delivers no record twice, counting from the last saved cursor.', checkDuplicates, ['duplicate-record'], READER],
  ['no-unknown', 'A scan delivers no record that did not exist.', checkRecords, ['unknown-record'], READER],
  ['no-unwanted', 'A scan delivers no record that its filter or its partitions leave out.', checkRecords, ['unwanted-record'], NARROWED_SCAN],
  ['counts', 'A count is one that a scan could have delivered.', checkCounts, ['wrong-count'], COUNT],
  ['update-times', "A record's update time never goes back.", checkUpdateTimes, ['update-time-went-back'], SCAN],
  ['incremental', 'A scan shows each write that was stamped before it began.', checkExportGaps, ['export-gap'], need('scan that noted the time', ({ history }) => history.scans.some(({ clockMs }) => clockMs !== undefined))],
  ['fresh', 'A delivery is no older than the last write acknowledged before its scan began.', checkRecords, ['stale-record'], SCAN],
  ['committed', 'A delivery is never a write that failed, was not made or later vanishes.', checkRecords, ['vanished-value', 'unwritten-value'], SCAN],
  ['intact', 'A record holds the bins that were written.', checkRecords, ['corrupt-record'], SCAN],
  ['honest-failure', 'A failed scan names every partition that it lacks.', checkRecords, ['unnamed-partition'], FAILED_SCAN],
  ['honest-resumption', 'A scan resumed after a failure lacked only the partitions that its error named.', checkResumptions, ['resumed-elsewhere'], FAILED_SCAN],
  ['expires', 'No read, scan or write finds a record that had expired before it began.', checkExpiry, ['expired-record'], need('write with a TTL', ({ lifetimes }) => lifetimes.byRecord.size)],
  ['keeps-expiry', 'A record expires when its last put said.', checkExpiriesKept, ['wrong-expiry'], need('write with a lasting TTL', ({ history }) => history.operations.some(({ request }) => 'lasts' in request))],
  ['within-rate', 'A throttled scan is never ahead of its rate.', checkRates, ['rate-exceeded'], need('throttled scan', ({ history }) => history.scans.some(({ stretches }) => stretches.length > 0))],
  ['within-quota', 'The workloads get no more than their quotas.', checkQuotas, ['over-quota'], need('quota', ({ history }) => history.quota)],
  entryRow(SORTED_READS),
  entryRow(INDEX_READS),
  ['indexes-converge', 'A global index that has caught up equals one computed afresh from its set.', checkIndexesConverge, ['index-diverged'], need('global index', ({ history }) => history.entries.some(({ terms }) => terms === INDEX_READS))],
  ['linearizable', 'Reads and writes of one record are linearizable.', checkRecords, ['stale-read', 'not-linearizable'], ANSWER],
  ['generations', 'Each write raises the generation by one, and generation checks hold.', checkRecords, ['wrong-generation'], WRITE],
  ['applied-once', 'A retried write is applied once.', checkRecords, ['applied-twice'], WRITE],
  ['jobs-once', 'A job that is done has changed each record once, and an aborted one none twice.', checkRecords, ['job-skipped', 'job-repeated'], JOB],
  ['job-counts', "A job's counts are exact, and it aborts only when told to or when partitions are lost.", checkJobCounts, ['wrong-job-count', 'job-aborted'], JOB],
  ['durable', 'No acknowledged write is lost.', checkRecords, ['lost-write'], FINAL_READ],
  ['never-served-empty', 'A lost partition is not served until it is revived.', checkRecords, ['lost-served-empty'], need('lost partition', ({ losses }) => losses.size)],
  ['survives', 'No partition is lost, unless the scenario destroys too many copies and expects it.', checkLostPartitions, ['lost-within-tolerance', 'too-many-copies-lost', 'expected-loss-missing'], fact('lost')],
  ['output-values', 'The bins that your program writes are those of a version that the record had.', checkOutputValues, ['wrong-value', 'missing-bin'], need('program that writes bins', (evidence) => evidence.history.outputs.some((output) => showsBins(evidence, output)))],
  ['task-done', 'Your clean-up, copy or backfill changes each record that it should once, and no other.', checkTasks, ['wrongly-deleted', 'wrongly-changed', 'lost-expiry', 'changed-twice', 'not-deleted', 'not-copied', 'not-changed'], need('program that changes records', ({ history }) => history.outputs.some(({ task }) => task))],
  ['program-reads', 'Your program has read from the cluster what it reports.', checkProgramsRead, ['unread-record'], need('program of yours', ({ history }) => history.outputs.some(({ isProgram }) => isProgram))],
  ['consumers-succeed', 'Your consumer ends without an error.', checkConsumersSucceed, ['consumer-failed'], CONSUMER],
  ['work-finishes', 'All work finishes once the faults are healed.', checkWorkFinishes, ['unfinished-work'], fact('unfinished')],
  ['settles', 'The cluster settles once the faults are healed.', checkClusterSettles, ['not-settled'], fact('settled')],
  ['no-crashes', 'No process crashes by itself.', checkNoCrashes, ['process-crashed'], fact('crashes')],
  ['copies-hold', 'At each crash, start and promotion, every in-sync copy holds every applied batch.', checkCopiesHold, ['copy-behind'], need('crash, start or promotion in virtual time', ({ history }) => history.copies.length)],
  ['replicas-agree', 'Copies that end in the same batch are equal, and the in-sync ones are at the end.', checkReplicasAgree, ['replicas-differ'], fact('copies')],
];

/** The table, and a row for each of the terms that it does not have yet. */
export function guaranteesWith(terms: readonly EntryTerms[]): Guarantee[] {
  const further = [...new Set(terms)].filter(
    (each) => each !== SORTED_READS && each !== INDEX_READS,
  );
  return [...ROWS, ...further.map(entryRow)].map(([name, text, checker, kinds, lacks]) => ({
    name,
    text,
    checker,
    kinds,
    lacks,
  }));
}
