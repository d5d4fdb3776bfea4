import type { ShardlabError } from '../../proto/base/errors.js';
import { NO_BYTES, wire } from '../../proto/base/wire.js';
import { DIGEST_BYTES, digestOffset, keyAfter, prefixEnd } from '../../proto/encoding/keys.js';
import { Packer } from '../../proto/encoding/packer.js';
import {
  expiryOf,
  hasExpired,
  hasKey,
  RECORD_HEADER_BYTES,
} from '../../proto/encoding/record-format.js';
import { packRow, rowEnd, rowKey, rowValue, valueOffset } from '../../proto/encoding/rows.js';
import { decodeSortKey } from '../../proto/encoding/sort-keys.js';
import { skipValue } from '../../proto/encoding/unpacker.js';
import type { RowFilter } from '../../proto/filters/compile.js';
import type { NodeHost } from '../../proto/host/host.js';
import { tunable } from '../../proto/host/tunable.js';
import { sampleFailures } from '../../proto/model/jobs.js';
import { reservedFor } from '../records/collection-guard.js';
import type { PartitionCatalog } from '../records/partition-catalog.js';
import type { RecordChange } from '../records/record-change.js';
import { WriteBatch } from '../replication/write-batch.js';
import { putTally, tallyOf } from './job-rows.js';

/** One step looks at this much of a partition, so that its other writes wait little. */
const stepBytes = tunable('job step', 64 * 1024);
const PARTITION_SAMPLES = 3;
const SAMPLE_MESSAGE_LENGTH = 500;
const SHOWN_SORT_KEY_LENGTH = 100;

/** A job's work, ready for the partitions of one node. */
export interface JobPlan {
  /** The key of the job's row in each partition. */
  readonly rowKey: Buffer;
  /** What the keys of its records begin with. */
  readonly prefix: Buffer;
  readonly filter: RowFilter | undefined;
  readonly change: RecordChange;
  readonly dryRun: boolean;
}

export interface StepResult {
  /** "stalled": the change cannot work yet, or its next record is locked. */
  readonly end: 'done' | 'more' | 'stalled';
  /** The records that were handed to the change. */
  readonly records: number;
  readonly examinedBytes: number;
  /** The records that it has passed and changed, if any. */
  readonly used?: { readonly read: number; readonly write: number };
}

interface Match {
  readonly key: Buffer;
  readonly value: Buffer;
  /** The run's live records up to and with this one. */
  readonly examined: number;
}

/** The rows that follow a position. */
interface Run {
  readonly matches: Match[];
  readonly examined: number;
  readonly examinedBytes: number;
  /** The key of its last row. Undefined if the partition has no more. */
  readonly last: Buffer | undefined;
}

/** Takes the job past at most `records` more matches. The changes and the cursor go into `batch`. */
export function stepJob(
  host: NodeHost,
  batch: WriteBatch,
  catalog: PartitionCatalog,
  plan: JobPlan,
  records: number,
  mostExamined: number,
): StepResult {
  const tally = tallyOf(batch.get(plan.rowKey));
  if (tally.done) return { end: 'done', records: 0, examinedBytes: 0 };
  const run = readRun(host, batch, plan, tally.after, records, mostExamined);
  const { matches, examinedBytes } = run;
  const written = plan.dryRun ? new WriteBatch(host.store, batch.partition, batch.timeMs) : batch;
  const locked = plan.dryRun ? -1 : matches.findIndex(({ key }) => catalog.lockOn(batch, key));
  const free = locked < 0 ? matches : matches.slice(0, locked);
  const outcomes = free.length > 0 ? plan.change.apply(written, catalog, free) : [];
  if (outcomes.length === 0 && matches.length > 0)
    return { end: 'stalled', records: 0, examinedBytes };

  const before = { examined: tally.examined, changed: tally.changed };
  const failures: wire.JobFailure[] = [];
  outcomes.forEach((outcome, index) => {
    if (outcome === 'changed') tally.changed++;
    else if (outcome !== 'unchanged') failures.push(failureOf(matches[index], outcome));
  });
  const reached = outcomes.length < matches.length ? matches[outcomes.length - 1] : undefined;
  const last = reached?.key ?? run.last;
  tally.examined += (reached ?? run).examined;
  tally.matched += outcomes.length;
  tally.failed += failures.length;
  if (failures.length > 0)
    tally.failures = sampleFailures(tally.failures, failures, PARTITION_SAMPLES);
  tally.after = last ?? NO_BYTES;
  tally.done = !last;
  const used = { read: tally.examined - before.examined, write: tally.changed - before.changed };
  putTally(batch, plan.rowKey, tally);
  return { end: last ? 'more' : 'done', records: outcomes.length, examinedBytes, used };
}

/**
 * Reads records as the write batch has left them (rule 10). One that the batch creates is not seen:
 * it did not exist when the job began, so the job may pass it by.
 */
function readRun(
  host: NodeHost,
  batch: WriteBatch,
  plan: JobPlan,
  after: Buffer,
  records: number,
  mostExamined: number,
): Run {
  const { prefix, filter } = plan;
  const { partition, timeMs } = batch;
  const isOverlaid = batch.bytes > 0;
  const mostBytes = stepBytes(host);
  const matches: Match[] = [];
  let examined = 0;
  let examinedBytes = 0;
  let passed: Buffer | undefined;
  let last: Buffer | undefined;
  host.store.read(
    partition,
    after.length > 0 ? keyAfter(after) : prefix,
    prefixEnd(prefix),
    (rows) => {
      for (let at = 0, end = 0; at < rows.length; at = end) {
        if (matches.length >= records || examined >= mostExamined || examinedBytes >= mostBytes) {
          last = passed;
          return false;
        }
        end = rowEnd(rows, at);
        examinedBytes += end - at;
        const key = rowKey(rows, at);
        passed = key;
        // A job on the whole namespace reaches a collection through its head.
        if (reservedFor('members', key)) continue;
        const isRewritten = isOverlaid && batch.touches(key);
        const row = isRewritten ? rowInBatch(batch, key) : rows;
        const rowAt = isRewritten ? 0 : at;
        if (!row || hasExpired(expiryOf(row, valueOffset(row, rowAt)), timeMs)) continue;
        examined++;
        if (!filter || filter(row, rowAt, timeMs))
          matches.push({ key, value: rowValue(row, rowAt), examined });
      }
      return true;
    },
  );
  return { matches, examined, examinedBytes, last };
}

function rowInBatch(batch: WriteBatch, key: Buffer): Buffer | undefined {
  const value = batch.get(key);
  if (!value) return undefined;
  const packer = new Packer();
  packRow(packer, key, value);
  return packer.view();
}

function failureOf({ key, value }: Match, { code, message }: ShardlabError): wire.JobFailure {
  const sortKeyAt = digestOffset(key, 0) + DIGEST_BYTES;
  const sortKey = key.length > sortKeyAt ? decodeSortKey(key, sortKeyAt) : undefined;
  const shown = sortKey instanceof Buffer ? sortKey.toString('base64') : String(sortKey);
  const text =
    sortKey === undefined
      ? message
      : `Sort key ${shown.slice(0, SHOWN_SORT_KEY_LENGTH)}: ${message}`;
  return new wire.JobFailure({
    set: key.toString('utf8', 3 + key[1], digestOffset(key, 0)),
    key: value.subarray(RECORD_HEADER_BYTES, skipValue(value, RECORD_HEADER_BYTES, value.length)),
    digest: hasKey(value) ? undefined : key.subarray(sortKeyAt - DIGEST_BYTES, sortKeyAt),
    code,
    message: text.slice(0, SAMPLE_MESSAGE_LENGTH).toWellFormed(),
  });
}
