import type { Evidence, Report } from '../evidence.js';

export function checkNoCrashes({ aftermath }: Evidence, report: Report): void {
  for (const { process, reason } of aftermath.crashes ?? []) {
    report.violation({
      kind: 'process-crashed',
      describe: () => ({ message: `Process ${process} crashed by itself: ${reason}` }),
    });
  }
}
