import { REPLICATION } from '../../proto/base/methods.js';
import type { wire } from '../../proto/base/wire.js';
import { Packer } from '../../proto/encoding/packer.js';
import type { Host, Timer } from '../../proto/host/host.js';
import type { Batch } from '../../proto/host/store.js';
import { Channel } from '../../proto/rpc/channel.js';
import type { CopyBudget } from './copy-budget.js';

const WINDOW_CHUNKS = 4;
/** Writes do not wait for a learner, so one that lags by more than this is given up. */
const BACKLOG_BYTES = 64 * 1024 * 1024;
const TICK_MS = 250;
const FIRST_TIMEOUT_TICKS = 8;
const LAST_TIMEOUT_TICKS = 128;

export interface Copy {
  readonly partition: number;
  proceed(): void;
  answered(reply: wire.CopyReply): void;
  abandon(): void;
}

export interface CopyStep {
  readonly kind: wire.CopyStep.Kind;
  readonly partition: number;
  readonly epoch: number;
  readonly number: number;
  readonly batch?: Batch;
  readonly rows?: Buffer;
}

interface Unanswered {
  readonly epoch: number;
  readonly number: number;
  readonly bytes: number;
  readonly sentTick: number;
}

/** The copies from this node to one other. They share a stream and a window, oldest first. */
export class CopyLink {
  private readonly copies = new Map<number, { copy: Copy; unanswered: Unanswered[] }>();
  private readonly channel: Channel<CopyStep, wire.CopySteps.$Properties, wire.CopyReplies>;
  /** Holds the rows of the steps that await their envelope. New buffers would cost a tenth of a move. */
  private unsent = new Packer(0);
  private bytesInFlight = 0;
  private ticker: Timer | undefined;
  private ticks = 0;
  private heardTick = 0;
  /** When the newest step that has been answered was sent. */
  private answeredTick = 0;
  /** Doubles each time that it runs out, so that a slow link gets its chunks through in the end. */
  private timeoutTicks = FIRST_TIMEOUT_TICKS;

  constructor(
    private readonly host: Host,
    private readonly budget: CopyBudget,
    readonly address: string,
    storageId: number,
  ) {
    this.channel = new Channel(host, address, REPLICATION.copy, {
      envelope: (steps: CopyStep[]) => {
        this.unsent.at = 0;
        return { storageId, steps };
      },
      receive: ({ replies }) => {
        for (const reply of replies) this.receive(reply);
        this.proceed();
      },
      broke: () => this.close(),
    });
  }

  get chunkBytes(): number {
    return this.budget.chunkBytes;
  }

  get hasRoom(): boolean {
    return this.bytesInFlight < WINDOW_CHUNKS * this.chunkBytes && this.budget.allows();
  }

  add(copy: Copy): void {
    this.copies.set(copy.partition, { copy, unanswered: [] });
    this.ticker ??= this.host.after(TICK_MS, () => this.tick());
  }

  remove(copy: Copy): void {
    for (const { bytes } of this.copies.get(copy.partition)?.unanswered ?? [])
      this.bytesInFlight -= bytes;
    this.copies.delete(copy.partition);
  }

  /** The runs end to end, for a step that is sent at once. */
  join(runs: readonly Buffer[]): Buffer {
    return this.unsent.join(runs);
  }

  send(step: CopyStep): void {
    const bytes = (step.rows ?? step.batch?.mutations)?.length ?? 0;
    const { epoch, number } = step;
    this.copies
      .get(step.partition)
      ?.unanswered.push({ epoch, number, bytes, sentTick: this.ticks });
    this.bytesInFlight += bytes;
    if (step.rows) this.budget.spend(step.rows);
    this.channel.send(step, bytes);
  }

  proceed(): void {
    for (const { copy } of this.copies.values()) copy.proceed();
  }

  /** Abandons every copy. The link can be used again. */
  close(): void {
    for (const { copy } of [...this.copies.values()]) copy.abandon();
    this.channel.close();
  }

  private receive(reply: wire.CopyReply): void {
    this.heardTick = this.ticks;
    const entry = this.copies.get(reply.partition);
    const oldest = entry?.unanswered[0];
    if (!entry || oldest?.epoch !== reply.epoch) return;
    if (oldest.number !== reply.number) {
      entry.copy.abandon();
      return;
    }
    entry.unanswered.shift();
    this.bytesInFlight -= oldest.bytes;
    this.answeredTick = oldest.sentTick;
    entry.copy.answered(reply);
  }

  private tick(): void {
    const overdue = ++this.ticks - this.timeoutTicks;
    for (const { copy, unanswered } of [...this.copies.values()]) {
      const sentTick = unanswered[0]?.sentTick ?? this.ticks;
      if (sentTick >= overdue) continue;
      if (this.heardTick < overdue) {
        this.timeoutTicks = Math.min(2 * this.timeoutTicks, LAST_TIMEOUT_TICKS);
        this.close();
        break;
      }
      // Later steps have been answered, so this one is lost and not merely slow.
      if (this.answeredTick > sentTick) copy.abandon();
    }
    if (this.bytesInFlight > BACKLOG_BYTES) this.close();
    this.proceed();
    if (this.copies.size === 0) this.unsent = new Packer(0);
    this.ticker = this.copies.size > 0 ? this.host.after(TICK_MS, () => this.tick()) : undefined;
  }
}
