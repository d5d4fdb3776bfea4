import protobuf from 'protobufjs/minimal.js';
import { MAX_NESTING } from './limits.js';

/** The generated message classes, each with `encode` and `decode`. */
export { shardlab as wire } from '../generated/messages.js';

export interface Codec<Message, Sent> {
  encode(message: Sent, writer?: protobuf.Writer): { finish(shared?: boolean): Uint8Array };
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

const spareWriters: protobuf.Writer[] = [];
const MOST_SPARE_WRITERS = 8;

/**
 * As `encode`, after `headerBytes` of room, and with no copy into a new buffer. The bytes stand
 * until they are given back, which need never happen.
 */
export function lendEncoded<Sent>(
  codec: Pick<Codec<unknown, Sent>, 'encode'>,
  message: Sent,
  headerBytes: number,
): { bytes: Buffer; giveBack(): void } {
  const lent = spareWriters.pop()?.reset() ?? protobuf.Writer.create();
  for (let byte = 0; byte < headerBytes; byte++) lent.uint32(0);
  const bytes = codec.encode(message, lent).finish(true) as Buffer;
  const giveBack = (): void => {
    if (bytes.length <= KEPT_WRITER_BYTES && spareWriters.length < MOST_SPARE_WRITERS)
      spareWriters.push(lent);
  };
  return { bytes, giveBack };
}

const encodings = new WeakMap<object, unknown>();

/** Stands for `message`, which must never change, wherever it is sent. So it is encoded once. */
export function preEncoded<Sent extends object>(
  codec: Pick<Codec<unknown, NoInfer<Sent>>, 'encode'>,
  message: Sent,
): Sent {
  if (!encodings.has(message)) encodings.set(message, { $unknowns: [encode(codec, message)] });
  return encodings.get(message) as Sent;
}

/** A message's bytes, in a buffer that holds nothing else alive. */
export function ownBytes(writer: { finish(): Uint8Array }): Buffer {
  return Buffer.from(writer.finish());
}

// Each level of a bin's lists and maps is two messages, and the default limit is 100.
protobuf.util.recursionLimit = protobuf.Reader.recursionLimit = 2 * MAX_NESTING + 16;
