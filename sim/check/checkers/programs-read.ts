import type { Evidence, Report } from '../evidence/evidence.js';
import { countText, readerText, sentence } from '../story/wording.js';

/** A program's pass is not an empty one: it read the cluster, and there was something to judge. */
export function checkProgramsRead({ history }: Evidence, report: Report): void {
  for (const output of history.outputs) {
    const { isProgram, isTrial, keys, served, end, task, doubts } = output;
    for (const doubt of doubts) report.inconclusive(doubt);
    if (!isProgram || isTrial || !end || end.failure !== undefined) continue;
    const name = readerText(output);
    if (keys.record.length === 0 && !task)
      report.inconclusive(sentence(`${name} reported no record, so there was nothing to judge`));
    if (keys.record.length === 0 || served.length > 0) continue;
    const message = `${name} reported ${countText(keys.record.length, 'record')}, though the cluster sent it none`;
    report.violation({
      kind: 'unread-record',
      reader: output,
      describe: () => ({ message: sentence(message) }),
    });
  }
}
