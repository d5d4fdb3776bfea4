// A frame is its kind (1 byte), its payload's length (4 bytes) and the payload.
import { NO_BYTES } from '../../base/wire.js';

export const FRAME_HEADER_BYTES = 5;

/** OPEN is a connection's first byte, so it also stands for the version of this format. */
export const FRAME = { OPEN: 1, MESSAGE: 2, CLOSE: 3, PING: 4 } as const;

export interface Frame {
  readonly kind: number;
  readonly payload: Buffer;
}

/** Fills in the header, for which `frame` begins with room. */
export function withHeader(kind: number, frame: Buffer): Buffer {
  frame[0] = kind;
  frame.writeUInt32BE(frame.length - FRAME_HEADER_BYTES, 1);
  return frame;
}

export function frameOf(kind: number, payload: Buffer = NO_BYTES): Buffer {
  return withHeader(kind, Buffer.concat([Buffer.alloc(FRAME_HEADER_BYTES), payload]));
}

/** Cuts frames out of what a connection brings. Only one that comes in pieces is copied. */
export class FrameReader {
  private readonly pieces: Buffer[] = [];
  /** How far the first piece has been read. */
  private at = 0;
  private unread = 0;
  /** What the last header announced. `dueBytes` is set until the payload is taken. */
  kind = 0;
  dueBytes: number | undefined;

  add(bytes: Buffer): void {
    this.pieces.push(bytes);
    this.unread += bytes.length;
  }

  /** Undefined until a whole frame has come. One of more than `mostBytes` never does. */
  next(mostBytes: number): Frame | undefined {
    if (this.dueBytes === undefined) {
      if (this.unread < FRAME_HEADER_BYTES) return undefined;
      const header = this.take(FRAME_HEADER_BYTES);
      this.kind = header[0];
      this.dueBytes = header.readUInt32BE(1);
    }
    if (this.dueBytes > Math.min(this.unread, mostBytes)) return undefined;
    const payload = this.take(this.dueBytes);
    this.dueBytes = undefined;
    return { kind: this.kind, payload };
  }

  private take(length: number): Buffer {
    const { pieces } = this;
    const parts: Buffer[] = [];
    this.unread -= length;
    for (let left = length; left > 0; ) {
      const part = pieces[0].subarray(this.at, this.at + left);
      parts.push(part);
      left -= part.length;
      this.at += part.length;
      if (this.at < pieces[0].length) break;
      pieces.shift();
      this.at = 0;
    }
    return parts.length === 1 ? parts[0] : Buffer.concat(parts, length);
  }
}
