import protobuf from 'protobufjs/minimal.js';

/** No block of assignments is smaller, so each is a piece of its own. */
const MIN_PIECE_BYTES = 768;
const MAX_PIECE_BYTES = 256 * 1024;

/**
 * Cuts a protocol buffer between its fields, and inside those that are too large. A field that
 * grows then leaves the other pieces as they were.
 */
export function piecesOf(message: Buffer): Buffer[] {
  const reader = protobuf.Reader.create(message);
  const pieces: Buffer[] = [];
  let start = 0;
  while (reader.pos < reader.len) {
    reader.skipType(reader.uint32() & 7);
    if (reader.pos - start < MIN_PIECE_BYTES && reader.pos < reader.len) continue;
    for (; start < reader.pos; start = Math.min(start + MAX_PIECE_BYTES, reader.pos))
      pieces.push(message.subarray(start, Math.min(start + MAX_PIECE_BYTES, reader.pos)));
  }
  return pieces;
}
