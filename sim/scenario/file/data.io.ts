import { resolve } from 'node:path';
import { badInput, ShardlabError } from '../../../proto/base/errors.js';
import { SetName } from '../../../proto/encoding/keys.js';
import { frontHolding, sortBinOf } from '../../fronts/scenario-parts.js';
import type { Destination } from '../../transfer/read/file-formats.js';
import { type BatchOptions, readBatches } from '../../transfer/read/read-records.js';
import { standardRecord } from '../../transfer/standard-records.js';
import type { DataSet } from '../run/load.js';
import { madeAwkward } from './awkward-data.js';
import { quoted } from './nearest-word.js';
import { readOptionsIn } from './reading.js';
import { type DataEntry, MAX_RECORDS } from './schema.js';

const MAX_NAMED_BINS = 20;

/** Reads the scenario's data before anything starts, so that a bad file costs no cluster. */
export async function readData(
  entries: readonly DataEntry[],
  folder: string,
  version?: number,
): Promise<DataSet[]> {
  const sets: DataSet[] = [];
  let room = MAX_RECORDS - entries.reduce((sum, { generate = 0 }) => sum + generate, 0);
  for (const entry of entries) {
    const { generate = 0, file, key } = entry;
    const front = frontHolding(entry)?.data;
    if (file === undefined) {
      const recordOf = (id: number) => front?.generate(entry, id) ?? standardRecord(id);
      sets.push({ entry, records: Array.from({ length: generate }, (_, id) => recordOf(id)) });
      continue;
    }
    const read = await readFile(
      resolve(folder, file),
      { ...readOptionsIn(entry.read, version), key, into: destinationOf(entry) },
      room,
    );
    const records = front ? read.map(({ key, bins }) => ({ key: front.keyOf(key), bins })) : read;
    room -= records.length;
    sets.push({ entry, records });
  }
  return sets.map(({ entry, records }) => {
    const { awkward } = entry;
    return {
      entry,
      records: awkward
        ? records.map((each, i) => madeAwkward(each, i, awkward, Date.now()))
        : records,
    };
  });
}

function destinationOf(entry: DataEntry): Destination {
  const bin = sortBinOf(entry);
  const sorting = { bin, advice: frontHolding(entry)?.data?.sorting?.advice };
  const name = SetName.parse(entry.set);
  if (bin === undefined) return { name, sorting };
  const check: Destination['check'] = async ({ bins }) =>
    Object.hasOwn(bins, bin)
      ? undefined
      : badInput(
          `It has no value for the sort key ${quoted(bin)}, but only for ${Object.keys(bins).slice(0, MAX_NAMED_BINS).map(quoted).join(', ')}.`,
        );
  return { name, sorting, check };
}

async function readFile(
  path: string,
  options: BatchOptions,
  room: number,
): Promise<DataSet['records']> {
  const batches: DataSet['records'][] = [];
  let count = 0;
  try {
    for await (const { records } of readBatches(path, options)) {
      batches.push(records.map(({ key, bins }) => ({ key, bins })));
      count += records.length;
      if (count > room) throw badInput(`A scenario holds at most ${MAX_RECORDS} records in all.`);
    }
  } catch (error) {
    if (!(error instanceof ShardlabError)) throw error;
    const flags = /--[a-z]/.test(error.message)
      ? '\nIf a scenario names the file, --key is "key", and the other flags go under "read", as in read: { header-rows: 2 }.'
      : '';
    throw new ShardlabError(error.code, `In the data file ${path}:\n${error.message}${flags}`);
  }
  return batches.flat();
}
