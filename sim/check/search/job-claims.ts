// A job meets each record at one instant of its run, and adds 1 if the record exists and matches
// then. To the search it is one more write, so it is held against every read and increment.
import { type Interval, intervalOf } from '../evidence/changes.js';
import type { Evidence } from '../evidence/evidence.js';
import { wantedBy } from '../filters/wanted.js';
import type { JobSeen, Version } from '../history/history.js';
import { covers } from '../history/targets.js';
import { type Claim, claim } from './claim.js';
import { afterWrite, type Write } from './register.js';

export type Visit = 'absent' | 'unmatched' | 'changed' | 'failed';

function writeOf({ bin }: JobSeen): Write {
  return { type: 'operate', changes: [{ op: 'add', bin, value: 1 }] };
}

export function runOf({ started, end }: JobSeen): Interval {
  return intervalOf({ invoked: started, completed: end });
}

/** Whether the job must have met a record. A loss aborts it only once it has finished the rest. */
export function surelyReached(evidence: Evidence, job: JobSeen): (record: number) => boolean {
  if (job.end?.state === 'done') return () => true;
  const run = runOf(job);
  if (!job.end || job.abortAsked || !evidence.wasLost(undefined, run)) return () => false;
  return (record) => !evidence.wasLost(evidence.partitionOf(record), run);
}

/** What the job does on meeting a version of a record. */
export function visitsOf(
  evidence: Evidence,
  job: JobSeen,
): (record: number, state: Version) => Visit {
  const wanted = job.pushdown && wantedBy(evidence, job.pushdown, runOf(job));
  const write = writeOf(job);
  return (record, state) => {
    if (state.generation === 0) return 'absent';
    if (wanted && !wanted(record, state)) return 'unmatched';
    return state.bins[job.bin] == null || afterWrite(state, write) ? 'changed' : 'failed';
  };
}

/** To a record that it may not have reached, a job adds once or not at all, and before its end. */
export function addJobs(evidence: Evidence, add: (record: number, claim: Claim) => void): void {
  const { jobs, records } = evidence.history;
  for (const job of jobs) {
    const visit = visitsOf(evidence, job);
    const isReached = surelyReached(evidence, job);
    const { from, to } = runOf(job);
    const claimOn = (record: number, optional: boolean): Claim =>
      claim({ type: 'job', job }, from, to, {
        write: writeOf(job),
        onlyIf: (state) => visit(record, state) === 'changed',
        optional,
      });
    // Only a filter tells one record from another, and a run may hold millions.
    const [sure, unsure] = [claimOn(0, false), claimOn(0, true)];
    records.forEach(({ set }, record) => {
      if (!covers(job.set, set)) return;
      const optional = !isReached(record);
      add(record, job.pushdown ? claimOn(record, optional) : optional ? unsure : sure);
    });
  }
}
