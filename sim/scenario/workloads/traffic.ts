// What the `reads` and `writes` workloads share: an open loop of requests over a few clients.

import { z } from 'zod';
import type { Key } from '../../../proto/encoding/keys.js';
import type { SortKey } from '../../../proto/encoding/sort-keys.js';
import { durationMs } from '../../../proto/host/time.js';
import type { Outcome, Request } from '../../check/history/history.js';
import type { RecordClient } from '../../check/history/record-client.js';
import { pick } from '../../runtime/virtual/seeded-random.js';
import { duration, setName } from '../file/quantities.js';
import type { Workload, WorkloadContext } from './workload.js';

const MAX_RATE = 100_000;
/** Past this many unanswered requests, further ones are skipped, which bounds memory. */
const MAX_OUTSTANDING = 20_000;
const HOT_SHARE = 0.3;
/** The keys used in a set into which nothing was loaded. */
const SPARE_KEYS = Array.from({ length: 100 }, (_, key) => key);

export const trafficSchema = z.strictObject({
  set: setName,
  rate: z.number().positive().max(MAX_RATE).optional().describe('Requests a second. Default 100.'),
  clients: z.int().min(1).max(32).optional().describe('Clients, each with its own map. Default 2.'),
  'hot-keys': z
    .int()
    .min(0)
    .optional()
    .describe("30% of the requests go to this many of the set's first keys. Default 8."),
  timeout: duration.optional().describe("Each request's time limit. Default 5s."),
});

type TrafficOptions = z.output<typeof trafficSchema>;

export interface Draw {
  readonly key: Key;
  readonly sortKey?: SortKey;
  readonly request: Request;
  answered?(outcome: Outcome): void;
}

/** A function that draws keys of the set: the hot ones often, so that requests contend. */
export function keyDrawer(options: TrafficOptions, context: WorkloadContext): () => Key {
  const loaded = context.keysOf(options.set);
  const keys = loaded.length > 0 ? loaded : SPARE_KEYS;
  const hot = Math.min(options['hot-keys'] ?? 8, keys.length);
  return () => {
    const among = hot > 0 && context.random() < HOT_SHARE ? hot : keys.length;
    return keys[Math.floor(context.random() * among)];
  };
}

/** Sends what `draw` gives at random moments, whether or not earlier requests are answered. */
export function startTraffic(
  options: TrafficOptions,
  context: WorkloadContext,
  draw: () => Draw,
  connect = (timeoutMs: number): RecordClient => context.store.client(context.name, timeoutMs),
): Workload {
  const { host, recorder, random } = context;
  const timeoutMs = durationMs(options.timeout ?? '5s');
  const clients = Array.from({ length: options.clients ?? 2 }, (_, index) => ({
    name: `${context.name}, client ${index + 1}`,
    client: connect(timeoutMs),
  }));
  const gapMs = (): number => (-Math.log(1 - random()) * 1000) / (options.rate ?? 100);
  let dueMs = host.elapsed() + gapMs();
  let outstanding = 0;
  let stopped = false;
  let stop = (): void => {};

  const done = new Promise<void>((resolve, reject) => {
    const send = (): void => {
      const { name, client } = pick(random, clients);
      const { key, sortKey, request, answered } = draw();
      outstanding++;
      recorder.perform(name, client, options.set, key, request, sortKey).then((outcome) => {
        answered?.(outcome);
        if (--outstanding === 0 && stopped) resolve();
      }, reject);
    };
    const tick = (): void => {
      for (const nowMs = host.elapsed(); dueMs <= nowMs; dueMs += gapMs()) {
        if (outstanding < MAX_OUTSTANDING) send();
      }
      timer = host.after(Math.max(1, Math.ceil(dueMs - host.elapsed())), tick);
    };
    let timer = host.after(0, tick);
    stop = () => {
      stopped = true;
      timer.cancel();
      if (outstanding === 0) resolve();
    };
  });
  return { done, openEnded: true, stop, abandon: stop };
}
