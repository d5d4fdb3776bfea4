import { ShardlabError } from '../../../../proto/base/errors.js';
import { Reply } from '../wire/reply.js';
import { RedisError } from '../wire/words.js';
import { Connection } from './connection.js';
import type { Gateway } from './session.js';

/** A reply in RESP2. Strings have one character for each byte. */
export type RedisValue = string | number | null | RedisError | RedisValue[];

/** A Redis client in the gateway's own process, so that it also runs in virtual time. */
export class LocalClient {
  private readonly connection: Connection;
  private readonly waiting: ((reply: RedisValue | ShardlabError) => void)[] = [];
  private isClosed = false;

  constructor(gateway: Gateway) {
    this.connection = new Connection(gateway, {
      backlogBytes: 0,
      setReading: () => {},
      // A connection writes only whole replies.
      write: (bytes) => {
        const place = { bytes, at: 0 };
        while (place.at < bytes.length) {
          const reply = readValue(place);
          this.waiting.shift()?.(reply);
        }
      },
      destroy: () => {},
      end: () => {
        this.isClosed = true;
        for (const settle of this.waiting.splice(0)) settle(closed());
      },
    });
  }

  /** Commands that are not awaited are pipelined. Rejects with the RedisError of an error reply. */
  call(...words: (string | number)[]): Promise<RedisValue> {
    if (this.isClosed) return Promise.reject(closed());
    const frame = new Reply().array(words.length);
    for (const word of words) frame.bulk(String(word));
    return new Promise((resolve, reject) => {
      this.waiting.push((reply) => (reply instanceof Error ? reject(reply) : resolve(reply)));
      this.connection.receive(frame.bytes);
    });
  }

  close(): void {
    this.connection.close();
  }
}

function closed(): ShardlabError {
  return new ShardlabError('IN_DOUBT', 'The connection is closed.');
}

function readValue(place: { readonly bytes: Buffer; at: number }): RedisValue {
  const { bytes } = place;
  const end = bytes.indexOf('\r\n', place.at);
  const line = bytes.toString('latin1', place.at, end);
  place.at = end + 2;
  if (line[0] === '+') return line.slice(1);
  if (line[0] === '-') return new RedisError(line.slice(1));
  const number = Number(line.slice(1));
  if (line[0] === ':') return number;
  if (number < 0) return null;
  if (line[0] === '*') return Array.from({ length: number }, () => readValue(place));
  place.at += number + 2;
  return bytes.toString('latin1', end + 2, end + 2 + number);
}
