import type { History, ScanHistory } from '../history/history.js';
import type { Interval } from './changes.js';
import type { RecordChanges } from './record-changes.js';

export interface Sighting {
  /** Generations begin again after a deletion, so only sightings of one life can be compared. */
  readonly life: number;
  readonly generation: number;
  readonly lastUpdateMs: number;
  readonly scan: ScanHistory;
  readonly order: number;
}

/** The update times that scans saw, but for those of records that may have been deleted meanwhile. */
export class UpdateTimes {
  private readonly sightings = new Map<number, Sighting[]>();

  constructor(
    history: History,
    private readonly changes: RecordChanges,
  ) {
    for (const scan of history.scans) {
      const {
        record: records,
        generation: generations,
        lastUpdateMs: times,
        order,
      } = scan.deliveries;
      for (let i = 0; i < records.length; i++) {
        const lastUpdateMs = times[i];
        if (lastUpdateMs === undefined) continue;
        const life = changes.lifeOf(records[i], { from: scan.started.order, to: order[i] });
        if (life === undefined) continue;
        this.add(records[i], {
          life,
          generation: generations[i] ?? 0,
          lastUpdateMs,
          scan,
          order: order[i],
        });
      }
    }
  }

  /** That of the version which had this generation at some instant of `during`. */
  of(record: number, generation: number, during: Interval): number | undefined {
    const life = this.changes.lifeOf(record, during);
    return this.sightings
      .get(record)
      ?.find((one) => one.life === life && one.generation === generation)?.lastUpdateMs;
  }

  sightingsOf(record: number): readonly Sighting[] {
    return this.sightings.get(record) ?? [];
  }

  /** Each record's different sightings. */
  entries(): Iterable<[number, readonly Sighting[]]> {
    return this.sightings;
  }

  private add(record: number, sighting: Sighting): void {
    const own = this.sightings.get(record);
    const isKnown = ({ life, generation, lastUpdateMs }: Sighting): boolean =>
      life === sighting.life &&
      generation === sighting.generation &&
      lastUpdateMs === sighting.lastUpdateMs;
    if (!own) this.sightings.set(record, [sighting]);
    else if (!own.some(isKnown)) own.push(sighting);
  }
}
