import { createHash } from 'node:crypto';
import { inspect } from 'node:util';
import { NO_BYTES } from '../../proto/base/wire.js';
import { DIGEST_BYTES, digestOffset, ROW_KIND } from '../../proto/encoding/keys.js';
import { generationOf, RECORD_HEADER_BYTES } from '../../proto/encoding/record-format.js';
import { ROW_HEADER_BYTES, rowEnd, rowKey, rowValue } from '../../proto/encoding/rows.js';
import { Unpacker } from '../../proto/encoding/unpacker.js';
import { DamagedCopy, type Store } from '../../proto/host/store.js';

/** Enough of one copy of a partition to tell whether another holds the same rows. */
export interface CopyDigest {
  readonly partition: number;
  readonly checksum: string;
  readonly records: number;
  /** The number of its last batch. */
  readonly seq?: number;
  readonly rows?: Record<string, string>;
}

/** Every complete copy that can be read. Those of the partitions in `detailed` come with their rows. */
export function digestCopies(
  store: Pick<Store, 'states' | 'read'>,
  detailed: readonly number[] = [],
): CopyDigest[] {
  return [...store.states()].flatMap(([partition, { complete, last }]) => {
    if (!complete) return [];
    try {
      const rows = detailed.includes(partition) ? describeRows(store, partition) : undefined;
      return { ...digestCopy(store, partition), seq: last.seq, ...(rows && { rows }) };
    } catch (error) {
      if (error instanceof DamagedCopy) return [];
      throw error;
    }
  });
}

export function digestCopy(store: Pick<Store, 'read'>, partition: number): CopyDigest {
  const hash = createHash('sha1');
  let records = 0;
  store.read(partition, NO_BYTES, NO_BYTES, (rows) => {
    hash.update(rows);
    for (let at = 0; at < rows.length; at = rowEnd(rows, at)) {
      if (rows[at + ROW_HEADER_BYTES] === ROW_KIND.RECORD) records++;
    }
    return true;
  });
  return { partition, checksum: hash.digest('hex').slice(0, 12), records };
}

/** Each row's version by its name, as in `record 7 of test.users`: `generation 2 #1f3a90`. */
export function describeRows(
  store: Pick<Store, 'read'>,
  partition: number,
): Record<string, string> {
  const described: Record<string, string> = {};
  store.read(partition, NO_BYTES, NO_BYTES, (rows) => {
    for (let at = 0; at < rows.length; at = rowEnd(rows, at)) {
      const [key, value] = [rowKey(rows, at), rowValue(rows, at)];
      const checksum = `#${createHash('sha1').update(value).digest('hex').slice(0, 6)}`;
      if (key[0] === ROW_KIND.RECORD)
        described[recordName(key, value)] = `generation ${generationOf(value, 0)} ${checksum}`;
      else described[`the ${kindName(key[0])} row ${key.toString('hex')}`] = checksum;
    }
    return true;
  });
  return described;
}

function recordName(key: Buffer, value: Buffer): string {
  const digestAt = digestOffset(key, 0);
  const set = `${key.toString('utf8', 2, 2 + key[1])}.${key.toString('utf8', 3 + key[1], digestAt)}`;
  const sortKey = key.toString('hex', digestAt + DIGEST_BYTES);
  const given = new Unpacker(value, RECORD_HEADER_BYTES).value();
  const name =
    given === null ? key.toString('hex', digestAt, digestAt + DIGEST_BYTES) : inspect(given);
  return `record ${name}${sortKey && `, sort key ${sortKey},`} of ${set}`;
}

function kindName(kind: number): string {
  const [name = 'extension'] = Object.entries(ROW_KIND).find(([, each]) => each === kind) ?? [];
  return name.toLowerCase().replace('_', ' ');
}
