import { UDF } from '../../proto/base/methods.js';
import type { wire } from '../../proto/base/wire.js';
import type { NodeHost, Route } from '../../proto/host/host.js';
import { sleep } from '../../proto/host/time.js';
import type { PartitionMap } from '../../proto/model/partition-map.js';
import { entryOf, type UdfCall } from '../../proto/model/udf.js';
import { unaryRoute } from '../../proto/rpc/calls.js';
import { fetchRoute } from '../../proto/rpc/module-sources.js';
import type { RecordChange } from '../records/record-change.js';
import type { CheckedWrite, Target } from '../records/writes.js';
import { executeOperation } from './execute.js';
import { ModuleSources } from './module-sources.js';
import { UdfChange } from './udf-change.js';
import { UdfRunner } from './udf-runner.js';

const BUSY_POLL_MS = 10;

/** All that a node does with Lua. */
export class NodeUdfs {
  private readonly sources: ModuleSources;
  private readonly runner: UdfRunner;

  constructor(
    private readonly host: NodeHost,
    private readonly map: PartitionMap,
    coordinator: string,
  ) {
    this.sources = new ModuleSources(host, map, coordinator);
    this.runner = new UdfRunner(host, this.sources);
  }

  catalogChanged(): void {
    this.sources.catalogChanged();
  }

  operation(request: wire.Execute, target: Target): CheckedWrite {
    return executeOperation(this.runner, this.map, request, target);
  }

  change(call: UdfCall): RecordChange {
    return new UdfChange(this.runner, this.map, call);
  }

  routes(): Route[] {
    return [
      fetchRoute((hash) => this.sources.get(hash)),
      unaryRoute(UDF.check, async ({ name, source }) => {
        const entry = entryOf(name, source);
        while (this.runner.isBusy) await sleep(this.host, BUSY_POLL_MS);
        return { names: [...this.runner.load(entry.name, source).functions] };
      }),
    ];
  }
}
