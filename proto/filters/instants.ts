import { badInput } from '../base/errors.js';

const ISO_8601 =
  /^(\d{4}-\d\d-\d\d)(?:[T _](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(Z|UTC|[+-]\d\d(?::?\d\d)?)?)?$/;

/** Milliseconds since 1970 of an ISO 8601 date or time, in UTC unless it has an offset. */
export function parseInstant(text: string): number | undefined {
  const [, day, time = '00:00', zone = 'Z'] = ISO_8601.exec(text.trim().toUpperCase()) ?? [];
  const offset = /\d/.test(zone) ? zone.replace(':', '').padEnd(5, '0') : 'Z';
  const instantMs = Date.parse(`${day}T${time}${offset}`);
  // Date.parse takes February 31 for a day in March.
  return Number.isNaN(instantMs) || new Date(day).toISOString().slice(0, 10) !== day
    ? undefined
    : instantMs;
}

/** Milliseconds since 1970 of a date, of ISO 8601 text, or of that number itself. */
export function instantMs(instant: Date | string | number): number {
  const result =
    typeof instant === 'string' ? parseInstant(instant) : Number(instant ?? Number.NaN);
  if (Number.isSafeInteger(result)) return result as number;
  throw badInput(
    `${JSON.stringify(String(instant).slice(0, 60))} is not a time. ` +
      'Write one as 2026-01-31, 2026-01-31T09:30:00Z or 2026-01-31T09:30:00+01:00.',
  );
}
