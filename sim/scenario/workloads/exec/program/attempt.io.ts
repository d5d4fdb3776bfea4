import { serialize } from 'node:v8';
import type { OutputRecorder } from '../../../../check/history/output-recorder.js';
import type { WorkloadContext } from '../../workload.js';
import type { SystemCall } from '../crashes/system-calls.io.js';
import { OutputFile } from '../output/output-file.io.js';
import { OutputLog } from '../output/output-log.js';
import type { RowReader } from '../output/row-reader.js';
import type { TaskSets } from '../task-sets.js';
import { type Ending, Life } from './life.io.js';
import type { Stage } from './stage.io.js';

/** A program that reads or writes this many times the data is in a loop. */
const FLOOD_FACTOR = 50;
const SPARE_RECORDS = 20_000;
const SPARE_BYTES = 80 * 2 ** 20;
const MAX_ROWS = 10_000_000;

/** What all attempts of one program share. */
export interface Setting {
  readonly context: WorkloadContext;
  readonly stage: Stage;
  readonly reader: RowReader;
  readonly task: TaskSets | undefined;
  readonly timeoutMs: number;
  readonly most: { readonly records: number; readonly bytes: number };
  /** Hears of each life, as it begins and after each look at its output. */
  living(life: Life, log: OutputLog): void;
}

export function boundsFor({ recorder }: WorkloadContext): Setting['most'] {
  const { records } = recorder.history;
  const bytes = records.reduce((sum, { loaded }) => sum + serialize(loaded?.bins).length, 0);
  return {
    records: SPARE_RECORDS + FLOOD_FACTOR * records.length,
    bytes: SPARE_BYTES + FLOOD_FACTOR * bytes,
  };
}

/** A program's way to one result, through as many lives as it takes. */
export class Attempt {
  readonly log: OutputLog;
  private readonly output: OutputFile | undefined;

  constructor(
    private readonly setting: Setting,
    readonly recording: OutputRecorder,
    mayBeStale = false,
  ) {
    const { stage, reader, most } = setting;
    const limits = { rows: Math.min(MAX_ROWS, most.records), bytes: most.bytes };
    const { stdout } = stage.launch;
    const path = stdout ?? stage.files.output;
    this.log = new OutputLog(recording, reader, limits, stdout !== undefined);
    this.output = path ? new OutputFile(path, this.log, { mayBeStale }) : undefined;
  }

  /** Runs the program once. With `heard` it is traced. */
  live(heard?: (call: SystemCall, life: Life) => void): Promise<Ending> {
    const { context, stage, timeoutMs, most, living } = this.setting;
    const life: Life = new Life(stage, {
      host: context.host,
      output: this.output,
      served: () => this.recording.servedRecords(),
      mostServed: most.records,
      timeoutMs,
      looked: () => living(life, this.log),
      heard: heard && ((call) => heard(call, life)),
    });
    living(life, this.log);
    return life.ended.then(async (ending) => {
      // On a busy machine a program can end before the servers have told what they sent it.
      await context.catchUp();
      const { strays } = life.program;
      if (ending.how === 'succeeded' && strays.length > 0)
        this.recording.remark(
          `It left ${[...new Set(strays)].join(', ')} running, which was ended.`,
        );
      return ending;
    });
  }

  /** The files are as a crash left them. `moment` says where it was aimed. */
  killed(moment?: string): void {
    const { stage } = this.setting;
    if (stage.launch.stdout) stage.files.mendStdout();
    this.output?.follow();
    this.recording.killed(moment);
  }

  async end(ending: Ending): Promise<void> {
    const { log, recording, setting } = this;
    const failure = 'why' in ending ? ending.why : log.problem;
    // What a failed program wrote is not a result, and a flood would bury the failure.
    if (failure !== undefined) log.truncate(0);
    recording.ended(failure, {
      admitted: ending.how === 'failed',
      aftermath: await setting.task?.read(),
    });
  }
}
