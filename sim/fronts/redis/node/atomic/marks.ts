// A gateway orders its own clients' commands in memory. A mark tells the other gateways that they
// cannot rely on that here, and which journal to wait for before they show what they have read.
import type { WriteBatch } from '../../../../../nodes/replication/write-batch.js';
import { encode } from '../../../../../proto/base/wire.js';
import { redis as redisWire } from '../../../../../proto/generated/redis-messages.js';
import { ROWS } from '../../layout.js';

const MAX_MARKS = 256;

export function marksOf(batch: WriteBatch): redisWire.Mark[] {
  const row = batch.get(ROWS.MARKS);
  return row ? (redisWire.Marks.decode(Buffer.from(row)).marks as redisWire.Mark[]) : [];
}

/** Unless its gateway has written since. */
export function dropMark(batch: WriteBatch, { gateway, seq }: redisWire.Mark): void {
  const all = marksOf(batch);
  const marks = all.filter((mark) => mark.seq !== seq || !mark.gateway.equals(gateway));
  if (marks.length === all.length) return;
  if (marks.length === 0) batch.delete(ROWS.MARKS);
  else batch.put(ROWS.MARKS, encode(redisWire.Marks, { marks }));
}

/** Gives the marks of other gateways, and leaves this one's if it has `changed` something. */
export function exchangeMarks(
  batch: WriteBatch,
  { gateway, under }: redisWire.Request,
  changed: boolean,
): redisWire.Mark[] {
  const marks = marksOf(batch);
  const at = marks.findIndex((mark) => mark.gateway.equals(gateway));
  const [own] = at < 0 ? [] : marks.splice(at, 1);
  if (!changed) return marks;
  const isNewer = (under?.journal ?? 0) > (own?.journal ?? 0);
  if (own?.seq === batch.seq && own.timeMs === batch.timeMs && !isNewer) return marks;
  const { home, journal } = (isNewer ? under : own) ?? {};
  const mark = { gateway, home, journal, timeMs: batch.timeMs, seq: batch.seq };
  batch.put(ROWS.MARKS, encode(redisWire.Marks, { marks: [...marks.slice(-MAX_MARKS), mark] }));
  return marks;
}
