import { type Key, SetName } from '../../../proto/encoding/keys.js';
import type { Recorder } from '../../check/history/recorder.js';
import { frontHolding, sortBinOf } from '../../fronts/scenario-parts.js';
import type { DataRecord, Deployment } from '../../systems/system.js';
import type { DataEntry } from '../file/schema.js';

const BATCH_RECORDS = 20_000;

/** An entry of a scenario's `data`, and the records that it gave. */
export interface DataSet {
  readonly entry: DataEntry;
  readonly records: readonly DataRecord[];
}

/** Puts the data into the cluster and the history. Resolves to what gives the keys of each set. */
export async function load(
  data: readonly DataSet[],
  deployment: Deployment,
  recorder: Recorder,
): Promise<(set: string) => readonly Key[]> {
  const keys = new Map<string, Key[]>();
  const keysOf = (set: string): Key[] => {
    let known = keys.get(set);
    if (!known) {
      const name = SetName.parse(set).toString();
      known = keys.get(name) ?? [];
      keys.set(name, known).set(set, known);
    }
    return known;
  };
  for (const { entry, records: given } of data) {
    const { set } = entry;
    const { peer } = deployment;
    const records = peer?.stored(entry, given) ?? given;
    const seeded = peer
      ? undefined
      : await frontHolding(entry)?.data?.seed(entry, records, deployment);
    // One batch at a time, since a later row of a file replaces an earlier one with its key.
    for (let first = 0; !seeded && first < records.length; first += BATCH_RECORDS) {
      const batch = records.slice(first, first + BATCH_RECORDS);
      await deployment.load({ set, batches: () => [batch].values() });
    }
    const sortBin = sortBinOf(entry);
    if (sortBin !== undefined) recorder.sortBy(set, sortBin);
    for (const { key, bins, expiry } of seeded ?? records) {
      if (!recorder.knows(set, key, recorder.sortKeyIn(set, bins))) keysOf(set).push(key);
      recorder.loaded(set, key, bins, expiry);
    }
  }
  return keysOf;
}
