import { durationMs, sleep } from '../../../proto/host/time.js';
import type { Transition } from '../../../proto/host/transition.js';
import { type Fault, faultProblem } from '../../cluster/faults/faults.js';
import type { ConsumerFault } from '../file/consumer-faults.js';
import { type FaultEntry, faultName, isConsumerFault, isHeld } from '../file/fault-entry.js';
import { shareOf } from '../file/quantities.js';
import type { RunContext } from '../run/run-context.js';
import type { ActiveFaults } from './active-faults.js';
import { armHold, type Firing } from './holds.js';
import { concerns, resolveRoles } from './roles.js';
import type { Safety } from './safety.js';

/** One entry of the scenario's faults, through the run. */
interface Armed {
  readonly index: number;
  readonly entry: FaultEntry;
  /** How often it is to fire. Infinity for one that repeats to the end. */
  readonly times: number;
  fired: number;
  /** It does not fire before this time. */
  earliestMs: number;
  landing: Promise<void> | undefined;
  /** Why it last failed to land. */
  refusal: string | undefined;
}

/** Fires each fault at its time, its scan progress or its machine's state. */
export class Triggers {
  private readonly armed: Armed[];
  private readonly onProgress: { armed: Armed; share: number }[];
  /** Timed entries with firings to come, and faults that are landing. */
  private underWay = 0;
  private closed = false;

  constructor(
    entries: readonly FaultEntry[],
    private readonly endMs: number,
    private readonly context: RunContext,
    private readonly activeFaults: ActiveFaults,
    private readonly safety: Safety,
  ) {
    this.armed = entries.map((entry, index) => ({
      index,
      entry,
      times: entry.times ?? (entry.every === undefined ? 1 : Number.POSITIVE_INFINITY),
      fired: 0,
      earliestMs: durationMs(entry.at ?? 0),
      landing: undefined,
      refusal: undefined,
    }));
    this.onProgress = this.armed.flatMap((armed) => {
      const percentage = armed.entry.when?.scan;
      return percentage === undefined ? [] : { armed, share: shareOf(percentage) };
    });
  }

  /** A fault has yet to land at a set time, or is landing. */
  get busy(): boolean {
    return (
      this.underWay > 0 ||
      this.waiting().some(({ earliestMs }) => earliestMs > this.context.nowMs())
    );
  }

  /** A fault that the run needs still waits for its state or its progress. */
  get expecting(): boolean {
    return this.waiting().length > 0;
  }

  get expectsProgram(): boolean {
    return this.waiting().some(({ entry }) => isHeld(entry));
  }

  /** Resolves once every state trigger holds its gate, and the servers count for every hold. */
  async arm(workloads: Firing['workloads']): Promise<void> {
    for (const armed of this.armed) {
      if (isHeld(armed.entry)) {
        const land: Firing['land'] = (transition) => this.offer(armed, transition);
        const firing = { land, track: (work: Promise<void>) => this.track(work), workloads };
        if (!(await armHold(armed.entry, this.context, firing)))
          armed.refusal = 'This system cannot hold a program.';
      }
      const { machine, state } = armed.entry.when ?? {};
      if (machine === undefined || state === undefined) continue;
      const hold = this.context.deployment.faults?.gate;
      if (!hold) {
        armed.refusal = 'This system does not show its states.';
        continue;
      }
      const gate = await hold({ machine, state }, async (transition) => {
        if (concerns(armed.entry, transition)) await this.offer(armed, transition);
        if (armed.fired >= armed.times && !armed.landing) gate.cancel();
      });
    }
  }

  startClock(): void {
    for (const armed of this.armed) {
      if (armed.entry.when === undefined) this.track(this.fireOnTime(armed));
    }
  }

  /** A scan went from one share of its set to another. A promise if that fires a fault. */
  progressed(before: number, after: number): Promise<void> | undefined {
    let landing: Promise<void> | undefined;
    for (const { armed, share } of this.onProgress) {
      if (after < share || (before >= share && armed.fired > 0)) continue;
      const earlier = landing;
      landing = earlier ? earlier.then(() => this.offer(armed)) : this.offer(armed);
    }
    return landing;
  }

  /** Fires nothing more. */
  close(): void {
    this.closed = true;
  }

  /** A sentence for each fault that the run needed and that did not fire as often as asked. */
  shortfalls(): string[] {
    const entries = this.armed.map(({ entry }) => entry);
    return this.armed.filter(isOwed).map(({ index, entry, fired, times, refusal }) => {
      const absence = absenceOf(entry);
      const cause = refusal ?? (entry.when ? `${absence}${fired ? ' again' : ''}.` : '');
      const count = fired === 0 ? 'never fired' : `fired ${fired} of ${times} times`;
      return `${faultName(entries, index)} ${count}. ${cause}`.trim();
    });
  }

  private waiting(): Armed[] {
    return this.closed ? [] : this.armed.filter((armed) => armed.entry.when && isOwed(armed));
  }

  private async fireOnTime(armed: Armed): Promise<void> {
    const { entry, times } = armed;
    for (let turn = 0; turn < times; turn++) {
      const dueMs = armed.earliestMs + turn * durationMs(entry.every ?? 0);
      if (turn > 0 && entry.times === undefined && dueMs >= this.endMs) return;
      await sleep(this.context.host, Math.max(0, dueMs - this.context.nowMs()));
      if (this.closed) return;
      const fault = this.resolve(armed);
      if (!fault) continue;
      const land = (): void => this.land(armed, fault);
      if (entry.safe) {
        armed.refusal = 'It was never safe.';
        await this.safety.whenAllowed(fault, () => !this.closed, land);
      } else land();
      await armed.landing;
    }
  }

  /** Fires the entry if it is due. Machines that arrive while it lands are held too. */
  private offer(armed: Armed, transition?: Transition): Promise<void> | undefined {
    if (armed.landing) return armed.landing;
    const nowMs = this.context.nowMs();
    if (this.closed || armed.fired >= armed.times || nowMs < armed.earliestMs) return undefined;
    const fault = this.resolve(armed, transition);
    if (!fault) return undefined;
    if (armed.entry.safe && !this.safety.allows(fault)) {
      armed.refusal = 'It was never safe.';
      return undefined;
    }
    armed.earliestMs = nowMs + durationMs(armed.entry.every ?? 0);
    this.land(armed, fault);
    return armed.landing;
  }

  private resolve(armed: Armed, transition?: Transition): Fault | ConsumerFault | undefined {
    const fault = resolveRoles(armed.entry, transition, this.context.placement);
    // Two roles may turn out to be one node, which has no link to itself.
    const problem = !fault
      ? 'No node had the role that it names.'
      : isConsumerFault(fault)
        ? undefined
        : faultProblem(fault);
    armed.refusal = problem ?? armed.refusal;
    return problem ? undefined : fault;
  }

  private land(armed: Armed, fault: Fault | ConsumerFault): void {
    armed.landing = this.activeFaults.land(armed.index, fault, armed.entry.for).then((refusal) => {
      armed.landing = undefined;
      armed.refusal = refusal;
      if (refusal === undefined) armed.fired++;
    });
    this.track(armed.landing);
  }

  private track(work: Promise<void>): void {
    this.underWay++;
    this.context.background(work.finally(() => this.underWay--));
  }
}

function absenceOf({ when = {} }: FaultEntry): string {
  const { scan, served, scanned, fetched, written, machine, state } = when;
  if (served) return `The program read less than ${served} of the set`;
  if (scanned) return `The program scanned less than ${scanned} of the set`;
  if (fetched) return `The program read fewer than ${fetched} of the records by key`;
  if (written) return `The program made fewer writes than ${written}`;
  return scan ? `No scan reached ${scan}` : `No ${machine} entered ${state}`;
}

function isOwed({ entry, fired }: Armed): boolean {
  return !entry.optional && fired < (entry.times ?? 1);
}
