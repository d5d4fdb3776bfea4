import { ShardlabError } from '../../proto/base/errors.js';
import type { PartitionMap } from '../../proto/model/partition-map.js';
import type { UdfCall } from '../../proto/model/udf.js';
import type { PartitionCatalog } from '../records/partition-catalog.js';
import type { ChangeOutcome, RecordAtHand, RecordChange } from '../records/record-change.js';
import type { WriteBatch } from '../replication/write-batch.js';
import type { BoundCall, UdfRunner } from './udf-runner.js';

/** A batch takes no further record after this many steps. */
const BATCH_STEPS = 1_000_000;
/** A job aborts once this many records on a node, and this share of them, have hit a limit. */
const LIMIT_HITS = 5;
const LIMIT_SHARE = 0.01;

/** A job's function, on the records that one node leads. */
export class UdfChange implements RecordChange {
  readonly grows = true;
  abortReason: string | undefined;
  private bound: BoundCall | undefined;
  private records = 0;
  private limitHits = 0;

  constructor(
    private readonly runner: UdfRunner,
    private readonly map: PartitionMap,
    private readonly call: UdfCall,
  ) {}

  get obstacle(): string {
    return this.runner.absence(this.call.hash);
  }

  get batchRecords(): number {
    return this.map.settings.scanMaxUdfTransactions;
  }

  apply(
    batch: WriteBatch,
    catalog: PartitionCatalog,
    records: readonly RecordAtHand[],
  ): ChangeOutcome[] {
    const { runner } = this;
    const outcomes: ChangeOutcome[] = [];
    const bound = runner.obstacle(this.call.hash) === '' ? this.bind() : undefined;
    const untilSteps = runner.steps + BATCH_STEPS;
    for (const { key, value } of records) {
      if (!bound || this.abortReason || runner.steps >= untilSteps) break;
      this.records++;
      try {
        const changed = value && runner.run(bound, batch, catalog, key, value, true, false);
        outcomes.push(changed ? 'changed' : 'unchanged');
      } catch (error) {
        if (!(error instanceof ShardlabError)) throw error;
        if (error.code === 'UDF_LIMIT') this.hitLimit(error);
        outcomes.push(error);
      }
      if (batch.isFull) break;
    }
    return outcomes;
  }

  private bind(): BoundCall | undefined {
    try {
      this.bound ??= this.runner.bind(this.call);
    } catch (error) {
      if (!(error instanceof ShardlabError)) throw error;
      this.abortReason = error.message;
    }
    return this.bound;
  }

  private hitLimit({ message }: ShardlabError): void {
    if (++this.limitHits < Math.max(LIMIT_HITS, LIMIT_SHARE * this.records)) return;
    this.abortReason = `Its records keep hitting a limit. ${message}`;
  }
}
