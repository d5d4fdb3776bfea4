import type { Evidence, Report } from '../evidence/evidence.js';
import type { CopySummary } from '../history/history.js';
import { countText } from '../story/wording.js';

export function checkReplicasAgree({ finalState }: Evidence, report: Report): void {
  const byPartition = new Map<number, CopySummary[]>();
  for (const copy of finalState.copies ?? []) {
    byPartition.set(copy.partition, [...(byPartition.get(copy.partition) ?? []), copy]);
  }
  for (const [partition, copies] of byPartition) {
    if (copies.every(({ checksum }) => checksum === copies[0].checksum)) continue;
    const held = copies.map(({ node, checksum, records }) => {
      const count = records === undefined ? '' : `${countText(records, 'record')} with `;
      return `${node} has ${count}checksum ${checksum}`;
    });
    const message = `The in-sync copies of partition ${partition} differ: ${held.join(', ')}.`;
    report.violation({ kind: 'replicas-differ', describe: () => ({ message, partition }) });
  }
}
