import type { Aftermath, Task } from '../../../check/history/program-history.js';
import type { RecordClient } from '../../../check/history/record-client.js';
import { sameBins } from '../../../check/history/same-bins.js';
import type { WorkloadContext } from '../workload.js';

const WRITES_AT_ONCE = 256;

/** The sets that a clean-up, a copy or a backfill works on. */
export class TaskSets {
  private readonly sets: readonly string[];
  private client: RecordClient | undefined;

  /** `set` is "namespace.set". */
  constructor(
    private readonly context: WorkloadContext,
    set: string,
    task: Task,
  ) {
    this.sets = task.type === 'copy' ? [set, task.to] : [set];
  }

  async read(): Promise<Aftermath> {
    const { recorder, store } = this.context;
    const held = await Promise.all(
      this.sets.map(async (set) =>
        (await store.read(set)).map(
          ({ key, sortKey, bins, expiry }) =>
            [recorder.recordIndex(set, key, sortKey), bins, expiry?.getTime()] as const,
        ),
      ),
    );
    return held.flat();
  }

  /** Takes back what the program did, so that it can be tried again. */
  async restore(): Promise<void> {
    const { recorder, store, name } = this.context;
    const held = new Map((await this.read()).map(([record, bins]) => [record, bins]));
    this.client ??= store.client(name);
    const { client } = this;
    const writes = recorder.history.records.flatMap(
      ({ set, key, sortKey, loaded, expiryMs }, record) => {
        const now = held.get(record);
        if (!this.sets.includes(set) || (loaded && now && sameBins(loaded.bins, now))) return [];
        const ttl = expiryMs && Math.ceil((expiryMs - this.context.host.now()) / 1000);
        return async (): Promise<void> => {
          // Deleted first, so that its generation begins again too.
          if (now) await client.delete(set, key, { sortKey });
          if (loaded) await client.put(set, key, loaded.bins, { ttl });
        };
      },
    );
    for (let first = 0; first < writes.length; first += WRITES_AT_ONCE)
      await Promise.all(writes.slice(first, first + WRITES_AT_ONCE).map((write) => write()));
  }
}
