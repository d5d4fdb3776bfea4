import type { Call, NodeHost } from '../../proto/host.js';
import { plainRecords } from '../../proto/plain-values.js';
import { coalesced } from '../../proto/time.js';
import { NO_BYTES, wire } from '../../proto/wire.js';
import type { Leadership } from '../replication/leadership.js';
import type { Replicas } from '../replication/replicas.js';
import { readSegment } from './segment.js';

const { MORE, DONE, MOVED } = wire.Segment.Status;

const FRAME_BYTES = 64 * 1024;
/** What a segment costs beside its rows, so that a frame of empty partitions is bounded too. */
const SEGMENT_BYTES = 64;
/** Read checks run ahead of the reading: a few at first, as a limited scan may need no more. */
const FIRST_LOOKAHEAD = 4;
const LAST_LOOKAHEAD = 256;

interface Reading {
  readonly partition: number;
  after: Buffer;
  /** The leadership that confirmed the read. The scan of this partition ends with it (rule 15). */
  leadership: Leadership | undefined;
}

/** What the scans of one node share. */
export interface ScanContext {
  readonly host: NodeHost;
  readonly replicas: Replicas;
  readonly load: { scans: number; scannedRecords: number };
}

/** One Scan call. It sends a frame per turn, and only while the client keeps up. */
export class ServedScan {
  /** Sends the next frame soon, if there is room for one. */
  readonly wake: () => void;
  /** Partitions whose read check has come back, so that a stalled one holds up no other. */
  private readonly ready: Reading[] = [];
  private opened = 0;
  private finished = 0;
  private lookahead = FIRST_LOOKAHEAD;
  private recordsLeft: number;
  private stopped = false;

  constructor(
    private readonly context: ScanContext,
    private readonly call: Call<wire.ScanFrame.$Properties, unknown>,
    private readonly request: wire.ScanRequest,
    private readonly prefix: Buffer,
  ) {
    this.recordsLeft = request.limit || Number.POSITIVE_INFINITY;
    this.wake = coalesced(context.host, () => this.sendFrame());
    context.load.scans++;
    this.openMore();
  }

  stop(): void {
    if (!this.stopped) this.context.load.scans--;
    this.stopped = true;
  }

  private openMore(): void {
    const { partitions } = this.request;
    if (this.opened - this.finished > this.lookahead / 2) return;
    const end = Math.min(partitions.length, this.opened + this.lookahead);
    this.lookahead = Math.min(2 * this.lookahead, LAST_LOOKAHEAD);
    for (; this.opened < end; this.opened++) {
      const { partition, after } = partitions[this.opened];
      const reading = {
        partition,
        after,
        leadership: this.context.replicas.leadershipOf(partition),
      };
      if (reading.leadership)
        reading.leadership.read((confirmed) => this.resume(reading, confirmed));
      else this.resume(reading, false);
    }
  }

  private resume(reading: Reading, confirmed: boolean): void {
    if (!confirmed) reading.leadership = undefined;
    this.ready.push(reading);
    this.wake();
  }

  private sendFrame(): void {
    if (this.stopped || !this.call.writable) return;
    const segments: wire.Segment.$Properties[] = [];
    for (let room = FRAME_BYTES; room > 0 && this.recordsLeft > 0 && this.ready.length > 0; ) {
      room -= SEGMENT_BYTES + this.readNext(room, segments);
    }
    if (segments.length > 0) this.call.send({ segments });
    if (this.recordsLeft === 0 || this.finished === this.request.partitions.length) {
      this.stop();
      this.call.close();
      return;
    }
    this.openMore();
    if (this.ready.length > 0) this.wake();
  }

  /** Adds one segment of the first ready partition, and returns the bytes looked at. */
  private readNext(bytes: number, segments: wire.Segment.$Properties[]): number {
    const { host, load } = this.context;
    const [reading] = this.ready;
    const { partition, after, leadership } = reading;
    if (!leadership || leadership.ended) {
      segments.push({ partition, status: MOVED, from: after });
      this.ready.shift();
      this.finished++;
      return 0;
    }
    const { rows, count, examinedBytes, to, stop } = readSegment(host.store, {
      partition,
      prefix: this.prefix,
      after,
      bytes,
      records: this.recordsLeft,
      committedMs: leadership.last.timeMs,
      nowMs: host.now(),
    });
    const done = stop === 'end';
    segments.push({
      partition,
      status: done ? DONE : MORE,
      epoch: leadership.epoch,
      from: after,
      to: done ? NO_BYTES : to,
      count,
      ...(this.request.packed ? { rows } : { records: plainRecords(rows) }),
    });
    reading.after = to;
    this.recordsLeft -= count;
    load.scannedRecords += count;
    if (stop !== 'bounds') this.ready.shift();
    if (done) this.finished++;
    if (stop === 'time') this.commitTime(reading, leadership);
    return examinedBytes;
  }

  /** Rule 25: a record is left out as expired only at a time that every member has. */
  private commitTime(reading: Reading, leadership: Leadership): void {
    leadership.write({
      evaluate: (draft) => {
        draft.keepsTime = true;
      },
      settle: (confirmed) => this.resume(reading, confirmed),
    });
  }
}
