import { z } from 'zod';
import type { Key } from '../../../proto/encoding/keys.js';
import type { Request } from '../../check/history/history.js';
import { EXPIRY_BIN } from '../../check/history/history.js';
import { type Draw, keyDrawer, startTraffic, trafficSchema } from './traffic.js';
import type { WorkloadKind } from './workload.js';

const DEFAULT_MIX = { put: 40, increment: 25, 'checked-put': 15, insert: 12, delete: 8 };
type Write = keyof typeof DEFAULT_MIX;

/** Each put starts its counter this far from the last put's, so that a count tells its origin. */
const COUNT_STEP = 1000;
const DAY_SECONDS = 86_400;

const weight = z.number().min(0).max(1e6).optional();
const schema = trafficSchema
  .extend({
    mix: z
      .strictObject({
        put: weight,
        increment: weight,
        'checked-put': weight,
        insert: weight,
        delete: weight,
      })
      .refine((mix) => Object.values(mix).some((share) => share > 0), {
        error: 'Give at least one kind of write a weight above 0.',
      })
      .optional()
      .describe('The weight of each kind of write. Those left out are not made.'),
    'lasting-ttl': z
      .boolean()
      .optional()
      .describe('Most puts give a TTL of some days, which increments, jobs and backups must keep.'),
  })
  .describe('Writes single records until the run ends.');

/** Changes records in every way, each with a value that no other write has. */
export const writes: WorkloadKind<z.output<typeof schema>> = {
  schema,
  start(options, context) {
    const drawKey = keyDrawer(options, context);
    // Only Shardlab has generations to check.
    const usual = context.peer ? { ...DEFAULT_MIX, 'checked-put': 0 } : DEFAULT_MIX;
    const mix = Object.entries(options.mix ?? usual) as [Write, number][];
    const total = mix.reduce((sum, [, share]) => sum + share, 0);
    const generations = new Map<Key, number>();
    const keepsTtl = options['lasting-ttl'];
    let serial = 0;

    const drawWrite = (): Write => {
      let rest = context.random() * total;
      for (const [write, share] of mix) {
        rest -= share;
        if (rest < 0) return write;
      }
      return mix[0][0];
    };
    const put = (generation?: number): Request => {
      const bins = { write: `${context.name} #${serial}`, _count: serial * COUNT_STEP };
      if (!keepsTtl) return { type: 'put', bins, generation };
      const lasts = Math.floor(context.random() * 4) * DAY_SECONDS || undefined;
      const expiryMs = lasts ? context.host.now() + lasts * 1000 : 0;
      return { type: 'put', bins: { ...bins, [EXPIRY_BIN]: expiryMs }, generation, lasts };
    };
    const requests: Record<Write, (key: Key) => Request> = {
      put: () => put(),
      insert: () => put(),
      increment: () => ({
        type: 'operate',
        changes: [{ op: 'add', bin: '_count', value: 1 }],
        keepsTtl,
      }),
      delete: () => ({ type: 'delete' }),
      'checked-put': (key) => put(generations.get(key) ?? 1),
    };
    return startTraffic(options, context, (): Draw => {
      serial++;
      const write = drawWrite();
      const key = write === 'insert' ? `${context.name.replace(' ', '')}-${serial}` : drawKey();
      return {
        key,
        request: requests[write](key),
        answered: (outcome) => {
          if (outcome.status === 'ok') generations.set(key, outcome.generation ?? 0);
        },
      };
    });
  },
};
