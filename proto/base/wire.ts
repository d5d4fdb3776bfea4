import protobuf from 'protobufjs/minimal.js';
import { MAX_NESTING } from './limits.js';

/** The generated message classes, each with `encode` and `decode`. */
export { shardlab as wire } from '../generated/messages.js';

export interface Codec<Message, Sent> {
  encode(message: Sent, writer?: protobuf.Writer): { finish(): Uint8Array };
  decode(bytes: Buffer): Message;
}

export const NO_BYTES: Buffer = Buffer.alloc(0);

/** One writer serves all messages. A new one would double its buffer ten times for a frame. */
let writer: protobuf.Writer | undefined;
const KEPT_WRITER_BYTES = 1024 * 1024;

export function encode<Sent>(codec: Pick<Codec<unknown, Sent>, 'encode'>, message: Sent): Buffer {
  const used = writer?.reset() ?? protobuf.Writer.create();
  writer = undefined;
  const bytes = codec.encode(message, used).finish() as Buffer;
  if (bytes.length <= KEPT_WRITER_BYTES) writer = used;
  return bytes;
}

/** Stands for `message` wherever one is sent, so that it is encoded once for many receivers. */
export function preEncoded<Sent>(codec: Pick<Codec<unknown, Sent>, 'encode'>, message: Sent): Sent {
  return { $unknowns: [encode(codec, message)] } as Sent;
}

/** A message's bytes, in a buffer that holds nothing else alive. */
export function ownBytes(writer: { finish(): Uint8Array }): Buffer {
  return Buffer.from(writer.finish());
}

// Each level of a bin's lists and maps is two messages, and the default limit is 100.
protobuf.util.recursionLimit = protobuf.Reader.recursionLimit = 2 * MAX_NESTING + 16;
