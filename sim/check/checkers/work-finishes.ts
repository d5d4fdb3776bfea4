import { formatPartitions } from '../../../proto/base/partition-list.js';
import type { Evidence, Report } from '../evidence/evidence.js';
import { readerText, sentence } from '../story/wording.js';

/** Once the faults are healed, every workload ends and everything that is not lost can be read. */
export function checkWorkFinishes(evidence: Evidence, report: Report): void {
  const unfinished = (text: string, partition?: number): void =>
    report.violation({
      kind: 'unfinished-work',
      describe: () => ({ message: sentence(text), partition }),
    });
  const named = evidence.finalState.unfinished ?? [];
  for (const work of named) unfinished(`after the faults were healed, ${work} did not finish`);
  for (const reader of evidence.readers) {
    const { end } = reader;
    if (!end && named.length === 0) unfinished(`${readerText(reader)} never ended`);
    if (!end || !('partitions' in end)) continue;
    // A workload resumes its scan after any failure that allows it. If all ended, this one did not.
    const gaveUp = evidence.finalState.unfinished?.length === 0;
    if (!gaveUp && !('final' in reader && reader.final)) continue;
    const during = { from: reader.started.order, to: end.order };
    const lacking = end.partitions.filter((partition) => !evidence.wasLost(partition, during));
    if (lacking.length === 0 && end.partitions.length > 0) continue;
    const where = lacking.length > 0 ? ` on partitions ${formatPartitions(lacking)}` : '';
    unfinished(`${readerText(reader)} failed${where} with ${end.code}: ${end.message}`, lacking[0]);
  }
}
