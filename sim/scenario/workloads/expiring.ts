import type { z } from 'zod';
import { SetName } from '../../../proto/encoding/keys.js';
import { TTL_DEFAULT, TTL_KEEP, TTL_NEVER, ttlSeconds } from '../../../proto/model/ttl.js';
import type { Request } from '../../check/history/history.js';
import { pick } from '../../runtime/virtual/seeded-random.js';
import { duration } from '../file/quantities.js';
import { type Draw, startTraffic, trafficSchema } from './traffic.js';
import type { WorkloadKind } from './workload.js';

const INSERT_SHARE = 0.35;
const REWRITE_SHARE = 0.2;

const schema = trafficSchema
  .omit({ 'hot-keys': true })
  .extend({ ttl: duration.optional().describe('The longest TTL that it gives. Default 3s.') })
  .describe('Writes records with TTLs, and reads them as they expire, until the run ends.');

/**
 * Inserts records under keys of its own, and later puts some of them once more, with every kind of
 * TTL. Reads and rewrites go to the keys that are about to expire or just have.
 */
export const expiring: WorkloadKind<z.output<typeof schema>> = {
  schema,
  start(options, context) {
    const { random, name } = context;
    const longest = Math.max(1, ttlSeconds(options.ttl ?? '3s'));
    const byDefault = context.defaultTtls.get(SetName.parse(options.set).namespace) ?? TTL_NEVER;
    const insertsPerSecond = (options.rate ?? 100) * INSERT_SHARE;
    const recent = Math.ceil(2 * Math.max(longest, byDefault) * insertsPerSecond);
    /** The keys whose insert was acknowledged, and that have not been put again. */
    const rewritable = new Set<string>();
    let inserts = 0;

    const keyOf = (serial: number): string => `${name.replace(' ', '')}-${serial}`;
    const put = (write: string, special: readonly number[]): Request => {
      const given = random() < 0.5 ? pick(random, special) : 1 + Math.floor(random() * longest);
      return { type: 'put', bins: { write }, ttl: { given, byDefault } };
    };
    return startTraffic(options, context, (): Draw => {
      const roll = random();
      if (inserts === 0 || roll < INSERT_SHARE) {
        const key = keyOf(inserts++);
        return {
          key,
          request: put('first', [TTL_DEFAULT, TTL_DEFAULT, TTL_KEEP, TTL_NEVER]),
          answered: ({ status }) => void (status === 'ok' && rewritable.add(key)),
        };
      }
      const key = keyOf(inserts - 1 - Math.floor(random() * Math.min(inserts, recent)));
      if (roll > INSERT_SHARE + REWRITE_SHARE || !rewritable.delete(key))
        return { key, request: { type: 'get' } };
      return { key, request: put('second', [TTL_DEFAULT, TTL_KEEP, TTL_KEEP, TTL_NEVER]) };
    });
  },
};
