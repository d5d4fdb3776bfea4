import type { PartitionCatalog } from '../../../../nodes/records/partition-catalog.js';
import { deleteRecord, storeRecord } from '../../../../nodes/records/writes.js';
import type { WriteBatch } from '../../../../nodes/replication/write-batch.js';
import { MAX_RECORD_BYTES } from '../../../../proto/base/limits.js';
import { wire } from '../../../../proto/base/wire.js';
import { checkTtl } from '../../../../proto/model/ttl.js';
import { type Item, PARTICLE } from '../values/items.js';
import { particleOf } from '../values/particles.js';
import { FLAG, type Message, OPERATION, type Operation } from '../wire/messages.js';
import { badRequest, RESULT, Refusal } from '../wire/results.js';
import { type BinStep, binStep } from './bin-steps.js';
import type { OpenRecord } from './open-record.js';

/** So that the reply, which is remembered with a write, fits a batch. */
const MAX_REPLY_BYTES = 2 * MAX_RECORD_BYTES;
const MAX_REPLY_BINS = 0xffff;

/** A message's operations, ready for any number of records. */
export class OperationList {
  readonly steps: readonly BinStep[];
  private readonly flags: number;
  private readonly policy: wire.WritePolicy;

  constructor({ flags, ttl, operations }: Message) {
    this.flags = flags;
    this.steps = operations.map(binStep);
    const writes = this.steps.filter((step) => step.writes);
    if (writes.length > 0 && !(flags & FLAG.WRITE)) throw badRequest('A write was sent as a read.');
    if (this.replaces && writes.some(({ kind }) => kind !== OPERATION.WRITE))
      throw badRequest('A write that replaces a record can only set bins.');
    if (this.replaces && operations.some(removesBin))
      throw badRequest('A write that replaces a record cannot set a bin to null.');
    const answering = this.steps.filter(
      ({ kind, writes }) => !writes || kind === OPERATION.COLLECTION_CHANGE,
    );
    const hasOtherAnswers = answering.length > 1 || flags & FLAG.ANSWER_ALL;
    if (writes.length > 0 && answering.some((step) => this.readsAll(step)) && hasOtherAnswers)
      throw badRequest('A write that reads all bins can have no other result.');
    this.policy = new wire.WritePolicy({ ttl: writes.length > 0 ? checkTtl(ttl) : 0 });
  }

  get writes(): boolean {
    return this.steps.some((step) => step.writes);
  }

  /** It may need more memory. */
  get grows(): boolean {
    return this.steps.some(
      ({ writes, kind }) => writes && kind !== OPERATION.DELETE && kind !== OPERATION.TOUCH,
    );
  }

  private get replaces(): boolean {
    return (this.flags & (FLAG.CREATE_OR_REPLACE | FLAG.REPLACE_ONLY)) !== 0;
  }

  /** Runs them in order, and gives the bins of the reply. */
  run(record: OpenRecord): Operation[] {
    const bins: Operation[] = [];
    let size = 0;
    const answer = (name: string, item: Item): void => {
      const { type, bytes } = particleOf(item);
      size += bytes.length;
      if (
        bins.push({ kind: OPERATION.READ, name: Buffer.from(name), type, bytes }) >
          MAX_REPLY_BINS ||
        size > MAX_REPLY_BYTES
      )
        throw new Refusal(
          RESULT.TOO_BIG,
          'The results of the operations are too large for a reply.',
        );
    };
    const answerAll = (): void => {
      for (const name of record.names) answer(name, record.bin(name));
    };
    const { flags, steps, writes } = this;
    // A read that asks for all bins, or for none, runs no operations.
    if (!writes && (steps.length === 0 || flags & (FLAG.ALL_BINS | FLAG.NO_BINS))) {
      if (!(flags & FLAG.NO_BINS)) answerAll();
      return bins;
    }
    if (this.replaces && writes) record.clear();
    for (const step of steps) {
      const item = step.run(record);
      if (this.readsAll(step)) answerAll();
      else if (item !== null || (flags & FLAG.ANSWER_ALL && step.kind !== OPERATION.TOUCH))
        answer(step.name, item);
    }
    return bins;
  }

  /** Without the flag, a read with no name asks only for the record's header. */
  private readsAll({ kind, name }: BinStep): boolean {
    return kind === OPERATION.READ && name === '' && (this.flags & FLAG.ALL_BINS) !== 0;
  }

  /** Gives the value as it is stored, or undefined if the record had no bin left and is deleted. */
  store(batch: WriteBatch, catalog: PartitionCatalog, record: OpenRecord): Buffer | undefined {
    const { rowKey, value: old } = record;
    const value = record.pack();
    if (value) storeRecord(batch, catalog, rowKey, value, old, this.policy);
    else if (old) deleteRecord(batch, catalog, rowKey);
    return value && batch.get(rowKey);
  }
}

function removesBin({ kind, type }: Operation): boolean {
  return kind === OPERATION.WRITE && type === PARTICLE.NULL;
}
