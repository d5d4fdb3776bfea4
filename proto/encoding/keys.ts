import { badInput } from '../base/errors.js';
import { MAX_KEY_BYTES, MAX_NAMESPACE_BYTES, MAX_SET_BYTES } from '../base/limits.js';
import { ripemd160 } from './ripemd160.js';
import { Typed } from './values.js';

/** A record's key: a string, a 64-bit integer or bytes. 1 and "1" are different keys. */
export type Key = string | number | bigint | Uint8Array | Digest;

export const DEFAULT_NAMESPACE = 'test';
export const DIGEST_BYTES = 20;
/** Holds the records that were written with no set. Its name does not go into their digests. */
export const NO_SET = ':none';

/** Stands for the key of a record that was stored without it, and serves wherever a key does. */
export class Digest extends Typed {
  /** `digest` is in base64. It was made from the name of `set`, and means nothing in another. */
  constructor(
    readonly set: string,
    readonly digest: string,
  ) {
    super('digest', `${set}:${digest}`);
  }

  /** Reads its `value`. */
  static parse(text: string): Digest {
    const colon = text.lastIndexOf(':');
    return new Digest(text.slice(0, Math.max(0, colon)), text.slice(colon + 1));
  }

  override toString(): string {
    return this.digest;
  }
}

/** The first byte of a row's key, which says what the row is. */
export const ROW_KIND = {
  RECORD: 1,
  REQUEST: 2,
  CATALOG: 3,
  EXPIRY: 4,
  JOB: 5,
  INDEX: 6,
  OUTBOX: 7,
  INDEX_SOURCE: 8,
  TOMBSTONE_QUEUE: 9,
  // Kinds from 16 on belong to extensions.
} as const;

/** The keys of all records' rows are at least the first, and below the second. */
export const RECORDS_START = Buffer.of(ROW_KIND.RECORD);
export const RECORDS_END = Buffer.of(ROW_KIND.RECORD + 1);

/** Aerospike's particle types, which go into the digest. */
const KEY_TYPE = { INTEGER: 1, STRING: 3, BYTES: 4 } as const;

/** What a digest is made from. It has room for the last character of a key that is too long. */
const hashed = Buffer.allocUnsafeSlow(MAX_SET_BYTES + 1 + MAX_KEY_BYTES + 4);

/** For "namespace.set", the other set's name that goes into its digests. */
const digestNames = new Map<string, string>();

/** From now on, a key has the same digest in `set` as in `other`. */
export function shareDigests(set: SetName, other: SetName): void {
  digestNames.set(String(set), other.set);
}

/** A set within its namespace, and how its records' rows are keyed. */
export class SetName {
  /** What the key of every row of the set begins with. The digest follows. */
  readonly prefix: Buffer;
  /** The name that goes into digests. */
  private readonly setBytes: Buffer;

  constructor(
    readonly namespace: string,
    readonly set: string,
    digestName = set === NO_SET ? '' : digestNames.get(`${namespace}.${set}`),
  ) {
    const name = nameBytes('set', set, MAX_SET_BYTES);
    this.prefix = Buffer.concat([namespacePrefix(namespace), Buffer.of(name.length), name]);
    this.setBytes = digestName === undefined ? name : Buffer.from(digestName);
  }

  /** Reads "set" or "namespace.set". */
  static parse(name: string): SetName {
    if (typeof name !== 'string') throw badInput('Name the set with a string, as in "users".');
    const dot = name.indexOf('.');
    if (dot < 0) return new SetName(DEFAULT_NAMESPACE, name);
    return new SetName(name.slice(0, dot), name.slice(dot + 1));
  }

  /** Aerospike's digest: RIPEMD-160 of the set's name, the key's type and the key. */
  digest(key: Key): Buffer {
    const digest = Buffer.allocUnsafe(DIGEST_BYTES);
    this.writeDigest(key, digest, 0);
    return digest;
  }

  writeDigest(key: Key, into: Buffer, at: number): void {
    if (key instanceof Digest) {
      this.bytesOf(key).copy(into, at);
      return;
    }
    const { setBytes } = this;
    for (let i = 0; i < setBytes.length; i++) hashed[i] = setBytes[i];
    ripemd160(hashed, writeTypedKey(key, setBytes.length), into, at);
  }

  private bytesOf({ set, digest }: Digest): Buffer {
    const bytes = Buffer.from(digest, 'base64');
    if (bytes.length !== DIGEST_BYTES || bytes.toString('base64') !== digest)
      throw badInput(`${JSON.stringify(digest.slice(0, 80))} is not 20 bytes in padded base64.`);
    if (set === this.set) return bytes;
    throw badInput(
      `A record of ${JSON.stringify(set.slice(0, 80))} has no key, only a digest that was made from that name. ` +
        'It can go only into a set of the same name, in any namespace.',
    );
  }

  /** `sortKey` is encoded. */
  rowKey(digest: Buffer, sortKey?: Buffer): Buffer {
    return Buffer.concat(sortKey?.length ? [this.prefix, digest, sortKey] : [this.prefix, digest]);
  }

  toString(): string {
    return `${this.namespace}.${this.set}`;
  }
}

/** What the key of every record's row in a namespace begins with. */
function namespacePrefix(namespace: string): Buffer {
  const name = nameBytes('namespace', namespace, MAX_NAMESPACE_BYTES);
  if (namespace.includes('.')) throw badInput(`The namespace "${namespace}" must not hold a dot.`);
  return Buffer.concat([Buffer.of(ROW_KIND.RECORD, name.length), name]);
}

/** What the keys of a scan's rows begin with. An empty `set` stands for all sets. */
export function scanPrefix(namespace: string, set: string): Buffer {
  return set === '' ? namespacePrefix(namespace) : new SetName(namespace, set).prefix;
}

/** Where the digest begins in the record's row key that begins at `keyAt`. */
export function digestOffset(bytes: Buffer, keyAt: number): number {
  const setAt = keyAt + 2 + bytes[keyAt + 1];
  return setAt + 1 + bytes[setAt];
}

/** The partition of the digest at `at`, among a power of two of `partitions`. */
export function partitionOf(digest: Buffer, partitions: number, at = 0): number {
  return (digest[at] | (digest[at + 1] << 8)) & (partitions - 1);
}

/** About what share of its partition's digests lie below the one at `at`. */
export function shareBelow(digest: Buffer, partitions: number, at = 0): number {
  // The bits that choose the partition are the same in all of them, and so are left out.
  const bits = Math.log2(partitions);
  let share = digest[at + 2] / 256;
  for (const i of [1, 0]) {
    const fixed = Math.max(0, Math.min(8, bits - 8 * i));
    share = ((digest[at + i] >> fixed) + share) / (256 >> fixed);
  }
  return share;
}

/** It runs for every record that is written, and mostly ends at the second byte. */
export function beginsWith(bytes: Buffer, prefix: Buffer, at = 0): boolean {
  for (let i = 0; i < prefix.length; i++) if (bytes[at + i] !== prefix[i]) return false;
  return true;
}

/** The least key above every key that begins with `prefix`, which is not all 0xff. */
export function prefixEnd(prefix: Buffer): Buffer {
  const last = prefix.findLastIndex((byte) => byte < 0xff);
  const end = Buffer.from(prefix.subarray(0, last + 1));
  end[last]++;
  return end;
}

/** The least key above `key`. */
export function keyAfter(key: Buffer): Buffer {
  return Buffer.concat([key, Buffer.of(0)]);
}

function nameBytes(what: string, name: string, maxBytes: number): Buffer {
  const bytes = Buffer.from(name);
  if (bytes.length === 0 || bytes.length > maxBytes || /[\p{Cc}\p{Cs}]/u.test(name)) {
    throw badInput(
      `${JSON.stringify(name.slice(0, 80))} cannot name a ${what}. ` +
        `Use 1 to ${maxBytes} bytes of text without control characters.`,
    );
  }
  return bytes;
}

/** Puts the key's type and bytes into `hashed` at `at`, and returns where they end. */
function writeTypedKey(key: Exclude<Key, Digest>, at: number): number {
  if (typeof key === 'string' || key instanceof Uint8Array) {
    const isText = typeof key === 'string';
    const length = isText ? hashed.write(key, at + 1) : key.length;
    if (length > MAX_KEY_BYTES) throw badInput('The key is longer than 8 KiB. Use a shorter one.');
    if (!isText) hashed.set(key, at + 1);
    hashed[at] = isText ? KEY_TYPE.STRING : KEY_TYPE.BYTES;
    return at + 1 + length;
  }
  const isInteger =
    typeof key === 'bigint' ? BigInt.asIntN(64, key) === key : Number.isSafeInteger(key);
  if (!isInteger) {
    throw badInput(
      `${String(key)} cannot be a key. Use a string, bytes or a 64-bit integer (a bigint beyond 2^53).`,
    );
  }
  hashed[at] = KEY_TYPE.INTEGER;
  if (typeof key === 'bigint') return hashed.writeBigInt64BE(key, at + 1);
  hashed.writeInt32BE(Math.floor(key / 2 ** 32), at + 1);
  return hashed.writeInt32BE(key | 0, at + 5);
}
