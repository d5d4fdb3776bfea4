import { backOffMs } from '../../proto/base/retry.js';
import type { Timer } from '../../proto/host/host.js';
import { Lifecycle, type Stage } from '../../proto/host/machine.js';
import type { Subject } from '../../proto/host/transition.js';
import type { Member } from '../membership/member.js';
import { CopySlots } from './copy-slots.js';
import { type MigrationEffects, migrationMachine } from './migration-machine.js';

const FIRST_RETRY_MS = 50;
const LAST_RETRY_MS = 2000;

/** What migrations need of the reconciler. */
export interface MigrationContext extends Stage {
  concurrentCopies(): number;
  /** The partition's primary. */
  sourceOf(partition: number): Member | undefined;
  /** The two have lately failed to reach each other. */
  isBroken(source: Member, target: Member): boolean;
  addLearner(partition: number, learner: number): void;
  promoteLearner(partition: number): void;
  /** The partition, and the queue, need another look. */
  changed(partition?: number): void;
}

/** The migrations, at most one for each partition, and the queue in which they wait for room. */
export class Migrations {
  readonly byPartition = new Map<number, Migration>();
  readonly queue = new Map<number, Migration>();
  /** Copies in a row that were aborted, by partition. */
  readonly failures = new Map<number, number>();
  readonly slots: CopySlots;
  private opened = 0;

  constructor(readonly context: MigrationContext) {
    this.slots = new CopySlots(context.isBroken);
  }

  get size(): number {
    return this.byPartition.size;
  }

  of(partition: number): Migration | undefined {
    return this.byPartition.get(partition);
  }

  /** With `underWay`, it takes up a copy that an earlier coordinator started. */
  open(partition: number, target: Member, underWay = false): void {
    const migration = new Migration(this, `${++this.opened}`, partition, target);
    const source = this.context.sourceOf(partition);
    this.byPartition.set(partition, migration);
    migration.lifecycle.start();
    if (underWay && source) migration.startFrom(source);
  }

  /** Starts as many queued migrations as their nodes have room for, those of `urgent` first. */
  startQueued(urgent: Iterable<number>): void {
    const { context, slots } = this;
    const limit = context.concurrentCopies();
    const start = (migration: Migration | undefined): void => {
      if (!migration || !slots.canReceive(migration.target, limit)) return;
      const source = context.sourceOf(migration.partition);
      if (source && slots.canSend(source, migration.target, limit)) migration.startFrom(source);
    };
    for (const partition of urgent) start(this.queue.get(partition));
    for (const migration of this.queue.values()) start(migration);
  }
}

/** One run of the migration machine, and its effects. */
class Migration implements MigrationEffects {
  readonly lifecycle: Lifecycle<typeof migrationMachine>;
  private source: Member | undefined;
  private backOff: Timer | undefined;
  private release: (() => void) | undefined;

  constructor(
    private readonly all: Migrations,
    id: string,
    readonly partition: number,
    readonly target: Member,
  ) {
    this.source = all.context.sourceOf(partition);
    const subject = (): Subject => ({ id, partition, source: this.source?.id, target: target.id });
    this.lifecycle = new Lifecycle(all.context, migrationMachine, subject, this);
  }

  /** From its start until its learner is promoted, any other change to the assignment aborts it. */
  get isCopying(): boolean {
    const { state, isHeld } = this.lifecycle;
    return state === 'copying' || state === 'handoff' || (state === 'cleanup' && isHeld);
  }

  get isPromoted(): boolean {
    return this.lifecycle.state === 'cleanup' && !this.lifecycle.isHeld;
  }

  send(type: 'handoff' | 'caught-up' | 'served' | 'abort'): void {
    this.lifecycle.send({ type });
  }

  startFrom(source: Member): void {
    this.source = source;
    this.lifecycle.send({ type: 'start' });
  }

  enqueue(): void {
    const { context, queue, failures } = this.all;
    const join = (): void => {
      queue.set(this.partition, this);
      context.changed();
    };
    const failed = failures.get(this.partition);
    if (failed)
      this.backOff = context.host.after(backOffMs(failed - 1, FIRST_RETRY_MS, LAST_RETRY_MS), join);
    else join();
  }

  dequeue(): void {
    this.backOff?.cancel();
    this.all.queue.delete(this.partition);
  }

  takeSlot(): void {
    this.release = this.source && this.all.slots.take(this.source, this.target);
  }

  freeSlot(): void {
    this.release?.();
    this.all.context.changed();
  }

  countFailure(): void {
    const { failures } = this.all;
    failures.set(this.partition, (failures.get(this.partition) ?? 0) + 1);
  }

  addLearner(): void {
    this.all.context.addLearner(this.partition, this.target.storageId);
  }

  promote(): void {
    this.all.failures.delete(this.partition);
    this.all.context.promoteLearner(this.partition);
    this.all.context.changed(this.partition);
  }

  finish(): void {
    this.all.byPartition.delete(this.partition);
    this.all.context.changed(this.partition);
  }
}
