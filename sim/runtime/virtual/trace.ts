import { createHash } from 'node:crypto';

const HEADER_BYTES = 21;
const GATHER_BYTES = 64 * 1024;

/** A hash over every delivery. Small ones are gathered, since each update is a native call. */
export class Trace {
  private readonly hash = createHash('sha256');
  private readonly gathered = Buffer.allocUnsafeSlow(GATHER_BYTES);
  private readonly view = new DataView(this.gathered.buffer);
  private length = 0;

  add(atMs: number, from: number, to: number, kind: number, bytes: Uint8Array): void {
    if (this.length + HEADER_BYTES + bytes.length > GATHER_BYTES) this.flush();
    const { view, length } = this;
    view.setFloat64(length, atMs);
    view.setUint32(length + 8, from);
    view.setUint32(length + 12, to);
    view.setUint32(length + 16, bytes.length);
    view.setUint8(length + 20, kind);
    this.length += HEADER_BYTES;
    if (this.length + bytes.length <= GATHER_BYTES) {
      this.gathered.set(bytes, this.length);
      this.length += bytes.length;
    } else {
      this.flush();
      this.hash.update(bytes);
    }
  }

  /** The hash so far, in hexadecimal. */
  digest(): string {
    this.flush();
    return this.hash.copy().digest('hex').slice(0, 32);
  }

  private flush(): void {
    this.hash.update(this.gathered.subarray(0, this.length));
    this.length = 0;
  }
}
