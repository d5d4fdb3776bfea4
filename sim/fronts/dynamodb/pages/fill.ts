// Fills a page from the partitions' primaries. A position is a partition and a row's key, neither
// of which changes when the partition moves or fails over, so pages pass each item once.

import { keyAfter } from '../../../../proto/encoding/keys.js';
import { readRowsAnswer } from '../node/messages.js';
import type { Call } from '../server/gateway.js';
import type { Page } from './page.js';
import type { Source } from './source.js';

const FIRST_AT_ONCE = 4;
const MOST_AT_ONCE = 1024;
const GROWTH = 8;
/** What the partitions that are asked at once may send together, and the least that each may. */
const WINDOW_BYTES = 4 * 1024 * 1024;
const LEAST_BYTES = 4096;

/** The rows of a partition with `from <= key < to`. */
export interface Stretch {
  readonly partition: number;
  readonly from: Buffer;
  readonly to: Buffer;
}

export interface Reading {
  readonly call: Call;
  readonly source: Source;
  readonly page: Page;
  readonly descending: boolean;
  readonly isConsistent: boolean;
}

/** Goes through `count` stretches until the page is full. It asks for as many at once as seem needed. */
export async function fill(
  reading: Reading,
  count: number,
  stretchAt: (place: number) => Stretch,
): Promise<void> {
  const { page } = reading;
  for (let done = 0, atOnce = FIRST_AT_ONCE; done < count && !page.isFull; ) {
    const bytes = Math.max(LEAST_BYTES, WINDOW_BYTES / atOnce);
    const asked = Array.from({ length: Math.min(atOnce, count - done) }, (_, i) =>
      read(reading, stretchAt(done + i), bytes),
    );
    // The page may end before it comes to one that fails.
    for (const answer of asked) answer.catch(() => {});
    for (const first of asked) {
      for (let answer: typeof first | undefined = first; answer && !page.isFull; ) {
        const { rows, rest }: Awaited<typeof first> = await answer;
        page.take(rows);
        answer = rest && !page.isFull ? read(reading, rest, Infinity) : undefined;
      }
    }
    done += asked.length;
    atOnce = Math.min(MOST_AT_ONCE, GROWTH * done, Math.ceil(done / page.share) - done + 1);
  }
}

async function read(
  { call, source, page, descending, isConsistent }: Reading,
  { partition, from, to }: Stretch,
  mostBytes: number,
): Promise<{ rows: Buffer; rest: Stretch | undefined }> {
  const { records, bytes } = page.room;
  const answer = await call.ask(partition, {
    ...{ from: from.toString('latin1'), to: to.toString('latin1'), descending },
    ...{ records, bytes: Math.min(bytes, mostBytes), global: source.global, fetches: page.fetches },
  });
  const { rows, last } = readRowsAnswer(answer);
  const cut = last && (descending ? last : keyAfter(last));
  const covered = descending ? [cut ?? from, to] : [from, cut ?? to];
  const older =
    isConsistent || source.global ? [] : call.gateway.olderVersions.of(source.table, partition);
  return {
    rows: older.length > 0 ? source.rolledBack(rows, older, covered, descending) : rows,
    rest: cut && (descending ? { partition, from, to: cut } : { partition, from: cut, to }),
  };
}
