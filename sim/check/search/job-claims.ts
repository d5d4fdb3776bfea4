// A job meets each record at one instant of its run, and adds 1 if the record exists and matches
// then. To the search it is one more write, so it is held against every read and increment.
import type { Evidence } from '../evidence.js';
import { wantedBy } from '../filters/wanted.js';
import type { JobSeen, Version } from '../history.js';
import { covers } from '../targets.js';
import { type Claim, claim } from './claim.js';
import { afterWrite, type Write } from './register.js';

export type Visit = 'absent' | 'unmatched' | 'changed' | 'failed';

function writeOf({ bin }: JobSeen): Write {
  return { type: 'operate', changes: [{ op: 'add', bin, value: 1 }] };
}

/** What the job does on meeting a version of a record. */
export function visitsOf(
  evidence: Evidence,
  job: JobSeen,
): (record: number, state: Version) => Visit {
  const wanted = job.narrowing && wantedBy(evidence, job.narrowing);
  const write = writeOf(job);
  return (record, state) => {
    if (state.generation === 0) return 'absent';
    if (wanted && !wanted(record, state)) return 'unmatched';
    return state.bins[job.bin] == null || afterWrite(state, write) ? 'changed' : 'failed';
  };
}

/** A job that is not done is in doubt for each record: it adds once, or not at all. */
export function addJobs(evidence: Evidence, add: (record: number, claim: Claim) => void): void {
  const { jobs, records } = evidence.history;
  for (const job of jobs) {
    const visit = visitsOf(evidence, job);
    const to = job.end?.state === 'done' ? job.end.order : Infinity;
    const claimOn = (record: number): Claim =>
      claim({ type: 'job', job }, job.started.order, to, {
        write: writeOf(job),
        onlyIf: (state) => visit(record, state) === 'changed',
      });
    // Only a filter tells one record from another, and a run may hold millions.
    const shared = job.narrowing ? undefined : claimOn(0);
    records.forEach(({ set }, record) => {
      if (covers(job.set, set)) add(record, shared ?? claimOn(record));
    });
  }
}
