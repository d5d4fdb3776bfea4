// A restore builds a collection under a new id, which no command sees, and its last step makes
// that the key's. So a key is what it was or what was restored, however large it is and wherever
// the restore stops. Until then a row keeps its size, and the time by which the next step is due.

import type { PartitionCatalog } from '../../../../nodes/records/partition-catalog.js';
import { checkGivenExpiry } from '../../../../nodes/records/writes.js';
import type { Leadership } from '../../../../nodes/replication/leadership.js';
import type { WriteBatch } from '../../../../nodes/replication/write-batch.js';
import { badInput, ShardlabError } from '../../../../proto/base/errors.js';
import { DIGEST_BYTES, prefixEnd } from '../../../../proto/encoding/keys.js';
import { hasExpired } from '../../../../proto/encoding/record-format.js';
import { rowEnd, rowValue } from '../../../../proto/encoding/rows.js';
import { malformed } from '../../../../proto/encoding/unpacker.js';
import type { redis as redisWire } from '../../../../proto/generated/redis-messages.js';
import type { Store } from '../../../../proto/host/store.js';
import { COLLECTIONS, type CollectionType, ROWS } from '../layout.js';
import { Reply } from '../wire/reply.js';
import { RedisError } from '../wire/words.js';
import type { CollectionHead } from './head.js';
import { idBytes } from './members.js';
import { noteMembers } from './orphan-notes.js';
import { type Command, type KeyName, nextId, StoredKey, takeId } from './stored-key.js';

/** A digest, an id and a type follow. The value is two doubles: the due time and the size. */
const STAGED = ROWS.STAGED;
const STAGED_END = prefixEnd(STAGED);
const ID_AT = STAGED.length + DIGEST_BYTES;
const TIMEOUT_MS = 300_000;
const TYPES = Object.keys(COLLECTIONS) as CollectionType[];

type Adders = Record<(typeof COLLECTIONS)[CollectionType]['adds'], Command>;

/** Lets the usual commands add the members, so that sizes and orders are right by construction. */
class StagedKey extends StoredKey {
  constructor(
    private readonly head: CollectionHead,
    ...key: ConstructorParameters<typeof StoredKey>
  ) {
    super(...key);
  }

  override collection(): CollectionHead {
    return this.head;
  }

  override save(): void {}
}

export function stageMembers(
  batch: WriteBatch,
  catalog: PartitionCatalog,
  name: KeyName,
  stage: redisWire.Stage,
  command: redisWire.Command,
  adders: Adders,
  random: () => number,
): { id: number } {
  const { last, expiryMs } = stage;
  const type = TYPES.find((each) => COLLECTIONS[each].adds === command.name);
  if (!type || !Number.isSafeInteger(expiryMs) || expiryMs < 0) throw malformed();
  checkGivenExpiry(batch, expiryMs);
  const id = stage.id || nextId(batch);
  const rowKey = Buffer.concat([STAGED, name.digest, idBytes(id), Buffer.from(type)]);
  const size = stage.id ? batch.get(rowKey)?.readDoubleBE(8) : 0;
  if (size === undefined) {
    const message = 'A Redis key lost its first members to a truncation, a loss or a long pause.';
    throw new ShardlabError('TIMEOUT', message);
  }
  const head = { type, id, size, first: 0 };
  try {
    const key = new StagedKey(head, batch, catalog, name);
    adders[COLLECTIONS[type].adds](key, command.words, new Reply(), random);
  } catch (error) {
    throw error instanceof RedisError ? badInput(error.message) : error;
  }
  takeId(batch, id);
  if (last) {
    if (stage.id) batch.delete(rowKey);
    if (hasExpired(expiryMs, batch.timeMs)) noteMembers(batch, name.digest, id);
    new StoredKey(batch, catalog, name).save(head, expiryMs);
  } else {
    const row = Buffer.allocUnsafe(16);
    row.writeDoubleBE(head.size, row.writeDoubleBE(batch.timeMs + TIMEOUT_MS));
    batch.put(rowKey, row);
  }
  return { id };
}

/** Call when all members are deleted, so that no collection is finished without its first ones. */
export function dropStaged(batch: WriteBatch): void {
  batch.deleteRange(STAGED, STAGED_END);
}

/** Gives up the collections of restores that have stopped. */
export function sweepStaged(store: Store, leadership: Leadership, timeMs: number): void {
  let isDue = false;
  store.read(leadership.partition, STAGED, STAGED_END, (rows) => {
    for (let at = 0; at < rows.length; at = rowEnd(rows, at))
      isDue ||= rowValue(rows, at).readDoubleBE() <= timeMs;
    return !isDue;
  });
  if (isDue) leadership.write({ evaluate: giveUpLate, settle: () => {} });
}

function giveUpLate(batch: WriteBatch): void {
  const late: Buffer[] = [];
  batch.read(STAGED, STAGED_END, false, (row, rowKey) => {
    if (row.readDoubleBE() <= batch.timeMs) late.push(Buffer.from(rowKey));
    return true;
  });
  for (const rowKey of late) {
    noteMembers(batch, rowKey.subarray(STAGED.length, ID_AT), rowKey.readDoubleBE(ID_AT));
    batch.delete(rowKey);
  }
}
