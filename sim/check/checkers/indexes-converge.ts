import type { Evidence, Report } from '../evidence/evidence.js';
import { INDEX_READS, type Index, type SeenRecord } from '../history/entries.js';
import { entryEvents } from '../story/entry-events.js';

/**
 * A settled index holds exactly the set's records that have its keys. One about to expire may be in
 * either alone, since its partition and its entry's each go by their own time.
 */
export function checkIndexesConverge(evidence: Evidence, report: Report): void {
  const { history } = evidence;
  for (const own of history.entries) {
    const { set, terms, reads, comparisons } = own;
    if (terms !== INDEX_READS) continue;
    const compared = new Set(comparisons.map(({ index }) => index.name));
    if (compared.size === 0 || reads.some(({ index }) => index && !compared.has(index.name)))
      report.inconclusive(
        `An index of ${set} could not be compared with its set at the end. That needs every partition to be served.`,
      );
    for (const { index, records, entries } of comparisons) {
      const fresh = records.filter(({ bins }) =>
        [index.partitionKey, index.sortKey].every((bin) => !bin || bin in bins),
      );
      for (const key of new Set([...fresh, ...entries].map((record) => record.key))) {
        const wanted = fresh.filter((record) => record.key === key);
        const held = entries.filter((entry) => entry.key === key);
        if (wanted.length + held.length === 1 && [...wanted, ...held][0].expires) continue;
        const [should, has] = [textOf(wanted, index.bins), textOf(held, undefined)];
        if (should === has) continue;
        const message = `The index ${index.name} of ${set} has caught up, and holds ${has} for the key ${key}. The set gives ${should}.`;
        report.violation({
          kind: 'index-diverged',
          describe: () => ({
            message,
            partition: evidence.partitionOfKey(set, key),
            events: entryEvents(history, own, { key }),
            decisive: [Infinity],
          }),
        });
      }
    }
  }
}

function textOf(records: readonly SeenRecord[], projected: Index['bins']): string {
  const texts = records.map(
    ({ bins, generation }) =>
      `${JSON.stringify(bins, [...(projected ?? Object.keys(bins))].sort())} at generation ${generation}`,
  );
  return texts.join(' and ') || 'nothing';
}
