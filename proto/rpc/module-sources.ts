import { ShardlabError } from '../base/errors.js';
import { UDF } from '../base/methods.js';
import type { Route } from '../host/host.js';
import type { Catalog } from '../model/catalog.js';
import { unaryRoute } from './calls.js';

/** The hashes of the sources that the coordinator and every node must hold. */
export function hashesInUse({ modules, jobs }: Catalog): Set<string> {
  const calls = jobs.flatMap(({ work }) => work?.udf ?? []);
  return new Set([...modules, ...calls].map(({ hash }) => hash));
}

/** The coordinator and the nodes both serve the sources that they hold. */
export function fetchRoute(sourceOf: (hash: string) => Buffer | undefined): Route {
  return unaryRoute(UDF.fetch, ({ hash }) => {
    const source = sourceOf(hash);
    if (!source) throw new ShardlabError('NOT_FOUND', 'No module has this hash.');
    return { source };
  });
}
