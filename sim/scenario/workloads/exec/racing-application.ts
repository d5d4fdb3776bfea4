import { ShardlabError } from '../../../../proto/base/errors.js';
import type { Request } from '../../../check/history/history.js';
import type { Task } from '../../../check/history/program-history.js';
import type { RecordClient } from '../../../check/history/recorder.js';
import { countText } from '../../../check/story/wording.js';
import { inParallel } from '../../../systems/in-parallel.js';
import type { WorkloadContext } from '../workload.js';

const NAME = 'the application';
const BIN = 'raced';
const WRITES_AT_ONCE = 64;
/** Each turn takes another record of every so many, and so some of any page. */
const STRIDE = 3;

/** Writes to the records that a held program has read, before it can act on them. */
export class RacingApplication {
  private turns = 0;
  private client: RecordClient | undefined;

  /** `set` is "namespace.set". */
  constructor(
    private readonly context: WorkloadContext,
    private readonly set: string,
    private readonly task: Task | undefined,
  ) {}

  /** Under a backfill it adds a bin, and under any other program it deletes. */
  async write(): Promise<string> {
    const { context, set, task } = this;
    const { recorder, store } = context;
    const turn = ++this.turns % STRIDE;
    const keys = context.keysOf(set).filter((_, index) => index % STRIDE === turn);
    const adds = task !== undefined && 'bin' in task;
    const request: Request = adds
      ? { type: 'operate', changes: [{ op: 'add', bin: BIN, value: 1 }] }
      : { type: 'delete' };
    this.client ??= store.unheld ?? store.client(NAME);
    const { client } = this;
    await inParallel(WRITES_AT_ONCE, keys.values(), async (key) => {
      const outcome = await recorder.perform(NAME, client, set, key, request);
      if (outcome.status !== 'ok')
        throw new ShardlabError(
          'FORBIDDEN',
          `A write of the application ended in ${outcome.code}.`,
        );
    });
    return `${adds ? `add the bin "${BIN}" to` : 'delete'} ${countText(keys.length, 'record')}`;
  }
}
