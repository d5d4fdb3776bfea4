import type { FrontContext } from '../../front.js';
import type { AerospikeFault } from '../faults.js';

type Kind = AerospikeFault['do'];
/** By partition or by digest. */
type Hits = Map<number | string, number>;

/** Acts out the front's faults on one node, and counts what each has hit. */
export class ActiveFaults {
  /** By the fault's id. */
  private hits = new Map<number, Hits>();

  constructor(private readonly held: FrontContext['faults']) {}

  get isMapUneven(): boolean {
    return this.active('uneven-map').length > 0;
  }

  /** True counts as one report. */
  hidesPartition(partition: number): boolean {
    return this.active('partitions-unavailable').some(({ fault, hits }) => {
      const reports = hits.get(partition) ?? 0;
      // 37 spreads any share over all ranges of partitions.
      if ((partition * 37) % 100 >= fault.percent || reports >= fault.reports) return false;
      hits.set(partition, reports + 1);
      return true;
    });
  }

  refusesWrite(digest: Buffer): boolean {
    return this.active('overloaded').some((each) => hitsRecord(each, digest));
  }

  /** Writes in doubt are applied and not applied by turns, so that a program can assume neither. */
  doubtsWrite(fate: 'applied' | 'unapplied', digest: Buffer): boolean {
    return this.active('writes-in-doubt').some(
      (each) => each.hits.size % 2 === Number(fate === 'unapplied') && hitsRecord(each, digest),
    );
  }

  private active<Wanted extends Kind>(
    kind: Wanted,
  ): { fault: Extract<AerospikeFault, { do: Wanted }>; hits: Hits }[] {
    const faults = this.held();
    if (faults.length === 0 && this.hits.size === 0) return [];
    this.hits = new Map(faults.map(({ id }) => [id, this.hits.get(id) ?? new Map()]));
    return faults
      .filter(({ fault }) => fault.do === kind)
      .map(({ id, fault }) => ({
        fault: fault as Extract<AerospikeFault, { do: Wanted }>,
        hits: this.hits.get(id) as Hits,
      }));
  }
}

/** A record is hit once, so that a program's retry can get through. */
function hitsRecord(
  { fault, hits }: { fault: { records: number }; hits: Hits },
  digest: Buffer,
): boolean {
  return hits.size < fault.records && hits.size < hits.set(digest.toString('latin1'), 1).size;
}
