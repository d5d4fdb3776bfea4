import type { Evidence, Report } from '../evidence/evidence.js';

export function checkNoCrashes({ finalState }: Evidence, report: Report): void {
  for (const { process, reason } of finalState.crashes ?? []) {
    report.violation({
      kind: 'process-crashed',
      describe: () => ({ message: `Process ${process} crashed by itself: ${reason}` }),
    });
  }
}
