import { badRequest } from './results.js';

/** Reads big-endian numbers, and refuses to read past the end. */
export class ByteReader {
  at = 0;

  constructor(private readonly bytes: Buffer) {}

  get left(): number {
    return this.bytes.length - this.at;
  }

  /** An unsigned number of up to 6 bytes. */
  number(size: number): number {
    return this.bytes.readUIntBE(this.advance(size), size);
  }

  /** A view. */
  take(size: number): Buffer {
    return this.bytes.subarray(this.advance(size), this.at);
  }

  end(): void {
    if (this.left > 0) throw badRequest('Bytes follow the end of a part of the request.');
  }

  private advance(size: number): number {
    if (size < 0 || size > this.left) throw badRequest('A part of the request is cut short.');
    this.at += size;
    return this.at - size;
  }
}
