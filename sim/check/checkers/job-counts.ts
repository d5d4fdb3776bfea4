// Holds what jobs reported against the history. records.ts checks what they did to each record.
import { WHOLE_RUN } from '../evidence/changes.js';
import type { Evidence, Report } from '../evidence/evidence.js';
import { mayMatchDuring } from '../filters/wanted.js';
import type { JobEnd, JobSeen, Operation, Version } from '../history/history.js';
import { covers } from '../history/targets.js';
import { runOf, surelyReached, type Visit, visitsOf } from '../search/job-claims.js';
import { ABSENT, afterWrite } from '../search/register.js';
import { countText, jobText, sentence, setText } from '../story/wording.js';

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
    if (end.state !== 'done' && !job.abortAsked && !evidence.wasLost(undefined, runOf(job)))
      reporter('job-aborted')(`${jobText(job)} was aborted, which nobody asked: ${end.reason}`);
    checkBounds(evidence, job, end, wrong);
  }
  checkGenerations(evidence, wrong);
}

/** A record counts for certain if the job would treat every version that it can have met alike. */
function checkBounds(evidence: Evidence, job: JobSeen, end: JobEnd, wrong: Wrong): void {
  const possibleVisits = possibleVisitsOf(evidence, job);
  const isReached = surelyReached(evidence, job);
  const bounds = Object.entries(COUNTED).map(([name, visits]) => {
    return { name: name as keyof typeof COUNTED, visits, least: 0, most: 0 };
  });
  evidence.history.records.forEach(({ set }, record) => {
    if (!covers(job.set, set)) return;
    const possible = possibleVisits(record);
    for (const bound of bounds) {
      const counted = possible.filter((visit) => bound.visits.includes(visit)).length;
      if (counted > 0) bound.most++;
      if (counted === possible.length && isReached(record)) bound.least++;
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

function possibleVisitsOf(evidence: Evidence, job: JobSeen): (record: number) => Visit[] {
  const run = runOf(job);
  const others = evidence.history.jobs.filter((other) => other !== job);
  const mayMatch = mayMatchDuring(evidence, job.pushdown ?? {}, run, others);
  const visit = visitsOf(evidence, { ...job, pushdown: undefined });
  return (record) =>
    evidence.changes.statesDuring(record, run).flatMap((state): Visit[] => {
      if (state === ABSENT) return ['absent'];
      const matches = mayMatch(record, state);
      if (matches === false) return ['unmatched'];
      const versions = state === 'unknown' ? sourcesOf(evidence, record, run.to) : [state];
      const visits = versions.map((version) => visit(record, version));
      return matches ? visits : [...visits, 'unmatched'];
    });
}

/** Workloads only add numbers, so a bin has the type that it has in one of these. */
function sourcesOf(evidence: Evidence, record: number, order: number): Version[] {
  const written = evidence
    .operationsOn(record)
    .filter((operation) => mayHaveWritten(operation) && operation.invoked.order < order)
    .map(({ request }) =>
      request.type === 'get'
        ? undefined
        : afterWrite(ABSENT, { ...request, generation: undefined }),
    );
  return [evidence.history.records[record].loaded, ...written].flatMap((version) =>
    version?.generation ? version : [],
  );
}

/**
 * In a record that is never deleted, each change raises the generation by one. So the final read
 * bounds the changes that the jobs made in all, which also holds aborted and filtered ones to their
 * counts. Any other record accounts for at most one change by each job.
 */
function checkGenerations(evidence: Evidence, wrong: Wrong): void {
  const { records, jobs, scans } = evidence.history;
  for (const target of new Set(jobs.map(({ set }) => set))) {
    // The jobs on a set are judged together with those on its namespace.
    if (jobs.some(({ set }) => set !== target && covers(set, target))) continue;
    const own = jobs.filter(({ set }) => covers(target, set));
    const finals = scans.filter(({ final, set }) => final && covers(target, set));
    const generations = new Uint32Array(records.length);
    for (const { deliveries } of finals)
      for (const [i, record] of deliveries.record.entries())
        generations[record] = deliveries.generation[i] ?? 0;
    let [least, most] = [0, 0];
    records.forEach(({ set, loaded }, record) => {
      const visitors = own.filter((job) => covers(job.set, set));
      const ended = visitors.filter(({ end }) => end).length;
      if (ended === 0) return;
      if (generations[record] === 0 || evidence.changes.lifeOf(record, WHOLE_RUN) === undefined) {
        most += ended;
        return;
      }
      const writes = evidence.operationsOn(record).filter(mayHaveWritten);
      const acknowledged = writes.filter(({ outcome }) => outcome?.status === 'ok').length;
      const made = generations[record] - (loaded?.generation ?? 0) - acknowledged;
      const inDoubt = writes.length - acknowledged + visitors.length - ended;
      least += Math.max(0, made - inDoubt);
      most += made;
    });
    const reported = own.reduce((sum, { end }) => sum + (end?.changed ?? 0), 0);
    if (reported >= least && reported <= most) continue;
    const shown = least < most ? `from ${least} to ${most}` : most;
    wrong(
      `the jobs on ${setText(target)} reported ${countText(reported, 'change')} in all, and the generations at the end show ${shown}`,
    );
  }
}

function mayHaveWritten({ request, outcome }: Operation): boolean {
  return request.type !== 'get' && outcome?.status !== 'failed';
}
