// Crashes a program at each step of its checkpoint cycle, one trial for each, after ALICE (Pillai
// et al., OSDI 2014). A trial of an export starts from the files as they were at that step, which
// is all that a kill there leaves. A program that writes to the cluster or to foreign files leaves
// more, so each of its trials runs it from the start, and kills it at the step.

import { basename } from 'node:path';
import { isSound } from '../../../../check/check-output.js';
import type { OutputRecorder } from '../../../../check/history/output-recorder.js';
import { Attempt, type Setting } from '../program/attempt.io.js';
import type { FileState } from '../program/file-state.io.js';
import { type CrashPoint, momentText } from './crash-points.js';
import { OwnRecords } from './own-records.js';
import { type Remains, StepTrace } from './step-trace.io.js';

const MAX_POINTS = 40;
/** How many lives may end without coming to a step, before it is given up. */
const MAX_MISSES = 3;

export const NO_CYCLE = 'It saved no checkpoint in mid-run.';

const KEEP_IN_SCRATCH = 'Have it keep its checkpoint in {scratch}, or beside its output.';

export const SURVIVALS = ['crash', 'power-loss'] as const;
export type Survival = (typeof SURVIVALS)[number];

type Point = CrashPoint<Remains>;

export class CrashTrials {
  /** Of the program's first attempt, which nothing here disturbs. */
  readonly trace: StepTrace;
  private readonly initial: FileState;
  private readonly tried = new Set<string>();

  /** Its own files are not all that a kill leaves. */
  private replays: boolean;

  private constructor(
    private readonly setting: Setting,
    private readonly survival: Survival,
    private readonly first: OutputRecorder,
    private readonly isAbandoned: () => boolean,
    private readonly records: OwnRecords,
  ) {
    this.replays = setting.task !== undefined;
    this.initial = setting.stage.files.capture();
    this.trace = this.newTrace();
  }

  /** Call before the program first starts. */
  static async before(
    setting: Setting,
    survival: Survival,
    first: OutputRecorder,
    isAbandoned: () => boolean,
  ): Promise<CrashTrials> {
    const records = await OwnRecords.before(setting.context);
    return new CrashTrials(setting, survival, first, isAbandoned, records);
  }

  /** Call once the first attempt has succeeded. Stops at the first trial that fails. */
  async run(): Promise<void> {
    this.replays ||= this.writesRecords || this.trace.foreign.size > 0;
    // The last point is the files as they are now, which the control is about to replace.
    const ofFirst = this.trace.points.chosen();
    // A trace names steps by the files that it finds, so it must find those that a trial will.
    await this.rewind();
    const trace = this.replays ? this.newTrace() : this.trace;
    if (!(await this.startsAfresh(this.replays ? trace : undefined))) return;
    const replaced = [...trace.foreign].flatMap(([path, whole]) => (whole ? path : []));
    if (this.survival === 'power-loss' && replaced.length > 0) {
      this.first.doubt(`A power cut cannot be tried on ${listed(replaced)}. ${KEEP_IN_SCRATCH}`);
      return;
    }
    const all = this.replays ? trace.points.chosen() : ofFirst;
    const step = Math.max(1, all.length / MAX_POINTS);
    const points = all.filter((_, i) => i === all.length - 1 || i % step < 1);
    if (points.length === 0) {
      this.first.doubt('It made no write that a crash could be aimed at.');
      return;
    }
    // A program that changes records may rightly keep no checkpoint at all.
    const keepsFiles = !this.writesRecords || points.some(({ after }) => after.commits);
    if (keepsFiles && !trace.points.hasCycled) this.first.remark(NO_CYCLE);
    // The output is then ahead of a checkpoint, so that recovery has work to do.
    const writing = points.slice(0, -1).findLast(({ after }) => after.writesOutput);
    const middle = writing ?? points[Math.floor(points.length / 2)];
    for (const point of points) {
      const again = this.survival === 'crash' && point === middle;
      if (!(await this.crashAt([point], again))) return;
    }
  }

  private get writesRecords(): boolean {
    return !!this.setting.task || this.first.output.served.some(({ writes }) => writes);
  }

  /**
   * The control: one run from the start, with no crash. If it does not do its work again, it has
   * state that was not put back, and no trial would show anything of its own faults.
   */
  private async startsAfresh(trace: StepTrace | undefined): Promise<boolean> {
    const { first, setting } = this;
    const { history } = setting.context.recorder;
    const attempt = new Attempt(setting, first.trial());
    const sound = await this.endsSoundly(attempt, trace);
    const loaded = history.records.filter(({ set, loaded }) => loaded && set === first.output.set);
    const idled =
      attempt.recording.servedRecords() < Math.min(first.servedRecords(), loaded.length) / 2;
    const foreign = [...this.trace.foreign.keys()];
    const resumed = idled || (!sound && foreign.length > 0);
    if (sound || resumed) attempt.recording.withdraw();
    if (resumed && !this.isAbandoned()) {
      const where = foreign.length > 0 ? listed(foreign) : 'a database server';
      first.doubt(
        'With its files and records put back as they were at first, it did not start afresh. ' +
          `So it keeps state elsewhere, as in ${where}. ${KEEP_IN_SCRATCH}`,
      );
    }
    return sound && !resumed;
  }

  /** `points` are those of one life after another. With `again`, it is also crashed as it recovers. */
  private async crashAt(points: readonly Point[], again: boolean): Promise<boolean> {
    const { replays } = this;
    const last = points[points.length - 1];
    for (const lost of this.survival === 'crash' ? [undefined] : last.state.atRisk.keys()) {
      const hash = replays ? undefined : left(last.state, lost).hash;
      if (this.isAbandoned()) return false;
      if (hash && this.tried.has(hash) && !again) continue;
      if (hash) this.tried.add(hash);
      if (!(await this.trial(points, lost, again))) return false;
    }
    return true;
  }

  /** False if the program failed it. A trial whose kill missed is judged, but is not a crash survived. */
  private async trial(
    points: readonly Point[],
    lost: string | undefined,
    again: boolean,
    misses = 0,
  ): Promise<boolean> {
    const attempt = new Attempt(this.setting, this.first.trial());
    if (this.replays) await this.rewind();
    let missed: Point | undefined;
    for (const point of points) {
      const { state, hit } = this.replays
        ? await this.runTo(point, attempt)
        : { state: point.state, hit: true };
      if (!hit && point.before) missed ??= point;
      this.setting.stage.files.restore(left(state, lost));
      const moment = hit ? momentText(point) : 'as it exited';
      attempt.killed(crashText(moment, lost, point !== points[0]));
    }
    const recovery = again ? this.newTrace() : undefined;
    if (!(await this.endsSoundly(attempt, recovery))) return false;
    if (!missed) {
      this.first.survived(attempt.recording);
      for (const point of recovery?.points.ofRecovery() ?? [])
        if (!(await this.crashAt([...points, point], false))) return false;
      return true;
    }
    attempt.recording.withdraw();
    if (misses + 1 < MAX_MISSES) {
      const nearer = points.map((point) => (point === missed ? earlier(point, misses) : point));
      return this.trial(nearer, lost, again, misses + 1);
    }
    // Which step a request follows is chance, and a recovery depends on what the first kill left.
    if (points.length === 1 && missed.after.kind !== 'send') {
      this.first.doubt(
        `It could not be killed after it ${missed.after.text}, because it did not do that when it ` +
          'was run again. Have it take the same steps in each run, as by counting records and not time.',
      );
    }
    return true;
  }

  private async endsSoundly(attempt: Attempt, trace: StepTrace | undefined): Promise<boolean> {
    const { recording } = attempt;
    const ending = await attempt.live(trace && ((call) => trace.heard(call)));
    if (this.isAbandoned()) return false;
    await attempt.end(ending);
    return isSound(this.setting.context.recorder.history, recording.output);
  }

  private async rewind(): Promise<void> {
    await this.setting.task?.restore();
    if (this.writesRecords) await this.records.clear();
    this.setting.stage.files.restore(this.initial);
  }

  /** Kills it at the point. If this life never comes to it, that is as a kill at its very end. */
  private async runTo(point: Point, attempt: Attempt): Promise<{ state: Remains; hit: boolean }> {
    const trace = this.newTrace();
    const { how } = await attempt.live((call, { program }) => {
      const { mark, count } = trace.heard(call) ?? {};
      if (mark === point.aim.mark && count === point.aim.count) program.kill();
    });
    return { state: trace.remains(), hit: how === 'killed' };
  }

  private newTrace(): StepTrace {
    return new StepTrace(this.setting.stage.files, {
      all: this.replays,
      syncs: this.survival === 'power-loss',
    });
  }
}

/** The same step in an earlier cycle: halfway there, and after another miss the first. */
function earlier(point: Point, misses: number): Point {
  const count = misses === 0 ? Math.ceil(point.aim.count / 2) : 1;
  return { ...point, aim: { ...point.aim, count } };
}

function listed(paths: readonly string[]): string {
  return paths.slice(0, 3).join(' or ');
}

function left({ files, atRisk }: Remains, lost: string | undefined): FileState {
  const content = lost === undefined ? undefined : atRisk.get(lost);
  return lost !== undefined && content ? files.withContent(lost, content) : files;
}

function crashText(moment: string, lost: string | undefined, isAgain: boolean): string {
  if (lost === undefined) return `killed ${isAgain ? 'again as it recovered, ' : ''}${moment}`;
  return `cut off from power ${moment}, and lost what it had not synced of ${basename(lost)}`;
}
