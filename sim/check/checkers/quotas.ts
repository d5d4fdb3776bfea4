import type { Evidence, Report } from '../evidence/evidence.js';
import { AFTERMATH_MS, disturbsNodes, endMsOf, isMomentary } from '../evidence/fault-reach.js';
import type { FaultSeen, History } from '../history/history.js';
import { timeText } from '../story/wording.js';

/** What a user who has been idle may get beyond the rate. A restart fills a bucket again. */
const BURST_MS = 2000;

/** Since the run began, the workloads together have been given no more than their quotas. */
export function checkQuotas({ history }: Evidence, report: Report): void {
  const faults = history.faults.filter(disturbsNodes);
  for (const kind of ['read', 'write'] as const) {
    const rate = history.quota?.[kind];
    if (rate === undefined) continue;
    const times = servedTimes(history, kind);
    const index = times.findIndex(
      (atMs, before) => before > (rate * earnedMs(faults, atMs)) / 1000,
    );
    if (index < 0) continue;
    const message =
      `The workloads were given ${index + 1} ${kind}s by ${timeText(times[index])}, ` +
      `which is more than their quota of ${rate} a second allows.`;
    report.violation({ kind: 'over-quota', describe: () => ({ message }) });
  }
}

function servedTimes({ operations, scans }: History, kind: 'read' | 'write'): number[] {
  const answered = operations.flatMap(({ request, outcome, completed }) =>
    outcome?.status === 'ok' && (request.type === 'get') === (kind === 'read')
      ? (completed?.atMs ?? [])
      : [],
  );
  const delivered = scans.flatMap(({ final, deliveries }) =>
    kind === 'read' && !final ? deliveries.atMs : [],
  );
  return [...answered, ...delivered].sort((one, other) => one - other);
}

/** Time under a fault counts twice: nodes that miss the coordinator add their shares. */
function earnedMs(faults: readonly FaultSeen[], untilMs: number): number {
  let earned = untilMs + BURST_MS;
  let coveredMs = 0;
  for (const fault of faults) {
    const { atMs } = fault;
    if (atMs > untilMs) break;
    const endMs = Math.min(untilMs, endMsOf(fault) + (isMomentary(fault) ? AFTERMATH_MS : 0));
    earned += Math.max(0, endMs - Math.max(atMs, coveredMs)) + BURST_MS;
    coveredMs = Math.max(coveredMs, endMs);
  }
  return earned;
}
