import { retrying } from '../../../proto/base/retry.js';
import type { Host } from '../../../proto/host/host.js';

/** Servers start in any order, so one waits for what it needs, and logs each new kind of cause. */
export function waitFor<Result>(
  host: Host,
  what: string,
  attempt: () => Promise<Result>,
): Promise<Result> {
  let logged = '';
  return retrying(host, Infinity, attempt, ({ code, message }) => {
    if (code !== logged) host.log('warn', `Waiting for ${what}`, { cause: message });
    logged = code;
  });
}
