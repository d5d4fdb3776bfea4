// A journal's row has the key: a gateway, and an id that rises with each journal of the partition.
import type { WriteBatch } from '../../../../../nodes/replication/write-batch.js';
import { encode } from '../../../../../proto/base/wire.js';
import { keyAfter, prefixEnd } from '../../../../../proto/encoding/keys.js';
import { redis as redisWire } from '../../../../../proto/generated/redis-messages.js';
import { ID_BYTES, ROWS } from '../../layout.js';
import type { Journal, JournalLane } from '../../wire/lanes.js';
import { idBytes } from '../members.js';
import { nextId, takeId } from '../stored-key.js';

export type StoredJournal = Journal & { readonly timeMs: number };

const rowOf = (gateway: Buffer, id: number): Buffer =>
  Buffer.concat([ROWS.JOURNALS, gateway, idBytes(id)]);

export function storeJournal(
  batch: WriteBatch,
  gateway: Buffer,
  { lanes, resp3, finished }: redisWire.Journal,
): redisWire.Answer.$Properties {
  for (const id of finished) batch.delete(rowOf(gateway, id));
  if (lanes.length === 0) return {};
  const id = nextId(batch);
  const timeMs = Math.floor(batch.timeMs);
  takeId(batch, id);
  batch.put(rowOf(gateway, id), encode(redisWire.Journal, { lanes, resp3, timeMs }));
  return { id };
}

/** The partition's journals. With `upTo`, only that one and the earlier ones of its gateway. */
export function journalsOf(batch: WriteBatch, upTo?: redisWire.Mark): StoredJournal[] {
  const [from, to] = upTo
    ? [rowOf(upTo.gateway, 0), keyAfter(rowOf(upTo.gateway, upTo.journal))]
    : [ROWS.JOURNALS, prefixEnd(ROWS.JOURNALS)];
  const journals: StoredJournal[] = [];
  batch.read(from, to, false, (row, key) => {
    const { lanes, resp3, timeMs } = redisWire.Journal.decode(Buffer.from(row));
    const gateway = Buffer.from(key.subarray(ROWS.JOURNALS.length, -ID_BYTES));
    const mark = {
      gateway,
      home: batch.partition,
      journal: key.readDoubleBE(key.length - ID_BYTES),
    };
    return journals.push({ lanes: lanes as JournalLane[], mark, resp3, timeMs }) > 0;
  });
  return journals;
}
