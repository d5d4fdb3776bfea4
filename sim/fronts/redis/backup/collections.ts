// Finds the Redis collections among a backup's records. A key's record and its members may stand
// apart and in either order, and unless the manifest says `wholeKeys` they may disagree. So a
// collection is the members that bear its id, each taken once, whatever its `size` says.

import { Double } from '../../../../proto/encoding/values.js';
import type { BackupRecord } from '../../../transfer/backup/parts.js';
import type { Collection, Collections } from '../../../transfer/backup/whole-keys.js';
import {
  type CollectionType,
  ID_BYTES,
  isCollection,
  REDIS_KEYS,
  REDIS_MEMBERS,
  redisNameOf,
  SECTION,
} from '../layout.js';
import { doubleText } from '../wire/reply.js';
import { type Word, writeKey } from './write-key.js';

const [KEYS, MEMBERS] = [REDIS_KEYS, REDIS_MEMBERS].map(String);

export class RedisCollections implements Collections {
  /** How many more members a collection has than its size says, where they differ. */
  private readonly surplus = new Map<string, number>();
  private readonly open = new Map<
    string,
    { head?: BackupRecord; members: BackupRecord['bins'][] }
  >();

  get lacksMembers(): boolean {
    for (const surplus of this.surplus.values()) if (surplus < 0) return true;
    return false;
  }

  includes(into: string, { bins }: BackupRecord): boolean {
    return into === MEMBERS || (into === KEYS && isCollection(bins));
  }

  count(into: string, record: BackupRecord): void {
    const identity = identityOf(into, record);
    if (identity === undefined) return;
    const surplus = (this.surplus.get(identity) ?? 0) + (into === KEYS ? -sizeOf(record) : 1);
    if (surplus === 0) this.surplus.delete(identity);
    else this.surplus.set(identity, surplus);
  }

  gather(into: string, record: BackupRecord): Collection | undefined {
    const identity = identityOf(into, record);
    if (identity === undefined) return undefined;
    const found = this.open.get(identity) ?? { members: [] };
    this.open.set(identity, found);
    if (into === KEYS) found.head = record;
    else found.members.push(record.bins);
    const { head, members } = found;
    if (!head || members.length < sizeOf(head) + (this.surplus.get(identity) ?? 0))
      return undefined;
    this.open.delete(identity);
    const type = head.bins.type as CollectionType;
    const key = redisNameOf(head.key) as Buffer;
    const words = members.map((bins) => wordsOf(type, bins));
    return {
      expiry: head.expiry,
      members: words.length,
      write: (context, expiryMs, pace) => writeKey(context, { key, type, expiryMs }, words, pace),
    };
  }
}

/** Undefined for a record that no command can reach, and for a sorted set's second order. */
function identityOf(into: string, { key, bins }: BackupRecord): string | undefined {
  const name = redisNameOf(key)?.toString('latin1');
  if (name === undefined) return undefined;
  if (into === KEYS) return `${typeof bins.id === 'bigint' ? bins.id : ''} ${name}`;
  const at = bins.at instanceof Uint8Array ? Buffer.from(bins.at) : undefined;
  const section = at?.[ID_BYTES];
  if (section !== SECTION.BY_HASH && section !== SECTION.BY_PLACE) return undefined;
  return `${at?.readDoubleBE()} ${name}`;
}

function sizeOf({ bins: { size } }: BackupRecord): number {
  return typeof size === 'bigint' && size > 0 && size < 2 ** 48 ? Number(size) : 0;
}

function wordsOf(type: CollectionType, { member, value, score }: BackupRecord['bins']): Word[] {
  if (type === 'zset') {
    const number = score instanceof Double && !Number.isNaN(score.value) ? score.value : 0;
    return [doubleText(number), wordOf(member)];
  }
  return { hash: [member, value], set: [member], list: [value] }[type].map(wordOf);
}

/** A bin as commands show it. */
function wordOf(bin: unknown): Word {
  if (bin instanceof Uint8Array) return bin;
  if (bin instanceof Double) return String(bin.value);
  return bin === undefined || typeof bin === 'object' ? '' : String(bin);
}
