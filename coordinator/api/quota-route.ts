import { badInput } from '../../proto/base/errors.js';
import { QUOTAS } from '../../proto/base/methods.js';
import { Bucket } from '../../proto/host/bucket.js';
import type { Host, Route } from '../../proto/host/host.js';
import { quotaOf } from '../../proto/host/quota.js';
import { unaryRoute } from '../../proto/rpc/calls.js';

/** Keeps the one bucket of each quota, which is why a quota counts for the whole cluster. */
export function quotaRoute(host: Host): Route {
  const buckets = new Map<string, Bucket>();
  return unaryRoute(QUOTAS.draw, ({ user, write, wanted, least }) => {
    if (!(least >= 0 && least <= wanted && wanted < Infinity))
      throw badInput('"least" must be from 0 to "wanted".');
    const rate = quotaOf(host.users?.named(user), write ? 'write' : 'read');
    // A node whose users file differs from this one then holds to its own.
    if (rate === Infinity) throw badInput(`The coordinator knows of no such quota for ${user}.`);
    const key = `${write} ${user}`;
    const bucket = buckets.get(key) ?? new Bucket();
    buckets.set(key, bucket);
    return { records: bucket.draw(rate, host.elapsed(), wanted, least) };
  });
}
