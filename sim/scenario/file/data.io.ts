import { resolve } from 'node:path';
import { badInput, ShardlabError } from '../../../proto/base/errors.js';
import { frontHolding } from '../../fronts/scenario-parts.js';
import { readRecords } from '../../transfer/read/read-records.js';
import { standardRecord } from '../../transfer/standard-records.js';
import type { DataSet } from '../run/load.js';
import { madeAwkward } from './awkward-data.js';
import { type DataEntry, MAX_RECORDS } from './schema.js';

/** Reads the scenario's data before anything starts, so that a bad file costs no cluster. */
export async function readData(entries: readonly DataEntry[], folder: string): Promise<DataSet[]> {
  const sets: DataSet[] = [];
  let room = MAX_RECORDS - entries.reduce((sum, { generate = 0 }) => sum + generate, 0);
  for (const entry of entries) {
    const { set, generate = 0, file, key } = entry;
    const front = frontHolding(set)?.data;
    if (file === undefined) {
      const recordOf = (id: number) => front?.generate(entry, id) ?? standardRecord(id);
      sets.push({ entry, records: Array.from({ length: generate }, (_, id) => recordOf(id)) });
      continue;
    }
    const read = await readFile(resolve(folder, file), key, room);
    const records = front ? read.map(({ key, bins }) => ({ key: front.keyOf(key), bins })) : read;
    room -= records.length;
    sets.push({ entry, records });
  }
  return sets.map(({ entry, records }) => {
    const { awkward } = entry;
    return {
      entry,
      records: awkward ? records.map((each, i) => madeAwkward(each, i, awkward)) : records,
    };
  });
}

async function readFile(
  path: string,
  key: string | undefined,
  room: number,
): Promise<DataSet['records']> {
  const batches: DataSet['records'][] = [];
  let count = 0;
  try {
    for await (const batch of readRecords(path, { key })) {
      batches.push(batch as DataSet['records']);
      count += batch.length;
      if (count > room) throw badInput(`A scenario holds at most ${MAX_RECORDS} records in all.`);
    }
  } catch (error) {
    if (!(error instanceof ShardlabError)) throw error;
    throw new ShardlabError(error.code, `In the scenario's data file ${path}:\n${error.message}`);
  }
  return batches.flat();
}
