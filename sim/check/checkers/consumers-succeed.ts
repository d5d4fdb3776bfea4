import type { Evidence, Report } from '../evidence/evidence.js';
import { readerText, sentence } from '../story/wording.js';

export function checkConsumersSucceed({ history }: Evidence, report: Report): void {
  for (const output of history.outputs) {
    const failure = output.end?.failure;
    if (failure === undefined) continue;
    report.violation({
      kind: 'consumer-failed',
      describe: () => ({ message: `${sentence(`${readerText(output)} failed`)} ${failure}` }),
    });
  }
}
