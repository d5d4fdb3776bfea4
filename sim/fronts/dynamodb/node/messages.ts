// What the gateway asks of a partition's primary. Nothing of it is stored for longer than a retry.

import { z } from 'zod';
import { malformed } from '../../../../proto/encoding/unpacker.js';
import type { Item } from '../items/values.js';
import { WRITE_NAMES } from '../requests/write.js';
import type { Units } from '../tables/units.js';
import type { ErrorName } from '../wire/errors.js';

/** Bytes, with one character for each. */
const BYTES = z.string().transform((text) => Buffer.from(text, 'latin1'));

export const WRITE = z.object({
  /** The gateway's catalog, which the node must have heard of. */
  version: z.number(),
  tableId: z.string(),
  operation: z.enum(WRITE_NAMES),
  request: z.looseObject({}),
  rowKey: BYTES,
  /** An item whose TTL has passed counts as absent. */
  expires: z.boolean(),
  /** The answer is to hold the record that the write replaced. */
  recalls: z.boolean(),
});

export interface WriteAnswer {
  readonly failure?: {
    readonly name: ErrorName;
    readonly message: string;
    readonly fields: object;
  };
  readonly attributes?: Item;
  readonly units: Units;
  /** The value of the record's row before the write, in base64. Empty if it had none. */
  readonly replaced?: string;
}

export const READ = z.union([
  z.object({
    /** The row keys to read, from the first and below the second. */
    from: BYTES,
    to: BYTES,
    descending: z.boolean(),
    records: z.number().min(1),
    bytes: z.number().min(1),
    /** The id of the global index that the rows are of. */
    global: z.number().optional(),
    /** Give each entry of a local index with its whole record. */
    fetches: z.boolean(),
  }),
  /** Asks whether this global index has yet to get changes from batches up to `seq`, or any if 0. */
  z.object({ backlogOf: z.uint32().max(2 ** 31), seq: z.number() }),
]);

/**
 * Mostly just the rows, which saves copying them. If more may follow, they come after two zeros,
 * with which no row begins, and after the size and the key of the last row that was looked at.
 */
export function rowsAnswer(last: Buffer, rows: Buffer): Buffer {
  if (last.length === 0) return rows;
  return Buffer.concat([Buffer.of(0, 0, last.length >> 8, last.length & 0xff), last, rows]);
}

export function readRowsAnswer(answer: Buffer): { last: Buffer | undefined; rows: Buffer } {
  if (answer.length === 0 || answer.readUInt16BE(0) > 0) return { last: undefined, rows: answer };
  const end = 4 + answer.readUInt16BE(2);
  return { last: answer.subarray(4, end), rows: answer.subarray(end) };
}

export function readMessage<Schema extends z.ZodType>(
  schema: Schema,
  body: Buffer,
): z.output<Schema> {
  try {
    return schema.parse(JSON.parse(body.toString()));
  } catch {
    throw malformed();
  }
}
