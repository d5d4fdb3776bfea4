// Turns stored rows into a scan's messages. It is the inner loop of a scan, so integers, doubles,
// text and bytes go from one buffer to the other without becoming values.
import { DIGEST_BYTES, digestOffset, NO_SET } from '../../../../proto/encoding/keys.js';
import {
  binsOffset,
  namesOffset,
  RECORD_HEADER_BYTES,
} from '../../../../proto/encoding/record-format.js';
import { isName } from '../../../../proto/encoding/row-bins.js';
import { ROW_HEADER_BYTES, rowEnd, valueOffset } from '../../../../proto/encoding/rows.js';
import { skipValue } from '../../../../proto/encoding/unpacker.js';
import { TAG } from '../../../../proto/encoding/values.js';
import { PARTICLE } from '../values/items.js';
import { particleOf } from '../values/particles.js';
import { storedItem } from '../values/stored.js';
import { FIELD, HEADER_BYTES, MessageWriter, OPERATION } from '../wire/messages.js';
import { generationAt, voidTimeAt } from './open-record.js';
import type { Query } from './query.js';

/** Up to here a loop copies faster than a call into the runtime does. */
const LOOP_COPY_BYTES = 64;
const NO_SET_NAME = Buffer.from(NO_SET);
/** Records come in the order of their digests alone, so a query's place needs no indexed value. */
const NO_INDEX_VALUE = Buffer.alloc(8);

/** One serves all scans, since a new one would grow several times for each segment. */
let out = new MessageWriter();
const KEPT_BYTES = 1024 * 1024;

/** A view that holds until the next call. */
export function recordMessages(rows: Buffer, query: Pick<Query, 'bins' | 'isByIndex'>): Buffer {
  if (out.bytes.length > KEPT_BYTES) out = new MessageWriter();
  out.at = 0;
  for (let at = 0; at < rows.length; at = rowEnd(rows, at)) writeRecord(rows, at, query);
  return out.view();
}

function writeRecord(
  rows: Buffer,
  at: number,
  { bins, isByIndex }: Pick<Query, 'bins' | 'isByIndex'>,
): void {
  const keyAt = at + ROW_HEADER_BYTES;
  const setAt = keyAt + 2 + rows[keyAt + 1];
  const digestAt = digestOffset(rows, keyAt);
  const valueAt = valueOffset(rows, at);
  const userKeyAt = valueAt + RECORD_HEADER_BYTES;
  const namesAt = namesOffset(rows, valueAt);
  const binsAt = binsOffset(rows, namesAt);
  const headerAt = out.at;
  out.reserve(HEADER_BYTES);
  out.at += HEADER_BYTES;
  let fields = 2;
  writeField(FIELD.DIGEST, rows, digestAt, digestAt + DIGEST_BYTES);
  writeField(FIELD.NAMESPACE, rows, keyAt + 2, setAt);
  if (!isName(rows, setAt, NO_SET_NAME)) {
    fields++;
    writeField(FIELD.SET, rows, setAt + 1, digestAt);
  }
  if (rows[userKeyAt] !== TAG.NULL) {
    fields++;
    const start = begin(FIELD.KEY, 6);
    const type = writeParticle(rows, userKeyAt, namesAt - 2);
    finish(start, type);
  }
  if (isByIndex) {
    fields++;
    out.field(FIELD.INDEX_VALUES, NO_INDEX_VALUE);
  }
  let count = 0;
  for (let nameAt = namesAt, binAt = binsAt; nameAt < binsAt; nameAt += 1 + rows[nameAt]) {
    const end = skipValue(rows, binAt, rows.length);
    if (!bins || bins.some((name) => isName(rows, nameAt, name))) {
      count++;
      const start = begin(OPERATION.READ, 7);
      out.bytes[start + 6] = 0;
      copy(rows, nameAt, nameAt + 1 + rows[nameAt]);
      finish(start, writeParticle(rows, binAt, end));
    }
    binAt = end;
  }
  const end = out.at;
  out.at = headerAt;
  out.header(
    { generation: generationAt(rows, valueAt), ttl: voidTimeAt(rows, valueAt) },
    fields,
    count,
  );
  out.at = end;
}

/** A field or a bin begins with its size and its kind. */
function begin(kind: number, headBytes: number): number {
  out.reserve(headBytes);
  const { at } = out;
  out.bytes[at + 4] = kind;
  out.at += headBytes;
  return at;
}

/** Both a key and a bin have their particle type after their kind. */
function finish(start: number, particleType?: number): void {
  putInteger(start, out.at - start - 4);
  if (particleType !== undefined) out.bytes[start + 5] = particleType;
}

function writeField(type: number, rows: Buffer, from: number, to: number): void {
  const start = begin(type, 5);
  copy(rows, from, to);
  finish(start);
}

/** Writes the packed value `rows[at, end)`, and gives its particle type. */
function writeParticle(rows: Buffer, at: number, end: number): number {
  const tag = rows[at];
  if (tag >= TAG.SHORT_ASCII && tag <= TAG.BYTES) {
    copy(rows, at + (tag < TAG.TEXT ? 2 : 5), end);
    return tag === TAG.BYTES ? PARTICLE.BYTES : PARTICLE.TEXT;
  }
  if (tag >= TAG.UINT8 && tag <= TAG.DOUBLE) {
    out.reserve(8);
    const sign = tag === TAG.INT32 && rows[end - 1] >= 0x80 ? 0xff : 0;
    for (let from = at + 8; from > at; from--) out.bytes[out.at++] = from < end ? rows[from] : sign;
    return tag === TAG.DOUBLE ? PARTICLE.DOUBLE : PARTICLE.INTEGER;
  }
  const { type, bytes } = particleOf(storedItem(rows, at));
  out.raw(bytes);
  return type;
}

function putInteger(at: number, value: number): void {
  const { bytes } = out;
  bytes[at] = value >>> 24;
  bytes[at + 1] = value >> 16;
  bytes[at + 2] = value >> 8;
  bytes[at + 3] = value;
}

function copy(rows: Buffer, from: number, to: number): void {
  out.reserve(to - from);
  const { bytes, at } = out;
  if (to - from > LOOP_COPY_BYTES) rows.copy(bytes, at, from, to);
  else for (let i = from; i < to; i++) bytes[at + i - from] = rows[i];
  out.at += to - from;
}
