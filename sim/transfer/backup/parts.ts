// A part is a run of the public `Record` messages, each after its length. It owes nothing to how
// nodes store records, so that encoding can change without outdating a backup.

import protobuf from 'protobufjs/minimal.js';
import { ShardlabError } from '../../../proto/base/errors.js';
import { wire } from '../../../proto/base/wire.js';
import type { Key } from '../../../proto/encoding/keys.js';
import { Digest } from '../../../proto/encoding/keys.js';
import {
  keyOfPlain,
  plainRecord,
  sortKeyOfPlain,
  valueOfPlain,
} from '../../../proto/encoding/plain-values.js';
import type { StoredRecord } from '../../../proto/encoding/record-reader.js';
import { type Bins, narrowInteger, setOwn, type Value } from '../../../proto/encoding/values.js';
import type { Folder } from './folder.js';
import { damaged, type Part, sha256 } from './manifest.js';

/** A record as a backup holds it. Integers in its bins are bigints, and doubles are `Double`. */
export type BackupRecord = Omit<StoredRecord, 'digest' | 'partition' | 'ttl'>;

export function encodeRecords(records: readonly StoredRecord[]): Uint8Array {
  const writer = protobuf.Writer.create();
  for (const record of records) {
    const plain = plainRecord(record);
    // A key gives the digest.
    if (plain.key) plain.digest = undefined;
    wire.Record.encode(plain, writer.fork()).ldelim();
  }
  return writer.finish();
}

/** A part is named after its content, so that no file is ever written with two. */
export function describePart(index: number, bytes: Buffer, records: number): Part {
  const hash = sha256(bytes);
  const file = `${String(index + 1).padStart(6, '0')}-${hash.slice(0, 12)}.records`;
  return { file, records, bytes: bytes.length, sha256: hash };
}

/** The part's bytes, if they are what the manifest says. */
export async function readPartBytes(folder: Folder, part: Part): Promise<Buffer> {
  const bytes = await folder.read(part.file, part.bytes);
  const refuse = (fault: string): Error => damaged(folder, `${part.file} ${fault}`);
  if (!bytes) throw refuse('is missing');
  if (bytes.length < part.bytes) throw refuse(`has only ${bytes.length} of ${part.bytes} bytes`);
  if (bytes.length > part.bytes) throw refuse(`has more than its ${part.bytes} bytes`);
  if (sha256(bytes) !== part.sha256) throw refuse('does not match its checksum');
  return bytes;
}

/** `check` may throw a ShardlabError to refuse a record. */
export async function readPart(
  folder: Folder,
  part: Part,
  check?: (record: BackupRecord) => void,
): Promise<BackupRecord[]> {
  const reader = protobuf.Reader.create(await readPartBytes(folder, part));
  const records: BackupRecord[] = [];
  try {
    while (reader.pos < reader.len) {
      const record = recordOf(wire.Record.decode(reader, reader.uint32()));
      check?.(record);
      records.push(record);
    }
  } catch (error) {
    const reason = error instanceof ShardlabError ? ` (${error.message})` : '';
    throw damaged(folder, `record ${records.length + 1} of ${part.file} is not valid${reason}`);
  }
  if (records.length !== part.records)
    throw damaged(folder, `${part.file} holds ${records.length} records, not ${part.records}`);
  return records;
}

function recordOf(plain: wire.Record): BackupRecord {
  const key: Key =
    !plain.key && plain.digest.length > 0
      ? new Digest(plain.set, plain.digest.toString('base64'))
      : keyOfPlain(plain.key ?? null);
  const bins: Bins = {};
  for (const { name, value } of plain.bins) setOwn(bins, name, valueOfPlain(value) as Value);
  return {
    ...(plain.sortKey && { sortKey: sortKeyOfPlain(plain.sortKey) }),
    namespace: plain.namespace,
    set: plain.set,
    key: typeof key === 'bigint' ? narrowInteger(key) : key,
    generation: plain.generation,
    lastUpdate: new Date(plain.lastUpdateMs),
    expiry: plain.expiryMs === 0 ? undefined : new Date(plain.expiryMs),
    bins,
  };
}
