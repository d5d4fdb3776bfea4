import { checkConsumersSucceed } from './checkers/consumers-succeed.js';
import { checkDuplicates } from './checkers/duplicates.js';
import { checkOutputValues } from './checkers/output-values.js';
import { checkRecords } from './checkers/records.js';
import { checkTasks } from './checkers/tasks.js';
import { Evidence, type Report } from './evidence/evidence.js';
import type { ConsumerOutput, History } from './history/history.js';

const CHECKERS = [
  checkConsumersSucceed,
  checkDuplicates,
  checkRecords,
  checkOutputValues,
  checkTasks,
];

/** Whether a consumer that has ended did nothing wrong. The rest of the run may still go on. */
export function isSound(history: History, output: ConsumerOutput): boolean {
  const evidence = new Evidence({ ...history, outputs: [output], scans: [] }, {});
  let sound = true;
  const report: Report = {
    violation: ({ reader }) => {
      sound &&= reader !== output;
    },
    inconclusive: () => {},
  };
  for (const checker of CHECKERS) checker(evidence, report);
  return sound;
}
