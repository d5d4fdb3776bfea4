import { formatPartitions } from '../../../proto/base/partition-list.js';
import type { Evidence, Report } from '../evidence/evidence.js';
import { readerText, recordText, sentence } from '../story/wording.js';

/** What a scan delivers after a failure shows what it lacked, which its error had to name. */
export function checkResumptions(evidence: Evidence, report: Report): void {
  for (const scan of evidence.history.scans) {
    const { record: records, order } = scan.deliveries;
    let i = 0;
    scan.failures.forEach((failure, index) => {
      // A crash goes back to an older cursor, of which the error says nothing.
      const crash = scan.marks.find(
        (mark) => mark.type === 'crashed' && mark.order > failure.order,
      );
      const until = Math.min(crash?.order ?? Infinity, scan.failures[index + 1]?.order ?? Infinity);
      const named = new Set(failure.partitions);
      for (; i < order.length && order[i] < until; i++) {
        const [record, delivered] = [records[i], order[i]];
        if (delivered < failure.order || named.has(evidence.partitionOf(record))) continue;
        named.add(evidence.partitionOf(record));
        report.violation({
          kind: 'resumed-elsewhere',
          describe: () => ({
            message: sentence(
              `${readerText(scan)} failed (partitions named: ` +
                `${formatPartitions(failure.partitions) || 'none'}), and once resumed delivered ` +
                `${recordText(evidence.history.records[record])}, from another partition`,
            ),
            record,
            decisive: [failure.order, delivered],
          }),
        });
      }
    });
  }
}
