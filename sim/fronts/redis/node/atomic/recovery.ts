// Nodes finish what a gateway has left half done, since no gateway may ever come back, and the next
// client may have no right to write. They do so when a request waits for it, and else as they sweep.
// Clocks say only when to begin. All of it is safe beside a gateway that is still at work.

import type { NodeRouter } from '../../../../../nodes/records/node-router.js';
import type { WriteBatch } from '../../../../../nodes/replication/write-batch.js';
import { prefixEnd } from '../../../../../proto/encoding/keys.js';
import { redis as redisWire } from '../../../../../proto/generated/redis-messages.js';
import type { NodeHost } from '../../../../../proto/host/host.js';
import { ROWS } from '../../layout.js';
import { type Ask, type Asker, ask, leaveToOthers } from '../../wire/ask.js';
import { Endings } from '../../wire/endings.js';
import { finishLanes } from '../../wire/lanes.js';
import { idBytes } from '../members.js';
import { journalsOf, type StoredJournal } from './journals.js';
import { allLocks } from './locks.js';

/** A gateway has this long to finish a journal, or a transaction that it has committed. */
const FINISH_MS = 1000;
/** A lock that nobody waits for has this much longer, so that a large transaction can end. */
const UNWANTED_LOCK_MS = 120_000;
const TIMEOUT_MS = 10_000;

export class Recovery {
  private readonly underWay = new Set<string>();
  /** On the `elapsed` clock, for what was not due when it was first seen. */
  private readonly deadlines = new Map<string, number>();
  readonly ask: Ask;

  constructor(
    private readonly host: NodeHost,
    private readonly router: NodeRouter,
  ) {
    const routing: Asker['client']['routing'] = {
      partitions: async () => router.map.partitions,
      route: (request) => router.get().send(request, { at: host.elapsed() + TIMEOUT_MS }),
    };
    this.ask = (partition, request) =>
      ask({ client: { routing }, clock: host }, partition, request);
  }

  /** Somebody waits for this lock. */
  unlock(digest: Buffer, lock: redisWire.Lock, timeMs: number, graceMs = 0): void {
    if (!this.isDue(lock.transaction, lock.dueMs + graceMs, timeMs)) return;
    this.once(`lock ${digest.toString('hex')}`, () =>
      this.endings(lock.transaction, lock.primary).settle([digest]),
    );
  }

  /** Somebody waits for this journal. */
  finish(journal: StoredJournal, timeMs: number): void {
    const { gateway, home, journal: id } = journal.mark;
    if (!this.isDue(idBytes(id), journal.timeMs + FINISH_MS, timeMs)) return;
    this.once(`journal ${home} ${id}`, async () => {
      await finishLanes(this.ask, this.router.map.partitions, journal);
      await this.ask(home, { gateway, journal: { finished: [id] }, writes: true });
    });
  }

  sweep(view: WriteBatch): void {
    const { timeMs } = view;
    for (const [digest, lock] of allLocks(view))
      this.unlock(digest, lock, timeMs, UNWANTED_LOCK_MS);
    for (const journal of journalsOf(view)) this.finish(journal, timeMs);
    view.read(ROWS.COMMITS, prefixEnd(ROWS.COMMITS), false, (row) => {
      const commit = redisWire.Ending.decode(Buffer.from(row));
      const endings = this.endings(commit.transaction, commit.digest);
      if (this.isDue(commit.transaction, commit.timeMs + FINISH_MS, timeMs))
        this.once(`commit ${commit.transaction.toString('hex')}`, () =>
          endings.apply(commit.others).then(() => endings.forget()),
        );
      return true;
    });
  }

  /** A partition's time stands still after a clock was ahead, so elapsed time counts too. */
  private isDue(id: Buffer, dueMs: number, timeMs: number): boolean {
    const { deadlines } = this;
    const elapsedMs = this.host.elapsed();
    for (const [name, atMs] of deadlines) {
      if (atMs + UNWANTED_LOCK_MS > elapsedMs) break;
      deadlines.delete(name);
    }
    if (timeMs >= dueMs) return true;
    const name = `${id.toString('hex')} ${dueMs}`;
    const atMs = deadlines.get(name) ?? elapsedMs + dueMs - timeMs;
    deadlines.set(name, atMs);
    return elapsedMs >= atMs;
  }

  private endings(transaction: Buffer, primary: Buffer): Endings {
    return new Endings(this.ask, this.router.map.partitions, transaction, primary);
  }

  /** If it fails, the next request or sweep begins it again. */
  private once(name: string, work: () => Promise<void>): void {
    if (this.underWay.has(name)) return;
    this.underWay.add(name);
    work()
      .catch(leaveToOthers)
      .then(() => this.underWay.delete(name))
      .catch((error) => this.host.crash(error));
  }
}
