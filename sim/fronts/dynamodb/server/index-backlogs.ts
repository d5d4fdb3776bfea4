// A global index always lags its table a little. So that a quiet cluster shows none of that, a read
// of one first waits for what this gateway has written.

import { ShardlabError } from '../../../../proto/base/errors.js';
import { backOffMs } from '../../../../proto/base/retry.js';
import type { Host } from '../../../../proto/host/host.js';
import { sleep } from '../../../../proto/host/time.js';
import type { Catalog } from '../../../../proto/model/catalog.js';

/** A longer lag has a cause, such as a node that is down, and shows. */
const MAX_WAIT_MS = 3000;

type Ask = (partition: number, message: object) => Promise<Buffer>;

interface Backlog {
  /** The partitions that have been written to since the last wait began. */
  readonly written: Set<number>;
  waiting?: Promise<unknown>;
}

export class IndexBacklogs {
  /** By the id of an index. */
  private readonly backlogs = new Map<number, Backlog>();

  constructor(private readonly host: Host) {}

  wrote({ globalIndexes }: Catalog, index: number, partition: number): void {
    if (!this.backlogs.has(index)) {
      for (const known of this.backlogs.keys())
        if (!globalIndexes.some(({ id }) => id === known)) this.backlogs.delete(known);
      this.backlogs.set(index, { written: new Set() });
    }
    this.backlogs.get(index)?.written.add(partition);
  }

  async cleared(index: number, ask: Ask): Promise<void> {
    const backlog = this.backlogs.get(index);
    if (backlog?.written.size) {
      const partitions = [...backlog.written];
      backlog.written.clear();
      const deadline = this.host.elapsed() + MAX_WAIT_MS;
      const all = partitions.map(async (partition) => {
        if (!(await this.drains(index, partition, ask, deadline))) backlog.written.add(partition);
      });
      backlog.waiting = new Promise((resolve, reject) => {
        const timer = this.host.after(MAX_WAIT_MS, () => resolve(undefined));
        Promise.all([backlog.waiting, ...all]).then(() => resolve(timer.cancel()), reject);
      });
    }
    await backlog?.waiting;
  }

  private async drains(
    backlogOf: number,
    partition: number,
    ask: Ask,
    deadline: number,
  ): Promise<boolean> {
    try {
      for (
        let seq = 0, polls = 0;
        this.host.elapsed() < deadline;
        await sleep(this.host, backOffMs(polls++))
      ) {
        seq = Number(await ask(partition, { backlogOf, seq }));
        if (seq <= 0) return seq === 0;
      }
    } catch (error) {
      if (!(error instanceof ShardlabError)) throw error;
    }
    return false;
  }
}
