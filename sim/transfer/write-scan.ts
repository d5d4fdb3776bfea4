import type { Writable } from 'node:stream';
import type { StoredRecord } from '../../proto/encoding/record-reader.js';
import { ShardlabError } from '../../proto/errors.js';
import type { CursorFile } from './cursor-file.js';
import type { OutputFormat } from './output-format.js';
import { fileProblem } from './source.js';

/** How long a reader that has stalled may hold up a scan that was told to stop. */
const STOP_GRACE_MS = 2000;

export interface ScanOutput {
  format: OutputFormat;
  /** The caller listens for its errors. */
  stream: Writable;
  cursorFile?: Pick<CursorFile, 'save'>;
  /** The signal that the scan was given. */
  signal?: AbortSignal;
  beforeWrite?: () => void;
}

export interface ScanOutcome {
  /** Records that the stream took. */
  written: number;
  /** "stalled": told to stop, while a write that the stream has not taken is still pending. */
  end: 'ended' | 'stopped' | 'closed' | 'stalled';
}

/**
 * Writes a scan out, one batch at a time. However it ends, the cursor that is saved stands after
 * the last batch that the stream took whole. A scan that refuses its input saves nothing.
 */
export async function writeScan(
  scan: { batches(): AsyncIterable<readonly StoredRecord[]>; cursor(): string },
  { format, stream, cursorFile, signal, beforeWrite }: ScanOutput,
): Promise<ScanOutcome> {
  const outcome: ScanOutcome = { written: 0, end: 'ended' };
  let taken = 0;
  let takenCursor: string | undefined;
  let writtenCursor: string | undefined;
  let failure: unknown;
  let writeFailure: unknown;
  const mark = (): void => {
    if (cursorFile) takenCursor = scan.cursor();
  };
  const flush = async (text: string): Promise<boolean> => {
    if (text !== '') beforeWrite?.();
    const result = text === '' ? undefined : await write(stream, text, signal);
    if (result === undefined) {
      writtenCursor = takenCursor;
      outcome.written = taken;
      return true;
    }
    outcome.end = result === 'stalled' ? result : 'closed';
    if (result !== 'stalled' && result.code !== 'EPIPE') {
      writeFailure = new ShardlabError(
        'INTERNAL',
        `Cannot write the records: ${fileProblem(result)}.`,
      );
    }
    return false;
  };

  let isOpen = true;
  try {
    for await (const records of scan.batches()) {
      const text = format.add(records);
      taken += records.length;
      mark();
      if (text !== '') isOpen = await flush(text);
      if (!isOpen) break;
    }
    if (isOpen) mark();
  } catch (error) {
    if (!(error instanceof ShardlabError) || error.badInput) throw error;
    takenCursor = error.cursor ?? takenCursor;
    if (signal?.aborted) outcome.end = 'stopped';
    else failure = error;
  }
  if (isOpen) await flush(format.end());
  if (writtenCursor !== undefined) await cursorFile?.save(writtenCursor);
  if (writeFailure ?? failure) throw writeFailure ?? failure;
  return outcome;
}

/** Waits until the stream has taken `text`, which is the back-pressure. */
function write(
  stream: Writable,
  text: string,
  signal: AbortSignal | undefined,
): Promise<NodeJS.ErrnoException | 'stalled' | undefined> {
  return new Promise((resolve) => {
    let timer: NodeJS.Timeout | undefined;
    const giveUpSoon = (): void => {
      timer = setTimeout(resolve, STOP_GRACE_MS, 'stalled');
    };
    if (signal?.aborted) giveUpSoon();
    else signal?.addEventListener('abort', giveUpSoon);
    stream.write(text, (error) => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', giveUpSoon);
      resolve(error ?? undefined);
    });
  });
}
