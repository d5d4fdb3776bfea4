import { badInput } from '../../proto/base/errors.js';
import { UDF } from '../../proto/base/methods.js';
import { ownBytes, wire } from '../../proto/base/wire.js';
import type { CoordinatorHost, Route } from '../../proto/host/host.js';
import {
  entryOf,
  hashOf,
  type ModuleEntry,
  registered,
  withModule,
} from '../../proto/model/udf.js';
import { unaryRoute } from '../../proto/rpc/calls.js';
import { fetchRoute, hashesInUse } from '../../proto/rpc/module-sources.js';
import type { Permits } from '../state/permits.js';
import type { Publisher } from '../state/publisher.js';
import type { CatalogController } from './catalog-controller.js';

const MODULES_FORMAT = 1;

type Change = wire.ModuleChange.$Properties;

/** Holds the sources of Lua modules apart from the state, which is saved with every new map. */
export class ModuleController {
  private sourceByHash: Map<string, Buffer>;
  /** Changes take turns, so that one never drops a source that another is about to name. */
  private lastChange: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly host: CoordinatorHost,
    private readonly publisher: Publisher,
    private readonly catalog: CatalogController,
  ) {
    this.sourceByHash = storedSources(host);
    for (const { name, hash } of publisher.catalog.modules) {
      if (!this.sourceByHash.has(hash)) host.log('error', lostSource(name));
    }
  }

  routes(permits: Permits): Route[] {
    const inTurn = (permit: wire.Permit | null, change: () => Promise<Change>): Promise<Change> => {
      const changed = this.lastChange.then(() => permits.carryOut(permit, change));
      this.lastChange = changed.catch(() => {});
      return changed;
    };
    return [
      unaryRoute(UDF.register, ({ name, source, permit }) =>
        inTurn(permit, () => this.register(name, source)),
      ),
      unaryRoute(UDF.remove, ({ name, permit }) => inTurn(permit, () => this.remove(name))),
      fetchRoute((hash) => this.sourceOf(hash)),
    ];
  }

  private sourceOf(hash: string): Buffer | undefined {
    const source = this.sourceByHash.get(hash);
    const named = this.publisher.catalog.modules.find((entry) => entry.hash === hash);
    if (named && !source) throw badInput(lostSource(named.name));
    return source;
  }

  /** The source is on disk before the catalog names it. */
  private async register(name: string, source: Buffer): Promise<Change> {
    const entry = entryOf(name, source);
    const modules = withModule(this.publisher.catalog.modules, entry);
    const { catalog, published } = this.publisher;
    const inUse = new Set([...hashesInUse(catalog), ...hashesInUse(published.catalog)]);
    const kept = [...this.sourceByHash].filter(([hash]) => inUse.has(hash));
    this.sourceByHash = new Map([...kept, [entry.hash, Buffer.from(source)]]);
    const stored = { format: MODULES_FORMAT, sources: [...this.sourceByHash.values()] };
    await this.host.saveState(ownBytes(wire.StoredModules.encode(stored)), 'modules');
    return this.publish(modules);
  }

  private remove(name: string): Promise<Change> {
    const { modules } = this.publisher.catalog;
    const removed = registered(modules, name);
    return this.publish(modules.filter((entry) => entry !== removed));
  }

  private async publish(modules: ModuleEntry[]): Promise<Change> {
    const { catalog } = this.publisher;
    const catalogVersion = catalog.version + 1;
    await this.catalog.adopt({ ...catalog, version: catalogVersion, modules });
    return { catalogVersion };
  }
}

function lostSource(name: string): string {
  return `The stored source of ${name}.lua is damaged or missing. Register it again.`;
}

function storedSources(host: CoordinatorHost): Map<string, Buffer> {
  const bytes = host.loadState('modules');
  let stored = new wire.StoredModules();
  try {
    if (bytes) stored = wire.StoredModules.decode(bytes);
  } catch {
    // The cluster can run without them, and each missing source is logged.
  }
  if (stored.format > MODULES_FORMAT) {
    throw badInput(`The stored modules have format ${stored.format}. Use a newer Shardlab.`);
  }
  return new Map(stored.sources.map((source) => [hashOf(source), source]));
}
