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
  private unread = '';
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
    this.stream.write(frame.bytes);
    return new Promise((resolve, reject) => {
      this.waiting.push((reply) => (reply instanceof Error ? reject(reply) : resolve(reply)));
    });
  }

  close(): void {
    this.isClosed = true;
    this.stream.reset();
    for (const settle of this.waiting.splice(0)) settle(closed());
  }

  private receive(bytes: Buffer): void {
    this.unread += bytes.toString('latin1');
    for (;;) {
      const place = { text: this.unread, at: 0 };
      const reply = readValue(place);
      if (reply === undefined) return;
      this.unread = this.unread.slice(place.at);
      this.waiting.shift()?.(reply);
    }
  }
}

function closed(): ShardlabError {
  return new ShardlabError('IN_DOUBT', 'The connection is closed.');
}

/** Undefined until all of it has arrived. */
function readValue(place: { readonly text: string; at: number }): RedisValue | undefined {
  const { text } = place;
  const end = text.indexOf('\r\n', place.at);
  if (end < 0) return undefined;
  const line = text.slice(place.at, end);
  place.at = end + 2;
  if (line[0] === '+') return line.slice(1);
  if (line[0] === '-') return new RedisError(line.slice(1));
  const number = Number(line.slice(1));
  if (line[0] === ':') return number;
  if (number < 0) return null;
  if (line[0] === '*') {
    const items = Array.from({ length: number }, () => readValue(place));
    return items.every((item) => item !== undefined) ? items : undefined;
  }
  place.at += number + 2;
  return place.at > text.length ? undefined : text.slice(end + 2, end + 2 + number);
}
