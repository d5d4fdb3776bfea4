import { ShardlabError } from '../../../proto/base/errors.js';
import type { StoredRecord } from '../../../proto/encoding/record-reader.js';
import type { OutputFormat } from './output-format.js';

/** Records as text, and the place in the scan that follows them. */
export interface Piece {
  readonly text: string;
  readonly records: number;
  /** Call it before the next piece is read. */
  cursor(): string;
}

/** Where a scan's text goes. It keeps the cursor, since only it knows what has arrived. */
export interface Destination {
  /** Waiting for it is the back-pressure. False if the piece was not taken, nor will another be. */
  write(piece: Piece): Promise<boolean>;
  /** Follows the last piece. `isWhole` says that the scan came to its end or its limit. */
  close(isWhole: boolean): Promise<void>;
}

export interface ScanOutcome {
  /** Records that the destination took. */
  written: number;
  /** "stopped" by the signal, or "refused" by the destination. */
  end: 'ended' | 'stopped' | 'refused';
}

/** Writes a scan out, one batch at a time. A scan that refuses its input saves nothing. */
export async function writeScan(
  scan: { batches(): AsyncIterable<readonly StoredRecord[]>; cursor(): string },
  format: OutputFormat,
  destination: Destination,
  /** The signal that the scan was given. */
  signal?: AbortSignal,
): Promise<ScanOutcome> {
  const outcome: ScanOutcome = { written: 0, end: 'ended' };
  let held = 0;
  let isOpen = true;
  let failure: ShardlabError | undefined;
  const flush = async (text: string): Promise<void> => {
    isOpen = await destination.write({ text, records: held, cursor: () => scan.cursor() });
    if (isOpen) outcome.written += held;
    held = 0;
  };
  async function* batches(): AsyncGenerator<readonly StoredRecord[]> {
    try {
      yield* scan.batches();
    } catch (error) {
      if (!(error instanceof ShardlabError) || error.badInput) throw error;
      if (signal?.aborted) outcome.end = 'stopped';
      else failure = error;
    }
  }

  for await (const records of batches()) {
    const text = format.add(records);
    held += records.length;
    if (text !== '') await flush(text);
    if (!isOpen) break;
  }
  const isWhole = !failure && outcome.end === 'ended';
  if (isOpen) await flush(format.end(!isWhole));
  await destination.close(isWhole && isOpen);
  if (failure) throw failure;
  return isOpen ? outcome : { ...outcome, end: 'refused' };
}
