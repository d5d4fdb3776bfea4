// A partition's part in a transaction. docs/internals/protocol.md has the rules.
import type { Partition } from '../../../../../nodes/extensions/partition.js';
import type { WriteBatch } from '../../../../../nodes/replication/write-batch.js';
import { encode } from '../../../../../proto/base/wire.js';
import { redis as redisWire } from '../../../../../proto/generated/redis-messages.js';
import { ROWS } from '../../layout.js';
import { idOfRecord } from '../head.js';
import type { KeyName } from '../stored-key.js';
import { Draft } from './draft.js';
import { emptiedAt, lockOf, putLock } from './locks.js';

const { ABORT, COMMIT, FORGET } = redisWire.Ending.Kind;

type Answer = redisWire.Answer.$Properties;

export function runStep(
  { batch, catalog }: Partition,
  { digest, rowKey }: KeyName,
  { transaction, primary, index, lockTimeoutMs }: redisWire.Step,
  run: (view: WriteBatch) => Answer,
): Answer {
  const held = lockOf(batch, digest);
  // A lock that was taken away is never taken again, since the steps under it are lost.
  const isInTurn = held
    ? held.transaction.equals(transaction) && held.steps === index
    : index === 0;
  if (!isInTurn) return { conflict: true };
  const collection = held ? held.collection : (idOfRecord(batch.get(rowKey)) ?? 0);
  const before = batch.bytes;
  const answer = new Draft(batch, digest, { steps: index, collection }).step(run);
  const changed = batch.bytes > before;
  const dueMs = batch.timeMs + lockTimeoutMs;
  putLock(batch, digest, { transaction, primary, steps: index + 1, dueMs, collection });
  return { changed, catalog: catalog.version, emptied: emptiedAt(batch), ...answer };
}

export function runEnding({ batch, catalog }: Partition, ending: redisWire.Ending): Answer {
  const { kind, transaction, digest, others } = ending;
  const commitRow = Buffer.concat([ROWS.COMMITS, transaction]);
  const isCommitted = batch.get(commitRow) !== undefined;
  if (kind === FORGET) {
    if (isCommitted) batch.delete(commitRow);
    return {};
  }
  if (kind === ABORT && isCommitted) return { committed: true };
  const lock = lockOf(batch, digest);
  if (!lock?.transaction.equals(transaction)) return { conflict: true };
  const draft = new Draft(batch, digest, lock);
  if (kind === ABORT) {
    draft.drop();
    return {};
  }
  if (kind === COMMIT && others.length > 0)
    batch.put(
      commitRow,
      encode(redisWire.Ending, { transaction, digest, others, timeMs: batch.timeMs }),
    );
  return { changed: draft.apply(catalog) };
}
