import { isDeepStrictEqual } from 'node:util';
import { ShardlabError } from '../../../proto/base/errors.js';
import type { Cluster } from '../../cluster/cluster.js';

const TIMEOUT = '30s';

/** Makes a used cluster as good as a new one, which costs far less than starting its processes. */
export class Renewal {
  private constructor(
    private readonly cluster: Cluster,
    private readonly original: unknown,
  ) {}

  /** Call before anything has used the cluster. */
  static async of(cluster: Cluster): Promise<Renewal> {
    return new Renewal(cluster, await definitionsOf(cluster));
  }

  /** Heals and empties it. False if that would not do, or it lacks one of these `processes`. */
  async renew(processes: readonly string[]): Promise<boolean> {
    const { cluster } = this;
    const { catalog } = cluster.admin;
    try {
      await cluster.heal();
      await cluster.settled({ timeout: TIMEOUT });
      const running = runningNodes(cluster);
      const lacks = processes.some((name) => /^n\d+$/.test(name) && !running.includes(name));
      if (lacks || running.length < cluster.shape.nodes || cluster.crashes.length > 0) return false;
      await undeclare(cluster);
      if (!isDeepStrictEqual(await definitionsOf(cluster), this.original)) return false;
      for (const namespace of new Set((await catalog.sets()).map((set) => set.namespace)))
        await catalog.truncate({ namespace });
      return true;
    } catch (error) {
      if (error instanceof ShardlabError) return false;
      throw error;
    }
  }
}

export function runningNodes(cluster: Cluster): string[] {
  return cluster
    .processes()
    .flatMap(({ id, state }) => (state === 'running' && /^n\d+$/.test(id) ? id : []));
}

/** Takes away what fronts' clients have declared, and all global indexes. */
async function undeclare({ admin }: Cluster): Promise<void> {
  const { entries, globalIndexes } = (await admin.map()).catalog;
  for (const { extension, name, body } of entries)
    await admin.catalog.swapEntry({ extension, name, before: body });
  for (const { namespace, set, name } of globalIndexes) {
    const waiting = { wait: true, timeout: TIMEOUT };
    await admin.indexes.updateTable(`${namespace}.${set}`, { delete: name }, waiting);
  }
}

/** All that a run can leave behind, other than records. */
async function definitionsOf(cluster: Cluster): Promise<unknown> {
  const { catalog, settings } = await cluster.admin.map();
  const { namespaces, modules, jobs, sets, globalIndexes, entries } = catalog;
  const defined = sets.map(({ namespace, set }) => [namespace, set]);
  return { settings, namespaces, modules, jobs, entries, defined, indexes: globalIndexes.length };
}
