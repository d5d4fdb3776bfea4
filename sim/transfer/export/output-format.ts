import type { StoredRecord } from '../../../proto/encoding/record-reader.js';
import { recordLine } from '../text/json-text.js';

/** Turns a scan's records into text. */
export interface OutputFormat {
  /** The text of these records and of all held back before, or "" to hold these back too. */
  add(records: readonly StoredRecord[]): string;
  /** The text of what is held back. `isCutShort` says that the scan had more. */
  end(isCutShort?: boolean): string;
  /** The header, once it is written, if all later records must fit it. */
  readonly columns?: string[];
}

export const NDJSON: OutputFormat = {
  add(records) {
    let text = '';
    for (const record of records) text += `${recordLine(record)}\n`;
    return text;
  },
  end: () => '',
};

/** Every bin name in `records`, in order of appearance. */
export function binNames(records: readonly StoredRecord[]): string[] {
  const names = new Set<string>();
  for (const { bins } of records) for (const name of Object.keys(bins)) names.add(name);
  return [...names];
}
