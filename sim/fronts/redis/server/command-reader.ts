import { Packer } from '../../../../proto/encoding/packer.js';
import {
  MAX_FRAME_BYTES,
  MAX_FRAME_WORDS,
  MAX_INLINE_BYTES,
  MAX_VALUE_BYTES,
} from '../wire/limits.js';
import { WORD_BYTES } from '../wire/words.js';
import { inlineWords } from './inline.js';

const [CR, LF, STAR, DOLLAR, MINUS, ZERO] = Buffer.from('\r\n*$-0');
const TLS_HANDSHAKE = 0x16;
const LENGTH_LINE_BYTES = 16;
const KEPT_BUFFER_BYTES = 64 * 1024;
/** As in Redis, until a client has said who it is. */
const STRANGER = { words: 10, wordBytes: 16_384 };
const KNOWN = { words: MAX_FRAME_WORDS, wordBytes: MAX_VALUE_BYTES };
/** A web page can send a request to any port, and its body must not be taken for commands. */
const HTTP = /^((GET|HEAD|PUT|DELETE|OPTIONS|PATCH|CONNECT|TRACE|PRI) \S+ HTTP\/\d|POST |Host:)/i;

/** Nothing after it can be read. */
export class ProtocolError extends Error {}

/** Cuts the bytes of a connection into commands, in time and memory that are linear in them. */
export class CommandReader {
  private input = new Packer();
  /** Where the bytes that are yet to be read begin. */
  private at = 0;
  /** How many of those are known to hold no end of an inline command. */
  private searched = 0;
  private words: Buffer[] = [];
  private wordsLeft = 0;
  private frameBytes = 0;

  get unreadBytes(): number {
    return this.input.at - this.at;
  }

  /** With the words of a command that has not all come. */
  get heldBytes(): number {
    const { length } = this.words;
    return this.unreadBytes + (length > 0 ? this.frameBytes + length * WORD_BYTES : 0);
  }

  add(bytes: Buffer): void {
    const { input, at } = this;
    if (at > 0 && at >= this.unreadBytes) {
      input.bytes.copyWithin(0, at, input.at);
      input.at -= at;
      this.at = 0;
    }
    input.raw(bytes);
  }

  /** The words of the next command, or undefined until all of it has been added. */
  next(isKnown = true): Buffer[] | undefined {
    const words = this.command(isKnown ? KNOWN : STRANGER);
    this.shrink();
    return words;
  }

  private command(most: typeof KNOWN): Buffer[] | undefined {
    while (this.wordsLeft === 0) {
      if (this.unreadBytes === 0) return undefined;
      if (this.input.bytes[this.at] !== STAR) {
        const words = this.inline();
        if (words?.length !== 0) return words;
        continue;
      }
      const [count, end] = this.lengthLine('multibulk') ?? [];
      if (count === undefined || end === undefined) return undefined;
      if (count > most.words)
        throw new ProtocolError(`invalid multibulk length (the most is ${most.words})`);
      this.at = end;
      this.wordsLeft = Math.max(count, 0);
      this.frameBytes = 0;
    }
    for (; this.wordsLeft > 0; this.wordsLeft--) if (!this.bulk(most.wordBytes)) return undefined;
    const { words } = this;
    this.words = [];
    return words;
  }

  private bulk(mostBytes: number): boolean {
    const { bytes } = this.input;
    if (this.unreadBytes === 0) return false;
    if (bytes[this.at] !== DOLLAR)
      throw new ProtocolError(`expected '$', got '${String.fromCharCode(bytes[this.at])}'`);
    const line = this.lengthLine('bulk');
    if (!line) return false;
    const [length, start] = line;
    if (length < 0 || length > mostBytes)
      throw new ProtocolError(`invalid bulk length (the most is ${mostBytes})`);
    if (this.frameBytes + length > MAX_FRAME_BYTES)
      throw new ProtocolError(`too big request (the most is ${MAX_FRAME_BYTES} bytes)`);
    const end = start + length;
    if (end + 2 > this.input.at) return false;
    if (bytes[end] !== CR || bytes[end + 1] !== LF)
      throw new ProtocolError('a bulk string does not end where its length says');
    const word = Buffer.allocUnsafe(length);
    bytes.copy(word, 0, start, end);
    this.words.push(word);
    this.frameBytes += length;
    this.at = end + 2;
    return true;
  }

  /** The number that follows the next byte, and where its line ends. */
  private lengthLine(kind: string): [length: number, end: number] | undefined {
    const { bytes, at: end } = this.input;
    const isNegative = this.at + 1 < end && bytes[this.at + 1] === MINUS;
    const first = this.at + (isNegative ? 2 : 1);
    let length = 0;
    for (let at = first; at < this.at + LENGTH_LINE_BYTES; at++) {
      if (at >= end || (bytes[at] === CR && at + 1 === end)) return undefined;
      if (bytes[at] === CR && bytes[at + 1] === LF && at > first)
        return [isNegative ? -length : length, at + 2];
      if (bytes[at] < ZERO || bytes[at] > ZERO + 9) break;
      length = length * 10 + bytes[at] - ZERO;
    }
    throw new ProtocolError(`invalid ${kind} length`);
  }

  private inline(): Buffer[] | undefined {
    const unread = this.input.view().subarray(this.at, this.at + MAX_INLINE_BYTES);
    if (unread[0] === TLS_HANDSHAKE) throw new ProtocolError('this port does not speak TLS');
    const end = unread.indexOf(LF, this.searched);
    if (end < 0 && unread.length === MAX_INLINE_BYTES)
      throw new ProtocolError('too big inline request');
    this.searched = end < 0 ? unread.length : 0;
    if (end < 0) return undefined;
    const line = unread.toString('latin1', 0, end);
    this.at += end + 1;
    if (HTTP.test(line)) throw new ProtocolError('this port speaks RESP, not HTTP');
    const words = inlineWords(line);
    if (!words) throw new ProtocolError('unbalanced quotes in request');
    return words;
  }

  private shrink(): void {
    const { input, at, unreadBytes } = this;
    if (input.bytes.length <= KEPT_BUFFER_BYTES + 4 * unreadBytes) return;
    this.input = new Packer();
    this.input.raw(input.view().subarray(at));
    this.at = 0;
  }
}
