import type { z } from 'zod';
import { type Key, SetName } from '../../../proto/encoding/keys.js';
import type { Bins, Value } from '../../../proto/encoding/values.js';
import { sameValue } from '../../check/history/same-bins.js';
import { pick } from '../../runtime/virtual/seeded-random.js';
import { type Draw, startTraffic, trafficSchema } from './traffic.js';
import type { WorkloadKind } from './workload.js';

/** It serves as a key and as a sort key. */
type PlainKey = string | number | Uint8Array;

const UPDATE_SHARE = 0.5;
const INSERT_SHARE = 0.25;
/** It deletes at most this share of the loaded records, however long it runs. */
const MOST_DELETED = 0.2;

const schema = trafficSchema
  .omit({ 'hot-keys': true })
  .describe("Updates, inserts and deletes records, and keeps each one's bins and their types.");

/** The writes of an application, beside a user's program that knows the records' shape. */
export const churn: WorkloadKind<z.output<typeof schema>> = {
  schema,
  start(options, context) {
    const { recorder, random } = context;
    const set = String(SetName.parse(options.set));
    const loaded = recorder.history.records.flatMap(({ set: its, key, loaded }) =>
      its === set && loaded ? { key, bins: loaded.bins } : [],
    );
    const sortBin = recorder.sortBinOf(set);
    const put = (key: Key, bins: Bins): Draw => ({
      key,
      sortKey: recorder.sortKeyIn(set, bins),
      request: { type: 'put', bins },
    });
    const living = [...loaded];
    let serial = loaded.length;
    const unusedLike = (like: unknown, isKnown: (key: PlainKey) => boolean): PlainKey => {
      for (;;) {
        const key = keyLike(like, serial++);
        if (!isKnown(key)) return key;
      }
    };
    const next = (): Draw => {
      if (living.length === 0) return { key: 0, request: { type: 'get' } };
      const place = Math.floor(random() * living.length);
      const { key, bins } = living[place];
      const draw = random();
      if (sortBin !== undefined && draw < INSERT_SHARE / 2) {
        const added = unusedLike(bins[sortBin], (each) => recorder.knows(set, key, each));
        return put(key, { ...bins, [sortBin]: added });
      }
      if (draw < INSERT_SHARE) {
        const added = unusedLike(key, (each) => recorder.knows(set, each));
        const copy = mapBins(bins, (value) => (sameValue(value, key) ? added : value));
        return put(added, copy);
      }
      if (
        draw < INSERT_SHARE + UPDATE_SHARE ||
        living.length <= loaded.length * (1 - MOST_DELETED)
      ) {
        const other = pick(random, loaded).bins;
        const changed = mapBins(bins, (value, bin) =>
          bin !== sortBin && !sameValue(value, key) && typeOf(other[bin]) === typeOf(value)
            ? other[bin]
            : value,
        );
        return put(key, changed);
      }
      living.splice(place, 1);
      return { key, sortKey: recorder.sortKeyIn(set, bins), request: { type: 'delete' } };
    };
    return startTraffic(options, context, next);
  },
};

function keyLike(key: unknown, serial: number): PlainKey {
  if (typeof key === 'string') return `${key.replace(/\d+$/, '')}${serial}`;
  return key instanceof Uint8Array ? Buffer.concat([key, Buffer.from(String(serial))]) : serial;
}

function mapBins(bins: Bins, change: (value: Value, bin: string) => Value): Bins {
  return Object.fromEntries(Object.entries(bins).map(([bin, value]) => [bin, change(value, bin)]));
}

function typeOf(value: Value | undefined): unknown {
  return Number.isInteger(value) ? 'integer' : value?.constructor;
}
