import { ShardlabError } from '../../../proto/base/errors.js';
import { type Duration, durationMs } from '../../../proto/host/time.js';
import type { Fault } from '../../cluster/faults/faults.js';
import { signedMs } from '../../cluster/faults/skew.js';
import type { ConsumerFault } from '../file/consumer-faults.js';
import { isConsumerFault, namesIn } from '../file/fault-entry.js';
import type { FaultSpan } from '../result.js';
import type { RunContext } from '../run/run-context.js';
import type { Workload } from '../workloads/workload.js';
import type { Safety } from './safety.js';

interface Applied {
  readonly description: string;
  readonly lasting: boolean;
  readonly node?: string;
  readonly nodes?: readonly string[];
  undo(): void | Promise<void>;
}

/** Applies faults to the cluster and its consumers, undoes them, and records both. */
export class ActiveFaults {
  /** When a fault last landed or was undone. */
  lastActMs = 0;
  /** Undoings that are due at a set time, or under way. */
  undoingsOwed = 0;
  private readonly holding = new Set<() => Promise<void>>();
  private healing = false;

  constructor(
    private readonly context: RunContext,
    private readonly safety: Safety,
    private readonly workloads: () => readonly Workload[],
  ) {}

  /** Resolves once the fault has landed, or to the reason why it could not. */
  async land(
    entry: number,
    fault: Fault | ConsumerFault,
    length: Duration | undefined,
  ): Promise<string | undefined> {
    const { context } = this;
    const steps = this.safety.begin(fault);
    const atMs = context.nowMs();
    let applied: Applied;
    try {
      applied = await this.apply(fault, length);
    } catch (error) {
      steps.over();
      if (error instanceof ShardlabError) return error.message;
      throw error;
    } finally {
      steps.applied();
    }
    const { description, node, nodes } = applied;
    const span: FaultSpan = {
      entry,
      fault,
      description,
      atMs,
      untilMs: undefined,
      ...(nodes && { nodes }),
    };
    const targets =
      nodes?.slice() ?? namesIn(node ? { node } : { ...fault, except: [] }).map(({ name }) => name);
    const skew = fault.do === 'skew' ? { offsetMs: signedMs(fault.by), fromMs: atMs } : undefined;
    const partition = fault.do === 'damage' ? fault.partition : undefined;
    const recordUndoing = context.recorder.fault(fault.do, description, targets, skew, partition);
    context.timeline.faults.push(span);
    this.lastActMs = context.nowMs();
    if (!applied.lasting) {
      span.untilMs = context.nowMs();
      steps.over();
      return undefined;
    }
    await this.hold(length, async () => {
      await applied.undo();
      recordUndoing();
      steps.over();
      this.lastActMs = context.nowMs();
      span.untilMs = this.lastActMs;
    });
    return undefined;
  }

  /** Undoes every fault, and from now on each one as soon as it lands. */
  async heal(): Promise<void> {
    this.healing = true;
    await Promise.all([...this.holding].map((undo) => undo()));
  }

  private async hold(length: Duration | undefined, takeBack: () => Promise<void>): Promise<void> {
    if (this.healing) return takeBack();
    let undoing: Promise<void> | undefined;
    const undo = (): Promise<void> => {
      timer?.cancel();
      undoing ??= takeBack().finally(() => {
        this.holding.delete(undo);
        if (timer) this.undoingsOwed--;
      });
      return undoing;
    };
    const timer =
      length === undefined
        ? undefined
        : this.context.host.after(durationMs(length), () => this.context.background(undo()));
    if (timer) this.undoingsOwed++;
    this.holding.add(undo);
  }

  private async apply(
    fault: Fault | ConsumerFault,
    length: Duration | undefined,
  ): Promise<Applied> {
    const { faults } = this.context.deployment;
    if (!isConsumerFault(fault)) {
      if (faults) return faults.apply(fault);
      throw new ShardlabError('FORBIDDEN', 'This system takes no faults.');
    }
    if (fault.do === 'race') {
      const done = await Promise.all(this.workloads().map((workload) => workload.race?.(fault)));
      const description = done.filter(Boolean).join(', and ');
      if (description) return { description, lasting: false, undo: () => {} };
      throw new ShardlabError('FORBIDDEN', 'No program was running.');
    }
    const hits = this.workloads().map((workload) =>
      fault.do === 'slow-consumer' ? workload.slow?.(durationMs(fault.by)) : workload.crash?.(),
    );
    const undoings = (await Promise.all(hits)).filter((undo) => undo !== undefined);
    if (undoings.length === 0) throw new ShardlabError('FORBIDDEN', 'No consumer was running.');
    const undo = (): void => {
      for (const each of undoings) each();
    };
    if (fault.do === 'slow-consumer') {
      return { description: `slow the consumer to ${fault.by} a record`, lasting: true, undo };
    }
    if (length === undefined) undo();
    return { description: 'crash the consumer', lasting: length !== undefined, undo };
  }
}
