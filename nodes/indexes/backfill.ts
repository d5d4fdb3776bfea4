// A backfill sends each record's entry as of the last batch, so any later change to it wins. The
// records are their own outbox: the cursor moves, with its counts, only once the index has them.

import { NO_BYTES, type wire } from '../../proto/base/wire.js';
import { DIGEST_BYTES, keyAfter, partitionOf, prefixEnd } from '../../proto/encoding/keys.js';
import type { Packer } from '../../proto/encoding/packer.js';
import { rowEnd, rowKey, rowValue } from '../../proto/encoding/rows.js';
import type { Store } from '../../proto/host/store.js';
import type { Leadership } from '../replication/leadership.js';
import { AFTER_BATCH, type GlobalLayout, versionOf } from './global-layout.js';

export interface BackfillStep {
  readonly partitions: number;
  /** It ends after this many entries, or after looking at this many bytes. */
  readonly entries: number;
  readonly bytes: number;
  packerFor(partition: number, bytes: number): Packer;
}

/** Packs the entries that follow the cursor in `source`, and moves that. */
export function stepBackfill(
  store: Store,
  { partition, last }: Leadership,
  layout: GlobalLayout,
  source: wire.IndexSource,
  step: BackfillStep,
): { entries: number; bytes: number } {
  const { recordPrefix } = layout;
  const version = versionOf(last.seq, AFTER_BATCH);
  const from = source.after.length > 0 ? keyAfter(source.after) : recordPrefix;
  let entries = 0;
  let bytes = 0;
  let passed = source.after;
  source.built = true;
  store.read(partition, from, prefixEnd(recordPrefix), (rows) => {
    for (let at = 0; at < rows.length; at = rowEnd(rows, at)) {
      source.built = entries < step.entries && bytes < step.bytes;
      if (!source.built) return false;
      const value = rowValue(rows, at);
      const place = layout.placeOf(value);
      const size = rowEnd(rows, at) - at + DIGEST_BYTES;
      passed = rowKey(rows, at);
      bytes += size;
      source.examined++;
      if (place === 'unfit') source.skipped++;
      else if (place) {
        const packer = step.packerFor(partitionOf(place.digest, step.partitions), size);
        layout.pack(packer, place, passed, value, version);
        entries++;
      }
    }
    return true;
  });
  source.after = source.built ? NO_BYTES : Buffer.from(passed);
  return { entries, bytes };
}
