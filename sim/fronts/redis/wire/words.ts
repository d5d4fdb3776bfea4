// Reads the words of a command as Redis does, and refuses them with Redis's errors.
import { MAX_PAGE_COUNT } from './limits.js';

/** Its message is the text of an error reply, which begins with a code such as ERR. */
export class RedisError extends Error {}

/** Refuses what Redis would run. The rest of a transaction counts on it, so none of that is applied. */
export class CannotRun extends RedisError {}

export function syntaxError(): RedisError {
  return new RedisError('ERR syntax error');
}

export function wrongType(): RedisError {
  return new RedisError('WRONGTYPE Operation against a key holding the wrong kind of value');
}

export function wrongArity(command: string): RedisError {
  return new RedisError(`ERR wrong number of arguments for '${command}' command`);
}

/** A command's name or an option, in lower case. */
export function keyword(word: Buffer): string {
  return word.toString('latin1', 0, 128).toLowerCase();
}

export function integerOf(
  word: Buffer,
  refusal = 'value is not an integer or out of range',
): bigint {
  const text = word.toString('latin1', 0, 21);
  const integer = /^(0|-?[1-9]\d*)$/.test(text) ? BigInt(text) : undefined;
  if (integer !== undefined && fits64Bits(integer)) return integer;
  throw new RedisError(`ERR ${refusal}`);
}

export function fits64Bits(integer: bigint): boolean {
  return BigInt.asIntN(64, integer) === integer;
}

export function floatOf(word: Buffer, refusal = 'value is not a valid float'): number {
  const text = word.length > 5000 ? '' : word.toString('latin1');
  if (/^[-+]?inf(inity)?$/i.test(text)) return text[0] === '-' ? -Infinity : Infinity;
  const value = /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i.test(text) ? Number(text) : Number.NaN;
  if (Number.isFinite(value)) return value;
  throw new RedisError(`ERR ${refusal}`);
}

/** One that we never gave out lies somewhere in the scan, or past its end. */
export function cursorOf(word: Buffer): number {
  const text = word.toString('latin1', 0, 21);
  if (/^\d{1,20}$/.test(text) && BigInt(text) < 2n ** 64n) return Number(text);
  throw new RedisError('ERR invalid cursor');
}

export interface ScanWords {
  count?: number;
  match?: Buffer;
  type?: string;
  novalues?: boolean;
}

/** What follows a cursor. `own` is the option that only this command takes. */
export function scanWordsOf(words: readonly Buffer[], own?: 'type' | 'novalues'): ScanWords {
  const options: ScanWords = {};
  for (let i = 0; i < words.length; ) {
    const name = keyword(words[i++]);
    if (name === 'novalues' && own === name) options.novalues = true;
    else if (i === words.length) throw syntaxError();
    else if (name === 'match') options.match = words[i++];
    else if (name === 'type' && own === name) options.type = keyword(words[i++]);
    else if (name !== 'count') throw syntaxError();
    else {
      options.count = Math.min(Number(integerOf(words[i++])), MAX_PAGE_COUNT);
      if (options.count < 1) throw syntaxError();
    }
  }
  return options;
}

/** The ranks from `start` to `stop`, which count from the end if negative, as [from, to). */
export function rankRange(start: bigint, stop: bigint, size: number): [number, number] {
  const from = Math.max(0, Number(start) + (start < 0 ? size : 0));
  const to = Math.min(size, Number(stop) + (stop < 0 ? size : 0) + 1);
  return from < to ? [from, to] : [0, 0];
}

/** What a word takes in memory beside its bytes. */
export const WORD_BYTES = 128;

export function bytesOfWords(words: readonly Buffer[]): number {
  return words.reduce((sum, word) => sum + WORD_BYTES + word.length, 0);
}

/** The count of a command that pops. */
export function countOf(word: Buffer): number {
  const refusal = 'value is out of range, must be positive';
  const count = Number(integerOf(word, refusal));
  if (count < 0) throw new RedisError(`ERR ${refusal}`);
  return count;
}
