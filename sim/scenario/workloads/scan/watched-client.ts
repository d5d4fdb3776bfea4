import type { Client } from '../../../client/client.js';

type Around = <Result>(work: () => Promise<Result>) => Promise<Result>;
type ScanOptions = NonNullable<Parameters<Client['scan']>[1]>;

/** The client, with every wait for the cluster made inside `around`, and defaults for its scans. */
export function watchedClient(client: Client, defaults: ScanOptions, around: Around): Client {
  const watch = <Target extends object>(target: Target): Target =>
    new Proxy(target, {
      get(_, name) {
        const member: unknown = Reflect.get(target, name);
        if (name === 'admin') return watch(member as object);
        if (typeof member !== 'function') return member;
        // An iterator's step starts only inside `around`, so that a cursor never runs ahead.
        if (name === 'next') return () => around(async () => member.call(target));
        return (...given: unknown[]): unknown => {
          const passed =
            name === 'scan' ? [given[0], { ...defaults, ...(given[1] as object) }] : given;
          const result: unknown = member.apply(target, passed);
          if (result instanceof Promise) {
            // `around` may throw before it looks at the result.
            result.catch(() => {});
            return around(() => result);
          }
          const isStream = ['scan', 'getMany', 'batches', Symbol.asyncIterator].includes(name);
          return isStream ? watch(result as object) : result;
        };
      },
    });
  return watch(client);
}
