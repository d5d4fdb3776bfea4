// Every value in a node's database begins with a checksum of its key and of the rest.
import { createHash } from 'node:crypto';

export const CHECKSUM_BYTES = 6;
const MODULUS = 2 ** (8 * CHECKSUM_BYTES);

export function withChecksum(key: Buffer, content: Buffer): Buffer {
  return Buffer.concat([digestOf(key, content).subarray(0, CHECKSUM_BYTES), content]);
}

/** Undefined unless `value` is what was written under `key`. */
export function checkedContent(key: Buffer, value: Buffer): Buffer | undefined {
  if (value.length < CHECKSUM_BYTES) return undefined;
  const content = value.subarray(CHECKSUM_BYTES);
  return checksumIn(digestOf(key, content)) === checksumIn(value) ? content : undefined;
}

export function checksumIn(value: Buffer): number {
  return value.readUIntLE(0, CHECKSUM_BYTES);
}

/** A negative `checksum` is taken out of the sum. */
export function addChecksum(sum: number, checksum: number): number {
  return (sum + checksum + MODULUS) % MODULUS;
}

/** SHA-1 is the quickest digest that every Node 20 has. It guards against accidents alone. */
function digestOf(key: Buffer, content: Buffer): Buffer {
  return createHash('sha1').update(key).update(content).digest();
}
