import { create } from 'xmlbuilder2';
import { explain } from '../explain.js';
import type { RunSummary } from '../result.js';

interface Wording {
  nameOf(run: RunSummary): string;
  /** Why the run at this index did not pass. */
  told(index: number): string;
}

/** One test case for each run. A failed run is a failure, and an inconclusive one an error. */
export function junitReport(
  scenario: string,
  runs: readonly RunSummary[],
  { nameOf, told }: Wording = {
    nameOf: ({ seed }) => `seed ${seed}`,
    told: (index) => explain(runs[index]),
  },
): string {
  const counted = (verdict: string): number => runs.filter((run) => run.verdict === verdict).length;
  const totals = {
    name: scenario,
    tests: runs.length,
    failures: counted('fail'),
    errors: counted('inconclusive'),
    time: runs.reduce((sum, run) => sum + run.wallSeconds, 0).toFixed(3),
  };
  const document = create({ version: '1.0', encoding: 'UTF-8', invalidCharReplacement: '?' });
  const suite = document.ele('testsuites', totals).ele('testsuite', totals);
  for (const [index, run] of runs.entries()) {
    const testCase = suite.ele('testcase', {
      classname: `${scenario}.${run.mode}`,
      name: nameOf(run),
      time: run.wallSeconds.toFixed(3),
    });
    if (run.verdict === 'fail') {
      const [{ kind, message }] = run.violations;
      testCase.ele('failure', { type: kind, message }).txt(told(index));
    } else if (run.verdict === 'inconclusive') {
      testCase.ele('error', { type: 'inconclusive', message: run.doubts[0] }).txt(told(index));
    }
  }
  return `${document.end({ prettyPrint: true })}\n`;
}
