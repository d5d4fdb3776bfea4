import type { NodeServices } from '../../../../nodes/extensions/extension.js';
import type { ReadPartition } from '../../../../nodes/extensions/partition.js';
import { checkSortKey } from '../../../../nodes/records/defined-set.js';
import { DIGEST_BYTES, scanPrefix } from '../../../../proto/encoding/keys.js';
import { rowEnd, rowKey } from '../../../../proto/encoding/rows.js';
import type { Store } from '../../../../proto/host/store.js';
import { AGGREGATED_RECORDS } from '../../../../proto/model/udf.js';
import type { List } from '../values/items.js';
import { storedItem } from '../values/stored.js';
import { encodeMessage } from '../wire/messages.js';
import type { Segment, SegmentRequest } from '../wire/node-requests.js';
import type { Query } from './query.js';
import { recordMessages } from './record-messages.js';
import { storedSets } from './sets.js';
import { udfBin } from './udf-calls.js';

const SEGMENT_BYTES = 64 * 1024;

interface Matches {
  readonly rows: Buffer;
  readonly count: number;
  readonly examined: number;
  readonly to: Buffer | undefined;
}

/** The next records of a partition, in the order of their digests. */
export function nextSegment(
  partition: ReadPartition,
  query: Query,
  { after, records }: SegmentRequest,
  node: NodeServices & { readonly store: Store },
): Segment {
  const { namespace, set, filter, aggregation } = query;
  const { batch, catalog } = partition;
  const within = scanPrefix(namespace, set);
  const prefixes = set === '' ? storedSets(node.store, batch.partition, within) : [within];
  const most = aggregation ? AGGREGATED_RECORDS : records;
  const bytes = Math.ceil(SEGMENT_BYTES / prefixes.length);
  const parts = prefixes.map((prefix): Matches => {
    const anyKey = Buffer.concat([prefix, Buffer.alloc(DIGEST_BYTES)]);
    checkSortKey(catalog.setOf(anyKey), anyKey);
    const { rows, count, filteredOut, to, stop } = partition.scan({
      prefix,
      after,
      bytes,
      records: most,
      filter,
    });
    return { rows, count, examined: count + filteredOut, to: stop === 'end' ? undefined : to };
  });
  const { rows, count, examined, to } = parts.length === 1 ? parts[0] : merged(parts);
  if (!aggregation || count === 0)
    return { to, examined, count, messages: recordMessages(rows, query) };
  const { items } = storedItem(node.udfs.aggregate(aggregation, rows, batch.timeMs)) as List;
  const messages = items.map((item) => encodeMessage({ operations: [udfBin('SUCCESS', item)] }));
  return { to, examined, count: items.length, messages: Buffer.concat(messages) };
}

/** A client resumes by a digest alone, so all sets must go on from one, and none may run ahead. */
function merged(parts: readonly Matches[]): Matches {
  const [to] = parts.flatMap((part) => part.to ?? []).sort(Buffer.compare);
  const found: { digest: Buffer; row: Buffer }[] = [];
  let filteredOut = 0;
  for (const { rows, count, examined } of parts) {
    filteredOut += examined - count;
    for (let at = 0; at < rows.length; at = rowEnd(rows, at)) {
      const digest = rowKey(rows, at).subarray(-DIGEST_BYTES);
      if (!to || digest.compare(to) <= 0)
        found.push({ digest, row: rows.subarray(at, rowEnd(rows, at)) });
    }
  }
  found.sort((one, other) => one.digest.compare(other.digest));
  const rows = Buffer.concat(found.map(({ row }) => row));
  return { rows, count: found.length, examined: found.length + filteredOut, to };
}
