import type { FrontContext } from '../../front.js';
import type { AerospikeFault } from '../faults.js';

type Kind = AerospikeFault['do'];

/** Acts out the front's faults on one node, and counts what each has hit. */
export class Mischief {
  /** By the fault's id, and then by partition or by digest. */
  private hits = new Map<number, Map<number | string, number>>();

  constructor(private readonly faults: FrontContext['faults']) {}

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

  /** A record is hit once, so that a program's retry can get through. */
  hitsWrite(kind: 'writes-in-doubt' | 'overloaded', digest: Buffer): boolean {
    return this.active(kind).some(
      ({ fault, hits }) =>
        hits.size < fault.records && hits.size < hits.set(digest.toString('latin1'), 1).size,
    );
  }

  private active<Wanted extends Kind>(
    kind: Wanted,
  ): { fault: Extract<AerospikeFault, { do: Wanted }>; hits: Map<number | string, number> }[] {
    const faults = this.faults();
    if (faults.length === 0 && this.hits.size === 0) return [];
    this.hits = new Map(faults.map(({ id }) => [id, this.hits.get(id) ?? new Map()]));
    return faults
      .filter(({ fault }) => fault.do === kind)
      .map(({ id, fault }) => ({
        fault: fault as Extract<AerospikeFault, { do: Wanted }>,
        hits: this.hits.get(id) as Map<number | string, number>,
      }));
  }
}
