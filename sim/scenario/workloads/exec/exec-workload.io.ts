import { badInput } from '../../../../proto/base/errors.js';
import { globTest } from '../../../../proto/filters/patterns.js';
import { durationMs } from '../../../../proto/host/time.js';
import { isSound } from '../../../check/check-output.js';
import { Handicaps } from '../scan/handicaps.js';
import type { Workload, WorkloadContext } from '../workload.js';
import { CrashTrials } from './crashes/crash-trials.io.js';
import type { SystemCall } from './crashes/system-calls.io.js';
import { tracingProblem } from './crashes/tracer.io.js';
import { type ExecOptions, settingOf, termsOf } from './exec-setting.io.js';
import { openVia } from './exec-via.js';
import type { OutputLog } from './output/output-log.js';
import { Attempt, type Setting } from './program/attempt.io.js';
import type { Life } from './program/life.io.js';
import type { Program } from './program/program.io.js';
import { RacingApplication } from './racing-application.js';

const IDLE_POLL_MS = 20;
/** A program that polls in a loop is never idle, and a long wait would use up its own timeouts. */
const IDLE_POLLS = 75;

/** Runs a user's program to its end through the scenario's faults, and then through aimed crashes. */
export class ExecWorkload implements Workload {
  readonly done: Promise<void>;
  readonly openEnded = false;
  readonly startMs: number;
  readonly boundsItself: boolean;
  private readonly handicaps = new Handicaps();
  /** Each ends a wait early. */
  private readonly wakers = new Set<() => void>();
  private program: Program | undefined;
  private abandoned = false;
  /** Its first attempt is over, so the scenario's faults no longer concern it. */
  private inTrials = false;
  private reported = 0;
  private application: RacingApplication | undefined;

  constructor(
    private readonly options: ExecOptions,
    private readonly context: WorkloadContext,
  ) {
    this.startMs = durationMs(options.start ?? 0);
    this.boundsItself = options.timeout !== undefined;
    this.done = this.run();
  }

  stop(): void {}

  async abandon(): Promise<void> {
    this.abandoned = true;
    this.program?.kill();
    this.wake();
    await this.done.catch(() => {});
  }

  async idle(): Promise<void> {
    for (let polls = 0; polls < IDLE_POLLS && !this.abandoned && this.program?.isBusy; polls++)
      await this.wait(IDLE_POLL_MS);
  }

  async race({ deletes = false, all = false }): Promise<string | undefined> {
    return this.inTrials ? undefined : this.application?.write(deletes, all);
  }

  freeze(until: Promise<unknown>): void {
    this.program?.holdUntil(until);
  }

  slow(delayMs: number): () => void {
    const undo = this.handicaps.slow(delayMs);
    return () => {
      undo();
      if (this.program) this.wake();
    };
  }

  /** Undefined if the program is not running, so that the fault does not count as fired. */
  async crash(): Promise<(() => void) | undefined> {
    const { program } = this;
    if (this.inTrials || !program?.kill()) return undefined;
    const restart = this.handicaps.down();
    await program.ended.catch(() => {});
    return restart;
  }

  private async run(): Promise<void> {
    const { options, context } = this;
    const set = options['copies-from'] ?? options.set ?? context.sets[0];
    if (set === undefined) throw badInput('"exec" needs a set to read. Add one to "data".');
    await this.wait(this.startMs);
    if (this.abandoned) return;
    const access = await openVia(options.via, context);
    let setting: Setting | undefined;
    try {
      const due = this.keysDue(set);
      const living: Setting['living'] = (life, log) => this.living(life, log, set, due);
      setting = { ...settingOf(options, set, context, access), living };
      await this.attempt(setting, set);
    } finally {
      this.wake();
      access.close();
      setting?.stage.remove();
    }
  }

  private async attempt(setting: Setting, set: string): Promise<void> {
    const { options, context } = this;
    const { match, where, survives, tidy } = options;
    const pushdown = (match ?? where) === undefined ? undefined : { match, where };
    const terms = termsOf(options, set, context);
    const recording = context.recorder.output(context.name, set, pushdown, terms);
    this.application = new RacingApplication(context, recording.output);
    const untraceable = survives || tidy ? tracingProblem() : undefined;
    if (survives && untraceable) recording.doubt(untraceable);
    const trials =
      survives && !untraceable
        ? await CrashTrials.before(setting, survives, recording, () => this.abandoned)
        : undefined;
    // Only a trace tells the files that it makes in its folder from those that others make.
    const heard = (call: SystemCall): unknown =>
      trials ? trials.trace.heard(call) : setting.stage.files.owns(call.path);
    const attempt = new Attempt(setting, recording, true);
    for (;;) {
      if (this.abandoned) return;
      const ending = await attempt.live((survives || tidy) && !untraceable ? heard : undefined);
      if (this.abandoned) return;
      if (ending.how !== 'killed') {
        await attempt.end(ending);
        if (ending.how !== 'succeeded') return;
        break;
      }
      attempt.killed();
      await Promise.race([this.handicaps.up(), this.abandonment()]);
    }
    this.inTrials = true;
    await context.progressed(set, attempt.log.keys, true);
    if (trials && isSound(context.recorder.history, recording.output)) await trials.run();
  }

  /** How many of the loaded keys it is to report, if `match` says that this is not all. */
  private keysDue(set: string): number | undefined {
    if (this.options.match === undefined) return undefined;
    const matches = globTest(this.options.match);
    const keys = this.context.keysOf(set);
    return keys.filter((key) => matches(key instanceof Uint8Array ? key : String(key))).length;
  }

  /** The program stands still while a fault that its progress fired lands, and when it is slowed. */
  private living({ program }: Life, { keys }: OutputLog, set: string, due?: number): void {
    const isNew = program !== this.program;
    const added = keys - this.reported;
    this.program = program;
    this.reported = keys;
    if (this.abandoned) program.kill();
    if (this.inTrials && isNew) this.context.progressed(set, keys, true);
    if (this.inTrials || added <= 0) return;
    const landing = this.context.progressed(set, keys, false, due ? keys / due : undefined);
    if (landing) program.holdUntil(landing);
    if (this.handicaps.delayMs > 0) program.holdUntil(this.wait(added * this.handicaps.delayMs));
  }

  private async abandonment(): Promise<void> {
    while (!this.abandoned) await new Promise<void>((woken) => this.wakers.add(woken));
  }

  private wait(delayMs: number): Promise<void> {
    return new Promise((over) => {
      const end = (): void => {
        timer.cancel();
        this.wakers.delete(end);
        over();
      };
      const timer = this.context.host.after(delayMs, end);
      this.wakers.add(end);
    });
  }

  private wake(): void {
    const wakers = [...this.wakers];
    this.wakers.clear();
    for (const waker of wakers) waker();
  }
}
