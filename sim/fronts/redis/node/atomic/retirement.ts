// Removes the marks and the answers that gateways have left on a partition, once their journals are
// gone. It counts elapsed time, since a clock that jumps must not take a mark from a read under way.
import type { Leadership } from '../../../../../nodes/replication/leadership.js';
import type { WriteBatch } from '../../../../../nodes/replication/write-batch.js';
import type { redis as redisWire } from '../../../../../proto/generated/redis-messages.js';
import type { NodeHost } from '../../../../../proto/host/host.js';
import { type Ask, awaitJournal, leaveToOthers } from '../../wire/ask.js';
import type { JournalName } from '../../wire/lanes.js';
import { answeredJournals, forgetAnswers } from './lane-answers.js';
import { dropMark, marksOf } from './marks.js';

/** Longer than a gateway retries a command. */
const KEEP_MS = 45_000;

export class Retirement {
  /** By partition: what it had at an earlier sweep, and when that may go. */
  private readonly seen = new Map<
    number,
    { dueMs: number; journals: JournalName[]; marks: redisWire.Mark[] }
  >();

  constructor(
    private readonly host: NodeHost,
    private readonly ask: Ask,
  ) {}

  sweep(leadership: Leadership, view: WriteBatch): void {
    const { host, seen } = this;
    const { partition } = leadership;
    const earlier = seen.get(partition);
    if (earlier && host.elapsed() < earlier.dueMs) return;
    for (const name of earlier?.journals ?? [])
      this.whenGone(name, leadership, (batch) => forgetAnswers(batch, name));
    for (const mark of earlier?.marks ?? [])
      this.whenGone(mark, leadership, (batch) => dropMark(batch, mark));
    const [journals, marks] = [answeredJournals(view), marksOf(view)];
    if (journals.length + marks.length === 0) seen.delete(partition);
    else seen.set(partition, { dueMs: host.elapsed() + KEEP_MS, journals, marks });
  }

  private whenGone(
    journal: JournalName,
    leadership: Leadership,
    evaluate: (batch: WriteBatch) => void,
  ): void {
    awaitJournal(this.ask, journal)
      .then(
        () => leadership.ended || leadership.write({ evaluate, settle: () => {} }),
        leaveToOthers,
      )
      .catch((error) => this.host.crash(error));
  }
}
