import protobuf from 'protobufjs/minimal.js';
import { MAX_NESTING } from './limits.js';

/** The generated message classes, each with `encode` and `decode`. */
export { shardlab as wire } from './generated/messages.js';

export const NO_BYTES: Buffer = Buffer.alloc(0);

/** A message's bytes, in a buffer that holds nothing else alive. */
export function ownBytes(writer: { finish(): Uint8Array }): Buffer {
  return Buffer.from(writer.finish());
}

// Each level of a bin's lists and maps is two messages, and the default limit is 100.
protobuf.util.recursionLimit = protobuf.Reader.recursionLimit = 2 * MAX_NESTING + 16;
