// Nodes finish what a gateway has left half done, since no gateway may ever come back, and the next
// client may have no right to write. They do so when a request waits for it, and else as they sweep.
// Clocks say only when to begin. All of it is safe beside a gateway that is still at work.

import type { NodeRouter } from '../../../../../nodes/records/node-router.js';
import type { WriteBatch } from '../../../../../nodes/replication/write-batch.js';
import { REQUEST_MEMORY_MS } from '../../../../../proto/base/limits.js';
import { wire } from '../../../../../proto/base/wire.js';
import { prefixEnd } from '../../../../../proto/encoding/keys.js';
import type { NodeHost } from '../../../../../proto/host/host.js';
import { ROWS } from '../../layout.js';
import { type Ask, type Asker, ask, leaveToOthers } from '../../wire/ask.js';
import { Endings } from '../../wire/endings.js';
import { finishLanes, type Journal } from '../../wire/lanes.js';
import { journalsOf } from './journals.js';
import { allLocks } from './locks.js';

/** A gateway has this long to finish a journal, or a transaction that it has committed. */
const FINISH_MS = 1000;
/** A lock that nobody waits for has this much longer, so that a large transaction can end. */
const UNWANTED_LOCK_MS = 120_000;
const TIMEOUT_MS = 10_000;

export class Recovery {
  private readonly underWay = new Set<string>();
  private readonly ask: Ask;

  constructor(
    private readonly host: NodeHost,
    private readonly router: NodeRouter,
  ) {
    const client: Asker['client'] = {
      partitions: async () => router.map.partitions,
      route: (request) => router.get().send(request, { at: host.elapsed() + TIMEOUT_MS }),
    };
    this.ask = (partition, request, id) => ask({ client, clock: host }, partition, request, { id });
  }

  /** Somebody waits for this lock. */
  unlock(digest: Buffer, lock: wire.RedisLock, timeMs: number): void {
    if (timeMs < lock.dueMs) return;
    this.once(`lock ${digest.toString('hex')}`, () =>
      this.endings(lock.transaction, lock.primary).settle([digest]),
    );
  }

  /** Somebody waits for this journal. */
  finish(journal: Journal, timeMs: number): void {
    if (timeMs < journal.timeMs + FINISH_MS) return;
    const { gateway, home, journal: id } = journal.mark;
    this.once(`journal ${home} ${id}`, async () => {
      if (timeMs < journal.timeMs + REQUEST_MEMORY_MS)
        await finishLanes(this.ask, this.router.map.partitions, journal);
      await this.ask(home, { gateway, journal: { finished: [id] }, writes: true });
    });
  }

  sweep(view: WriteBatch): void {
    const { timeMs } = view;
    for (const [digest, lock] of allLocks(view))
      this.unlock(digest, lock, timeMs - UNWANTED_LOCK_MS);
    for (const journal of journalsOf(view)) this.finish(journal, timeMs);
    view.read(ROWS.COMMITS, prefixEnd(ROWS.COMMITS), false, (row) => {
      const commit = wire.RedisEnding.decode(Buffer.from(row));
      const endings = this.endings(commit.transaction, commit.digest);
      if (timeMs >= commit.timeMs + FINISH_MS)
        this.once(`commit ${commit.transaction.toString('hex')}`, () =>
          endings.apply(commit.others).then(() => endings.forget()),
        );
      return true;
    });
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
