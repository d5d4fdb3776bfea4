import { wire } from '../../proto/base/wire.js';
import { type Batch, type Change, headerOf, type ReplicaState } from '../../proto/host/store.js';
import { tunable } from '../../proto/host/tunable.js';
import type { Assignment } from '../../proto/model/partition-map.js';
import { copiesNeeded } from '../../proto/model/settings.js';
import type { ReplicationContext } from './context.js';
import { OutgoingCopy } from './outgoing-copy.js';
import { FULL_BATCH_BYTES, WriteBatch } from './write-batch.js';

const { APPEND, CHECK, RECOVER } = wire.ReplicaRequest.Kind;
const { SERVING, CAUGHT_UP, NEED_EPOCH, STUCK, DAMAGED } = wire.Report.Kind;

const batchBytes = tunable('batch', FULL_BATCH_BYTES);
/** Past this many waiting reads or writes a partition turns requests away, and clients retry. */
const MAX_QUEUED = 10_000;
/** No row has this key. */
const NO_ROW = Buffer.of(0);

/** Work on a partition that may change it. */
export interface Write {
  /** Called at most once, while its batch is built. It must not throw. */
  evaluate(writeBatch: WriteBatch): void;
  /** If not `confirmed`, an evaluated write may still take effect, and any other has not. */
  settle(confirmed: boolean): void;
}

/** Called once. If `confirmed`, the store may be read in this turn and is up to date. */
export type Read = (confirmed: boolean) => void;

/** What a leadership needs of its replica. */
interface LedReplica {
  readonly context: ReplicationContext;
  readonly state: ReplicaState;
  run(task: () => Promise<void>): void;
  commit(change: Change): Promise<void>;
}

/** One epoch of being a partition's primary (rules 8 to 14). */
export class Leadership {
  readonly partition: number;
  readonly epoch: number;
  /** It never serves again. Read the store only in a turn that has seen this false (rule 15). */
  ended = false;
  private serving = false;
  /** The other members that must confirm: in-sync backups, and the learner once promoted. */
  private readonly backups: number[];
  private readonly context: ReplicationContext;
  private writes: Write[] = [];
  /** The writes of the batch in flight. Undefined when there is none. */
  private inFlight: Write[] | undefined;
  private reads: Read[] = [];
  /** The reads that the check in flight will confirm. Later ones need a later check. */
  private checking: Read[] | undefined;
  private checks = 0;
  private copy: OutgoingCopy | undefined;
  /** The rest of the recovery, while a handoff holds it up. */
  private heldRecovery: (() => void) | undefined;

  constructor(
    private readonly replica: LedReplica,
    private readonly assignment: Assignment,
  ) {
    this.context = replica.context;
    this.partition = assignment.partition;
    this.epoch = assignment.epoch;
    this.backups = assignment.inSync.filter((member) => member !== assignment.primary);
  }

  /** The last batch that is applied here, and so everywhere. */
  get last(): Batch {
    return this.replica.state.last;
  }

  get betweenBatches(): boolean {
    return !this.inFlight;
  }

  /** Until then its store may have a batch that it took as a backup, and that can yet vanish. */
  get isRecovered(): boolean {
    return this.serving;
  }

  /** Rule 23: with too few copies a partition takes no writes from users. */
  get hasMinCopies(): boolean {
    return this.assignment.alone || this.backups.length + 1 >= copiesNeeded(this.context.map);
  }

  /** A node that holds a copy has no room for more. */
  get full(): boolean {
    const { host, rounds } = this.context;
    return host.store.full || this.backups.some((member) => rounds.isFull(member));
  }

  /** Rule 13: brings every member to the highest seq that any of them has. */
  recover(recovered: () => void): void {
    const { seq } = this.last;
    // Rule 28: the copy that replaces a silent member cannot wait for that member's answer.
    if (this.assignment.silent.length > 0) this.startCopy();
    this.ask(RECOVER, seq, undefined, (replies) => {
      const lasts = [this.last, ...replies.flatMap((reply) => reply.last ?? [])];
      const newest = lasts.reduce((best, last) => (last.seq > best.seq ? last : best));
      // Only a batch that every member had is kept without its mutations.
      const least = newest.seq - Number(newest.mutations.length > 0);
      const older = lasts.findIndex((last) => last.seq < least);
      if (older >= 0) this.disown([this.assignment.primary, ...this.backups][older]);
      else if (lasts.every((last) => last.seq === newest.seq)) recovered();
      else this.level(newest, recovered);
    });
  }

  serve(): void {
    this.serving = true;
    this.report(SERVING);
    if (this.assignment.silent.length === 0) this.startCopy();
    this.advance();
    this.check();
  }

  end(): void {
    this.ended = true;
    this.serving = false;
    this.context.rounds.cancel(this.partition);
    this.copy?.cancel();
    const writes = [...(this.inFlight ?? []), ...this.writes.splice(0)];
    const reads = [...(this.checking ?? []), ...this.reads.splice(0)];
    for (const write of writes) write.settle(false);
    for (const read of reads) read(false);
  }

  write(write: Write): void {
    if (this.ended || this.writes.length >= MAX_QUEUED) write.settle(false);
    else if (this.writes.push(write) === 1) this.advance();
  }

  read(read: Read): void {
    if (this.ended || this.reads.length >= MAX_QUEUED) read(false);
    else if (this.reads.push(read) === 1) this.check();
  }

  /** A read that also sees the batch in flight, whose records bear a time that is already past. */
  readAfterBatch(read: Read): void {
    if (!this.serving || !this.inFlight) this.read(read);
    else
      this.inFlight.push({
        evaluate: () => {},
        settle: (confirmed) => (confirmed ? this.read(read) : read(false)),
      });
  }

  /** Rule 22: the copy is over, and a learner that holds everything counts as in sync from now. */
  finishCopy(promoted: number | undefined): void {
    this.copy = undefined;
    if (promoted === undefined) {
      this.report(NEED_EPOCH, this.assignment.learners);
    } else {
      this.backups.push(promoted);
      this.report(CAUGHT_UP, [promoted]);
    }
    this.heldRecovery?.();
    this.advance();
  }

  private startCopy(): void {
    const [learner] = this.assignment.learners;
    const link = learner === undefined ? undefined : this.context.copyLinks.to(learner);
    if (link) this.copy = new OutgoingCopy(this.context, this, learner, link);
    this.copy?.proceed();
  }

  /** Rule 32: it lacks a batch that it once had, so its folder is an older copy. */
  private disown(member: number): void {
    const { partition, context } = this;
    const node = context.map.nodeOf(member)?.id;
    context.host.log('error', 'Found an older copy', { partition, node });
    this.report(DAMAGED, [member]);
  }

  /** Applies the newest batch everywhere, under the same rules towards a learner as any batch. */
  private level(newest: Batch, recovered: () => void): void {
    this.heldRecovery = this.copy?.holdsWrites ? () => this.level(newest, recovered) : undefined;
    if (this.heldRecovery) return;
    this.inFlight = [];
    if (newest.seq > this.last.seq) this.copy?.forward(newest);
    this.replicate(newest, () => {
      this.inFlight = undefined;
      recovered();
    });
  }

  private advance(): void {
    if (!this.serving || this.inFlight) return;
    this.copy?.proceed();
    while (this.writes.length > 0 && !this.inFlight && !this.copy?.holdsWrites) this.startBatch();
  }

  private startBatch(): void {
    const { host } = this.context;
    const writeBatch = new WriteBatch(
      host.store,
      this.partition,
      Math.max(this.last.timeMs, host.now()),
      this.last.seq + 1,
      batchBytes(host),
    );
    let taken = 0;
    while (taken < this.writes.length && !writeBatch.isFull)
      this.writes[taken++].evaluate(writeBatch);
    const writes = this.writes.splice(0, taken);
    if (writeBatch.bytes === 0 && !writeBatch.keepsTime) {
      this.read((confirmed) => {
        for (const write of writes) write.settle(confirmed);
      });
      return;
    }
    // Recovery must tell a batch that only keeps the time from one whose mutations are gone.
    if (writeBatch.bytes === 0) writeBatch.delete(NO_ROW);
    const { timeMs, mutations, onApplied } = writeBatch;
    const batch = { epoch: this.epoch, seq: this.last.seq + 1, timeMs, mutations };
    this.inFlight = writes;
    this.copy?.forward(batch);
    this.replicate(batch, () => {
      this.inFlight = undefined;
      for (const write of writes) write.settle(true);
      if (onApplied) for (const hear of onApplied) hear(this.partition);
      this.advance();
    });
  }

  /** Rule 9: the primary applies a batch last, so that nothing it shows can vanish. */
  private replicate(batch: Batch, applied: () => void): void {
    const { replica } = this;
    this.ask(APPEND, batch.seq, batch, () =>
      replica.run(async () => {
        if (this.ended) return;
        if (batch.seq > this.last.seq) {
          const state = { ...replica.state, last: headerOf(batch) };
          await replica.commit({ mutations: batch.mutations, state });
        }
        applied();
      }),
    );
  }

  /** Rule 14: confirms, after the reads arrived, that no member has seen a higher epoch. */
  private check(): void {
    if (!this.serving || this.checking || this.reads.length === 0) return;
    const reads = this.reads;
    this.reads = [];
    this.checking = reads;
    this.ask(CHECK, ++this.checks, undefined, () => {
      this.checking = undefined;
      for (const read of reads) read(true);
      this.check();
    });
  }

  private ask(
    kind: wire.ReplicaRequest.Kind,
    number: number,
    batch: Batch | undefined,
    done: (replies: wire.ReplicaReply[]) => void,
  ): void {
    const { partition, epoch } = this;
    let wasStuck = false;
    this.context.rounds.ask(
      this.backups,
      { kind, partition, epoch, number, batch },
      {
        stuck: (members) => {
          wasStuck = true;
          this.report(STUCK, members);
          // No chunk goes while a batch is in flight (rule 19), so the replacement needs a new epoch.
          if (kind === APPEND && this.assignment.silent.length > 0) this.copy?.abandon();
        },
        done: (replies) => {
          if (wasStuck && this.serving) this.report(SERVING);
          done(replies);
        },
      },
    );
  }

  private report(kind: wire.Report.Kind, members?: number[]): void {
    this.context.report(kind, this.partition, this.epoch, members);
  }
}
