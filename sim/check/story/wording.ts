import { inspect } from 'node:util';
import { DEFAULT_NAMESPACE, Digest, type Key } from '../../../proto/encoding/keys.js';
import { type Bins, Double, Typed, type Value } from '../../../proto/encoding/values.js';
import { TTL_KEEP, TTL_NEVER } from '../../../proto/model/ttl.js';
import type {
  JobSeen,
  Operation,
  Outcome,
  PutTtl,
  RecordEntry,
  Request,
} from '../history/history.js';
import type { Reader } from '../search/claim.js';

export function sentence(text: string): string {
  return `${text[0].toUpperCase()}${text.slice(1)}${text.endsWith('.') ? '' : '.'}`;
}

export function timeText(atMs: number): string {
  return `${(atMs / 1000).toFixed(3)}s`;
}

export function countText(count: number, noun: string): string {
  return `${count.toLocaleString('en-US')} ${noun}${count === 1 ? '' : 's'}`;
}

/** A record's key, and its sort key if it has one. */
export function keysText({ key, sortKey }: RecordEntry): string {
  if (sortKey === undefined) return keyText(key);
  const plain =
    sortKey instanceof Double || sortKey instanceof Typed
      ? String(sortKey.value)
      : keyText(sortKey);
  return `(${keyText(key)}, ${plain})`;
}

export function keyText(key: Key): string {
  if (key instanceof Digest) return `with the digest ${key.digest}`;
  if (key instanceof Uint8Array) return `0x${Buffer.from(key).toString('hex')}`;
  return typeof key === 'string' ? JSON.stringify(key) : String(key);
}

export function setText(set: string): string {
  return set.startsWith(`${DEFAULT_NAMESPACE}.`) ? set.slice(DEFAULT_NAMESPACE.length + 1) : set;
}

export function recordText(record: RecordEntry): string {
  return `record ${keysText(record)} of ${setText(record.set)}`;
}

export function readerText(reader: Reader): string {
  // Where there are several, their names have numbers.
  if ('keys' in reader) return reader.name === 'exec' ? 'the program' : `consumer "${reader.name}"`;
  return reader.final ? 'the final read' : `scan "${reader.name}"`;
}

export function jobText({ name }: JobSeen): string {
  return `job "${name}"`;
}

export function valueText(value: Value): string {
  const limits = { maxStringLength: 24, maxArrayLength: 6 };
  return inspect(value, { breakLength: Infinity, compact: true, depth: 2, ...limits })
    .replace(/'\.\.\. \d+ more characters?/g, "…'")
    .replace(/Typed \{ type: '(\w+)', value: /g, '{ $$$1: ');
}

export function versionText(generation: number | undefined, bins: Bins | undefined): string {
  if (generation === undefined) return bins ? valueText(bins) : 'the record';
  if (generation === 0) return 'no record';
  return `generation ${generation}${bins ? ` ${valueText(bins)}` : ''}`;
}

export function requestText(request: Request): string {
  if (request.type === 'get') return 'get';
  const check = request.generation === undefined ? '' : ` if generation ${request.generation}`;
  if (request.type === 'delete') return `delete${check}`;
  if (request.type === 'put')
    return `put ${valueText(request.bins)}${ttlText(request.ttl)}${check}`;
  const changes = request.changes.map((change) => {
    if (change.op === 'remove') return `remove ${change.bin}`;
    const value = valueText(change.value);
    return change.op === 'set'
      ? `set ${change.bin} to ${value}`
      : `${change.op} ${value} to ${change.bin}`;
  });
  return `${changes.join(', ')}${check}`;
}

function ttlText(ttl: PutTtl | undefined): string {
  if (!ttl || ttl.given === TTL_NEVER) return '';
  if (ttl.given === TTL_KEEP) return ' keeping the expiry';
  const seconds = ttl.given || ttl.byDefault;
  return seconds === TTL_NEVER ? '' : ` with a TTL of ${seconds}s`;
}

export function outcomeText({ request, outcome }: Operation): string {
  if (!outcome) return 'no answer';
  if (outcome.status === 'ok') return successText(request, outcome);
  return outcome.status === 'failed' ? `failed with ${outcome.code}` : 'in doubt';
}

function successText(request: Request, outcome: Outcome & { status: 'ok' }): string {
  if (request.type === 'delete') return outcome.existed === false ? 'no record' : 'deleted';
  if (outcome.generation === undefined && !outcome.bins) return 'acknowledged';
  const version = versionText(outcome.generation, outcome.bins);
  return request.type === 'get' ? version : `acknowledged as ${version}`;
}

const LISTED = 5;

/** The first few, and how many more there are. */
export function listText(items: readonly string[]): string {
  const more = items.length > LISTED ? `; and ${items.length - LISTED} more` : '';
  return `${items.slice(0, LISTED).join('; ')}${more}`;
}
