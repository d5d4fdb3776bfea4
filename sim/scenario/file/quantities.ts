// The kinds of value that many parts of a scenario file share.
import { z } from 'zod';
import { bytesPerSecond, sizeBytes } from '../../../proto/base/byte-rate.js';
import { ShardlabError } from '../../../proto/base/errors.js';
import { SetName } from '../../../proto/encoding/keys.js';
import { durationMs } from '../../../proto/host/time.js';
import { SETTINGS } from '../../../proto/model/settings.js';

const MAX_DURATION = '1d';

/** The message of the ShardlabError that `read` throws, if it throws one. */
export function refusalOf(read: () => unknown): string | undefined {
  try {
    read();
    return undefined;
  } catch (error) {
    if (error instanceof ShardlabError) return error.message;
    throw error;
  }
}

function checked<Value>(
  schema: z.ZodType<Value>,
  problem: (value: Value) => string | undefined,
): z.ZodType<Value> {
  return schema.superRefine((value, context) => {
    const message = problem(value);
    if (message) context.addIssue({ code: 'custom', message });
  });
}

/** Text with a unit. A bare number could mean seconds or milliseconds, so only 0 may lack one. */
export const duration = checked(z.union([z.string(), z.number()]), (value) => {
  if (value === 0) return undefined;
  const tooLong = (): boolean => durationMs(value) > durationMs(MAX_DURATION);
  return (
    refusalOf(() => durationMs(String(value))) ??
    (tooLong() ? `A duration in a scenario is at most ${MAX_DURATION}, not ${value}.` : undefined)
  );
});

export const byteRate = checked(z.union([z.string(), z.number()]), (value) =>
  refusalOf(() => bytesPerSecond(value)),
);

export const chunkSize = checked(z.union([z.string(), z.int()]), (value) => {
  const { least, most } = SETTINGS.chunkBytes;
  const bytes = sizeBytes(String(value)) ?? 0;
  return bytes >= least && bytes <= most ? undefined : `A chunk has from 64B to 4MB, not ${value}.`;
});

export const setName = checked(z.string(), (name) => refusalOf(() => SetName.parse(name)));

export const percentage = checked(z.union([z.string(), z.number()]), (value) =>
  shareOf(value) <= 1 ? undefined : `"${value}" is not a percentage. Give 0% to 100%, as in 60%.`,
);

/** "60%" as 0.6, and NaN for what is not a percentage. */
export function shareOf(text: string | number): number {
  return Number(/^(\d+(?:\.\d+)?) ?%$/.exec(String(text).trim())?.[1]) / 100;
}

export function durationText(lengthMs: number): string {
  return lengthMs % 100 === 0 ? `${lengthMs / 1000}s` : `${lengthMs}ms`;
}
