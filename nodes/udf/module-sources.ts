import { ShardlabError } from '../../proto/base/errors.js';
import { UDF } from '../../proto/base/methods.js';
import type { Host } from '../../proto/host/host.js';
import { sleep } from '../../proto/host/time.js';
import { hasFailed, type PartitionMap } from '../../proto/model/partition-map.js';
import { hashOf } from '../../proto/model/udf.js';
import { callUnary } from '../../proto/rpc/calls.js';
import { hashesInUse } from '../../proto/rpc/module-sources.js';

const FETCH_TIMEOUT_MS = 2000;
const RETRY_MS = 100;

/** The sources that the catalog names, each fetched once. */
export class ModuleSources {
  private readonly sourceByHash = new Map<string, Buffer>();
  private readonly lossByHash = new Map<string, ShardlabError>();
  private isFetching = false;

  constructor(
    private readonly host: Host,
    private readonly map: PartitionMap,
    private readonly coordinator: string,
  ) {}

  /** Undefined until it has arrived. */
  get(hash: string): Buffer | undefined {
    return this.sourceByHash.get(hash);
  }

  /** The version that is registered now. */
  named(name: string): Buffer | undefined {
    return this.get(this.map.catalog.modules.find((entry) => entry.name === name)?.hash ?? '');
  }

  /** Some source is on its way. Any module may require it. */
  get areArriving(): boolean {
    return this.isFetching && this.missing().some((hash) => !this.lossByHash.has(hash));
  }

  /** The coordinator's word that it has lost a source, for as long as no peer supplies it. */
  lossOf(hash: string): ShardlabError | undefined {
    return this.sourceByHash.has(hash) ? undefined : this.lossByHash.get(hash);
  }

  catalogChanged(): void {
    // The change may be that a lost module was registered again.
    this.lossByHash.clear();
    const inUse = hashesInUse(this.map.catalog);
    for (const hash of this.sourceByHash.keys())
      if (!inUse.has(hash)) this.sourceByHash.delete(hash);
    if (!this.isFetching) this.fetchMissing().catch((error) => this.host.crash(error));
  }

  private missing(): string[] {
    return [...hashesInUse(this.map.catalog)].filter((hash) => !this.sourceByHash.has(hash));
  }

  /** Other nodes are asked too, since the coordinator may fail just after it has named a module. */
  private async fetchMissing(): Promise<void> {
    const { host, map } = this;
    this.isFetching = true;
    for (let attempt = 0; this.missing().length > 0; attempt++) {
      if (attempt > 0) await sleep(host, RETRY_MS);
      const peers = map.nodes.filter((node) => node.id !== host.name && !hasFailed(node));
      const peer = attempt % 2 === 1 ? peers.at((attempt >> 1) % peers.length) : undefined;
      const address = peer?.address ?? this.coordinator;
      await Promise.all(this.missing().map((hash) => this.fetch(address, hash)));
    }
    this.isFetching = false;
  }

  private async fetch(address: string, hash: string): Promise<void> {
    const { version } = this.map.catalog;
    try {
      const { source } = await callUnary(this.host, address, UDF.fetch, { hash }, FETCH_TIMEOUT_MS);
      this.sourceByHash.set(hashOf(source), Buffer.from(source));
    } catch (error) {
      const isLoss = error instanceof ShardlabError && error.badInput;
      if (isLoss && version === this.map.catalog.version) this.lossByHash.set(hash, error);
    }
  }
}
