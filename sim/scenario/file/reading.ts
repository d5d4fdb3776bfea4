// How a scenario's data file is read. Each field is a flag of `load`.
import { z } from 'zod';
import {
  COLUMN_TYPES,
  DUPLICATE_RULES,
  type ReadOptions,
} from '../../transfer/text/read-options.js';

export const reading = z
  .strictObject({
    'number-rows': z.boolean(),
    duplicates: z.enum(DUPLICATE_RULES),
    type: z.record(z.string(), z.enum(COLUMN_TYPES)),
    format: z.string(),
    rows: z.string(),
    'from-set': z.string(),
    encoding: z.string(),
    separator: z.string(),
    'no-quotes': z.boolean(),
    'backslash-escapes': z.boolean(),
    decimal: z.enum(['.', ',']),
    'header-line': z.int().min(1),
    'header-rows': z.int().min(1),
    columns: z.string().array(),
    'keep-total': z.boolean(),
    missing: z.string().array(),
    'skip-bad-rows': z.boolean(),
  })
  .partial();

type Reading = z.infer<typeof reading>;

/** Files of version 1 keep their meaning: every row of their data is a record. */
const OF_VERSION_1: Reading = {
  'number-rows': true,
  duplicates: 'last',
  'keep-total': true,
  'header-rows': 1,
};

export function readOptionsIn(given: Reading | undefined, version = 1): ReadOptions {
  const { type, 'no-quotes': noQuotes, ...rest } = given ?? (version === 1 ? OF_VERSION_1 : {});
  const fields = Object.entries(rest).map(([name, value]) => [
    name.replace(/-(\w)/g, (_, letter) => letter.toUpperCase()),
    value,
  ]);
  return { ...Object.fromEntries(fields), types: type, quotes: !noQuotes };
}
