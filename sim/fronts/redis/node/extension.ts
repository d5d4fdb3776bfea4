import type {
  Extension,
  ExtensionRead,
  ExtensionWrite,
  NodeExtension,
} from '../../../../nodes/extensions/extension.js';
import type { Partition, ReadPartition } from '../../../../nodes/extensions/partition.js';
import type { RecordWatcher } from '../../../../nodes/records/partition-catalog.js';
import { liveRecord } from '../../../../nodes/records/writes.js';
import type { Leadership } from '../../../../nodes/replication/leadership.js';
import { WriteBatch } from '../../../../nodes/replication/write-batch.js';
import { ShardlabError } from '../../../../proto/base/errors.js';
import { encode } from '../../../../proto/base/wire.js';
import { DIGEST_BYTES } from '../../../../proto/encoding/keys.js';
import { malformed } from '../../../../proto/encoding/unpacker.js';
import { redis as redisWire } from '../../../../proto/generated/redis-messages.js';
import type { NodeHost } from '../../../../proto/host/host.js';
import { ID_BYTES, REDIS_KEYS, REDIS_MEMBERS, storedForm } from '../layout.js';
import { grows } from '../wire/key-commands.js';
import { MAX_FRAME_WORDS, PIPELINE_COMMANDS } from '../wire/limits.js';
import { WORD_BYTES } from '../wire/words.js';
import { journalsOf, storeJournal } from './atomic/journals.js';
import { answerRow } from './atomic/lane-answers.js';
import { allLocks, lockOf } from './atomic/locks.js';
import { exchangeMarks } from './atomic/marks.js';
import { Recovery } from './atomic/recovery.js';
import { Retirement } from './atomic/retirement.js';
import { runEnding, runStep } from './atomic/transactions.js';
import { COMMANDS, checkCommands, recordsOf, runCommands } from './commands/run.js';
import { readKeyCopy } from './key-copy.js';
import { readKeyPage } from './key-page.js';
import { hashOf } from './members.js';
import { noteOrphans, reaper, truncateRedis } from './reaper.js';
import { stageMembers } from './staged-key.js';
import { type KeyName, keyNameOf } from './stored-key.js';

const LOCKED = 'a Redis transaction has locked a key.';
const UNFINISHED = "another gateway's pipeline is not finished.";
/** A record's header, and mostly its value too, for a key that is made anew within a millisecond. */
const VERSIONED_BYTES = 256;

type Answer = redisWire.Answer.$Properties;

export const redisExtension: NodeExtension = (host, { router }) =>
  new RedisExtension(host, new Recovery(host, router));

class RedisExtension implements Extension {
  readonly catalogEffect = truncateRedis;
  readonly watcher: RecordWatcher = {
    ...noteOrphans,
    lockOn: (batch, key) => (this.meetsLock(batch, key.subarray(-DIGEST_BYTES)) ? LOCKED : ''),
  };
  private readonly reap: (leadership: Leadership) => void;
  private readonly retirement: Retirement;

  constructor(
    private readonly host: NodeHost,
    private readonly recovery: Recovery,
  ) {
    this.reap = reaper(host);
    this.retirement = new Retirement(host, recovery.ask);
  }

  sweep(leadership: Leadership): void {
    const { host } = this;
    const timeMs = Math.max(host.now(), leadership.last.timeMs);
    this.reap(leadership);
    const view = new WriteBatch(host.store, leadership.partition, timeMs);
    this.recovery.sweep(view);
    this.retirement.sweep(leadership, view);
  }

  read(body: Buffer): ExtensionRead {
    const request = requestOf(body, false);
    const { page, copy, awaited } = request;
    if (!page && !copy && !awaited) checkCommands(request);
    const name = page || awaited ? undefined : keyNameOf(storedForm(request.key));
    const answerOf = (partition: ReadPartition): Answer => {
      if (awaited) return this.awaitJournals(partition.batch, awaited);
      if (!name) return this.readPage(partition, request);
      if (copy) return readKeyCopy(this.host.store, partition, name, copy);
      if (this.meetsLock(partition.batch, name.digest, request.step)) throw notYet(LOCKED);
      return this.run(partition, name, request);
    };
    return {
      rowKeys: name ? [name.rowKey] : [],
      run(partition) {
        const answer = answerOf(partition);
        return { body: encode(redisWire.Answer, answer), records: answer.examined ?? 0 };
      },
    };
  }

  write(body: Buffer): ExtensionWrite {
    const request = requestOf(body, true);
    const { commands, stage, step, ending, journal, under } = request;
    if (journal) return journalWrite(request, journal);
    if (ending) return endingWrite(request, ending);
    checkCommands(request);
    if (stage && commands.length > 1) throw malformed();
    if (under && under.gateway.length !== ID_BYTES) throw malformed();
    if (step) checkNames(step.transaction, [step.primary]);
    const name = keyNameOf(storedForm(request.key));
    // A transaction waits only while it holds no lock, so that no two wait for each other.
    const waits = !step || (step.index === 0 && step.primary.equals(name.digest));
    return {
      rowKeys: rowKeysOf(name.digest),
      grows: commands.some(grows),
      records: recordsOf(commands),
      bytes: commands.reduce((sum, { words }) => sum + words.length * WORD_BYTES, 0),
      answerRow: under ? answerRow(under as redisWire.Mark, request.number) : undefined,
      obstacleIn: (batch) => (this.meetsLock(batch, name.digest, step) && waits ? LOCKED : ''),
      apply: (partition) => {
        const { batch, catalog } = partition;
        const answer = stage
          ? stageMembers(batch, catalog, name, stage, commands[0], COMMANDS, () =>
              this.host.random(),
            )
          : this.run(partition, name, request);
        return encode(redisWire.Answer, answer);
      },
    };
  }

  private run(
    partition: Partition | ReadPartition,
    name: KeyName,
    request: redisWire.Request,
  ): Answer {
    const { batch, catalog } = partition;
    const { step, versioned, writes } = request;
    const runIn = (view: WriteBatch): Answer =>
      runCommands(this.host, view, catalog, name, request);
    const version = versioned ? versionOf(batch, name) : undefined;
    const before = batch.bytes;
    const answer =
      step && writes ? runStep(partition as Partition, name, step, runIn) : runIn(batch);
    const changed = !step && batch.bytes > before;
    // A DEL that finds no key leaves a mark too, or another gateway could write between its keys.
    const marks = exchangeMarks(batch, request, changed || Boolean(writes && request.under));
    const isShared = !writes && marks.length > 0;
    answer.changed ??= changed;
    answer.marks = marks;
    answer.version = version ?? (isShared ? versionOf(batch, name) : undefined);
    return answer;
  }

  private readPage(partition: ReadPartition, request: redisWire.Request): Answer {
    const { batch } = partition;
    const locks = allLocks(batch);
    for (const [digest, lock] of locks) this.recovery.unlock(digest, lock, batch.timeMs);
    if (locks.length > 0) throw notYet(LOCKED);
    const answer = readKeyPage(partition, request.page as redisWire.Page);
    answer.marks = exchangeMarks(batch, request, false);
    return answer;
  }

  private awaitJournals(batch: WriteBatch, upTo: redisWire.Mark): Answer {
    const journals = journalsOf(batch, upTo);
    for (const journal of journals) this.recovery.finish(journal, batch.timeMs);
    if (journals.length > 0) throw notYet(UNFINISHED);
    return {};
  }

  private meetsLock(batch: WriteBatch, digest: Buffer, step?: redisWire.Request['step']): boolean {
    const lock = lockOf(batch, digest);
    if (!lock || step?.transaction.equals(lock.transaction)) return false;
    this.recovery.unlock(digest, lock, batch.timeMs);
    return true;
  }
}

function requestOf(body: Buffer, writes: boolean): redisWire.Request {
  try {
    return Object.assign(redisWire.Request.decode(body), { writes });
  } catch {
    throw malformed();
  }
}

/** Neither this nor an ending is refused by a full node, which must still delete and unlock. */
function journalWrite({ gateway }: redisWire.Request, journal: redisWire.Journal): ExtensionWrite {
  const { lanes } = journal;
  if (lanes.length > MAX_FRAME_WORDS || gateway.length !== ID_BYTES) throw malformed();
  if (lanes.some(({ commands }) => commands.length > PIPELINE_COMMANDS)) throw malformed();
  return {
    rowKeys: [],
    grows: false,
    records: 0,
    apply: ({ batch }) => encode(redisWire.Answer, storeJournal(batch, gateway, journal)),
  };
}

function endingWrite(request: redisWire.Request, ending: redisWire.Ending): ExtensionWrite {
  checkNames(ending.transaction, [ending.digest, ...ending.others]);
  return {
    rowKeys: rowKeysOf(ending.digest),
    grows: false,
    records: 0,
    apply(partition) {
      const answer = runEnding(partition, ending);
      if (answer.changed) exchangeMarks(partition.batch, request, true);
      return encode(redisWire.Answer, answer);
    },
  };
}

function checkNames(transaction: Buffer, digests: readonly Buffer[]): void {
  if (transaction.length !== 2 * ID_BYTES || digests.some(({ length }) => length !== DIGEST_BYTES))
    throw malformed();
}

function rowKeysOf(digest: Buffer): Buffer[] {
  return [REDIS_KEYS.rowKey(digest), REDIS_MEMBERS.rowKey(digest)];
}

/** Every change to a key gives its record another generation and time. */
function versionOf(batch: WriteBatch, { rowKey }: KeyName): string {
  const record = liveRecord(batch, rowKey);
  return record ? hashOf(record.subarray(0, VERSIONED_BYTES)).toString('base64') : '';
}

/** The sender's router asks again. */
function notYet(why: string): ShardlabError {
  return new ShardlabError('PARTITION_UNAVAILABLE', why);
}
