import { MAX_TRANSACTION_BYTES } from '../../wire/limits.js';
import type { Reply } from '../../wire/reply.js';
import { bytesOfWords, RedisError } from '../../wire/words.js';
import type { Call } from '../commands/key-calls.js';
import type { KeysCommand } from '../commands/several-keys.js';

export function checkTransactionBytes(bytes: number): void {
  if (bytes <= MAX_TRANSACTION_BYTES) return;
  throw new RedisError(
    `ERR a transaction and its watched keys have at most ${MAX_TRANSACTION_BYTES} bytes, where each word counts 128 more. Split it`,
  );
}

/** A run of commands on single keys, a command on several, or one that needs no key. */
export type Queued =
  Call[] | { readonly command: KeysCommand; readonly words: Buffer[] } | (() => Reply);

/** What a connection has sent since MULTI. */
export class Queue {
  items: Queued[] = [];
  length = 0;
  bytes = 0;
  /** A command was refused, so EXEC runs none. */
  isDoomed = false;

  /** `words` are all of its command's, and `watchedBytes` share its limit. */
  add(item: Queued, words: readonly Buffer[], watchedBytes: number): void {
    if (this.isDoomed) return;
    this.bytes += bytesOfWords(words);
    checkTransactionBytes(this.bytes + watchedBytes);
    const last = this.items.at(-1);
    if (Array.isArray(item) && Array.isArray(last)) last.push(...item);
    else this.items.push(item);
    this.length++;
  }

  doom(): void {
    Object.assign(this, { items: [], bytes: 0, isDoomed: true });
  }
}
