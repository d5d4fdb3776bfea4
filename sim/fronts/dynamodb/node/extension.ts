import type { z } from 'zod';
import type { ExtensionRead, NodeExtension } from '../../../../nodes/extensions/extension.js';
import type { ReadPartition } from '../../../../nodes/extensions/partition.js';
import { seqOf } from '../../../../nodes/indexes/global-layout.js';
import { Outbox } from '../../../../nodes/indexes/outbox.js';
import { ShardlabError } from '../../../../proto/base/errors.js';
import { NO_BYTES } from '../../../../proto/base/wire.js';
import { DIGEST_BYTES, digestOffset, ROW_KIND } from '../../../../proto/encoding/keys.js';
import { Packer } from '../../../../proto/encoding/packer.js';
import { packRow, rowKey } from '../../../../proto/encoding/rows.js';
import { sortKeyEnd } from '../../../../proto/encoding/sort-keys.js';
import { malformed } from '../../../../proto/encoding/unpacker.js';
import type { NodeHost } from '../../../../proto/host/host.js';
import { MAX_PAGE_BYTES } from '../wire/limits.js';
import { READ, readMessage, rowsAnswer } from './messages.js';
import { writeItem } from './write-item.js';

type RowsRead = Extract<z.output<typeof READ>, { from: Buffer }>;

const INDEX_ID_BYTES = 4;

export const dynamoExtension: NodeExtension = (host, { map }) => ({
  write: (body) => writeItem(map, body),
  read(body): ExtensionRead {
    const read = readMessage(READ, body);
    if ('from' in read) return { rowKeys: [], run: (partition) => readRows(host, partition, read) };
    const run = ({ batch }: ReadPartition) => ({
      body: Buffer.from(String(backlogOf(host, batch.partition, read.backlogOf, read.seq))),
      records: 0,
    });
    return { rowKeys: [], run };
  },
});

/** The rows of a table or of an index, as they are stored. The gateway filters and projects them. */
function readRows(
  host: NodeHost,
  partition: ReadPartition,
  read: RowsRead,
): ReturnType<ExtensionRead['run']> {
  const { from, to, descending, records, global, fetches } = read;
  const isEntries = from[0] === ROW_KIND.INDEX;
  if (from[0] !== to[0] || !(isEntries || (from[0] === ROW_KIND.RECORD && !fetches)))
    throw malformed();
  if (global !== undefined && !partition.catalog.globalIndexes.some(({ id }) => id === global))
    throw new ShardlabError('INDEX_MISSING', 'The index has been deleted.');
  const bytes = Math.min(read.bytes, 2 * MAX_PAGE_BYTES);
  const fetched = new Packer();
  const segment = partition.scan({
    ...{ prefix: NO_BYTES, after: NO_BYTES, range: [from, to], descending, records, bytes },
    ...(fetches && {
      stopsBefore: (_rows, _at, isFull) => isFull || fetched.at >= bytes,
      take(rows, at) {
        const record = host.store.get(partition.batch.partition, recordKeyOf(rowKey(rows, at)));
        if (!record) throw malformed();
        packRow(fetched, rowKey(rows, at), record);
      },
    }),
  });
  const last = segment.stop === 'end' ? NO_BYTES : segment.to;
  return {
    body: rowsAnswer(last, fetches ? fetched.view() : segment.rows),
    records: segment.count,
  };
}

/** Of an entry of a local index. */
function recordKeyOf(entryKey: Buffer): Buffer {
  const idAt = digestOffset(entryKey, 0);
  const positionAt = sortKeyEnd(entryKey, idAt + INDEX_ID_BYTES + DIGEST_BYTES);
  const parts = [
    Buffer.of(ROW_KIND.RECORD),
    entryKey.subarray(1, idAt),
    entryKey.subarray(positionAt),
  ];
  return Buffer.concat(parts);
}

/** The last batch up to `seq` whose changes wait for the index, or 0. It is -1 under the fault index-lag. */
function backlogOf(host: NodeHost, partition: number, index: number, seq: number): number {
  if (host.indexLagMs?.()) return -1;
  let last = 0;
  new Outbox(host.store, index).read(partition, (key) => {
    if (seq > 0 && seqOf(key) > seq) return false;
    last = seqOf(key);
    return true;
  });
  return last;
}
