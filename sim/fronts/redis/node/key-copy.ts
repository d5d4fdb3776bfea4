// A backup reads a key as it was at one moment. Every change to a collection rewrites its head, so
// pages that were read under the same head belong together. A key that changes faster than it can
// be read is copied in one step, and its pages wait in this node's memory.

import type { ReadPartition } from '../../../../nodes/extensions/partition.js';
import { NO_BYTES } from '../../../../proto/base/wire.js';
import { keyAfter } from '../../../../proto/encoding/keys.js';
import { Packer } from '../../../../proto/encoding/packer.js';
import { packRow } from '../../../../proto/encoding/rows.js';
import type { redis as redisWire } from '../../../../proto/generated/redis-messages.js';
import type { Store } from '../../../../proto/host/store.js';
import { COLLECTIONS } from '../layout.js';
import { MAX_HELD_COPY_BYTES } from '../wire/limits.js';
import { RedisError } from '../wire/words.js';
import { placeAt } from './commands/lists.js';
import { headOf } from './head.js';
import { type KeyName, StoredKey } from './stored-key.js';

/** With no prefix, a position is a whole row key. */
const PAGE = { prefix: NO_BYTES, after: NO_BYTES, bytes: 256 * 1024, records: Infinity };
const IDLE_MS = 30_000;

interface Page {
  readonly members: Buffer;
  readonly examined: number;
  /** The key of its last row. Empty if no page follows. */
  readonly after: Buffer;
}

interface HeldCopy {
  /** By the `after` that asks for each. */
  readonly pages: Map<string, Page>;
  readonly bytes: number;
  usedMs: number;
}

/** Each node's copies, by their heads. They need no leadership: a head has the same members anywhere. */
const copiesOf = new WeakMap<Store, Map<string, HeldCopy>>();

export function readKeyCopy(
  store: Store,
  partition: ReadPartition,
  name: KeyName,
  asked: redisWire.Copy,
): redisWire.Answer.$Properties {
  const { batch, catalog } = partition;
  const held = heldPage(store, asked, batch.timeMs);
  if (held) return held;
  const key = new StoredKey(batch, catalog, name);
  const packer = new Packer();
  if (key.record) packRow(packer, name.rowKey, key.record);
  const head = packer.view();
  const isFirst = asked.head.length === 0;
  if (!isFirst && !head.equals(asked.head)) return { outdated: true };
  const range = rangeOf(key);
  if (!range) return { head, examined: 1 };
  // The members come from the store, which has none of the write batch's changes.
  if (batch.touches(name.rowKey)) return { outdated: true };
  const [start, end] = range;
  const read = (after: Buffer): Page => {
    const from = after.compare(start) < 0 ? start : keyAfter(after);
    const { rows, count, to, stop } = partition.scan({ ...PAGE, range: [from, end] });
    return { members: rows, examined: count, after: stop === 'end' ? NO_BYTES : to };
  };
  const page = read(asked.after);
  if (!isFirst) return page;
  if (asked.hold && page.after.length > 0) hold(store, head, page, read, batch.timeMs);
  return { head, ...page };
}

export function dropIdleCopies(store: Store, timeMs: number): void {
  const copies = copiesOf.get(store);
  for (const [head, { usedMs }] of copies ?? [])
    if (usedMs + IDLE_MS < timeMs) copies?.delete(head);
}

/** Where each of its members stands once. Undefined unless it is a collection that commands can read. */
function rangeOf(key: StoredKey): [Buffer, Buffer] | undefined {
  try {
    const head = key.record && headOf(key.record);
    if (!head || head.type === 'string') return undefined;
    const members = key.members(head, COLLECTIONS[head.type].section);
    if (head.type !== 'list') return members.range();
    return members.range(placeAt(head, 0), placeAt(head, head.size));
  } catch (error) {
    if (error instanceof RedisError) return undefined;
    throw error;
  }
}

/** Holds nothing if the pages would take the node past its limit. */
function hold(
  store: Store,
  head: Buffer,
  first: Page,
  read: (after: Buffer) => Page,
  usedMs: number,
): void {
  const copies = copiesOf.get(store) ?? new Map<string, HeldCopy>();
  copiesOf.set(store, copies);
  const room = [...copies.values()].reduce((left, { bytes }) => left - bytes, MAX_HELD_COPY_BYTES);
  const pages = new Map<string, Page>();
  let bytes = 0;
  for (let { after } = first; after.length > 0; ) {
    const page = read(after);
    bytes += page.members.length;
    if (bytes > room) return;
    pages.set(after.toString('latin1'), page);
    after = page.after;
  }
  copies.set(head.toString('latin1'), { pages, bytes, usedMs });
}

function heldPage(store: Store, { head, after }: redisWire.Copy, timeMs: number): Page | undefined {
  const copies = copiesOf.get(store);
  const copy = copies?.get(head.toString('latin1'));
  const page = copy?.pages.get(after.toString('latin1'));
  if (copy) copy.usedMs = timeMs;
  if (page?.after.length === 0) copies?.delete(head.toString('latin1'));
  return page;
}
