// A digest in base64. Buffer's own encoder is a call into the runtime, which costs a scan a fifth
// of its time when it is made for every record.
const CODES = Buffer.from('ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/');
const PADDING = '='.charCodeAt(0);

/** The 20 bytes at `at`. */
export function digestText(view: DataView, at: number): string {
  const a = view.getInt32(at);
  const b = view.getInt32(at + 3);
  const c = view.getInt32(at + 6);
  const d = view.getInt32(at + 9);
  const e = view.getInt32(at + 12);
  const f = view.getInt32(at + 15);
  const g = view.getUint16(at + 18);
  // biome-ignore format: a line for each three bytes
  return String.fromCharCode(
    CODES[a >>> 26], CODES[(a >> 20) & 63], CODES[(a >> 14) & 63], CODES[(a >> 8) & 63],
    CODES[b >>> 26], CODES[(b >> 20) & 63], CODES[(b >> 14) & 63], CODES[(b >> 8) & 63],
    CODES[c >>> 26], CODES[(c >> 20) & 63], CODES[(c >> 14) & 63], CODES[(c >> 8) & 63],
    CODES[d >>> 26], CODES[(d >> 20) & 63], CODES[(d >> 14) & 63], CODES[(d >> 8) & 63],
    CODES[e >>> 26], CODES[(e >> 20) & 63], CODES[(e >> 14) & 63], CODES[(e >> 8) & 63],
    CODES[f >>> 26], CODES[(f >> 20) & 63], CODES[(f >> 14) & 63], CODES[(f >> 8) & 63],
    CODES[g >> 10], CODES[(g >> 4) & 63], CODES[(g << 2) & 63], PADDING,
  );
}
