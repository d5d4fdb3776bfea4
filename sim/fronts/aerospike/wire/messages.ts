// A message is a header of 22 bytes, fields and operations. A reply has its bins as operations.
import { NO_BYTES } from '../../../../proto/base/wire.js';
import { Packer } from '../../../../proto/encoding/packer.js';
import { ByteReader } from './byte-reader.js';
import { badRequest } from './results.js';

/** Of a bin's name. */
export const MAX_BIN_BYTES = 15;
export const HEADER_BYTES = 22;
export const RESULT_AT = 5;
export const INDEX_AT = 14;

/** The header's four bytes of flags, read as one number. */
export const FLAG = {
  READ: 0x01_00_00_00,
  ALL_BINS: 0x02_00_00_00,
  SHORT_QUERY: 0x04_00_00_00,
  BATCH: 0x08_00_00_00,
  NO_BINS: 0x20_00_00_00,
  WRITE: 0x01_00_00,
  DELETE: 0x02_00_00,
  GENERATION_EQUAL: 0x04_00_00,
  GENERATION_GREATER: 0x08_00_00,
  CREATE_ONLY: 0x20_00_00,
  ANSWER_ALL: 0x80_00_00,
  LAST: 0x01_00,
  PARTITION_DONE: 0x04_00,
  UPDATE_ONLY: 0x08_00,
  CREATE_OR_REPLACE: 0x10_00,
  REPLACE_ONLY: 0x20_00,
  /** Any of these belongs to a transaction. */
  TRANSACTION: 0xff,
} as const;

export const FIELD = {
  NAMESPACE: 0,
  SET: 1,
  KEY: 2,
  RECORD_VERSION: 3,
  DIGEST: 4,
  TRANSACTION_ID: 5,
  TRANSACTION_DEADLINE: 6,
  TASK_ID: 7,
  SOCKET_TIMEOUT: 9,
  RATE: 10,
  PARTITIONS: 11,
  RESUME_DIGESTS: 12,
  MAX_RECORDS: 13,
  INDEX_VALUES: 15,
  INDEX_NAME: 21,
  INDEX_RANGE: 22,
  INDEX_CONTEXT: 23,
  INDEX_EXPRESSION: 24,
  INDEX_KIND: 26,
  MODULE: 30,
  FUNCTION: 31,
  ARGUMENTS: 32,
  UDF_KIND: 33,
  BIN_NAMES: 40,
  BATCH: 41,
  FILTER: 43,
} as const;

export const OPERATION = {
  READ: 1,
  WRITE: 2,
  COLLECTION_READ: 3,
  COLLECTION_CHANGE: 4,
  ADD: 5,
  EXPRESSION_READ: 7,
  EXPRESSION_WRITE: 8,
  APPEND: 9,
  PREPEND: 10,
  TOUCH: 11,
  BITS_READ: 12,
  BITS_CHANGE: 13,
  DELETE: 14,
  HLL_READ: 15,
  HLL_CHANGE: 16,
} as const;

export interface Particle {
  readonly type: number;
  readonly bytes: Buffer;
}

export interface Operation extends Particle {
  readonly kind: number;
  readonly name: Buffer;
}

export interface Message {
  readonly flags: number;
  readonly result: number;
  /** In a scan's report of an unavailable partition, that partition. */
  readonly generation: number;
  /** In a reply: when the record expires, in seconds since 2010, or 0. */
  readonly ttl: number;
  /** In the reply to a batch: the row's index. */
  readonly timeoutMs: number;
  readonly fields: ReadonlyMap<number, Buffer>;
  readonly operations: readonly Operation[];
}

export function parseMessage(bytes: Buffer): Message {
  const reader = new ByteReader(bytes);
  const message = readMessage(reader);
  reader.end();
  return message;
}

export function readMessage(reader: ByteReader): Message {
  if (reader.number(1) !== HEADER_BYTES) throw badRequest("A message's header has 22 bytes.");
  return {
    flags: reader.number(4),
    result: reader.number(1),
    generation: reader.number(4),
    ttl: reader.number(4) | 0,
    timeoutMs: reader.number(4),
    ...readContent(reader),
  };
}

/** The counts of the fields and of the operations, and then those. */
export function readContent(reader: ByteReader): Pick<Message, 'fields' | 'operations'> {
  const [fieldCount, operationCount] = [reader.number(2), reader.number(2)];
  const fields = readFields(reader, fieldCount);
  const operations: Operation[] = [];
  while (operations.length < operationCount) {
    const size = reader.number(4);
    const [kind, type, , nameBytes] = reader.take(4);
    const name = reader.take(nameBytes);
    operations.push({ kind, type, name, bytes: reader.take(size - 4 - nameBytes) });
  }
  return { fields, operations };
}

export function readFields(reader: ByteReader, count: number): Map<number, Buffer> {
  const fields = new Map<number, Buffer>();
  for (let left = count; left > 0; left--) {
    const size = reader.number(4);
    fields.set(reader.number(1), reader.take(size - 1));
  }
  return fields;
}

export function textField({ fields }: Pick<Message, 'fields'>, field: number): string {
  return fields.get(field)?.toString() ?? '';
}

/** 0 if the message lacks the field. */
export function numberField({ fields }: Message, field: number): bigint {
  const bytes = fields.get(field) ?? NO_BYTES;
  if (bytes.length > 8) throw badRequest(`Field ${field} is too long for a number.`);
  return BigInt(`0x0${bytes.toString('hex')}`);
}

export function encodeMessage(message: Partial<Message>): Buffer {
  const out = new MessageWriter();
  const { fields = new Map(), operations = [] } = message;
  out.header(message, fields.size, operations.length);
  for (const [type, bytes] of fields) out.field(type, bytes);
  for (const operation of operations) out.operation(operation);
  return out.view();
}

export class MessageWriter extends Packer {
  header(message: Partial<Message>, fields: number, operations: number): void {
    this.reserve(HEADER_BYTES);
    const { bytes, at } = this;
    bytes[at] = HEADER_BYTES;
    bytes.writeInt32BE((message.flags ?? 0) | 0, at + 1);
    bytes[at + RESULT_AT] = message.result ?? 0;
    bytes.writeUInt32BE(message.generation ?? 0, at + 6);
    bytes.writeInt32BE((message.ttl ?? 0) | 0, at + 10);
    bytes.writeUInt32BE(message.timeoutMs ?? 0, at + INDEX_AT);
    bytes.writeUInt16BE(fields, at + 18);
    this.at = bytes.writeUInt16BE(operations, at + 20);
  }

  field(type: number, content: Buffer): void {
    this.size(1 + content.length);
    this.byte(type);
    this.raw(content);
  }

  operation({ kind, type, name, bytes }: Operation): void {
    this.size(4 + name.length + bytes.length);
    this.size(kind * 2 ** 24 + (type << 16) + name.length);
    this.raw(name);
    this.raw(bytes);
  }

  private size(size: number): void {
    this.reserve(4);
    this.at = this.bytes.writeUInt32BE(size, this.at);
  }
}
