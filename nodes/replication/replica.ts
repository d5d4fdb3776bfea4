import { invariant } from '../../proto/base/errors.js';
import { NO_BYTES, wire } from '../../proto/base/wire.js';
import { Lifecycle } from '../../proto/host/machine.js';
import type { Batch, Change, ReplicaState } from '../../proto/host/store.js';
import type { Assignment } from '../../proto/model/partition-map.js';
import type { ReplicationContext } from './context.js';
import { Leadership } from './leadership.js';
import { type ReplicaEffects, replicaMachine } from './replica-machine.js';

const NO_BATCH: Batch = { epoch: 0, seq: 0, timeMs: 0, mutations: NO_BYTES };
const NEVER_HELD: ReplicaState = { fence: 0, complete: false, copyEpoch: 0, last: NO_BATCH };

/** Gives a promise unless it is done at once. */
type Task = () => Promise<void> | undefined;
type ReplicaEvent = Parameters<Lifecycle<typeof replicaMachine>['send']>[0];

/** This node's part in one partition: what it stores, and how it obeys assignments (rules 4 to 6). */
export class Replica implements ReplicaEffects {
  /** What is durable. Only a task may change it. */
  state: ReplicaState;
  /** Set while this node leads the partition. */
  leadership: Leadership | undefined;
  /** The copy being received, and the number of its next step. A restart forgets it (rule 18). */
  incoming: { readonly epoch: number; next: number } | undefined;
  /** Undefined while the copy is absent, which is then only a stored fence. */
  private lifecycle: Lifecycle<typeof replicaMachine> | undefined;
  private assignment: Assignment | undefined;
  private readonly tasks: Task[] = [];

  constructor(
    readonly context: ReplicationContext,
    readonly partition: number,
    /** The store found damage in it, and the coordinator may still count on it. */
    private isDamaged = false,
  ) {
    const stored = context.host.store.states().get(partition);
    this.state = isDamaged
      ? { ...(stored ?? NEVER_HELD), complete: false }
      : (stored ?? NEVER_HELD);
    if (this.state.complete) this.send({ type: 'found' });
    else if (stored && stored.last.epoch > 0) this.send({ type: 'begin' });
  }

  /** Runs tasks one at a time, in order. A task awaits the store, and never another node. */
  run(task: Task): void {
    if (this.tasks.push(task) === 1) this.work();
  }

  async commit(change: Change): Promise<void> {
    await this.context.commits.commit(this.partition, change);
    this.state = change.state;
  }

  send(event: ReplicaEvent): Promise<void> | undefined {
    if (!this.lifecycle) {
      const subject = {
        id: `${this.partition}`,
        partition: this.partition,
        node: this.context.host.name,
      };
      this.lifecycle = new Lifecycle(this.context, replicaMachine, () => subject, this);
      this.lifecycle.start();
    }
    return this.lifecycle.send(event);
  }

  /** Rule 4: a higher epoch ends the leadership before anything else happens. */
  yieldTo(epoch: number): Promise<void> | undefined {
    return epoch > this.state.fence && this.leadership ? this.send({ type: 'depose' }) : undefined;
  }

  async apply(assignment: Assignment): Promise<void> {
    const { epoch, primary, inSync, learners, staleReplicas, origin } = assignment;
    const me = this.context.storageId;
    const { complete, copyEpoch, fence } = this.state;
    // Rule 34: in sync without a usable copy. Starting it empty would pass for the real one.
    if (inSync.includes(me) && (this.isDamaged || (!complete && copyEpoch >= origin))) {
      if (epoch >= fence)
        this.context.report(wire.Report.Kind.DAMAGED, this.partition, epoch, [me]);
      return;
    }
    this.isDamaged = false;
    if (epoch <= this.state.fence) {
      // Rule 5: this epoch may have been led before a restart, and its seqs must not be reused.
      if (epoch === this.state.fence && primary === me && !this.leadership) {
        this.context.report(wire.Report.Kind.NEED_EPOCH, this.partition, epoch);
      }
      return;
    }
    await this.yieldTo(epoch);
    if (!inSync.includes(me) && !learners.includes(me) && !staleReplicas.includes(me)) {
      await this.drop(epoch);
    } else if (inSync.includes(me) && this.state.copyEpoch < origin) {
      await this.found(epoch, origin);
    } else {
      await this.commit({ state: { ...this.state, fence: epoch } });
    }
    if (primary === me && this.state.complete) {
      this.assignment = assignment;
      this.send({ type: 'lead' });
    }
  }

  takeLead(): void {
    invariant(this.assignment, 'a leadership has an assignment');
    this.leadership = new Leadership(this, this.assignment);
  }

  recover(): void {
    this.leadership?.recover(() => this.send({ type: 'recovered' }));
  }

  serve(): void {
    this.leadership?.serve();
  }

  stepDown(): void {
    const { leadership } = this;
    this.leadership = undefined;
    leadership?.end();
  }

  private async drop(fence: number): Promise<void> {
    const { copyEpoch } = this.state;
    await this.commit({ clear: true, state: { ...NEVER_HELD, fence, copyEpoch } });
    await this.lifecycle?.send({ type: 'drop' });
    this.lifecycle?.stop();
    this.lifecycle = undefined;
  }

  /** A member that is in sync without having been sent a copy starts the partition empty. */
  private async found(fence: number, origin: number): Promise<void> {
    if (this.lifecycle) await this.drop(this.state.fence);
    const last = { ...NO_BATCH, epoch: origin };
    await this.commit({ clear: true, state: { fence, complete: true, copyEpoch: origin, last } });
    await this.send({ type: 'found' });
  }

  private work(): void {
    try {
      for (; this.tasks.length > 0; this.tasks.shift()) {
        const waiting = this.tasks[0]();
        if (!waiting) continue;
        waiting.then(this.goOn, this.context.failed);
        return;
      }
    } catch (error) {
      this.context.failed(error);
    }
  }

  private readonly goOn = (): void => {
    this.tasks.shift();
    this.work();
  };
}
