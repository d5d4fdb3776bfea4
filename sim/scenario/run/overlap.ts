// Whether the faults met any work. If they did not, a run without violations proves nothing.
import type { History } from '../../check/history/history.js';
import { type FaultEntry, faultName } from '../file/fault-entry.js';
import type { FaultSpan } from '../result.js';

/** A fault that is over at once, such as adding a node, works on for about this long. */
const AFTER_EFFECT_MS = 1000;

export interface FaultsAndWork {
  readonly history: History;
  readonly faults: readonly FaultEntry[];
  /** One for each of the history's faults, in the same order. */
  readonly spans: readonly FaultSpan[];
}

/** A sentence for each needed fault that fired while no workload was running. */
export function idleFaults({ history, faults, spans }: FaultsAndWork): string[] {
  const { operations, counts, scans, outputs, jobs, entries } = history;
  // Reads, writes and counts go on from the start until the faults are healed.
  if (operations.length + counts.length > 0) return [];
  if (entries.some(({ writes }) => writes.length > 0)) return [];
  const work = [...scans.filter(({ final }) => !final), ...outputs, ...jobs];
  const overlapped = (span: FaultSpan): boolean =>
    work.some(
      ({ started, end }) => lastsTo(span, started.atMs) && span.atMs <= (end?.atMs ?? Infinity),
    );
  if (spans.length > 0 && work.length === 0)
    return ['No workload ran, so nothing overlapped a fault.'];
  const needed = faults.every(({ optional }) => optional) && !spans.some(overlapped);
  return faults.flatMap(({ optional }, index) => {
    const own = spans.filter(({ entry }) => entry === index);
    if ((optional && !needed) || own.length === 0 || own.some(overlapped)) return [];
    const when = `${(own[0].atMs / 1000).toFixed(1)}s`;
    return (
      `Nothing overlapped fault ${index + 1} (${own[0].description}, at ${when}). ` +
      'Fire it earlier, or give the scan a lower "rps" or "repeat: true".'
    );
  });
}

/** A sentence for each needed `drop`, `fail` or `lose-reply` that no call of its method ran into. */
export function uncalledMethods(
  { faults, spans }: FaultsAndWork,
  spoiled: ReadonlySet<string>,
): string[] {
  const sentences = spans.flatMap(({ entry, fault }) => {
    if (faults[entry].optional) return [];
    if (fault.do === 'lose-reply' && !fault.method && spoiled.size === 0)
      return `${faultName(faults, entry)} met no reply. Let it last longer.`;
    if (!('method' in fault) || !fault.method || spoiled.has(fault.method)) return [];
    const advice = ['Get', 'Put', 'Delete'].includes(fault.method)
      ? 'The client library reads and writes through Exchange.'
      : 'Let it last longer, or add work that makes such calls.';
    return `${faultName(faults, entry)} met no call of ${fault.method}. ${advice}`;
  });
  return [...new Set(sentences)];
}

/** A job whose start is in doubt may do anything once, or nothing. */
export function uncertainJobs({ history }: FaultsAndWork): string[] {
  if (history.jobs.length === 0 || history.jobs.some(({ end }) => end)) return [];
  return ['No job was seen to end, so none could be held to exactly once.'];
}

export function lastsTo({ untilMs = Infinity }: FaultSpan, atMs: number): boolean {
  return atMs <= untilMs + AFTER_EFFECT_MS;
}
