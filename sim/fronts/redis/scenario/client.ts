import { ShardlabError } from '../../../../proto/base/errors.js';
import type { ByteStream } from '../../../../proto/host/byte-stream.js';
import type { Host } from '../../../../proto/host/host.js';
import { Reply } from '../wire/reply.js';
import { RedisError } from '../wire/words.js';

/** A reply in RESP2. Strings have one character for each byte. */
export type RedisValue = string | number | null | RedisError | RedisValue[];

/** A Redis client over a host's byte stream, so that it also runs in virtual time. */
export class RedisClient {
  private readonly stream: ByteStream;
  private readonly waiting: ((reply: RedisValue | ShardlabError) => void)[] = [];
  private readonly unsent: Buffer[] = [];
  private unread = '';
  /** The length of the string whose header has been read. */
  private bulkLength: number | undefined;
  /** The arrays that are being read, the innermost last. */
  private readonly arrays: { readonly length: number; readonly items: RedisValue[] }[] = [];
  private isClosed = false;

  constructor(host: Host, address: string, token?: string) {
    const close = (): void => this.close();
    this.stream = host.connect(address);
    this.stream.listen({ data: (bytes) => this.receive(bytes), end: close, close });
    // If it is refused, so is each command after it.
    if (token) this.call('AUTH', token).catch(() => {});
  }

  /**
   * Commands that are not awaited are pipelined. Rejects with the RedisError of an error reply, or
   * with IN_DOUBT if the connection ends first.
   */
  call(...words: (string | number)[]): Promise<RedisValue> {
    if (this.isClosed) return Promise.reject(closed());
    const frame = new Reply().array(words.length);
    for (const word of words) frame.bulk(String(word));
    if (this.unsent.push(frame.bytes) === 1) void Promise.resolve().then(() => this.flush());
    return new Promise((resolve, reject) => {
      this.waiting.push((reply) => (reply instanceof Error ? reject(reply) : resolve(reply)));
    });
  }

  close(): void {
    this.isClosed = true;
    this.stream.reset();
    for (const settle of this.waiting.splice(0)) settle(closed());
  }

  /** A pipeline goes in one piece, as real clients send it. */
  private flush(): void {
    const bytes = Buffer.concat(this.unsent.splice(0));
    if (!this.isClosed) this.stream.write(bytes);
  }

  /** Reads each byte once, since a large reply comes in thousands of pieces. */
  private receive(bytes: Buffer): void {
    this.unread += bytes.toString('latin1');
    for (;;) {
      const { unread, bulkLength } = this;
      const end = bulkLength ?? unread.indexOf('\r\n');
      if (end < 0 || unread.length < end + 2) return;
      const text = unread.slice(0, end);
      this.unread = unread.slice(end + 2);
      this.bulkLength = undefined;
      if (bulkLength === undefined) this.readLine(text[0], text.slice(1));
      else this.take(text);
    }
  }

  private readLine(type: string, rest: string): void {
    const number = Number(rest);
    if (type === '+') this.take(rest);
    else if (type === '-') this.take(new RedisError(rest));
    else if (type === ':') this.take(number);
    else if (number < 0) this.take(null);
    else if (type === '$') this.bulkLength = number;
    else if (number === 0) this.take([]);
    else this.arrays.push({ length: number, items: [] });
  }

  private take(value: RedisValue): void {
    const array = this.arrays.at(-1);
    if (!array) this.waiting.shift()?.(value);
    else if (array.items.push(value) === array.length) {
      this.arrays.pop();
      this.take(array.items);
    }
  }
}

function closed(): ShardlabError {
  return new ShardlabError('IN_DOUBT', 'The connection is closed.');
}
