import { z } from 'zod';
import { scanPrefix } from '../../../proto/encoding/keys.js';
import { TTL_NEVER, ttlSeconds } from '../../../proto/model/ttl.js';
import { duration, refusalOf } from './quantities.js';

export const namespacesSection = z
  .record(
    z.string(),
    z.strictObject({
      'default-ttl': duration.describe('For the writes of "expiring" that give no TTL.'),
    }),
  )
  .superRefine((section, context) => {
    for (const name of Object.keys(section)) {
      const message = refusalOf(() => scanPrefix(name, ''));
      if (message) context.addIssue({ code: 'custom', message, path: [name] });
    }
  })
  .describe('Settings of namespaces, by name. They apply once the data is loaded.');

/** Seconds by namespace, with -1 for never. */
export function defaultTtlsOf(
  section: z.output<typeof namespacesSection> = {},
): Map<string, number> {
  return new Map(
    Object.entries(section).map(([name, entry]) => [
      name,
      ttlSeconds(entry['default-ttl']) || TTL_NEVER,
    ]),
  );
}
