// The part of the workload that writes two keys in one transaction, or in one pipeline.
import type { EntryRecorder } from '../../../check/history/entry-recorder.js';
import { RedisError } from '../wire/words.js';
import type { RedisValue } from './client.js';
import type { Words } from './modelled-key.js';

/** So far off that no run or wrong clock gets there. */
const YEAR_MS = 365 * 86_400_000;

/** Sends a pipeline over one connection. An error that faults may cause is given as the reply. */
export type Send = (...commands: Words[]) => Promise<RedisValue[]>;

export function statusAfter({ message }: RedisError): 'in-doubt' | 'failed' {
  return message.startsWith('IN_DOUBT') ? 'in-doubt' : 'failed';
}

export class SeveralKeys {
  /** Counters that every transaction raises together. */
  private readonly twins: string[];
  /**
   * A pipeline raises the expiry of the first and then of the second. Unlike a value, an expiry is
   * never refused by a full node, and with GT a write that lands late does not lower it.
   */
  private readonly sequence: string[];
  /** Hashes that every transaction gives one value. It makes the first anew. */
  private readonly hashes: string[];
  private serial = 0;
  private expiryMs: number;
  private hasSequence = false;

  constructor(
    prefix: string,
    private readonly recorder: EntryRecorder,
    private readonly random: () => number,
    nowMs: number,
  ) {
    // Other names on each seed, which then lie in other partitions.
    const tag = Math.floor(random() * 1000);
    this.twins = ['left', 'right'].map((name) => `${prefix}${name}${tag}`);
    this.sequence = ['data', 'ready'].map((name) => `${prefix}${name}${tag}`);
    this.hashes = ['fresh', 'kept'].map((name) => `${prefix}${name}${tag}`);
    this.expiryMs = Math.floor(nowMs) + YEAR_MS;
  }

  async transact(send: Send): Promise<void> {
    const [one, other] = this.random() < 0.5 ? this.twins : this.twins.toReversed();
    const answers = [one, other].flatMap((key) => this.recorder.pipeline(key, 1));
    let sum: number | undefined;
    if (this.random() < 0.5) {
      const [, old] = await send(['WATCH', one], ['GET', one]);
      if (!(old instanceof RedisError)) sum = Number(old) + 1;
    }
    const first = sum ? ['SET', one, sum] : ['INCR', one];
    const [, , , replies] = await send(['MULTI'], first, ['INCR', other], ['EXEC']);
    for (const [i, answer] of answers.entries()) {
      if (Array.isArray(replies)) answer((i === 0 && sum) || Number(replies[i]));
      else answer(replies instanceof RedisError ? statusAfter(replies) : 'failed');
    }
  }

  async replace(send: Send): Promise<void> {
    const [key, otherKey] = this.hashes;
    const value = ++this.serial;
    const reads = this.hashes.map((each) => ['HGET', each, 'value']);
    const writes = this.hashes.map((each) => ['HSET', each, 'value', value]);
    const replies = (await send(['MULTI'], ...reads, ['DEL', key], ...writes, ['EXEC'])).at(-1);
    if (Array.isArray(replies))
      this.recorder.history.pairs.push({ key, otherKey, values: replies.slice(0, 2) });
  }

  async pipeline(send: Send): Promise<void> {
    const { sequence, hasSequence } = this;
    const at = hasSequence ? ++this.expiryMs : this.expiryMs;
    const replies = await send(
      ...sequence.map((key) =>
        hasSequence ? ['PEXPIREAT', key, at, 'GT'] : ['SET', key, 1, 'NX', 'PXAT', at],
      ),
    );
    this.hasSequence ||= !replies.some((reply) => reply instanceof RedisError);
  }

  async readTwins(send: Send): Promise<void> {
    const [key, otherKey] = this.twins;
    const gets = [['MULTI'], ['GET', key], ['GET', otherKey], ['EXEC']];
    const values = (await send(...(this.random() < 0.5 ? [['MGET', key, otherKey]] : gets))).at(-1);
    if (Array.isArray(values)) this.recorder.history.pairs.push({ key, otherKey, values });
  }

  async readSequence(send: Send): Promise<void> {
    if (!this.hasSequence) return;
    const [key, otherKey] = this.sequence;
    const values = (await send(['PEXPIRETIME', otherKey], ['PEXPIRETIME', key])).reverse();
    if (values.every((value) => typeof value === 'number'))
      this.recorder.history.pairs.push({ key, otherKey, values, rises: true });
  }
}
