// Holds what jobs reported against the history. records.ts checks what they did to each record.
import type { Evidence, Report } from '../evidence.js';
import type { JobEnd, JobSeen, Operation } from '../history.js';
import { type Visit, visitsOf } from '../search/job-claims.js';
import { ABSENT, afterWrite, mayDelete } from '../search/register.js';
import { countText, jobText, sentence, setText } from '../story/wording.js';
import { covers } from '../targets.js';

const COUNTED: Record<'examined' | 'matched' | 'changed' | 'failed', readonly Visit[]> = {
  examined: ['unmatched', 'changed', 'failed'],
  matched: ['changed', 'failed'],
  changed: ['changed'],
  failed: ['failed'],
};

type Wrong = (text: string) => void;

export function checkJobCounts(evidence: Evidence, report: Report): void {
  const reporter =
    (kind: 'wrong-job-count' | 'job-aborted'): Wrong =>
    (text) =>
      report.violation({ kind, describe: () => ({ message: sentence(text) }) });
  const wrong = reporter('wrong-job-count');
  for (const job of evidence.history.jobs) {
    const { end } = job;
    if (!end) continue;
    if (end.state !== 'done' && !job.abortAsked && evidence.losses.size === 0)
      reporter('job-aborted')(`${jobText(job)} was aborted, which nobody asked: ${end.reason}`);
    checkBounds(evidence, job, end, wrong);
  }
  checkGenerations(evidence, wrong);
}

/** A record counts for certain if the job would treat every version that it can have met alike. */
function checkBounds(evidence: Evidence, job: JobSeen, end: JobEnd, wrong: Wrong): void {
  const possibleVisits = possibleVisitsOf(evidence, job, end);
  const bounds = Object.entries(COUNTED).map(([name, visits]) => {
    return { name: name as keyof typeof COUNTED, visits, least: 0, most: 0 };
  });
  evidence.history.records.forEach(({ set }, record) => {
    if (!covers(job.set, set)) return;
    const possible = possibleVisits(record);
    for (const bound of bounds) {
      const counted = possible.filter((visit) => bound.visits.includes(visit)).length;
      if (counted > 0) bound.most++;
      if (counted === possible.length && end.state === 'done') bound.least++;
    }
  });
  for (const { name, least, most } of bounds) {
    if (end[name] >= least && end[name] <= most) continue;
    const right = least < most ? `from ${least} to ${most}` : least;
    wrong(`${jobText(job)} reported ${end[name]} records ${name}, and there were ${right}`);
  }
  if (end.changed + end.failed !== end.matched || end.matched > end.examined) {
    const counts = bounds.map(({ name }) => `${end[name]} ${name}`).join(', ');
    wrong(`${jobText(job)} reported counts that do not add up: ${counts}`);
  }
}

function possibleVisitsOf(
  evidence: Evidence,
  job: JobSeen,
  end: JobEnd,
): (record: number) => Visit[] {
  const { records, jobs } = evidence.history;
  const visit = visitsOf(evidence, job);
  const unfiltered = visitsOf(evidence, { ...job, narrowing: undefined });
  const others = jobs.filter((other) => other !== job && other.started.order < end.order);
  return (record) => {
    const { set, loaded = ABSENT } = records[record];
    const writes = evidence
      .operationsOn(record)
      .flatMap(({ request, invoked, outcome }) =>
        request.type !== 'get' && invoked.order < end.order && outcome?.status !== 'failed'
          ? request
          : [],
      );
    const removable = isRemovable(evidence, record, end.order);
    if (writes.length === 0 && !removable && !others.some((other) => covers(other.set, set)))
      return [visit(record, loaded)];
    // Workloads only add numbers, so a bin's type changes only when the record is replaced.
    const versions = [
      loaded,
      ...writes.map((write) => afterWrite(ABSENT, { ...write, generation: undefined }) ?? ABSENT),
    ];
    const visits = versions.map((version) => unfiltered(record, version));
    if (removable) visits.push('absent');
    return job.narrowing ? [...visits, 'unmatched'] : visits;
  };
}

/** Whether it may have gone without a client's delete. */
function isRemovable(evidence: Evidence, record: number, order = Infinity): boolean {
  const { records, truncations } = evidence.history;
  return (
    truncations.some(({ set, invoked }) => set === records[record].set && invoked.order < order) ||
    (evidence.losses.size > 0 && evidence.losses.has(evidence.partitionOf(record)))
  );
}

/**
 * Where nothing is deleted, each change raises one generation by one. So the final read shows how
 * many changes the jobs made in all, which also holds aborted and filtered ones to their counts.
 */
function checkGenerations(evidence: Evidence, wrong: Wrong): void {
  const { records, jobs, scans } = evidence.history;
  for (const target of new Set(jobs.map(({ set }) => set))) {
    const overlapping = jobs.filter(({ set }) => covers(target, set) || covers(set, target));
    if (overlapping.some(({ set, end }) => !end || !covers(target, set))) continue;
    const finals = scans.filter(({ final, set }) => final && covers(target, set));
    const read = new Set(finals.flatMap(({ set, end }) => (end?.status === 'finished' ? set : [])));
    let made = 0;
    let inDoubt = 0;
    const isTraceable = records.every(({ set, loaded }, record) => {
      if (!covers(target, set)) return true;
      const writes = evidence.operationsOn(record).filter(mayHaveWritten);
      const acknowledged = writes.filter(({ outcome }) => outcome?.status === 'ok').length;
      made -= (loaded?.generation ?? 0) + acknowledged;
      inDoubt += writes.length - acknowledged;
      const mayBeDeleted = writes.some(
        ({ request }) => request.type !== 'get' && mayDelete(request),
      );
      return read.has(set) && !mayBeDeleted && !isRemovable(evidence, record);
    });
    if (!isTraceable) continue;
    for (const { deliveries } of finals) for (const each of deliveries.generation) made += each;
    const reported = overlapping.reduce((sum, { end }) => sum + (end?.changed ?? 0), 0);
    if (reported <= made && reported >= made - inDoubt) continue;
    const shown = inDoubt > 0 ? `from ${made - inDoubt} to ${made}` : made;
    wrong(
      `the jobs on ${setText(target)} reported ${countText(reported, 'change')} in all, and the generations at the end show ${shown}`,
    );
  }
}

function mayHaveWritten({ request, outcome }: Operation): boolean {
  return request.type !== 'get' && outcome?.status !== 'failed';
}
