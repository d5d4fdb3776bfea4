// RIPEMD-160, for keys. Every read, write and loaded record needs one digest of a few bytes, and
// a call into node:crypto costs several times what hashing them here does. Tests compare the two.

const BLOCK_BYTES = 64;

const table = (hex: string): Uint8Array => Uint8Array.from(hex, (digit) => parseInt(digit, 16));

/** For each of the 80 steps of the left and the right line: the word it adds, and its rotation. */
const LEFT_WORD = table(
  '0123456789abcdef74d1a6f3c0952eb83ae49f812706db5c19ba08c4d37fe56240597c2ae138b6fd',
);
const RIGHT_WORD = table(
  '5e7092b4d6f81a3c6b370d5aef8c4912f5137e69b8c2a04d86413bf05c2d97aecfa4158762de039b',
);
const LEFT_TURN = table(
  'befc5879bdef6798768db97f7cf9b7dcbd67e9dfe8d65c75bcefef989e56865c9f5b68dc5cdeb856',
);
const RIGHT_TURN = table(
  '899bdff5778beec69df7c89b77c76fdb97fb866ecd5edd75f58bee6e69c9c5f885c9c5e68d65fdbb',
);
const LEFT_CONSTANT = Int32Array.of(0, 0x5a827999, 0x6ed9eba1, 0x8f1bbcdc, 0xa953fd4e);
const RIGHT_CONSTANT = Int32Array.of(0x50a28be6, 0x5c4dd124, 0x6d703ef3, 0x7a6d76e9, 0);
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
    compress();
  }
  for (let i = 0; i < 20; i++) into[at + i] = state[i >> 2] >> (8 * (i & 3));
}

function compress(): void {
  let a = state[0];
  let b = state[1];
  let c = state[2];
  let d = state[3];
  let e = state[4];
  // The right line. Destructuring would halve the speed.
  let ra = a;
  let rb = b;
  let rc = c;
  let rd = d;
  let re = e;
  for (let step = 0; step < 80; step++) {
    const round = step >> 4;
    const left = (a + mix(round, b, c, d) + block[LEFT_WORD[step]] + LEFT_CONSTANT[round]) | 0;
    a = e;
    e = d;
    d = rotate(c, 10);
    c = b;
    b = (rotate(left, LEFT_TURN[step]) + a) | 0;
    const right =
      (ra + mix(4 - round, rb, rc, rd) + block[RIGHT_WORD[step]] + RIGHT_CONSTANT[round]) | 0;
    ra = re;
    re = rd;
    rd = rotate(rc, 10);
    rc = rb;
    rb = (rotate(right, RIGHT_TURN[step]) + ra) | 0;
  }
  const first = state[1] + c + rd;
  state[1] = state[2] + d + re;
  state[2] = state[3] + e + ra;
  state[3] = state[4] + a + rb;
  state[4] = state[0] + b + rc;
  state[0] = first;
}

function mix(round: number, x: number, y: number, z: number): number {
  if (round === 0) return x ^ y ^ z;
  if (round === 1) return (x & y) | (~x & z);
  if (round === 2) return (x | ~y) ^ z;
  return round === 3 ? (x & z) | (y & ~z) : x ^ (y | ~z);
}

function rotate(word: number, bits: number): number {
  return (word << bits) | (word >>> (32 - bits));
}
