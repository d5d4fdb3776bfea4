// All that can have changed each record but jobs, for the checks that need no order of its writes.

import type { History, Operation, Version } from '../history/history.js';
import { ABSENT, mayDelete } from '../search/register.js';
import { type Interval, intervalOf, overlap, type StateChange, statesDuring } from './changes.js';
import type { Lifetimes } from './lifetimes.js';

/** An "unknown" record exists, but the answer to its write did not give all of its version. */
export type RecordState = Version | 'unknown';

/** What this needs of the `Evidence` that makes it. */
interface RecordIndexes {
  readonly lifetimes: Lifetimes;
  operationsOn(record: number): readonly Operation[];
  revivalsOf(set: string, key: History['records'][number]['key']): readonly Interval[];
}

const NEVER: readonly Interval[] = [];

export class RecordChanges {
  private readonly known = new Map<number, StateChange<RecordState>[]>();
  /** Asked for at each delivery, and nearly always empty. */
  private readonly deletions: (readonly Interval[] | undefined)[];

  constructor(
    private readonly history: History,
    private readonly evidence: RecordIndexes,
  ) {
    this.deletions = new Array(history.records.length);
  }

  statesDuring(record: number, during: Interval): RecordState[] {
    return statesDuring(this.history.records[record].loaded ?? ABSENT, this.of(record), during);
  }

  /** When it may have been deleted, by a client, a truncation, its TTL or a revival. */
  deletionsOf(record: number): readonly Interval[] {
    const known = this.deletions[record];
    if (known) return known;
    const found = this.of(record).filter(({ state }) => state === ABSENT);
    this.deletions[record] = found.length > 0 ? found : NEVER;
    return found;
  }

  /**
   * How many deletions lie before `during`, or undefined if one may fall within it. A generation
   * names one version only within one such life of a record.
   */
  lifeOf(record: number, during: Interval): number | undefined {
    let life = 0;
    for (const deletion of this.deletionsOf(record)) {
      if (overlap(deletion, during)) return undefined;
      if (deletion.to <= during.from) life++;
    }
    return life;
  }

  private of(record: number): StateChange<RecordState>[] {
    const known = this.known.get(record);
    if (known) return known;
    const { history, evidence } = this;
    const { set, key } = history.records[record];
    const written = evidence.operationsOn(record).flatMap(changesBy);
    const removals = [
      ...history.truncations.filter((truncation) => truncation.set === set).map(intervalOf),
      ...evidence.revivalsOf(set, key),
      ...(evidence.lifetimes.byRecord.get(record) ?? []).flatMap((version) => {
        const from = evidence.lifetimes.mayExpireFrom(version);
        return from === undefined ? [] : { from, to: Infinity };
      }),
    ];
    const changes = [...written, ...removals.map(({ from, to }) => ({ from, to, state: ABSENT }))];
    // Most records of a large run are never written, and are not worth the memory.
    if (written.length > 0) this.known.set(record, changes);
    return changes;
  }
}

function changesBy({
  request,
  invoked,
  completed,
  outcome,
}: Operation): StateChange<RecordState>[] {
  if (request.type === 'get' || outcome?.status === 'failed') return [];
  const isAnswered = outcome?.status === 'ok';
  const { from, to } = intervalOf({ invoked, completed: isAnswered ? completed : undefined });
  const generation = isAnswered ? outcome.generation : undefined;
  if (request.type === 'delete' || generation === 0) return [{ from, to, state: ABSENT }];
  if (request.type === 'put' && generation)
    return [{ from, to, state: { generation, bins: request.bins } }];
  const states: RecordState[] =
    !generation && mayDelete(request) ? ['unknown', ABSENT] : ['unknown'];
  return states.map((state) => ({ from, to, state }));
}
