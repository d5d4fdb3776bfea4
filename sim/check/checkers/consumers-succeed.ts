import type { Evidence, Report } from '../evidence/evidence.js';
import { readerText, sentence } from '../story/wording.js';

export function checkConsumersSucceed({ history }: Evidence, report: Report): void {
  for (const output of history.outputs) {
    const failure = output.end?.failure;
    if (failure === undefined || output.end?.excused) continue;
    report.violation({
      kind: 'consumer-failed',
      reader: output,
      describe: () => ({ message: `${sentence(`${readerText(output)} failed`)} ${failure}` }),
    });
  }
}
