import { badInput, ShardlabError } from '../../../proto/base/errors.js';
import type { StoredRecord } from '../../../proto/encoding/record-reader.js';
import type { Bins } from '../../../proto/encoding/values.js';
import type { Scan } from './scan.js';
import type { ScanOptions } from './scan-options.js';

export interface PageOptions extends ScanOptions {
  /** How many records each page has. It may change from one page to the next. */
  readonly limit: number;
}

export interface Page<Shape = Bins> {
  /** Exactly `limit` of them, unless this is the last page, which may be empty. */
  readonly records: StoredRecord<Shape>[];
  /** Gives the next page, in any process. */
  readonly cursor: string;
  readonly last: boolean;
}

/** A page comes whole or not at all, so after a failure the same cursor is the one to ask with. */
export async function readPage<Shape>(
  scan: Scan<Shape>,
  { limit }: PageOptions,
): Promise<Page<Shape>> {
  if (limit === undefined) throw badInput('A page needs a limit, as in { limit: 100 }.');
  const start = scan.cursor();
  const records: StoredRecord<Shape>[] = [];
  try {
    for await (const batch of scan.batches()) records.push(...batch);
  } catch (error) {
    if (!(error instanceof ShardlabError) || error.cursor === undefined) throw error;
    throw new ShardlabError(error.code, error.message, {
      partitions: error.partitions,
      cursor: start,
    });
  }
  return { records, cursor: scan.cursor(), last: scan.finished };
}
