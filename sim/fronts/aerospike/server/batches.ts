import { compileFilter } from '../expressions/compile.js';
import { type BatchRow, batchRows, singleMessage } from '../wire/batch.js';
import { FIELD, INDEX_AT, type Message } from '../wire/messages.js';
import type { Exchange } from './exchange.js';
import { answerRecord } from './records.js';
import { windowFor } from './window.js';

/** Sends a reply for each row. Rows on one record apply in their order, and others side by side. */
export async function answerBatch(exchange: Exchange, batch: Message): Promise<void> {
  const rows = batchRows(batch);
  compileFilter(batch.fields.get(FIELD.FILTER)); // Refuses a wrong one before any row applies.
  let window = 8;
  for (let next = 0; next < rows.length && !exchange.signal.aborted; ) {
    const latest = new Map<string, Promise<Buffer>>();
    const wave = rows.slice(next, next + window).map((row) => {
      const record = row.digest.toString('latin1');
      const answer = () => answerRow(exchange, row);
      const reply = latest.get(record)?.then(answer) ?? answer();
      latest.set(record, reply);
      return reply;
    });
    const replies = await Promise.all(wave);
    next += replies.length;
    window = windowFor(window * 8, Math.max(...replies.map(({ length }) => length)));
    exchange.send(replies);
    await exchange.drained();
  }
}

async function answerRow(exchange: Exchange, row: BatchRow): Promise<Buffer> {
  const reply = await answerRecord(exchange, singleMessage(row));
  reply.writeUInt32BE(row.index, INDEX_AT);
  return reply;
}
