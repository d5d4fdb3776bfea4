// Runs a stream UDF on the records of a scan. They pass through the client, so that the scan's
// promise holds for the result: each record counts once, whatever moves or fails.
import { wire } from '../../../proto/base/wire.js';
import { SetName } from '../../../proto/encoding/keys.js';
import { Packer } from '../../../proto/encoding/packer.js';
import { stampRecord } from '../../../proto/encoding/record-format.js';
import type { StoredRecord } from '../../../proto/encoding/record-reader.js';
import { valueOffset } from '../../../proto/encoding/rows.js';
import { Unpacker } from '../../../proto/encoding/unpacker.js';
import type { Value } from '../../../proto/encoding/values.js';
import { AGGREGATED_RECORDS } from '../../../proto/model/udf.js';
import { packRecord } from '../writes/packing.js';

const { SHARE, MERGE, FINISH } = wire.Aggregation.Stage;
const CALL_BYTES = 1024 * 1024;
/** Partial results are merged whenever there are this many, which bounds those that are held. */
const MERGED_RESULTS = 16;

/** Gives the packed list of a stage's results. */
type RunStage = (stage: wire.Aggregation.Stage, input: Buffer) => Promise<Buffer>;

/** The records must have been read with `keepDoubles`, and so are the results. */
export async function* aggregate(
  batches: AsyncIterable<readonly StoredRecord[]>,
  runStage: RunStage,
): AsyncGenerator<Value[]> {
  const run = async (stage: wire.Aggregation.Stage, input: Buffer): Promise<Value[]> =>
    new Unpacker(await runStage(stage, input), 0, true).value() as Value[];
  let partial: Value[] = [];
  for await (const rows of shares(batches)) {
    partial.push(...(await run(SHARE, rows)));
    if (partial.length < MERGED_RESULTS) continue;
    partial = await run(MERGE, packed(partial));
    // A reduce leaves one. Without one, the results are final as they are.
    if (partial.length > 1) yield partial.splice(0);
  }
  yield await run(FINISH, packed(partial));
}

/** At least one, since `aggregate` has a result even for no records. */
async function* shares(batches: AsyncIterable<readonly StoredRecord[]>): AsyncGenerator<Buffer> {
  let rows: Buffer[] = [];
  let bytes = 0;
  for await (const records of batches) {
    for (const row of records.map(rowOf)) {
      if (bytes > 0 && (rows.length >= AGGREGATED_RECORDS || bytes + row.length > CALL_BYTES)) {
        yield Buffer.concat(rows);
        [rows, bytes] = [[], 0];
      }
      rows.push(row);
      bytes += row.length;
    }
  }
  yield Buffer.concat(rows);
}

function rowOf(record: StoredRecord): Buffer {
  const { namespace, set, digest, key, bins, generation, lastUpdate, expiry } = record;
  const row = packRecord(new SetName(namespace, set), Buffer.from(digest, 'base64'), key, bins);
  stampRecord(row, valueOffset(row, 0), generation, lastUpdate.getTime(), expiry?.getTime() ?? 0);
  return row;
}

function packed(values: Value[]): Buffer {
  const packer = new Packer();
  packer.value(values);
  return packer.view();
}
