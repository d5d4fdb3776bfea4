// A frame is the version, a type, the size of its body in 6 bytes, and the body.
import { inflateSync } from 'node:zlib';
import { badRequest } from './results.js';

export const FRAME = { INFO: 1, LOGIN: 2, MESSAGE: 3, COMPRESSED: 4 } as const;

const VERSION = 2;
const HEADER_BYTES = 8;
const MIB = 1024 * 1024;
/** As a real node has it. */
export const MAX_FRAME_BYTES = 128 * MIB;
const MAX_BYTES: Readonly<Record<number, number>> = {
  // A largest Lua module, in base64.
  [FRAME.INFO]: 2 * MIB,
  [FRAME.LOGIN]: 64 * 1024,
  [FRAME.MESSAGE]: MAX_FRAME_BYTES,
  [FRAME.COMPRESSED]: MAX_FRAME_BYTES,
};

export interface Frame {
  readonly type: number;
  readonly body: Buffer;
}

export function frameOf(type: number, parts: readonly Buffer[]): Buffer {
  const frame = Buffer.concat([Buffer.of(VERSION, type, 0, 0, 0, 0, 0, 0), ...parts]);
  frame.writeUIntBE(frame.length - HEADER_BYTES, 2, 6);
  return frame;
}

/** Cuts a stream into frames. It holds only the bytes that have come, whatever size is announced. */
export class FrameReader {
  /** How many bytes it holds. */
  bytes = 0;
  private pieces: Buffer[] = [];
  private frameBytes: number | undefined;

  add(piece: Buffer): void {
    this.pieces.push(piece);
    this.bytes += piece.length;
  }

  /** The next frame, inflated, if all of it has come. Throws if the stream is not of this protocol. */
  take(mostBytes = MAX_FRAME_BYTES): Frame | undefined {
    if (this.bytes < HEADER_BYTES) return undefined;
    this.frameBytes ??= sizeOf(this.joined(), mostBytes);
    if (this.bytes < this.frameBytes) return undefined;
    const all = this.joined();
    const body = all.subarray(HEADER_BYTES, this.frameBytes);
    this.bytes -= this.frameBytes;
    this.pieces = this.bytes > 0 ? [all.subarray(this.frameBytes)] : [];
    this.frameBytes = undefined;
    return all[1] === FRAME.COMPRESSED ? inflated(body, mostBytes) : { type: all[1], body };
  }

  private joined(): Buffer {
    if (this.pieces.length > 1) this.pieces = [Buffer.concat(this.pieces)];
    return this.pieces[0];
  }
}

function sizeOf(frame: Buffer, mostBytes: number): number {
  const most = frame[0] === VERSION ? MAX_BYTES[frame[1]] : undefined;
  if (most === undefined) throw badRequest("The bytes are not a frame of Aerospike's protocol.");
  const size = frame.readUIntBE(2, 6);
  if (size <= Math.min(most, mostBytes)) return HEADER_BYTES + size;
  throw badRequest(`A frame has ${size} bytes, and may have ${Math.min(most, mostBytes)}.`);
}

/** The size that comes first is skipped, since clients disagree on its byte order. */
function inflated(body: Buffer, mostBytes: number): Frame {
  let frame: Buffer;
  try {
    frame = inflateSync(body.subarray(8), { maxOutputLength: HEADER_BYTES + mostBytes });
  } catch {
    throw badRequest('A compressed frame is damaged, or too large.');
  }
  if (
    frame[1] !== FRAME.MESSAGE ||
    frame.length < HEADER_BYTES ||
    sizeOf(frame, mostBytes) !== frame.length
  )
    throw badRequest('A compressed frame does not hold one message.');
  return { type: FRAME.MESSAGE, body: frame.subarray(HEADER_BYTES) };
}
