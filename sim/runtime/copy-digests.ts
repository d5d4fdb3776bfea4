import { createHash } from 'node:crypto';
import { ROW_KIND } from '../../proto/encoding/keys.js';
import { ROW_HEADER_BYTES, rowEnd } from '../../proto/encoding/rows.js';
import type { Store } from '../../proto/host/store.js';

const NO_BOUND = Buffer.alloc(0);

/** Enough of one copy of a partition to tell whether another holds the same rows. */
export interface CopyDigest {
  readonly partition: number;
  readonly checksum: string;
  readonly records: number;
}

export function digestCopies(store: Pick<Store, 'states' | 'read'>): CopyDigest[] {
  return [...store.states()].flatMap(([partition, { complete }]) => {
    if (!complete) return [];
    const hash = createHash('sha1');
    let records = 0;
    store.read(partition, NO_BOUND, NO_BOUND, (rows) => {
      hash.update(rows);
      for (let at = 0; at < rows.length; at = rowEnd(rows, at)) {
        if (rows[at + ROW_HEADER_BYTES] === ROW_KIND.RECORD) records++;
      }
      return true;
    });
    return { partition, checksum: hash.digest('hex').slice(0, 12), records };
  });
}
