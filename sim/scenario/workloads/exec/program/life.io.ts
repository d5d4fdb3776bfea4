import { ShardlabError } from '../../../../../proto/base/errors.js';
import type { Host } from '../../../../../proto/host/host.js';
import { every } from '../../../../../proto/host/time.js';
import type { SystemCall } from '../crashes/system-calls.io.js';
import { Tracer } from '../crashes/tracer.io.js';
import type { OutputFile } from '../output/output-file.io.js';
import { Program } from './program.io.js';
import type { Stage } from './stage.io.js';

const FOLLOW_INTERVAL_MS = 10;
/** A program that is never idle may run for this many of its timeouts. */
const TIMEOUTS_IN_ALL = 15;

export interface Watch {
  readonly host: Host;
  readonly output: OutputFile | undefined;
  /** How many records the servers have sent to the program so far. */
  served(): number;
  /** More than this in one life is a loop. */
  readonly mostServed: number;
  /** How long it may neither read nor write. */
  readonly timeoutMs: number;
  /** Called after each look at its output. */
  looked(): void;
  /** If given, the program is traced, and stands still while this runs. */
  heard?(call: SystemCall): void;
}

export type Ending =
  | { readonly how: 'killed' | 'succeeded' }
  /** It `failed` with an error of its own, or was `stopped` for passing a bound. */
  | { readonly how: 'failed' | 'stopped'; readonly why: string };

/** One life of a program, with its output followed and its bounds enforced. */
export class Life {
  readonly program: Program;
  readonly ended: Promise<Ending>;
  private refusal: string | undefined;
  private readonly servedBefore: number;
  private readonly tracer: Tracer | undefined;
  private activity = '';
  /** Time in which the program is frozen counts towards neither. */
  private idleMs = 0;
  private ranMs = 0;
  private lookedMs: number;

  constructor(
    stage: Stage,
    private readonly watch: Watch,
  ) {
    const { host, heard } = watch;
    this.tracer =
      heard &&
      new Tracer(stage.tracePath, stage.tracedCalls, (call) => this.program.killed || heard(call));
    this.servedBefore = watch.served();
    this.lookedMs = host.elapsed();
    this.program = new Program(stage.launch, this.tracer?.words);
    const following = every(host, FOLLOW_INTERVAL_MS, () => this.look());
    this.ended = this.program.ended
      .finally(() => {
        following.cancel();
        this.tracer?.close();
      })
      .then((failure) => this.ending(failure));
  }

  private ending(failure: string | undefined): Ending {
    const { output } = this.watch;
    const { killed } = this.program;
    if (killed) this.read(() => output?.follow());
    else if (failure === undefined) this.read(() => output?.finish());
    if (this.refusal !== undefined) return { how: 'stopped', why: this.refusal };
    if (killed) return { how: 'killed' };
    return failure === undefined ? { how: 'succeeded' } : { how: 'failed', why: failure };
  }

  private look(): void {
    const { host, output, timeoutMs, mostServed } = this.watch;
    this.read(() => output?.follow());
    const served = this.watch.served() - this.servedBefore;
    // Tracing slows a program's start, which must not pass for a hang.
    const activity = `${served} ${output?.bytes} ${this.tracer?.calls}`;
    const stepMs = this.program.isHeld ? 0 : host.elapsed() - this.lookedMs;
    this.idleMs = activity === this.activity ? this.idleMs + stepMs : 0;
    this.ranMs += stepMs;
    this.activity = activity;
    this.lookedMs = host.elapsed();
    const seconds = (timeMs: number): string => `${timeMs / 1000} s`;
    if (this.idleMs > timeoutMs) {
      const idle = `It hung: for ${seconds(timeoutMs)} it read nothing, reported nothing and did not exit.`;
      this.stop(`${idle} Close its connections when it is done, or give it a longer timeout.`);
    } else if (this.ranMs > TIMEOUTS_IN_ALL * timeoutMs) {
      const time = seconds(TIMEOUTS_IN_ALL * timeoutMs);
      this.stop(`It had not ended after ${time}. If it is only slow, give it a longer timeout.`);
    } else if (served > mostServed) {
      const count = served.toLocaleString('en-US');
      this.stop(`It read ${count} records without ending. Look for a cursor that never moves on.`);
    }
    this.watch.looked();
  }

  private read(step: () => void): void {
    try {
      if (this.refusal === undefined) step();
    } catch (error) {
      if (!(error instanceof ShardlabError)) throw error;
      this.stop(error.message);
    }
  }

  private stop(why: string): void {
    this.refusal ??= this.program.withStderr(why);
    this.program.kill();
  }
}
