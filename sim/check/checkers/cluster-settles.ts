import type { Evidence, Report } from '../evidence.js';
import { sentence } from '../story/wording.js';

export function checkClusterSettles({ finalState, losses }: Evidence, report: Report): void {
  if (!finalState.settled || finalState.settled.ok) return;
  const { detail, partitions = [] } = finalState.settled;
  const partition = partitions.find((one) => !losses.has(one));
  if (partitions.length > 0 && partition === undefined) return;
  const text = `the cluster did not settle after the faults were healed${detail ? `: ${detail}` : ''}`;
  report.violation({
    kind: 'not-settled',
    describe: () => ({ message: sentence(text), partition }),
  });
}
