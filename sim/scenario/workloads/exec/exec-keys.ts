// Reads the keys that a user's program reports: one a line, or JSON Lines.

import { badInput, ShardlabError } from '../../../../proto/base/errors.js';
import { MAX_KEY_BYTES } from '../../../../proto/base/limits.js';
import { type Key, SetName } from '../../../../proto/encoding/keys.js';
import type { OutputRecorder } from '../../../check/history/scan-recorder.js';
import {
  isJsonObject,
  type Json,
  jsonValue,
  parseJson,
} from '../../../transfer/text/json-values.js';
import { canonicalInteger } from '../../../transfer/text/numbers.js';

const MAX_LINE_CHARACTERS = 64 * 2 ** 20;
const MAX_KEYS = 10_000_000;

/** Cuts text that arrives in pieces into its lines that are not blank. */
export class LineCutter {
  private rest = '';

  add(text: string): string[] {
    const lines = text.split(/[\r\n]/);
    lines[0] = this.rest + lines[0];
    this.rest = lines.pop() ?? '';
    if (this.rest.length > MAX_LINE_CHARACTERS) {
      throw badInput('A line of its output is longer than 64 MiB. Print one key a line.');
    }
    return lines.filter((line) => line.trim() !== '');
  }

  /** The last line, if it lacks a line break. After a kill that line may be torn, so skip this. */
  end(): string[] {
    return this.add('\n');
  }
}

/** Records the key of each line of a program's output. */
export class KeyLog {
  /** What each line gave: a key, nothing if it is of another set, or why it cannot be read. */
  private readonly entries: (Key | undefined | ShardlabError)[] = [];
  private readonly set: string;
  keys = 0;

  constructor(
    private readonly recording: OutputRecorder,
    set: string,
    private readonly field = 'key',
  ) {
    this.set = SetName.parse(set).set;
  }

  get lines(): number {
    return this.entries.length;
  }

  /** Why the first unreadable line cannot be read. */
  get problem(): string | undefined {
    return this.entries.find((entry) => entry instanceof ShardlabError)?.message;
  }

  /** Takes `line` as line number `index`, from 0. If it held another key, all after it go too. */
  put(index: number, line: string): void {
    if (index >= MAX_KEYS) throw badInput(`It printed more than ${MAX_KEYS} lines.`);
    const entry = this.read(line);
    if (index < this.lines && sameKey(entry, this.entries[index])) return;
    this.truncate(index);
    this.entries.push(entry);
    if (!isKey(entry)) return;
    this.recording.key(entry);
    this.keys++;
  }

  truncate(lines: number): void {
    if (lines >= this.lines) return;
    this.keys -= this.entries.splice(lines).filter(isKey).length;
    this.recording.retract(this.keys);
  }

  private read(line: string): Key | undefined | ShardlabError {
    try {
      const key = this.keyIn(line);
      if (typeof key === 'string' || key instanceof Uint8Array) {
        if (Buffer.byteLength(key) > MAX_KEY_BYTES) throw badInput('A key has at most 8 KiB.');
      }
      return key;
    } catch (error) {
      if (!(error instanceof ShardlabError)) throw error;
      const excerpt = JSON.stringify(line.length > 80 ? `${line.slice(0, 80)}…` : line);
      return badInput(`Its output has a line without a key: ${excerpt}. ${error.message}`);
    }
  }

  private keyIn(line: string): Key | undefined {
    const text = line.trim();
    const integer = canonicalInteger(text);
    // Plain text has no types, so a line means the record that the set really has.
    const known = [integer, line, text].find(
      (key) => key !== undefined && this.recording.knows(key),
    );
    if (known !== undefined) return known;
    if (!/^["{[]/.test(text)) return integer ?? text;
    if (text.startsWith('['))
      throw badInput('Print one key or one JSON object a line, not an array.');
    const json = parseJson(text);
    if (!isJsonObject(json) || Object.hasOwn(json, '$bytes')) return keyOf(json);
    // `shardlab scan --namespace` prints the records of other sets too.
    if (Object.hasOwn(json, 'digest') && typeof json.set === 'string' && json.set !== this.set) {
      return undefined;
    }
    if (Object.hasOwn(json, this.field)) return keyOf(json[this.field]);
    throw badInput(`It has no field "${this.field}". Name the key's field with "key: FIELD".`);
  }
}

function keyOf(json: Json): Key {
  const value = jsonValue(json);
  if (typeof value === 'string' || typeof value === 'bigint' || value instanceof Uint8Array) {
    return value;
  }
  if (typeof value === 'number' && Number.isSafeInteger(value)) return value;
  throw badInput('A key is a string, an integer or {"$bytes":"BASE64"}.');
}

function isKey(entry: Key | undefined | ShardlabError): entry is Key {
  return entry !== undefined && !(entry instanceof ShardlabError);
}

function sameKey(one: unknown, other: unknown): boolean {
  if (one instanceof Uint8Array && other instanceof Uint8Array) return !Buffer.compare(one, other);
  return one === other;
}
