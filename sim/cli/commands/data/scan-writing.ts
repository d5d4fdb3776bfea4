// Writes the records of a scan or a query to standard output or a file, and says how it ended.

import { fstatSync } from 'node:fs';
import type { Client } from '../../../client/client.js';
import type { Scan } from '../../../client/scan/scan.js';
import {
  choosesAll,
  type ScanOptions,
  type ScanTarget,
} from '../../../client/scan/scan-options.js';
import { CsvFormat } from '../../../transfer/export/csv-format.js';
import type { CursorFile } from '../../../transfer/export/cursor-file.js';
import type { Checkpoint } from '../../../transfer/export/export-checkpoint.js';
import type { ExportFile } from '../../../transfer/export/export-file.js';
import { NDJSON, type OutputFormat } from '../../../transfer/export/output-format.js';
import { PipeDestination } from '../../../transfer/export/pipe-destination.js';
import { FileDestination, StreamDestination } from '../../../transfer/export/stream-destination.js';
import { type Piece, writeScan } from '../../../transfer/export/write-scan.js';
import { noteEmpty } from '../../output/empty-set.js';
import { formatCount, formatRecords, forOutput, note } from '../../output/output.js';
import { PagedTableFormat } from '../../output/paged-table-format.js';
import { startProgress } from '../../output/progress.js';
import { interruption } from '../interruption.js';

export const FORMATS = ['ndjson', 'csv', 'table'] as const;
export type FormatName = (typeof FORMATS)[number];

const PROGRESS_MS = 100;
const RESUME = ' Run the command again to go on.';

interface Request {
  readonly client: Client;
  readonly target: ScanTarget;
  readonly options: ScanOptions;
  readonly format: FormatName;
}

export async function printScan(request: Request, cursorFile?: CursorFile): Promise<void> {
  const { client, target, options } = request;
  const { stdout } = process;
  const signal = interruption();
  const scan = client.scan(target, { ...options, signal, cursor: cursorFile?.cursor });
  const hideProgress = showProgress(scan);
  const isFile = fstatSync(stdout.fd).isFile();
  const stream = new (cursorFile ? resumableDestination() : StreamDestination)(
    stdout,
    cursorFile,
    signal,
  );
  const write = (piece: Piece): Promise<boolean> => {
    // The bar would garble records that reach the same terminal, be it through a pipe.
    if (!isFile) hideProgress();
    return stream.write({ ...piece, text: forOutput(piece.text) });
  };
  const destination = { write, close: () => stream.close() };
  const { written, end } = await writeScan(scan, formatOf(request), destination, signal).finally(
    hideProgress,
  );
  const records = formatRecords(written);
  const resume = cursorFile && (!scan.finished || end === 'refused') ? RESUME : '';
  if (cursorFile && !stream.isCursorSaved)
    note(`The output was not all taken, so ${cursorFile.name} has not moved.`);
  else if (end === 'refused' && !cursorFile && !stream.isStalled) return;
  else if (end !== 'ended') note(`Stopped after ${records}.${resume}`);
  else if (cursorFile && options.limit && scan.finished) note(`${records}. This is the last page.`);
  else if (cursorFile?.cursor && written === 0)
    note(`${cursorFile.name} is at the end of the scan. Remove it to start again.`);
  else if (written === 0 && choosesAll(options) && !cursorFile) noteEmpty(target);
  else if (stdout.isTTY) note(`${records}.${resume}`);
  // The pending write would keep the process alive.
  if (stream.isStalled) process.exit();
}

function resumableDestination(): typeof StreamDestination {
  const output = fstatSync(process.stdout.fd);
  if (output.isFile()) return FileDestination;
  return output.isFIFO() || output.isSocket() ? PipeDestination : StreamDestination;
}

export async function exportScan(request: Request, file: ExportFile): Promise<void> {
  const { client, target, options } = request;
  const earlier = file.checkpoint;
  const left = options.limit && options.limit - earlier.records;
  const signal = interruption();
  const scan = client.scan(target, {
    ...options,
    signal,
    cursor: earlier.cursor,
    limit: left === 0 ? 1 : left,
  });
  if (earlier.finished || left === 0) {
    // Beginning the scan refuses another cluster's export.
    for await (const _ of scan.batches()) break;
    note(
      `${file.path} is already complete, with ${formatRecords(earlier.records)}. Delete it to export afresh.`,
    );
    return;
  }
  if (earlier.records > 0) note(`Resuming ${file.path} after ${formatRecords(earlier.records)}.`);
  const format = formatOf(request, earlier);
  const { end } = await writeScan(scan, format, file.destination(format), signal).finally(
    showProgress(scan),
  );
  const { records } = file.checkpoint;
  if (end !== 'ended') note(`Stopped after ${formatRecords(records)}.${RESUME}`);
  else note(`Wrote ${formatRecords(records)} to ${file.path}.`);
  if (end === 'ended' && records === 0 && choosesAll(options)) noteEmpty(target);
}

/** With a checkpoint, the text is for that export's file. */
function formatOf({ format, target }: Request, checkpoint?: Checkpoint): OutputFormat {
  const withSet = typeof target !== 'string';
  if (format === 'ndjson') return NDJSON;
  if (format === 'csv') return new CsvFormat(withSet, checkpoint?.columns);
  return new PagedTableFormat(
    withSet,
    !checkpoint && process.stdout.isTTY === true,
    !checkpoint?.bytes,
  );
}

/** Follows the scan itself, not what it prints: a filter may match nothing for a long time. */
export function showProgress(scan: Scan): () => void {
  const bar = startProgress('Scanning', 1);
  const timer = setInterval(() => {
    const { delivered, filteredOut, partitions, partitionsDone } = scan.progress();
    const others = filteredOut > 0 ? `, ${formatCount(filteredOut)} filtered out` : '';
    bar.update(partitionsDone / (partitions || 1), `${formatRecords(delivered)}${others}`);
  }, PROGRESS_MS);
  return () => {
    clearInterval(timer);
    bar.stop();
  };
}
