import { ByteReader } from './byte-reader.js';
import { MessageWriter, readFields } from './messages.js';

const HEADER_BYTES = 16;

export const COMMAND = { RESUME: 0, LOG_IN: 20 } as const;
export const LOGIN_FIELD = { USER: 0, CLEAR_PASSWORD: 4, SESSION_TOKEN: 5 } as const;

export interface LoginMessage {
  readonly result: number;
  readonly command: number;
  readonly fields: ReadonlyMap<number, Buffer>;
}

export function parseLogin(body: Buffer): LoginMessage {
  const reader = new ByteReader(body);
  const [, result, command, count] = reader.take(HEADER_BYTES);
  return { result, command, fields: readFields(reader, count) };
}

export function encodeLogin({
  result = 0,
  command = 0,
  fields = new Map(),
}: Partial<LoginMessage>): Buffer {
  const out = new MessageWriter();
  out.raw(Buffer.concat([Buffer.of(0, result, command, fields.size)], HEADER_BYTES));
  for (const [type, bytes] of fields) out.field(type, bytes);
  return out.view();
}
