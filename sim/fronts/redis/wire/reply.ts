import { Packer } from '../../../../proto/encoding/packer.js';

/** Up to here a loop copies faster than a call into the runtime does. */
const LOOP_COPY_BYTES = 64;
const [CR, LF, DOLLAR, ZERO] = Buffer.from('\r\n$0');

/** A bulk string would take a reply past its limit. */
export class ReplyTooLarge extends Error {}

/** Writes a reply in RESP2 or RESP3. */
export class Reply {
  private readonly packer = new Packer(64);

  constructor(
    readonly resp3 = false,
    private readonly limitBytes = Infinity,
  ) {}

  get bytes(): Buffer {
    return this.packer.view();
  }

  status(text: string): this {
    return this.line(`+${text}`);
  }

  /** Takes one byte for each character, so that a client's own words come back as they were. */
  error(text: string): this {
    return this.line(`-${text.replace(/[\r\n]/g, ' ')}`);
  }

  integer(value: number | bigint | boolean): this {
    return this.line(`:${typeof value === 'boolean' ? Number(value) : value}`);
  }

  /** Null if there is no value. */
  bulk(value: Buffer | string | undefined): this {
    if (value === undefined) return this.line(this.resp3 ? '_' : '$-1');
    const bytes = typeof value === 'string' ? Buffer.from(value) : value;
    return this.bulkOf(bytes, 0, bytes.length);
  }

  bulks(values: readonly (Buffer | string)[]): this {
    for (const value of values) this.bulk(value);
    return this;
  }

  /** The inner loop of a key scan. */
  bulkOf(source: Buffer, from: number, to: number): this {
    const { packer } = this;
    const length = to - from;
    this.checkRoom(length);
    packer.reserve(length + 16);
    const { bytes } = packer;
    let { at } = packer;
    bytes[at++] = DOLLAR;
    if (length >= 100) at += bytes.write(String(length), at, 'latin1');
    else {
      if (length >= 10) bytes[at++] = ZERO + Math.floor(length / 10);
      bytes[at++] = ZERO + (length % 10);
    }
    bytes[at++] = CR;
    bytes[at++] = LF;
    if (length > LOOP_COPY_BYTES) at += source.copy(bytes, at, from, to);
    else for (let i = from; i < to; i++) bytes[at++] = source[i];
    bytes[at++] = CR;
    bytes[at++] = LF;
    packer.at = at;
    return this;
  }

  double(value: number | undefined): this {
    if (value === undefined) return this.bulk(undefined);
    return this.line(this.resp3 ? `,${doubleText(value)}` : bulkLine(doubleText(value)));
  }

  /** Its items follow. Null if there is no length. */
  array(length: number | undefined): this {
    return this.line(length === undefined && this.resp3 ? '_' : `*${length ?? -1}`);
  }

  set(length: number): this {
    return this.line(`${this.resp3 ? '~' : '*'}${length}`);
  }

  map(pairs: number): this {
    return this.line(this.resp3 ? `%${pairs}` : `*${2 * pairs}`);
  }

  /** Items that are in RESP already. */
  raw(items: Buffer): this {
    this.checkRoom(items.length);
    this.packer.raw(items);
    return this;
  }

  /** An empty reply with this one's protocol and room, for items that are yet to be counted. */
  part(): Reply {
    return new Reply(this.resp3, this.limitBytes - this.packer.at);
  }

  private checkRoom(bytes: number): void {
    if (this.packer.at + bytes > this.limitBytes) throw new ReplyTooLarge();
  }

  private line(text: string): this {
    const { packer } = this;
    packer.reserve(text.length + 2);
    packer.at += packer.bytes.write(`${text}\r\n`, packer.at, 'latin1');
    return this;
  }
}

function bulkLine(text: string): string {
  return `$${text.length}\r\n${text}`;
}

/** C's "%.17g", which is how Redis 7.0 prints a score. */
export function doubleText(value: number): string {
  if (!Number.isFinite(value)) return value < 0 ? '-inf' : 'inf';
  if (Number.isSafeInteger(value)) return Object.is(value, -0) ? '-0' : String(value);
  const trimmed = (digits: string): string =>
    digits.includes('.') ? digits.replace(/\.?0*$/, '') : digits;
  const [digits, power] = value.toExponential(16).split('e');
  if (Number(power) >= -4 && Number(power) < 17) return trimmed(value.toPrecision(17));
  return `${trimmed(digits)}e${power[0]}${power.slice(1).padStart(2, '0')}`;
}

/** The strings in a RESP2 reply that is one, or an array of them. A null has none. */
export function stringsOf(reply: Buffer): Buffer[] {
  const strings: Buffer[] = [];
  for (let at = 0; at < reply.length; ) {
    const end = reply.indexOf('\r', at);
    const length =
      reply.toString('latin1', at, at + 1) === '$'
        ? Number(reply.toString('latin1', at + 1, end))
        : -1;
    at = end + 2;
    if (length < 0) continue;
    strings.push(reply.subarray(at, at + length));
    at += length + 2;
  }
  return strings;
}
