import { z } from 'zod';
import { replaceDurably } from '../../../proto/os/files/durable-file.io.js';
import { readVersioned, versionedText } from '../../../proto/os/files/versioned-file.io.js';

const FORMAT = 1;

const schema = z.object({
  /** The options that shape the file, and that the cursor does not cover. */
  options: z.string(),
  /** The file's first `bytes` hold `records`, which are exactly those before the cursor. */
  bytes: z.int().min(0),
  sha256: z.string(),
  records: z.int().min(0),
  cursor: z.string().optional(),
  /** The header of a CSV file, once it is written. */
  columns: z.string().array().optional(),
  /** When the export was finished. */
  finished: z.string().optional(),
});

/** How far an export has surely come. */
export type Checkpoint = z.infer<typeof schema>;

/** Undefined if there is no such file. */
export function readCheckpoint(path: string): Checkpoint | undefined {
  const isWhole = (content: Checkpoint): boolean => schema.safeParse(content).success;
  return readVersioned(path, FORMAT, isWhole, 'Delete it and its export to start again.');
}

export function saveCheckpoint(path: string, checkpoint: Checkpoint): Promise<void> {
  return replaceDurably(path, versionedText(FORMAT, checkpoint));
}
