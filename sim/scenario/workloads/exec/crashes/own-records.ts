import { ShardlabError } from '../../../../../proto/base/errors.js';
import { SetName } from '../../../../../proto/encoding/keys.js';
import type { RecordClient } from '../../../../check/history/record-client.js';
import { inParallel } from '../../../../systems/in-parallel.js';
import type { WorkloadContext } from '../../workload.js';

const DELETES_AT_ONCE = 64;

/** The records that a program makes for itself, such as a checkpoint that it keeps in the cluster. */
export class OwnRecords {
  private client: RecordClient | undefined;

  private constructor(
    private readonly context: WorkloadContext,
    private readonly earlierSets: readonly string[],
  ) {}

  /** Call before the program first starts. */
  static async before(context: WorkloadContext): Promise<OwnRecords> {
    return new OwnRecords(context, (await context.store.sets?.()) ?? []);
  }

  /** Deletes those that no workload wrote, in the scenario's sets and in any new one. */
  async clear(): Promise<void> {
    const { recorder, store, name } = this.context;
    const added = (await store.sets?.())?.filter((set) => !this.earlierSets.includes(set)) ?? [];
    const listed = this.context.sets.map((set) => String(SetName.parse(set)));
    this.client ??= store.client(name);
    const { client } = this;
    for (const set of new Set([...listed, ...added])) {
      try {
        const own = (await store.read(set)).filter(
          ({ key, sortKey }) => !recorder.knows(set, key, sortKey),
        );
        await inParallel(DELETES_AT_ONCE, own.values(), ({ key, sortKey }) =>
          client.delete(set, key, { sortKey }),
        );
      } catch (error) {
        // Not every set can be written to. If that matters, the program will not start afresh.
        if (!(error instanceof ShardlabError)) throw error;
      }
    }
  }
}
