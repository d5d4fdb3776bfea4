import { NO_BYTES, wire } from '../../proto/base/wire.js';
import { keyAfter } from '../../proto/encoding/keys.js';
import { rowEnd, rowKey } from '../../proto/encoding/rows.js';
import { type Batch, stampOf } from '../../proto/host/store.js';
import type { ReplicationContext } from './context.js';
import type { Copy, CopyLink } from './copy-link.js';

const { BEGIN, CHUNK, BATCH, END } = wire.CopyStep.Kind;

/** What a copy needs of its leadership. */
interface Source {
  readonly partition: number;
  readonly epoch: number;
  readonly last: Batch;
  readonly betweenBatches: boolean;
  readonly isRecovered: boolean;
  finishCopy(promoted: number | undefined): void;
}

/** One attempt to copy a partition to a learner (rules 18 to 22). */
export class OutgoingCopy implements Copy {
  readonly partition: number;
  /**
   * new: nothing is sent. begun: BEGIN's answer will say whether chunks are needed.
   * sending: chunks remain. sent: only END remains. ending: END awaits its answer.
   */
  private phase: 'new' | 'begun' | 'sending' | 'sent' | 'ending' | 'over' = 'new';
  private steps = 0;
  private nextKey = NO_BYTES;
  private gate: Promise<void> | undefined;

  constructor(
    private readonly context: ReplicationContext,
    private readonly source: Source,
    private readonly learner: number,
    private readonly link: CopyLink,
  ) {
    this.partition = source.partition;
    link.add(this);
  }

  /** Rule 22: no batch starts between END and its answer. */
  get holdsWrites(): boolean {
    return this.phase === 'ending';
  }

  /** Sends what the link has room for. Rule 19: only between batches. */
  proceed(): void {
    if (!this.source.betweenBatches) return;
    if (this.phase === 'new') {
      this.phase = 'begun';
      // Rule 28: before recovery, another member may still need the last batch from the learner.
      const { last, isRecovered } = this.source;
      this.send({ kind: BEGIN, batch: isRecovered ? stampOf(last) : last });
    }
    while (this.phase === 'sending' && this.link.hasRoom) this.sendChunk();
    if (this.phase === 'sent') this.handOff();
  }

  forward(batch: Batch): void {
    if (this.phase !== 'new') this.send({ kind: BATCH, batch });
  }

  answered(reply: wire.CopyReply): void {
    if (reply.refused) {
      this.abandon();
    } else if (this.phase === 'begun') {
      this.phase = reply.current ? 'sent' : 'sending';
    } else if (this.phase === 'ending' && reply.number === this.steps - 1) {
      if (this.gate) void this.gate.then(() => this.finish(this.learner));
      else this.finish(this.learner);
    }
  }

  abandon(): void {
    this.finish(undefined);
  }

  cancel(): void {
    this.phase = 'over';
    this.link.remove(this);
  }

  private finish(promoted: number | undefined): void {
    if (this.phase === 'over') return;
    this.cancel();
    this.source.finishCopy(promoted);
  }

  private sendChunk(): void {
    const runs: Buffer[] = [];
    let room = this.link.chunkBytes;
    this.context.host.store.read(this.partition, this.nextKey, NO_BYTES, (rows) => {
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
    if (room > 0) this.phase = 'sent';
    if (runs.length > 0) this.send({ kind: CHUNK, rows: Buffer.concat(runs) });
  }

  private handOff(): void {
    const { host, map } = this.context;
    const { partition, epoch } = this.source;
    this.phase = 'ending';
    this.send({ kind: END });
    this.context.report(wire.Report.Kind.HANDOFF, partition, epoch, [this.learner]);
    // The migration's machine runs in the coordinator, but only the source can hold this window.
    this.gate = host.gate({
      at: host.now(),
      process: host.name,
      machine: 'migration',
      id: `${partition}@${epoch}`,
      from: 'copying',
      to: 'handoff',
      event: 'handoff',
      partition,
      source: host.name,
      target: map.nodeOf(this.learner)?.id,
    });
  }

  private send(step: { kind: wire.CopyStep.Kind; batch?: Batch; rows?: Buffer }): void {
    const { partition, epoch } = this.source;
    this.link.send({ ...step, partition, epoch, number: this.steps++ });
  }
}
