import { ShardlabError } from '../../proto/base/errors.js';
import { wire } from '../../proto/base/wire.js';
import { Packer } from '../../proto/encoding/packer.js';
import { stampRecord } from '../../proto/encoding/record-format.js';
import { binChooser } from '../../proto/encoding/row-bins.js';
import { packRow, rowEnd, rowKey, rowValue } from '../../proto/encoding/rows.js';
import { malformed } from '../../proto/encoding/unpacker.js';
import { type CheckedOperation, takesBin, unpackOperations } from '../../proto/model/operations.js';
import { checkTtl, TTL_KEEP } from '../../proto/model/ttl.js';
import type { WriteBatch } from '../replication/write-batch.js';
import { operated } from './bin-operations.js';
import { BinSplicer } from './bin-splicer.js';
import { checkSortKey } from './defined-set.js';
import type { PartitionCatalog } from './partition-catalog.js';
import {
  type ChangeOutcome,
  outcomeOf,
  type RecordAtHand,
  type RecordChange,
} from './record-change.js';
import {
  type CheckedWrite,
  checkRow,
  deleteRecord,
  recordToChange,
  storeRecord,
  type Target,
} from './writes.js';

/** Bounds the time of a run when the list is long. */
const RUN_OPERATIONS = 8192;
const SHRINKING = ['remove', 'listRemove', 'listRemoveValue', 'listTrim', 'mapRemove', 'delete'];

/** A list of operations, ready for any number of records. */
export class Operations implements RecordChange {
  readonly grows: boolean;
  /** The bins that it names. */
  readonly names: string[];
  readonly touches: boolean;
  /** Holds the TTL of the last touch that gives one, or else the caller's. */
  readonly policy: wire.WritePolicy;
  private readonly deletes: boolean;
  private readonly steps: { readonly operation: CheckedOperation; readonly slot: number }[];
  private readonly splicer: BinSplicer;

  constructor(packed: wire.Operate, ttl = TTL_KEEP) {
    const operations = unpackOperations(packed);
    const onBins = operations.filter(({ op }) => takesBin(op));
    this.names = [...new Set(onBins.map(({ bin }) => bin))];
    const slots = new Map(this.names.map((name, slot) => [name, slot]));
    this.steps = onBins.map((operation) => ({ operation, slot: slots.get(operation.bin) ?? 0 }));
    this.splicer = new BinSplicer(this.names);
    this.grows = onBins.some(({ op }) => !SHRINKING.includes(op));
    this.touches = operations.some(({ op }) => op === 'touch');
    this.deletes = operations[0].op === 'delete';
    const given = operations.findLast((operation) => operation.ttl !== TTL_KEEP);
    this.policy = new wire.WritePolicy({ ttl: given?.ttl ?? ttl });
  }

  /** A record that comes out as it was is not written, unless it is touched. */
  apply(
    batch: WriteBatch,
    catalog: PartitionCatalog,
    records: readonly RecordAtHand[],
  ): ChangeOutcome[] {
    const outcomes: ChangeOutcome[] = [];
    for (const { key, value } of records) {
      outcomes.push(value ? outcomeOf(() => this.change(batch, catalog, key, value)) : 'unchanged');
      const isEnough = outcomes.length * this.steps.length >= RUN_OPERATIONS;
      if (isEnough || batch.isFull) break;
    }
    return outcomes;
  }

  private change(
    batch: WriteBatch,
    catalog: PartitionCatalog,
    key: Buffer,
    old: Buffer,
  ): ChangeOutcome {
    const value = this.rewrite(old);
    if (!value) deleteRecord(batch, catalog, key);
    else if (!this.touches && isSame(value, old)) return 'unchanged';
    else this.store(batch, catalog, key, value, old);
    return 'changed';
  }

  /** What `value` becomes, until the next call. Undefined if it is deleted, or loses its last bin. */
  rewrite(value: Buffer, exists = true): Buffer | undefined {
    if (this.deletes) return undefined;
    const { splicer } = this;
    const { bins } = splicer;
    const before = splicer.read(value);
    for (const { operation, slot } of this.steps) bins[slot] = operated(bins[slot], operation);
    return splicer.isEmpty && (before > 0 || !exists) ? undefined : splicer.write(value);
  }

  store(
    batch: WriteBatch,
    catalog: PartitionCatalog,
    key: Buffer,
    value: Buffer,
    old: Buffer | undefined,
  ): wire.WriteResult.$Properties {
    stampRecord(value, 0, 0, 0, 0); // The old expiry would beat the TTL.
    return storeRecord(batch, catalog, key, value, old, this.policy);
  }
}

/** Changes one record, and answers with the bins that it names. */
export function operateOperation(request: wire.Operate, target: Target): CheckedWrite {
  const { row } = request;
  checkRow(row, 0, target);
  if (rowEnd(row, 0) !== row.length) throw malformed();
  const operations = new Operations(request, checkTtl(target.policy?.ttl ?? 0));
  const key = rowKey(row, 0);
  return {
    grows: operations.grows,
    obstacle: (catalog) => catalog.obstacle(key),
    obstacleIn: (batch, catalog) => catalog.lockOn(batch, key),
    apply: (batch, catalog) => {
      checkSortKey(catalog.setOf(key), key);
      const old = recordToChange(batch, key, target.policy);
      const value = operations.rewrite(old ?? rowValue(row, 0), old !== undefined);
      if (!value) {
        if (old) deleteRecord(batch, catalog, key);
        else if (operations.touches)
          throw new ShardlabError('NOT_FOUND', 'There is no record with this key to touch.');
        return { write: { existed: old !== undefined } };
      }
      const write = operations.store(batch, catalog, key, value, old);
      const packer = new Packer();
      packRow(packer, key, value);
      return { write, row: binChooser(operations.names)(packer.view()) };
    },
  };
}

/** From the end, where a change is likelier, and without a call into the runtime. */
function isSame(one: Buffer, other: Buffer): boolean {
  if (one.length !== other.length) return false;
  for (let i = one.length - 1; i >= 0; i--) if (one[i] !== other[i]) return false;
  return true;
}
