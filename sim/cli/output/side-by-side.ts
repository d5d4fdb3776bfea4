import type { RunSummary } from '../../scenario/result.js';
import { formatTable } from './output.js';
import { banner, countsOf, knownOf } from './run-text.js';

/** What one scenario gave on several systems. */
export function sideBySideText(runs: readonly RunSummary[]): string {
  const systemOf = ({ system = 'Shardlab' }: RunSummary): string => system;
  const readers = runs.flatMap((run) =>
    [...run.scans, ...run.outputs].map(({ name, delivered, duplicates, missing }) => [
      systemOf(run),
      run.system || !run.scans.some((scan) => scan.name === name)
        ? name
        : `${name}: ${run.strategy ?? 'per-partition'}`,
      ...[delivered, duplicates, missing],
    ]),
  );
  const verdicts = runs.map((run) => [
    systemOf(run),
    banner(run.verdict),
    countsOf(run).join(', ') || '-',
    knownOf(run).join(', ') || '-',
  ]);
  return [
    ...(readers.length > 0
      ? [formatTable(['System', 'Scan', 'Delivered', 'Duplicates', 'Missing'], readers)]
      : []),
    formatTable(['System', 'Verdict', 'Violations', 'Known behaviour'], verdicts),
  ].join('\n\n');
}
