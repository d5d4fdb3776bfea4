import fc from 'fast-check';

const EDGES = [2n ** 53n, 2n ** 62n, 2n ** 63n - 600n, -(2n ** 53n), 600n - 2n ** 63n];

/** Sort keys of each type, drawn so that ties, near misses and shared beginnings are common. */
export const SORT_KEYS = {
  number: fc.oneof(
    fc.integer({ min: -3, max: 3 }),
    fc.double({ noNaN: true }),
    fc.constantFrom(-0, -0.5, 0.5, 2 ** 53, 2 ** 63, -(2 ** 63), 2n ** 63n - 1n, -(2n ** 63n)),
    fc.tuple(fc.constantFrom(...EDGES), fc.bigInt(-3n, 3n)).map(([edge, off]) => edge + off),
    fc.bigInt(-(2n ** 63n), 2n ** 63n - 1n),
  ),
  // U+FFFD is above the emoji in UTF-16, and below it in UTF-8.
  string: fc
    .array(fc.constantFrom('\0', '\x01', 'a', 'b', 'é', '中', '\ufffd', '😀'), { maxLength: 3 })
    .map((characters) => characters.join('')),
  bytes: fc
    .array(fc.constantFrom(0, 1, 254, 255), { maxLength: 3 })
    .map((bytes) => Buffer.from(bytes)),
};

/** The order that sort keys must have, worked out without their encoding. */
export function compare(one, other) {
  if (typeof one === 'number' || typeof one === 'bigint')
    return one < other ? -1 : one > other ? 1 : 0;
  return Buffer.from(one).compare(Buffer.from(other));
}
