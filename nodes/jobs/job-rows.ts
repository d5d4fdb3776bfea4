// A partition keeps each job's position and counts in a row, which changes in the same batch as
// the records that it counts (rule 11). It therefore moves, fails over and is lost with them.

import { invariant } from '../../proto/base/errors.js';
import { encode, wire } from '../../proto/base/wire.js';
import { ROW_KIND } from '../../proto/encoding/keys.js';
import { rowEnd, rowKey } from '../../proto/encoding/rows.js';
import type { Store } from '../../proto/host/store.js';
import type { CatalogEffect } from '../records/partition-catalog.js';
import type { WriteBatch } from '../replication/write-batch.js';

const ROW_FORMAT = Buffer.of(1);
const JOBS_START = Buffer.of(ROW_KIND.JOB);
const JOBS_END = Buffer.of(ROW_KIND.JOB + 1);

export function jobRowKey(id: number): Buffer {
  const key = Buffer.alloc(5, ROW_KIND.JOB);
  key.writeUInt32BE(id, 1);
  return key;
}

/** With no row, the job has yet to begin in the partition. */
export function tallyOf(row: Buffer | undefined): wire.JobTally {
  if (!row) return new wire.JobTally();
  invariant(row[0] === ROW_FORMAT[0], "a job's row has a known format");
  return wire.JobTally.decode(Buffer.from(row.subarray(1)));
}

export function putTally(batch: WriteBatch, key: Buffer, tally: wire.JobTally): void {
  batch.put(key, Buffer.concat([ROW_FORMAT, encode(wire.JobTally, tally)]));
}

/** Deletes the rows of jobs that have left the catalog. */
export function forgetEndedJobs(store: Store): CatalogEffect {
  return (batch, { jobs }) =>
    store.read(batch.partition, JOBS_START, JOBS_END, (rows) => {
      for (let at = 0; at < rows.length; at = rowEnd(rows, at)) {
        const key = rowKey(rows, at);
        if (!jobs.some(({ id }) => id === key.readUInt32BE(1))) batch.delete(key);
      }
      return true;
    });
}
