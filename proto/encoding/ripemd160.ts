// RIPEMD-160, for keys. Every read, write and loaded record needs one digest of a few bytes, and
// a call into node:crypto costs several times what hashing them here does. Tests compare the two.
import { compress } from '../generated/ripemd160-block.js';

const BLOCK_BYTES = 64;
const START = Int32Array.of(0x67452301, 0xefcdab89, 0x98badcfe, 0x10325476, 0xc3d2e1f0);

const state = new Int32Array(5);
const block = new Int32Array(16);

/** Writes the 20-byte digest of `message[0, length)` to `into` at `at`. */
export function ripemd160(message: Uint8Array, length: number, into: Uint8Array, at: number): void {
  for (let i = 0; i < 5; i++) state[i] = START[i];
  // The message is followed by the byte 0x80, zeros, and its length in bits in the last 8 bytes.
  for (let from = 0; from < length + 9; from += BLOCK_BYTES) {
    for (let i = 0; i < 16; i++) block[i] = 0;
    const count = Math.min(length - from, BLOCK_BYTES);
    for (let i = 0; i < count; i++) block[i >> 2] |= message[from + i] << (8 * (i & 3));
    if (count >= 0 && count < BLOCK_BYTES) block[count >> 2] |= 0x80 << (8 * (count & 3));
    if (count + 9 <= BLOCK_BYTES) block[14] = 8 * length;
    compress(state, block);
  }
  for (let i = 0; i < 20; i++) into[at + i] = state[i >> 2] >> (8 * (i & 3));
}
