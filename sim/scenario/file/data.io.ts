import { resolve } from 'node:path';
import { badInput, ShardlabError } from '../../../proto/base/errors.js';
import { readRecords } from '../../transfer/read/read-records.js';
import { standardRecord } from '../../transfer/standard-records.js';
import { DEFAULT_MEMBERS, isRedisSet, redisKeyOf } from '../run/redis-data.js';
import type { DataSet } from '../run/run.js';
import { type DataEntry, MAX_RECORDS } from './schema.js';

/** Reads the scenario's data before anything starts, so that a bad file costs no cluster. */
export async function readData(entries: readonly DataEntry[], folder: string): Promise<DataSet[]> {
  const sets: DataSet[] = [];
  let room = MAX_RECORDS - entries.reduce((sum, { generate = 0 }) => sum + generate, 0);
  for (const entry of entries) {
    const { set, generate = 0, file, key, prefix = 'key:', type = 'string' } = entry;
    const { members = DEFAULT_MEMBERS } = entry;
    const isRedis = isRedisSet(set);
    const generated = (id: number): DataSet['records'][number] =>
      isRedis ? { key: `${prefix}${id}`, bins: { value: String(id) } } : standardRecord(id);
    const records =
      file === undefined
        ? Array.from({ length: generate }, (_, id) => generated(id))
        : await readFile(resolve(folder, file), key, room);
    if (file !== undefined) room -= records.length;
    sets.push({
      set,
      records: isRedis ? records.map(({ key, bins }) => ({ key: redisKeyOf(key), bins })) : records,
      collections: type === 'string' ? undefined : { type, members },
    });
  }
  return sets;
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
