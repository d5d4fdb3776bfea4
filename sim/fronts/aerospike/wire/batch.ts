import { DIGEST_BYTES } from '../../../../proto/encoding/keys.js';
import { ByteReader } from './byte-reader.js';
import { FIELD, type Message, readContent } from './messages.js';
import { badRequest, RESULT, Refusal } from './results.js';

/** Rows that one node takes in one batch. */
const MAX_ROWS = 1_000_000;
const ROW = { REPEATS: 0x01, FLAGS: 0x02, GENERATION: 0x04, TTL: 0x08, FOURTH_FLAGS: 0x10 };

export interface BatchRow {
  readonly index: number;
  readonly digest: Buffer;
  /** Without the digest, since rows share it. */
  readonly message: Message;
}

/** Reads all of a batch, so that none of a malformed one is applied. */
export function batchRows(batch: Message): BatchRow[] {
  const content = batch.fields.get(FIELD.BATCH);
  if (!content) throw badRequest('A batch has no rows.');
  const reader = new ByteReader(content);
  const count = reader.number(4);
  if (count > MAX_ROWS)
    throw new Refusal(RESULT.BATCH_TOO_LARGE, `A batch has at most ${MAX_ROWS} rows for a node.`);
  reader.take(1); // Hints on how to run it.
  const rows: BatchRow[] = [];
  while (rows.length < count) {
    const [index, digest, kind] = [reader.number(4), reader.take(DIGEST_BYTES), reader.number(1)];
    const message = kind & ROW.REPEATS ? rows.at(-1)?.message : readRow(reader, kind, batch);
    if (!message) throw badRequest("A batch's first row repeats none.");
    rows.push({ index, digest, message });
  }
  reader.end();
  return rows;
}

/** `message` as a request for one record. */
export function singleMessage({ digest, message }: BatchRow): Message {
  return { ...message, fields: new Map(message.fields).set(FIELD.DIGEST, digest) };
}

function readRow(reader: ByteReader, kind: number, batch: Message): Message {
  // Clients from before server 6.0 send only the first byte of flags.
  const flags = kind & ROW.FLAGS ? reader.number(3) * 2 ** 8 : reader.number(1) * 2 ** 24;
  const row = {
    flags: flags + (kind & ROW.FOURTH_FLAGS ? reader.number(1) : 0),
    result: 0,
    generation: kind & ROW.GENERATION ? reader.number(2) : 0,
    ttl: kind & ROW.TTL ? reader.number(4) | 0 : 0,
    timeoutMs: batch.timeoutMs,
    ...readContent(reader),
  };
  const filter = row.fields.get(FIELD.FILTER) ?? batch.fields.get(FIELD.FILTER);
  return filter ? { ...row, fields: new Map(row.fields).set(FIELD.FILTER, filter) } : row;
}
