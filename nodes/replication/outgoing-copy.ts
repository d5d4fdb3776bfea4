import { NO_BYTES, wire } from '../../proto/base/wire.js';
import { keyAfter } from '../../proto/encoding/keys.js';
import { rowEnd, rowKey } from '../../proto/encoding/rows.js';
import { Lifecycle } from '../../proto/host/machine.js';
import { type Batch, headerOf } from '../../proto/host/store.js';
import type { ReplicationContext } from './context.js';
import type { Copy, CopyLink } from './copy-link.js';
import { type SourceEffects, sourceMachine } from './source-machine.js';

const { BEGIN, CHUNK, BATCH, END } = wire.CopyStep.Kind;

/** What a copy needs of its leadership. */
interface CopyOwner {
  readonly partition: number;
  readonly epoch: number;
  readonly last: Batch;
  readonly betweenBatches: boolean;
  readonly isRecovered: boolean;
  finishCopy(promoted: number | undefined): void;
}

/** One attempt to copy a partition to a learner (rules 18 to 22). */
export class OutgoingCopy implements Copy, SourceEffects {
  readonly partition: number;
  private readonly lifecycle: Lifecycle<typeof sourceMachine>;
  private steps = 0;
  /** Where the next chunk starts. Undefined when the learner needs no more rows. */
  private nextKey: Buffer | undefined = NO_BYTES;

  constructor(
    private readonly context: ReplicationContext,
    private readonly owner: CopyOwner,
    private readonly learner: number,
    private readonly link: CopyLink,
  ) {
    const { partition, epoch } = owner;
    const target = context.map.nodeOf(learner)?.id;
    const subject = { id: `${partition}@${epoch}`, partition, source: context.host.name, target };
    this.partition = partition;
    this.lifecycle = new Lifecycle(context, sourceMachine, () => subject, this);
    this.lifecycle.start();
    link.add(this);
  }

  /** Rule 22: no batch starts between END and its answer. */
  get holdsWrites(): boolean {
    return this.lifecycle.state === 'handoff';
  }

  /** Sends what the link has room for. Rule 19: only between batches. */
  proceed(): void {
    const { lifecycle } = this;
    if (!this.owner.betweenBatches) return;
    if (lifecycle.state === 'waiting') lifecycle.send({ type: 'begin' });
    while (lifecycle.state === 'copying' && this.nextKey && this.link.hasRoom)
      this.sendChunk(this.nextKey);
    if (!this.nextKey) lifecycle.send({ type: 'handoff' });
  }

  forward(batch: Batch): void {
    if (this.lifecycle.state !== 'waiting') this.send({ kind: BATCH, batch });
  }

  answered(reply: wire.CopyReply): void {
    const { lifecycle } = this;
    if (reply.refused) {
      this.abandon();
    } else if (lifecycle.state === 'starting') {
      if (reply.current) this.nextKey = undefined;
      lifecycle.send({ type: 'accepted' });
    } else if (lifecycle.state === 'handoff' && reply.number === this.steps - 1) {
      lifecycle.sendAfterGate({ type: 'caught-up' });
    }
  }

  abandon(): void {
    this.lifecycle.send({ type: 'abort' });
  }

  cancel(): void {
    this.lifecycle.send({ type: 'depose' });
  }

  sendBegin(): void {
    // Rule 28: before recovery, another member may still need the last batch from the learner.
    const { last, isRecovered } = this.owner;
    this.send({ kind: BEGIN, batch: isRecovered ? headerOf(last) : last });
  }

  sendEnd(): void {
    this.send({ kind: END });
    this.context.report(wire.Report.Kind.HANDOFF, this.partition, this.owner.epoch, [this.learner]);
  }

  leaveLink(): void {
    this.link.remove(this);
  }

  promote(): void {
    this.owner.finishCopy(this.learner);
  }

  giveUp(): void {
    this.owner.finishCopy(undefined);
  }

  private sendChunk(from: Buffer): void {
    const runs: Buffer[] = [];
    let room = this.link.chunkBytes;
    this.context.host.store.read(this.partition, from, NO_BYTES, (rows) => {
      let last = 0;
      if (rows.length >= room) {
        while (rowEnd(rows, last) < room) last = rowEnd(rows, last);
        this.nextKey = keyAfter(rowKey(rows, last));
      }
      const run = rows.length >= room ? rows.subarray(0, rowEnd(rows, last)) : rows;
      runs.push(run);
      room -= run.length;
      return room > 0;
    });
    if (room > 0) this.nextKey = undefined;
    if (runs.length > 0) this.send({ kind: CHUNK, rows: this.link.join(runs) });
  }

  private send(step: { kind: wire.CopyStep.Kind; batch?: Batch; rows?: Buffer }): void {
    const { partition, epoch } = this.owner;
    this.link.send({ partition, epoch, number: this.steps++, ...step });
  }
}
