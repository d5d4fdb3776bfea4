import { Lifecycle, type Stage } from '../../proto/host/machine.js';
import type { Member } from '../membership/member.js';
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

export interface Migration {
  /** The target's storage id. */
  readonly learner: number;
  /** From its start until its learner is promoted, any other change to the assignment aborts it. */
  readonly isCopying: boolean;
  readonly isPromoted: boolean;
  send: Lifecycle<typeof migrationMachine>['send'];
}

interface Queued {
  readonly target: Member;
  start(source: Member): void;
}

/** The migrations, at most one for each partition, and the queue that bounds how many copy at once. */
export class Migrations {
  private readonly byPartition = new Map<number, Migration>();
  private readonly queue = new Map<number, Queued>();
  private readonly sending = new Map<Member, number>();
  private readonly receiving = new Map<Member, number>();
  /**
   * The broken links that a copy is trying. Such a copy may hang for long, so there is one to a
   * link, and it takes no room from the others.
   */
  private readonly probed = new Set<string>();
  /** Copies in a row that were aborted, by partition. */
  private readonly failures = new Map<number, number>();
  private opened = 0;

  constructor(private readonly context: MigrationContext) {}

  get size(): number {
    return this.byPartition.size;
  }

  of(partition: number): Migration | undefined {
    return this.byPartition.get(partition);
  }

  /** With `underWay`, it takes up a copy that an earlier coordinator started. */
  open(partition: number, target: Member, underWay = false): void {
    const { context } = this;
    const id = `${++this.opened}`;
    let source = context.sourceOf(partition);
    let phase: 'queued' | 'copying' | 'promoted' | 'over' = 'queued';
    let release: (() => void) | undefined;
    const leave = (next: typeof phase): void => {
      if (phase === 'copying') release?.();
      if (phase === 'queued') this.queue.delete(partition);
      phase = next;
    };
    const queued: Queued = {
      target,
      start: (primary) => {
        leave('copying');
        source = primary;
        release = this.occupy(source, target);
        lifecycle.send({ type: 'start' });
      },
    };
    const effects: MigrationEffects = {
      enqueue: () =>
        this.afterBackOff(partition, () => phase === 'queued' && this.queue.set(partition, queued)),
      addLearner: () => context.addLearner(partition, migration.learner),
      promote: () => {
        leave('promoted');
        context.promoteLearner(partition);
        context.changed();
      },
      finish: () => {
        if (phase === 'copying')
          this.failures.set(partition, (this.failures.get(partition) ?? 0) + 1);
        if (phase === 'promoted') this.failures.delete(partition);
        leave('over');
        this.byPartition.delete(partition);
        context.changed(partition);
      },
    };
    const subject = (): { id: string; partition: number; source?: string; target: string } => ({
      id,
      partition,
      source: source?.id,
      target: target.id,
    });
    const lifecycle = new Lifecycle(context, migrationMachine, subject, effects);
    const migration: Migration = {
      learner: target.storageId,
      get isCopying() {
        return phase === 'copying';
      },
      get isPromoted() {
        return phase === 'promoted';
      },
      send: (event) => lifecycle.send(event),
    };
    this.byPartition.set(partition, migration);
    lifecycle.start();
    if (underWay && source) queued.start(source);
  }

  /** Starts as many queued migrations as their nodes have room for, those of `urgent` first. */
  startQueued(urgent: Iterable<number>): void {
    const { context } = this;
    const limit = context.concurrentCopies();
    const start = (partition: number, queued: Queued | undefined): void => {
      if (!queued) return;
      const { target } = queued;
      if ((this.receiving.get(target) ?? 0) >= limit || target.load?.full) return;
      const source = context.sourceOf(partition);
      if (source?.health !== 'ready' || (this.sending.get(source) ?? 0) >= limit) return;
      if (!context.isBroken(source, target) || !this.probed.has(linkOf(source, target)))
        queued.start(source);
    };
    for (const partition of urgent) start(partition, this.queue.get(partition));
    for (const [partition, queued] of this.queue) start(partition, queued);
  }

  /** Takes the room for one copy. Returns what gives it back. */
  private occupy(source: Member, target: Member): () => void {
    if (this.context.isBroken(source, target)) {
      const link = linkOf(source, target);
      this.probed.add(link);
      return () => this.probed.delete(link);
    }
    this.count(source, target, 1);
    return () => this.count(source, target, -1);
  }

  private afterBackOff(partition: number, enqueue: () => void): void {
    const failures = this.failures.get(partition) ?? 0;
    const run = (): void => {
      enqueue();
      this.context.changed();
    };
    if (failures === 0) run();
    else
      this.context.host.after(Math.min(FIRST_RETRY_MS * 2 ** (failures - 1), LAST_RETRY_MS), run);
  }

  private count(source: Member, target: Member, change: number): void {
    this.sending.set(source, (this.sending.get(source) ?? 0) + change);
    this.receiving.set(target, (this.receiving.get(target) ?? 0) + change);
  }
}

function linkOf(source: Member, target: Member): string {
  return `${source.storageId} ${target.storageId}`;
}
