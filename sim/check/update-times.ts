import type { History, Operation, ScanHistory } from './history.js';
import { mayDelete } from './search/register.js';

/** What this needs of the `Evidence` that makes it. */
interface RecordIndexes {
  readonly losses: ReadonlyMap<number, unknown>;
  operationsOn(record: number): readonly Operation[];
  partitionOf(record: number): number;
}

export interface Sighting {
  readonly generation: number;
  readonly lastUpdateMs: number;
  readonly scan: ScanHistory;
  readonly order: number;
}

/**
 * The update times that scans saw. A generation names one version only if the record was never
 * deleted, so a record that may have been, or whose partition was lost, has no sightings.
 */
export class UpdateTimes {
  private readonly sightings = new Map<number, Sighting[]>();

  constructor(history: History, evidence: RecordIndexes) {
    const isUnbroken = (record: number): boolean =>
      !evidence
        .operationsOn(record)
        .some(
          ({ request }) => request.type !== 'get' && (mayDelete(request) || 'ttl' in request),
        ) &&
      !history.truncations.some(({ set }) => set === history.records[record].set) &&
      (evidence.losses.size === 0 || !evidence.losses.has(evidence.partitionOf(record)));
    const broken = new Set<number>();
    for (const scan of history.scans) {
      const {
        record: records,
        generation: generations,
        lastUpdateMs: times,
        order,
      } = scan.deliveries;
      records.forEach((record, i) => {
        const [generation, lastUpdateMs] = [generations[i], times[i]];
        if (lastUpdateMs === undefined || broken.has(record)) return;
        const own = this.sightings.get(record) ?? [];
        if (own.length === 0 && !isUnbroken(record)) broken.add(record);
        else if (
          !own.some((one) => one.generation === generation && one.lastUpdateMs === lastUpdateMs)
        )
          this.sightings.set(record, [...own, { generation, lastUpdateMs, scan, order: order[i] }]);
      });
    }
  }

  of(record: number, generation: number): number | undefined {
    return this.sightings.get(record)?.find((one) => one.generation === generation)?.lastUpdateMs;
  }

  /** Each record's different sightings. */
  entries(): Iterable<[number, readonly Sighting[]]> {
    return this.sightings;
  }
}
