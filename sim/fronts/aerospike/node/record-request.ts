import type { NodeServices } from '../../../../nodes/extensions/extension.js';
import type { Partition } from '../../../../nodes/extensions/partition.js';
import { checkSortKey } from '../../../../nodes/records/defined-set.js';
import type { PartitionCatalog } from '../../../../nodes/records/partition-catalog.js';
import {
  deleteRecord,
  liveRecord,
  renewRecord,
  type Target,
} from '../../../../nodes/records/writes.js';
import { ShardlabError } from '../../../../proto/base/errors.js';
import { NO_BYTES, wire } from '../../../../proto/base/wire.js';
import { DIGEST_BYTES, type Key, scanPrefix } from '../../../../proto/encoding/keys.js';
import { Packer } from '../../../../proto/encoding/packer.js';
import {
  expiryOf,
  lastUpdateOf,
  RECORD_FORMAT,
  RECORD_HEADER_BYTES,
} from '../../../../proto/encoding/record-format.js';
import { packRow } from '../../../../proto/encoding/rows.js';
import type { Store } from '../../../../proto/host/store.js';
import { TTL_NEVER } from '../../../../proto/model/ttl.js';
import type { UdfCall } from '../../../../proto/model/udf.js';
import { compileFilter, type Filter } from '../expressions/compile.js';
import { compare, type Item, text } from '../values/items.js';
import { itemOfParticle } from '../values/particles.js';
import { packStored, storedItem, storedValue } from '../values/stored.js';
import {
  encodeMessage,
  FIELD,
  FLAG,
  type Message,
  OPERATION,
  type Operation,
} from '../wire/messages.js';
import { badRequest, RESULT, Refusal, unsupported } from '../wire/results.js';
import { generationAt, OpenRecord, voidTimeAt } from './open-record.js';
import { OperationList } from './operation-list.js';
import { setOf, storedSets, targetOf } from './sets.js';
import { udfBin, udfCallOf } from './udf-calls.js';

type Place = Pick<Partition, 'batch' | 'catalog'>;

const TRANSACTION_FIELDS = [FIELD.RECORD_VERSION, FIELD.TRANSACTION_ID, FIELD.TRANSACTION_DEADLINE];
const WRITE_POLICIES =
  FLAG.GENERATION_EQUAL |
  FLAG.GENERATION_GREATER |
  FLAG.CREATE_ONLY |
  FLAG.UPDATE_ONLY |
  FLAG.CREATE_OR_REPLACE |
  FLAG.REPLACE_ONLY;

/** A client's message on one record. Its methods give the reply, or throw before any change. */
export class RecordRequest {
  /** In the set that the message names. */
  readonly rowKey: Buffer;
  readonly grows: boolean;
  private readonly named: ReturnType<typeof targetOf>;
  private readonly key: Item;
  private readonly filter: Filter | undefined;
  private readonly operations: OperationList;
  private readonly call: UdfCall | undefined;

  constructor(
    private readonly message: Message,
    private readonly target: Target,
    private readonly node: NodeServices & { readonly store: Store },
  ) {
    const { flags, fields } = message;
    if (flags & FLAG.TRANSACTION || TRANSACTION_FIELDS.some((field) => fields.has(field)))
      throw unsupported('transactions');
    const digest = fields.get(FIELD.DIGEST);
    if (digest?.length !== DIGEST_BYTES) throw badRequest('A digest has 20 bytes.');
    this.named = targetOf(message);
    const set = setOf(this.named);
    this.rowKey = set.rowKey(digest);
    const key = fields.get(FIELD.KEY);
    this.key = key?.length ? itemOfParticle({ type: key[0], bytes: key.subarray(1) }) : null;
    // A backup keeps only the key, and works the digest out from it.
    if (this.key !== null && !set.digest(storedValue(this.key) as Key).equals(digest))
      throw new Refusal(RESULT.KEY_MISMATCH, 'The digest is not that of the key.');
    this.filter = compileFilter(fields.get(FIELD.FILTER));
    this.operations = new OperationList(message);
    this.call = udfCallOf(message);
    if (this.call && flags & WRITE_POLICIES)
      throw badRequest('A UDF takes no policy on the generation, or on whether its record exists.');
    this.grows = this.operations.grows || this.call !== undefined;
  }

  obstacle(catalog: PartitionCatalog): string {
    try {
      return (this.call && this.execution(this.call, this.rowKey).obstacle?.(catalog)) ?? '';
    } catch (error) {
      // `write` meets the same error, and answers with it.
      if (error instanceof ShardlabError) return '';
      throw error;
    }
  }

  read(place: Place): Buffer {
    if (this.operations.writes || this.call) throw badRequest('A write was sent as a read.');
    const record = this.open(place);
    const { ttl } = this.message;
    if (record.value && voidTimeAt(record.value) > 0 && (ttl < TTL_NEVER || ttl > 100))
      throw badRequest('A read renews a TTL at 1 to 100 percent of it, or with -1 never.');
    const result = record.value ? this.objection(record) : RESULT.NOT_FOUND;
    return result ? encodeMessage({ result }) : reply(record.value, this.operations.run(record));
  }

  write(place: Place): Buffer {
    const { batch, catalog } = place;
    const { operations, call } = this;
    const isDelete = (this.message.flags & FLAG.DELETE) !== 0;
    if (!isDelete && !call && !operations.writes) throw badRequest('A write names no change.');
    const record = this.open(place);
    const result = this.breach(record) || this.objection(record);
    if (result) return encodeMessage({ result });
    if (call) return this.execute(call, record, place);
    if (isDelete) {
      deleteRecord(batch, catalog, record.rowKey);
      return reply(undefined);
    }
    const bins = operations.run(record);
    const stored = operations.store(batch, catalog, record);
    return stored || record.value
      ? reply(stored, bins)
      : encodeMessage({ result: RESULT.NOT_FOUND });
  }

  /** A read's TTL is a percentage: with no more than that left of its last TTL, a record gets that anew. */
  renew(place: Place): Buffer {
    const { batch, catalog } = place;
    const { rowKey, value } = this.open(place);
    const expiryMs = value ? expiryOf(value, 0) : 0;
    const ttlMs = value ? expiryMs - lastUpdateOf(value, 0) : 0;
    if (value && expiryMs > 0 && 100 * (expiryMs - batch.timeMs) <= this.message.ttl * ttlMs)
      renewRecord(batch, catalog, rowKey, value, batch.timeMs + ttlMs);
    return NO_BYTES;
  }

  /** Finds the record in whichever set has its digest, so that no two sets come to share one. */
  private open({ batch, catalog }: Place): OpenRecord {
    const opened = (rowKey: Buffer): OpenRecord =>
      new OpenRecord(rowKey, liveRecord(batch, rowKey), batch.timeMs, this.key);
    checkSortKey(catalog.setOf(this.rowKey), this.rowKey);
    const own = opened(this.rowKey);
    if (own.value) return own;
    const digest = this.rowKey.subarray(-DIGEST_BYTES);
    const other = storedSets(this.node.store, batch.partition, scanPrefix(this.named.namespace, ''))
      .map((prefix) => opened(Buffer.concat([prefix, digest])))
      .find(({ value }) => value);
    if (other && this.named.set !== '')
      throw badRequest('The record with this digest is in another set.');
    return other ?? own;
  }

  /** The result with which the write's policies turn the record down, or 0. */
  private breach({ value }: OpenRecord): number {
    const { flags, generation } = this.message;
    const touches = this.operations.steps.some(({ kind }) => kind === OPERATION.TOUCH);
    if (!value && (touches || flags & (FLAG.DELETE | FLAG.UPDATE_ONLY | FLAG.REPLACE_ONLY)))
      return RESULT.NOT_FOUND;
    if (value && flags & FLAG.CREATE_ONLY && !(flags & FLAG.DELETE)) return RESULT.EXISTS;
    const held = value ? generationAt(value) : 0;
    const expected = generation & 0xffff;
    const isStale =
      (flags & FLAG.GENERATION_EQUAL && expected !== held) ||
      (flags & FLAG.GENERATION_GREATER && expected <= held);
    return isStale ? RESULT.GENERATION : RESULT.OK;
  }

  /** The same for the filter and the key, which a real node looks at after those policies. */
  private objection(record: OpenRecord): number {
    if (record.value && this.filter?.(record) === false) return RESULT.FILTERED_OUT;
    const isOther = this.key !== null && compare(record.key() ?? this.key, this.key) !== 0;
    return isOther ? RESULT.KEY_MISMATCH : RESULT.OK;
  }

  private execute(call: UdfCall, { rowKey }: OpenRecord, { batch, catalog }: Place): Buffer {
    try {
      const { row } = this.execution(call, rowKey).apply(batch, catalog);
      return reply(liveRecord(batch, rowKey), [udfBin('SUCCESS', storedItem(row as Buffer))]);
    } catch (error) {
      if (!(error instanceof ShardlabError)) throw error;
      return encodeMessage({
        result: RESULT.UDF,
        operations: [udfBin('FAILURE', text(error.message))],
      });
    }
  }

  private execution(call: UdfCall, rowKey: Buffer): ReturnType<NodeServices['udfs']['operation']> {
    const header = Buffer.alloc(RECORD_HEADER_BYTES).fill(RECORD_FORMAT, 0, 1);
    const row = new Packer();
    packRow(row, rowKey, Buffer.concat([header, packStored(this.key), Buffer.alloc(2)]));
    const execute = new wire.Execute({ row: row.view(), call: new wire.UdfCall(call) });
    return this.node.udfs.operation(execute, this.target);
  }
}

function reply(value: Buffer | undefined, operations: Operation[] = []): Buffer {
  return encodeMessage({
    generation: value && generationAt(value),
    ttl: value && voidTimeAt(value),
    operations,
  });
}
