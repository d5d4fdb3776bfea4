const [CR, LF] = Buffer.from('\r\n');
const LONGEST_LINE_BYTES = 64 * 1024;
/** These types have a length and then bytes. */
const BLOBS = '$=!';
/** These have a length and then items, so many for each. An attribute also has a value after it. */
const ITEMS: Readonly<Record<string, number>> = { '*': 1, '~': 1, '>': 1, '%': 2, '|': 2 };

/** A whole command or reply. */
export interface Frame {
  readonly bytes: Buffer;
  /** Its first character. */
  readonly type: string;
  /** Where each of its strings and other plain values begins and ends, however deep it lies. */
  readonly leaves: readonly (readonly [number, number])[];
}

/** Cuts one direction of a connection into the frames of RESP2 or RESP3, and changes no byte. */
export class Frames {
  private chunks: Buffer[] = [];
  private length = 0;
  /** How far the frame has been read, and how many bytes are needed before it is worth going on. */
  private at = 0;
  private needed = 0;
  private itemsLeft = 1;
  private leaves: [number, number][] = [];

  /** Gives the frames that these bytes complete. Returns false once they make no sense. */
  add(chunk: Buffer, take: (frame: Frame) => void): boolean {
    this.chunks.push(chunk);
    this.length += chunk.length;
    if (this.length < this.needed) return true;
    let bytes = this.takeRest();
    let step = this.step(bytes);
    for (; step === 'read'; step = this.step(bytes)) {
      if (this.itemsLeft > 0) continue;
      const { at, leaves } = this;
      take({ bytes: bytes.subarray(0, at), type: String.fromCharCode(bytes[0]), leaves });
      bytes = bytes.subarray(at);
      [this.at, this.needed, this.itemsLeft, this.leaves] = [0, 0, 1, []];
    }
    this.chunks = bytes.length > 0 ? [bytes] : [];
    this.length = bytes.length;
    return step === 'short';
  }

  /** Gives up what is in no frame yet. */
  takeRest(): Buffer {
    const chunks = this.chunks.splice(0);
    return chunks.length === 1 ? chunks[0] : Buffer.concat(chunks);
  }

  private step(bytes: Buffer): 'read' | 'short' | 'malformed' {
    const { at } = this;
    const feed = bytes.indexOf(LF, at);
    if (feed < 0) return bytes.length - at > LONGEST_LINE_BYTES ? 'malformed' : 'short';
    const end = bytes[feed - 1] === CR ? feed - 1 : feed;
    const type = String.fromCharCode(bytes[at]);
    const isBlob = BLOBS.includes(type);
    const size = isBlob || type in ITEMS ? Number(bytes.toString('latin1', at + 1, end)) : -1;
    if (!Number.isSafeInteger(size)) return 'malformed';
    let next = feed + 1;
    if (size < 0) this.leaves.push([at, end]);
    else if (!isBlob) this.itemsLeft += size * ITEMS[type] + Number(type === '|');
    else {
      this.needed = next + size + 2;
      if (bytes.length < this.needed) return 'short';
      this.leaves.push([next, next + size]);
      next = this.needed;
    }
    this.at = next;
    this.itemsLeft--;
    return 'read';
  }
}
