import { ShardlabError } from '../../../../proto/base/errors.js';
import { type Duration, durationMs, sleep } from '../../../../proto/host/time.js';
import { restoreBackup } from '../../../transfer/backup/restore-backup.js';
import { writeBackup } from '../../../transfer/backup/write-backup.js';
import { type PushdownFields, type Selection, wantedBy } from '../pushdown-fields.js';
import type { Workload, WorkloadContext } from '../workload.js';
import { differenceOf, recordsIn } from './backup-contents.js';
import { BackupMachine } from './backup-machine.js';

const REPEAT_DELAY_MS = 50;

export interface BackupWorkloadOptions extends PushdownFields {
  readonly set: string;
  readonly rps?: number;
  readonly start?: Duration;
  readonly repeat?: boolean | number;
  readonly 'crash-chance'?: string | number;
  readonly sync?: boolean;
  readonly restore?: boolean;
}

/** Runs the real backup and restore. Only what is read back from the files counts as delivered. */
export class BackupWorkload extends BackupMachine implements Workload {
  readonly done: Promise<void>;
  readonly openEnded: boolean;
  readonly startMs: number;
  /** For each backup, how often it was started again. */
  readonly resumes = new Map<string, number>();
  private readonly wanted: Selection;
  private stopped = false;

  constructor(
    private readonly options: BackupWorkloadOptions,
    context: WorkloadContext,
  ) {
    super(context, options['crash-chance']);
    this.openEnded = options.repeat === true;
    this.startMs = durationMs(options.start ?? 0);
    this.wanted = wantedBy(options, context);
    this.done = this.run();
  }

  stop(): void {
    this.stopped = this.openEnded;
  }

  private async run(): Promise<void> {
    const { set, repeat, sync } = this.options;
    const { host, name, recorder } = this.context;
    const rounds = repeat === true ? Infinity : Number(repeat) || 1;
    await sleep(host, this.startMs);
    for (let round = 1; round <= rounds && !this.stopped && !this.abandoned; round++) {
      const title = rounds > 1 ? `${name}, round ${round}` : name;
      this.newFolder(sync);
      const fault = await this.round(title, `restored.${name}-${round}`).catch((error) => {
        if (!(error instanceof ShardlabError)) throw error;
        // The checker of lost partitions judges whether the loss was due.
        return error.code === 'PARTITION_LOST' || this.abandoned ? undefined : error.message;
      });
      if (fault !== undefined) recorder.output(title, set).ended(fault);
      if (round < rounds) await sleep(host, REPEAT_DELAY_MS);
    }
  }

  /** Resolves to what is wrong with the restored set, if anything. */
  private async round(title: string, into: string): Promise<string | undefined> {
    const { set, restore = true } = this.options;
    const { recorder, progressed } = this.context;
    const recording = recorder.scan(title, set, { pushdown: this.wanted.pushdown });
    const loss = await this.backUp(title).catch((error) => {
      if (error?.code !== 'PARTITION_LOST') throw error;
      return error as ShardlabError;
    });
    // A backup that has reported its end must outlast a crash.
    this.folder.crash();
    const records = await recordsIn(this.folder.open(), { finished: !loss });
    for (const record of records) recording.delivered(record);
    if (loss) {
      recording.failed(loss);
      return undefined;
    }
    recording.finished();
    await progressed(set, records.length, true);
    if (!restore) return undefined;
    await this.persist((world, signal) => restoreBackup(world, { set: into, signal }));
    return this.persist(({ client }, signal) =>
      differenceOf(records, client.scan(into, { signal, keepDoubles: true })),
    );
  }

  private async backUp(title: string): Promise<void> {
    const { set, rps } = this.options;
    const { host, progressed } = this.context;
    await this.persist((backupContext, signal) => {
      this.resumes.set(title, (this.resumes.get(title) ?? -1) + 1);
      let before: number | undefined;
      return writeBackup(backupContext, set, {
        ...this.wanted.options,
        rps,
        signal,
        resume: true,
        onProgress: async ({ records, saved }) => {
          const owedMs = this.handicaps.delayMs * (records - (before ?? saved));
          before = records;
          await progressed(set, records);
          if (owedMs > 0) await sleep(host, owedMs);
        },
      });
    });
  }
}
