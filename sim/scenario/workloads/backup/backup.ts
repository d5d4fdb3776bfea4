import { z } from 'zod';
import { ShardlabError } from '../../../../proto/base/errors.js';
import { SetName } from '../../../../proto/encoding/keys.js';
import { durationMs, sleep } from '../../../../proto/host/time.js';
import { restoreBackup } from '../../../transfer/backup/restore-backup.js';
import { writeBackup } from '../../../transfer/backup/write-backup.js';
import { duration, percentage, setName } from '../../file/quantities.js';
import {
  checkPushdownFields,
  pushdownFields,
  type Selection,
  wantedBy,
} from '../scan/pushdown-fields.js';
import type { Workload, WorkloadContext, WorkloadKind } from '../workload.js';
import { differenceOf, recordsIn } from './backup-contents.js';
import { BackupMachine } from './backup-machine.js';

const REPEAT_DELAY_MS = 50;

const schema = pushdownFields
  .omit({ namespace: true })
  .extend({
    set: setName,
    rps: z.int().min(1).max(1e9).optional().describe('Records a second. Default: no limit.'),
    start: duration.optional().describe('When the first backup starts. Default 0s.'),
    repeat: z
      .union([z.boolean(), z.int().min(1).max(1e6)])
      .optional()
      .describe('How many backups to make in turn, or true to go on until the run ends.'),
    'crash-chance': percentage
      .optional()
      .describe('How often its machine crashes just before a call to the disk. Default 0%.'),
    sync: z
      .boolean()
      .optional()
      .describe('False gives it a disk that only claims to sync, which a crash then shows.'),
    restore: z
      .boolean()
      .optional()
      .describe('Restore each backup into a new namespace, and compare the two. Default true.'),
  })
  .superRefine(checkPushdownFields)
  .describe('Backs up a set to a simulated disk, resumes after crashes, and checks the files.');

type Options = z.output<typeof schema>;

export const backup: WorkloadKind<Options> = {
  schema,
  consumes: true,
  start: (options, context) => new BackupWorkload(options, context),
};

/** Runs the real backup and restore. Only what is read back from the files counts as delivered. */
class BackupWorkload extends BackupMachine implements Workload {
  readonly done: Promise<void>;
  readonly openEnded: boolean;
  readonly startMs: number;
  /** For each backup, how often it was started again. */
  readonly resumes = new Map<string, number>();
  private readonly wanted: Selection;
  private stopped = false;

  constructor(
    private readonly options: Options,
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
      // The set keeps its name, without which a record that has no key cannot be restored.
      const into = `${name}-${round}.${SetName.parse(this.options.set).set}`;
      const fault = await this.round(title, into).catch((error) => {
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
      differenceOf(
        records,
        client.scan(into, { signal, keepDoubles: true }),
        this.context.host.now(),
      ),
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
