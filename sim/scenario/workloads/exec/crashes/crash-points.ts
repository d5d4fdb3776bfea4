// Chooses the few moments at which to crash a program, out of the thousands in one run of it.

import type { Step } from './steps.io.js';

/** Once this much has been copied, the last of each kind of step is no longer kept up. */
const COPY_BUDGET_BYTES = 512 * 2 ** 20;

/** Finds a step again in another life of the program. */
export interface Aim {
  /** Requests and their acknowledgements fall differently in each life, so only they name a neighbour. */
  readonly mark: string;
  /** It is this step with that mark, from 1. */
  readonly count: number;
}

/** The moment after one step. */
export interface CrashPoint<State> {
  readonly after: Step;
  before: Step | undefined;
  readonly aim: Aim;
  /** It is this visit, from 1, to its place: the kinds of this step and the one before it. */
  readonly visit: number;
  /** Among all steps, from 1. */
  readonly ordinal: number;
  readonly state: State;
}

const END: Aim = { mark: 'end', count: 1 };

interface Visits<State> {
  count: number;
  /** Visits 1, 2, 4, 8 and so on, since how many will come is not known. */
  readonly samples: CrashPoint<State>[];
  latest?: CrashPoint<State>;
}

export class CrashPoints<State extends { readonly bytes: number }> {
  private readonly places = new Map<string, Visits<State>>();
  private readonly marks = new Map<string, number>();
  private previous: Step | undefined;
  private open: CrashPoint<State> | undefined;
  private steps = 0;
  private copiedBytes = 0;
  /** How far it has come through: work, a commit, and more work. */
  private phase = 0;
  /** It has come back to a commit, as when its work goes to a file that is not yet the output. */
  private hasReturned = false;

  /** `capture` gives what a crash would leave now. */
  constructor(private readonly capture: () => State) {}

  /** Whether it has committed between two pieces of work, so that it could resume in mid-run. */
  get hasCycled(): boolean {
    return this.phase === 3 || this.hasReturned;
  }

  /** Call while the program stands still after `step`. */
  add(step: Step): Aim {
    const place = `${this.previous?.kind ?? 'start'}, ${step.kind}`;
    const visits = this.places.get(place) ?? { count: 0, samples: [] };
    this.places.set(place, visits);
    const visit = ++visits.count;
    const mark = step.kind === 'send' ? place : step.kind;
    const aim = { mark, count: (this.marks.get(mark) ?? 0) + 1 };
    this.marks.set(mark, aim.count);
    const isSample = Number.isInteger(Math.log2(visit));
    if (this.open) this.open.before = step;
    this.open = undefined;
    const works = step.writesOutput || step.kind === 'send';
    if ([works, step.commits, works][this.phase]) this.phase++;
    this.hasReturned ||= step.commits && visit > 2 && step.kind !== this.previous?.kind;
    this.previous = step;
    this.steps++;
    if (isSample || (step.commits && this.copiedBytes < COPY_BUDGET_BYTES)) {
      this.open = this.pointAt(step, aim, visit);
      visits.latest = this.open;
      if (isSample) visits.samples.push(this.open);
    }
    return aim;
  }

  /**
   * Call once the program has ended. Gives each distinct step from the middle of the run, the first
   * and last of those that commit, and the very end, in order.
   */
  chosen(): CrashPoint<State>[] {
    const points = new Set<CrashPoint<State>>();
    for (const { count, samples, latest } of this.places.values()) {
      const middle = samples.findLast(({ visit }) => visit <= Math.max(2, (count * 2) / 3));
      for (const point of samples[0].after.commits ? [samples[0], middle, latest] : [middle])
        if (point) points.add(point);
    }
    if (this.previous) points.add(this.open ?? this.pointAt(this.previous, END, 1));
    return [...points].sort((one, other) => one.ordinal - other.ordinal);
  }

  /** Of a life that resumed: each step up to its first commit, and the step after that. */
  ofRecovery(): CrashPoint<State>[] {
    const firsts = [...this.places.values()].map(({ samples }) => samples[0]);
    const output = firsts.findIndex(({ after }) => after.writesOutput);
    const resumed = output < 0 ? firsts.length : output + 1;
    const commit = firsts.findLastIndex(
      ({ after, before }) => after.commits && before?.writesOutput,
    );
    return firsts.filter((_, index) => index < resumed || index === commit);
  }

  private pointAt(after: Step, aim: Aim, visit: number): CrashPoint<State> {
    const state = this.capture();
    this.copiedBytes += state.bytes;
    return { after, before: undefined, aim, visit, ordinal: this.steps, state };
  }
}

/** As in "after it renamed a to b, before it wrote to the output". */
export function momentText({
  after,
  before,
}: Pick<CrashPoint<unknown>, 'after' | 'before'>): string {
  const again = before?.text === after.text ? ' again' : '';
  return `after it ${after.text}, before it ${before?.text ?? 'exited'}${again}`;
}
