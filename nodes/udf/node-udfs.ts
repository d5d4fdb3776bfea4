import { ShardlabError } from '../../proto/base/errors.js';
import { UDF } from '../../proto/base/methods.js';
import { wire } from '../../proto/base/wire.js';
import { checkRecordRow } from '../../proto/encoding/record-format.js';
import { rowEnd } from '../../proto/encoding/rows.js';
import { malformed } from '../../proto/encoding/unpacker.js';
import type { NodeHost, Route } from '../../proto/host/host.js';
import { sleep } from '../../proto/host/time.js';
import type { PartitionMap } from '../../proto/model/partition-map.js';
import {
  checkCall,
  checkPackedList,
  entryOf,
  registered,
  type UdfCall,
} from '../../proto/model/udf.js';
import { unaryRoute } from '../../proto/rpc/calls.js';
import { fetchRoute } from '../../proto/rpc/module-sources.js';
import type { RecordChange } from '../records/record-change.js';
import type { CheckedWrite, Target } from '../records/writes.js';
import { executeOperation, obstacleTo } from './execute.js';
import { ModuleSources } from './module-sources.js';
import { UdfChange } from './udf-change.js';
import { UdfRunner } from './udf-runner.js';

const { SHARE } = wire.Aggregation.Stage;
const BUSY_POLL_MS = 10;
/** How long a check waits for the modules that the new one may require. */
const ARRIVAL_POLLS = 100;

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

  /** Runs a stage of a stream UDF, by default on some records' rows, and gives the packed list of its results. */
  aggregate(call: UdfCall, rows: Buffer, timeMs: number, stage = SHARE): Buffer {
    const { runner, map } = this;
    const obstacle = obstacleTo(runner, map, call.module);
    if (obstacle) throw new ShardlabError('PARTITION_UNAVAILABLE', obstacle);
    const { hash } = registered(map.catalog.modules, call.module);
    return runner.aggregate(runner.bind({ ...checkCall(call), hash }), rows, timeMs, stage);
  }

  routes(): Route[] {
    return [
      fetchRoute((hash) => this.sources.get(hash)),
      unaryRoute(UDF.aggregate, ({ call, stage, input }) => {
        if (!call || !(stage in wire.Aggregation.Stage)) throw malformed();
        if (stage !== SHARE) checkPackedList(input);
        else for (let at = 0; at < input.length; at = rowEnd(input, at)) checkRecordRow(input, at);
        return { values: this.aggregate(call, input, this.host.now(), stage) };
      }),
      unaryRoute(UDF.check, async ({ name, source }) => {
        const entry = entryOf(name, source);
        for (
          let polls = 0;
          this.runner.isBusy || (this.sources.areArriving && polls < ARRIVAL_POLLS);
          polls++
        )
          await sleep(this.host, BUSY_POLL_MS);
        return { names: [...this.runner.load(entry.name, source).functions] };
      }),
    ];
  }
}
