// That a record is not gone too early, and stays gone, is for the search in records.ts.
import type { Bins } from '../../../proto/encoding/values.js';
import type { Evidence, Report } from '../evidence/evidence.js';
import type { Lifetime } from '../evidence/lifetimes.js';
import type { Moment } from '../history/moment.js';
import { sameBins } from '../history/same-bins.js';
import type { Reader } from '../search/claim.js';
import { readerText, recordText, sentence, timeText } from '../story/wording.js';

/** Something that found a version of a record, at an instant between `from` and `to`. */
interface Sighting {
  readonly record: number;
  readonly version: Lifetime | undefined;
  readonly from: Moment;
  readonly to: Moment;
  /** As in "a read found". */
  readonly text: string;
  readonly reader?: Reader;
}

/** No read, scan or write finds a version that had expired before it began. */
export function checkExpiry(evidence: Evidence, report: Report): void {
  const { lifetimes, history } = evidence;
  if (lifetimes.byRecord.size === 0) return;
  for (const { record, version, from, to, text, reader } of sightings(evidence)) {
    if (!version || !lifetimes.hasExpired(version, from.atMs, to.atMs)) continue;
    const written = version.put.completed ?? version.put.invoked;
    report.violation({
      kind: 'expired-record',
      reader,
      describe: () => ({
        message: sentence(
          `${text} ${recordText(history.records[record])} at ${timeText(to.atMs)}, although it began ` +
            `at ${timeText(from.atMs)} and that version had expired by ${timeText(version.mostMs)}`,
        ),
        record,
        decisive: [written.order, from.order, to.order],
      }),
    });
  }
}

function* sightings(evidence: Evidence): Iterable<Sighting> {
  const { byRecord } = evidence.lifetimes;
  for (const [record, versions] of byRecord) {
    for (const operation of evidence.operationsOn(record)) {
      const { request, outcome, invoked: from, completed: to } = operation;
      if (outcome?.status !== 'ok' || !to || !outcome.generation) continue;
      if (request.type === 'get') {
        const version = versionWith(versions, outcome.generation, outcome.bins);
        yield { record, version, from, to, text: 'a read found' };
      } else if (outcome.generation > 1) {
        const version = versions[versions.findIndex(({ put }) => put === operation) - 1];
        yield { record, version, from, to, text: 'a write raised the generation of' };
      }
    }
  }
  for (const reader of evidence.history.scans) {
    const { record: records, generation, bins, order, atMs } = reader.deliveries;
    const text = `${readerText(reader)} delivered`;
    for (const [i, record] of records.entries()) {
      const versions = byRecord.get(record);
      if (!versions) continue;
      const version = versionWith(versions, generation[i] ?? 0, bins[i]);
      const to = { order: order[i], atMs: atMs[i] };
      yield { record, version, from: reader.started, to, text, reader };
    }
  }
}

/** A scan of some bins may fit several versions. The one that lives longest then stands for them. */
function versionWith(
  versions: readonly Lifetime[],
  generation: number,
  seen: Bins = {},
): Lifetime | undefined {
  return versions
    .filter((version) => (version.generation ?? generation) === generation)
    .filter(({ bins }) => sameBins({ ...bins, ...seen }, bins))
    .sort((one, other) => (one.mostMs < other.mostMs ? 1 : -1))[0];
}
