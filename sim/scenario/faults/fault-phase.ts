import { durationMs } from '../../../proto/host/time.js';
import { DEFAULT_SETTINGS } from '../../../proto/model/settings.js';
import { settingsOf, shapeOf } from '../file/cluster-options.js';
import type { FaultEntry } from '../file/fault-entry.js';
import type { Scenario } from '../file/schema.js';
import type { RunContext } from '../run/run-context.js';
import type { RunningWorkloads } from '../workloads/running-workloads.js';
import { ActiveFaults } from './active-faults.js';
import { Safety } from './safety.js';
import { Triggers } from './triggers.js';

/** Work goes on for this long after the last fault, or the cluster's last answer to it. */
const TAIL_MS = 1000;
/** How long a still cluster, or a stalled scan, is given before the faults are healed. */
export const STALL_MS = 10_000;
/** A cluster that never comes to rest under its faults is healed this long after the last. */
export const RESTLESS_MS = 30_000;

/** The part of a run in which faults fire and hold. */
export class FaultPhase {
  readonly triggers: Triggers;
  private readonly active: ActiveFaults;

  constructor(
    private readonly scenario: Scenario,
    faults: readonly FaultEntry[],
    private readonly context: RunContext,
    private readonly workloads: RunningWorkloads,
  ) {
    const { assignments, destroyed, isDamaged } = context.placement;
    const { durable } = context.deployment;
    const shape = shapeOf(scenario.cluster);
    const safety = new Safety(context.host, { shape, durable, assignments, destroyed, isDamaged });
    const lengthMs = durationMs(scenario.duration ?? 0);
    this.active = new ActiveFaults(context, safety, () => workloads.running);
    this.triggers = new Triggers(faults, lengthMs, context, this.active, safety);
  }

  /** Fires the faults, and resolves once they have had their effect. Lasting ones are still on. */
  async play(clusterMovedMs: () => number): Promise<void> {
    this.triggers.startClock();
    await this.context.until(() => this.isOver(clusterMovedMs()));
    this.triggers.close();
  }

  async heal(): Promise<void> {
    await this.active.heal();
    await this.context.until(() => !this.triggers.busy);
  }

  private isOver(clusterMovedMs: number): boolean {
    const { triggers, active } = this;
    const { duration, cluster } = this.scenario;
    const nowMs = this.context.nowMs();
    if (nowMs < durationMs(duration ?? 0) || triggers.busy || active.undoingsOwed > 0) return false;
    if (this.scenario.judge === 'consumers' && this.workloads.haveEnded) return true;
    if (this.workloads.advancing(STALL_MS)) return false;
    // A program that is slow to begin is no reason to give up on the faults that wait for it.
    const mayWait = triggers.expectsProgram || this.onlyShapesPages();
    if (mayWait && this.workloads.running.some((each) => each.boundsItself)) return false;
    const rebuildMs = settingsOf(cluster).rebuildDelayMs ?? DEFAULT_SETTINGS.rebuildDelayMs;
    const stillMs = nowMs - Math.max(active.lastActMs, clusterMovedMs);
    if (nowMs - active.lastActMs > RESTLESS_MS + rebuildMs) return true;
    if (triggers.expecting) return stillMs >= STALL_MS + rebuildMs;
    return duration !== undefined || stillMs >= TAIL_MS;
  }

  /** Steady pages stall no program, so they last for as long as it runs. */
  private onlyShapesPages(): boolean {
    const lasting = this.context.timeline.faults.filter(({ untilMs }) => untilMs === undefined);
    return (
      lasting.length > 0 && lasting.every(({ fault }) => fault.do === 'short-pages' && fault.steady)
    );
  }
}
