// Removes the marks and the answers that gateways have left on a partition, once their journals are
// gone. It counts elapsed time, since a clock that jumps must not take a mark from a read under way.
import type { Leadership } from '../../../../../nodes/replication/leadership.js';
import type { WriteBatch } from '../../../../../nodes/replication/write-batch.js';
import type { NodeHost } from '../../../../../proto/host/host.js';
import { type Ask, awaitJournal, leaveToOthers } from '../../wire/ask.js';
import { answeredJournals, forgetAnswers } from './lane-answers.js';
import { dropMark, marksOf } from './marks.js';

/** Longer than a gateway retries a command. */
const KEEP_MS = 45_000;

export class Retirement {
  /** By partition: what retires all that it had at an earlier sweep, and when that may be done. */
  private readonly plans = new Map<number, { dueMs: number; run(leadership: Leadership): void }>();

  constructor(
    private readonly host: NodeHost,
    private readonly ask: Ask,
  ) {}

  sweep(leadership: Leadership, view: WriteBatch): void {
    const { host, plans } = this;
    const { partition } = leadership;
    const plan = plans.get(partition);
    if (plan && host.elapsed() < plan.dueMs) return;
    plans.delete(partition);
    plan?.run(leadership);
    const [journals, marks] = [answeredJournals(view), marksOf(view)];
    if (journals.length + marks.length === 0) return;
    const run = (leader: Leadership): void => {
      const whenGone = (name: (typeof journals)[number], evaluate: (batch: WriteBatch) => void) =>
        awaitJournal(this.ask, name)
          .then(() => leader.ended || leader.write({ evaluate, settle: () => {} }), leaveToOthers)
          .catch((error) => host.crash(error));
      for (const name of journals) whenGone(name, (batch) => forgetAnswers(batch, name));
      for (const mark of marks) whenGone(mark, (batch) => dropMark(batch, mark));
    };
    plans.set(partition, { dueMs: host.elapsed() + KEEP_MS, run });
  }
}
