import { ShardlabError } from '../../../../proto/base/errors.js';
import { isTransient } from '../../../../proto/base/retry.js';
import { sleep } from '../../../../proto/host/time.js';
import type { Client } from '../../../client/client.js';
import type { BackupContext } from '../../../transfer/backup/context.js';
import { shareOf } from '../../file/quantities.js';
import { FallibleConsumer } from '../scan/fallible-consumer.js';
import type { WorkloadContext } from '../workload.js';
import { SimulatedFolder } from './simulated-folder.js';

const RETRY_DELAY_MS = 250;
const LONGEST_DISK_CALL_MS = 4;
/** `crash-chance` crashes one backup no more often, so that it ends whatever the chance. */
const MAX_CHANCE_CRASHES = 10;

/** Besides transient errors, faults and `steer` may cause these, which a new process gets past. */
const PASSING = ['STALE_REQUEST', 'FORBIDDEN', 'MEMORY_FULL', 'DISK_FULL', 'ABORTED'];

type Attempt<Result> = (
  backupContext: BackupContext & { client: Client },
  signal: AbortSignal,
) => Promise<Result>;

/** The machine on which a workload backs up and restores. It crashes, and its disk with it. */
export abstract class BackupMachine extends FallibleConsumer {
  protected folder: SimulatedFolder;
  private chanceCrashesLeft = 0;

  constructor(
    protected readonly context: WorkloadContext,
    private readonly crashChance: string | number = '0%',
  ) {
    super();
    this.folder = new SimulatedFolder(context.random);
  }

  override crash(): () => void {
    this.folder.crash();
    return super.crash();
  }

  protected newFolder(sync?: boolean): void {
    this.folder = new SimulatedFolder(this.context.random, sync);
    this.chanceCrashesLeft = MAX_CHANCE_CRASHES;
  }

  /** Tries again, as a new process, after each crash and each failure that may pass. */
  protected async persist<Result>(attempt: Attempt<Result>): Promise<Result> {
    const { host, connect } = this.context;
    for (;;) {
      await this.handicaps.up();
      if (this.abandoned) throw new ShardlabError('ABORTED', 'The run has ended.');
      this.life = new AbortController();
      const { signal } = this.life;
      const client = connect();
      const folder = this.folder.open(() => this.beforeDiskCall());
      try {
        return await attempt({ client, folder, clock: host }, signal);
      } catch (error) {
        if (!(error instanceof ShardlabError)) throw error;
        if (!signal.aborted && !PASSING.includes(error.code) && !isTransient(error)) throw error;
      } finally {
        client.close();
      }
      await sleep(host, RETRY_DELAY_MS);
    }
  }

  private async beforeDiskCall(): Promise<void> {
    const { host, random } = this.context;
    await sleep(host, random() * LONGEST_DISK_CALL_MS);
    const chance = shareOf(this.crashChance);
    if (this.chanceCrashesLeft === 0 || random() >= chance) return;
    this.chanceCrashesLeft--;
    this.crash()();
  }
}
