// What the C library needs for os.time and os.date. Every node keeps UTC, so that a function
// gives the same answer wherever its record lives.
import strftime from 'strftime';
import type { Pointer } from './lua-api.js';

const DAY_MS = 86_400_000;
/** The C locale's, where the library has those of en_US. */
const C_FORMATS: Record<string, string> = {
  '%c': '%a %b %e %H:%M:%S %Y',
  '%x': '%m/%d/%y',
  '%X': '%H:%M:%S',
  '%Z': 'UTC',
};

/** Each takes or fills a `struct tm`. */
export function calendarImports(memory: () => Buffer): object {
  const read = (tm: Pointer): Date => {
    const [second, minute, hour, day, month, year] = new Int32Array(memory().buffer, tm, 6);
    const date = new Date(0);
    date.setUTCFullYear(year + 1900, month, day);
    date.setUTCHours(hour, minute, second);
    return date;
  };
  const write = (seconds: bigint, tm: Pointer): void => {
    const date = new Date(Number(seconds) * 1000);
    const yearStartMs = new Date(date).setUTCMonth(0, 1);
    new Int32Array(memory().buffer, tm, 9).set([
      date.getUTCSeconds(),
      date.getUTCMinutes(),
      date.getUTCHours(),
      date.getUTCDate(),
      date.getUTCMonth(),
      date.getUTCFullYear() - 1900,
      date.getUTCDay(),
      (date.getTime() - yearStartMs) / DAY_MS,
      0,
    ]);
  };
  return {
    _tzset_js: () => {},
    _gmtime_js: write,
    _localtime_js: write,
    _mktime_js: (tm: Pointer): bigint => {
      const ms = read(tm).getTime();
      if (Number.isNaN(ms)) return -1n;
      write(BigInt(ms / 1000), tm);
      return BigInt(ms / 1000);
    },
    // Lua passes one conversion at a time.
    strftime: (out: Pointer, room: number, formatAt: Pointer, tm: Pointer): number => {
      const bytes = memory();
      const format = bytes.toString('latin1', formatAt, bytes.indexOf(0, formatAt));
      const plain = format.replace(/^%[EO]/, '%');
      return bytes.write(strftime.utc()(C_FORMATS[plain] ?? plain, read(tm)), out, room);
    },
  };
}
