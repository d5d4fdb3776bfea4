import type { Evidence, Report } from '../evidence/evidence.js';
import type { CopySummary } from '../history/history.js';
import { countText, listText, timeText } from '../story/wording.js';

type Copy = Pick<CopySummary, 'node' | 'rows'>;

/** Copies are equal whenever they end in the same batch, and all those in sync are at the end. */
export function checkReplicasAgree({ history, finalState }: Evidence, report: Report): void {
  const byPartition = new Map<number, CopySummary[]>();
  const told = new Set<number>();
  for (const { partition, copies, occasion, order, atMs } of history.copies) {
    const [first, ...others] = copies.filter(({ rows }) => rows);
    const peers = others.filter(({ epoch, seq }) => epoch === first.epoch && seq === first.seq);
    const differences = differencesOf([first, ...peers]);
    if (!differences || told.has(partition)) continue;
    told.add(partition);
    const message = `When ${occasion} at ${timeText(atMs)}, copies of partition ${partition} that both end in batch ${first.seq} differed.${differences}`;
    report.violation({
      kind: 'replicas-differ',
      describe: () => ({ message, partition, events: [], decisive: [order] }),
    });
  }
  for (const copy of finalState.copies ?? []) {
    byPartition.set(copy.partition, [...(byPartition.get(copy.partition) ?? []), copy]);
  }
  for (const [partition, copies] of byPartition) {
    if (copies.every(({ checksum }) => checksum === copies[0].checksum)) continue;
    const held = copies.map(({ node, checksum, records }) => {
      const count = records === undefined ? '' : `${countText(records, 'record')} with `;
      return `${node} has ${count}checksum ${checksum}`;
    });
    const message = `The in-sync copies of partition ${partition} differ: ${held.join(', ')}.${differencesOf(copies)}`;
    report.violation({ kind: 'replicas-differ', describe: () => ({ message, partition }) });
  }
}

/** A sentence that names the rows in which they differ. Empty if none is known. */
function differencesOf(given: readonly (Copy | undefined)[]): string {
  const copies = given.flatMap((copy) => (copy?.rows ? { node: copy.node, rows: copy.rows } : []));
  const names = new Set(copies.flatMap(({ rows }) => Object.keys(rows)));
  const differences = [...names].flatMap((name) => {
    if (copies.every(({ rows }) => rows[name] === copies[0].rows[name])) return [];
    const versions = copies.map(({ node, rows }) => `${rows[name] ?? 'absent'} on ${node}`);
    return `${name} (${versions.join(', ')})`;
  });
  return differences.length > 0 ? ` They differ in ${listText(differences)}.` : '';
}
