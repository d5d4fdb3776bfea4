// Digests in base64. A call into the runtime for each would cost a scan a fifth of its time, so
// those of many rows are made as one text, from which each record cuts its own.
import { digestOffset } from './keys.js';
import { ROW_HEADER_BYTES, rowEnd } from './rows.js';

export const DIGEST_TEXT_LENGTH = 28;

const CODES = Buffer.from('ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/');
const PADDING = '='.charCodeAt(0);
/** The two characters for each twelve bits. */
const PAIRS = Uint16Array.from({ length: 4096 }, (_, n) => (CODES[n >> 6] << 8) | CODES[n & 63]);

const text = Buffer.allocUnsafeSlow(512 * DIGEST_TEXT_LENGTH);
const textView = new DataView(text.buffer);

/** The digests of the rows from `at` up to `end`, end to end, or of the first 512 of them. */
export function digestTexts(rows: Buffer, view: DataView, at: number, end: number): string {
  let to = 0;
  for (let row = at; row < end && to < text.length; row = rowEnd(rows, row)) {
    let from = digestOffset(rows, row + ROW_HEADER_BYTES);
    for (let group = 0; group < 6; group++, from += 3, to += 4) {
      const bits = view.getInt32(from);
      textView.setInt32(to, (PAIRS[bits >>> 20] << 16) | PAIRS[(bits >> 8) & 4095]);
    }
    const bits = view.getUint16(from);
    textView.setInt32(to, (PAIRS[bits >> 4] << 16) | (CODES[(bits << 2) & 63] << 8) | PADDING);
    to += 4;
  }
  return text.toString('latin1', 0, to);
}
