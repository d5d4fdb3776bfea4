// Crashes a program at each step of its checkpoint cycle, one trial for each, after ALICE (Pillai
// et al., OSDI 2014). A trial of an export starts from the files as they were at that step, which
// is all that a kill there leaves. A program that changes the cluster leaves more, so each of its
// trials runs it from the start, and kills it at the step.

import { basename } from 'node:path';
import { isSound } from '../../../../check/check-output.js';
import type { OutputRecorder } from '../../../../check/history/output-recorder.js';
import { Attempt, type Setting } from '../program/attempt.io.js';
import type { FileState } from '../program/file-state.io.js';
import { type CrashPoint, momentText } from './crash-points.js';
import { type Remains, StepTrace } from './step-trace.io.js';

const MAX_POINTS = 40;

export const NO_CYCLE = 'It saved no checkpoint in mid-run.';

export const SURVIVALS = ['crash', 'power-loss'] as const;
export type Survival = (typeof SURVIVALS)[number];

type Point = CrashPoint<Remains>;

export class CrashTrials {
  /** Of the program's first attempt, which nothing here disturbs. */
  readonly trace: StepTrace;
  private readonly initial: FileState;
  private readonly tried = new Set<string>();

  /** Make it before the program first starts. */
  constructor(
    private readonly setting: Setting,
    private readonly survival: Survival,
    private readonly first: OutputRecorder,
    private readonly isAbandoned: () => boolean,
  ) {
    this.initial = setting.stage.files.capture();
    this.trace = this.newTrace();
  }

  /** Call once the first attempt has succeeded. Stops at the first trial that fails. */
  async run(): Promise<void> {
    const all = this.trace.points.chosen();
    const step = Math.max(1, all.length / MAX_POINTS);
    const points = all.filter((_, i) => i === all.length - 1 || i % step < 1);
    if (points.length === 0) {
      this.first.doubt('It made no write that a crash could be aimed at.');
      return;
    }
    // A program that changes records may rightly keep no checkpoint at all.
    const keepsFiles = !this.setting.task || points.some(({ after }) => after.commits);
    if (keepsFiles && !this.trace.points.hasCycled) this.first.remark(NO_CYCLE);
    // The output is then ahead of a checkpoint, so that recovery has work to do.
    const writing = points.slice(0, -1).findLast(({ after }) => after.writesOutput);
    const middle = writing ?? points[Math.floor(points.length / 2)];
    for (const point of points) {
      const again = this.survival === 'crash' && point === middle;
      if (!(await this.crashAt([point], again))) return;
    }
  }

  /** `points` are those of one life after another. With `again`, it is also crashed as it recovers. */
  private async crashAt(points: readonly Point[], again: boolean): Promise<boolean> {
    const { task, stage } = this.setting;
    const last = points[points.length - 1];
    for (const lost of this.survival === 'crash' ? [undefined] : last.state.atRisk.keys()) {
      const hash = task ? undefined : left(last.state, lost).hash;
      if (this.isAbandoned()) return false;
      if (hash && this.tried.has(hash) && !again) continue;
      if (hash) this.tried.add(hash);
      const attempt = new Attempt(this.setting, this.first.trial());
      if (task) await this.rewind();
      for (const point of points) {
        const { state, moment } = task
          ? await this.runTo(point, attempt)
          : { state: point.state, moment: momentText(point) };
        stage.files.restore(left(state, lost));
        attempt.killed(crashText(moment, lost, point !== points[0]));
      }
      const recovery = again ? this.newTrace() : undefined;
      if (!(await this.recovers(attempt, recovery))) return false;
      for (const point of recovery?.points.ofRecovery() ?? [])
        if (!(await this.crashAt([...points, point], false))) return false;
    }
    return true;
  }

  private async recovers(attempt: Attempt, trace: StepTrace | undefined): Promise<boolean> {
    const { recording } = attempt;
    const ending = await attempt.live(trace && ((call) => trace.heard(call)));
    if (this.isAbandoned()) return false;
    await attempt.end(ending);
    if (!isSound(this.setting.context.recorder.history, recording.output)) return false;
    this.first.survived(recording);
    return true;
  }

  private async rewind(): Promise<void> {
    await this.setting.task?.restore();
    this.setting.stage.files.restore(this.initial);
  }

  /** Kills it at the point. If this life never comes to it, that is as a kill at its very end. */
  private async runTo(point: Point, attempt: Attempt): Promise<{ state: Remains; moment: string }> {
    const trace = this.newTrace();
    const { how } = await attempt.live((call, { program }) => {
      const { place, visit } = trace.heard(call) ?? {};
      if (place === point.place && visit === point.visit) program.kill();
    });
    return {
      state: trace.remains(),
      moment: how === 'killed' ? momentText(point) : 'as it exited',
    };
  }

  private newTrace(): StepTrace {
    const { stage, task } = this.setting;
    return new StepTrace(stage.files, { sends: !!task, syncs: this.survival === 'power-loss' });
  }
}

function left({ files, atRisk }: Remains, lost: string | undefined): FileState {
  const content = lost === undefined ? undefined : atRisk.get(lost);
  return lost !== undefined && content ? files.withContent(lost, content) : files;
}

function crashText(moment: string, lost: string | undefined, isAgain: boolean): string {
  if (lost === undefined) return `killed ${isAgain ? 'again as it recovered, ' : ''}${moment}`;
  return `cut off from power ${moment}, and lost what it had not synced of ${basename(lost)}`;
}
