import { ShardlabError } from '../../../../proto/base/errors.js';
import { isTransient } from '../../../../proto/base/retry.js';
import { parseSegment, type Segment, segmentRequest } from '../wire/node-requests.js';
import type { Exchange } from './exchange.js';
import type { Position } from './scan-request.js';
import { windowFor } from './window.js';

const MOST_RECORDS = 10_000;

export interface Arrival {
  readonly partition: number;
  /** Undefined if no primary answered in time. */
  readonly segment: Segment | undefined;
}

/**
 * Reads a scan's partitions from their primaries, many at once and each in order. It follows moves
 * and waits out failovers, since a default client would spend all of its retries in 40 ms.
 */
export class SegmentReader {
  /** The next is last, so that a partition is finished before another is begun. */
  private readonly unasked: Position[];
  private arrived: Arrival[] = [];
  private asked = 0;
  private failure: unknown;
  private wake = (): void => {};
  /** It begins small, since a client that wants one page closes the connection when it has that. */
  private window = 4;
  /** Of the latest segments. */
  private usual = { bytes: 0, records: 0 };

  constructor(
    private readonly exchange: Exchange,
    private readonly query: Buffer,
    positions: readonly Position[],
    private readonly holdMs: number,
  ) {
    this.unasked = positions.toReversed();
  }

  /** One segment at most for each partition, of about `wanted` records in all. None at the end. */
  async take(wanted: number): Promise<Arrival[]> {
    const ahead = Math.ceil(wanted / Math.max(this.usual.records, 0.001));
    const window = windowFor(Math.min(this.window, ahead), this.usual.bytes);
    while (this.asked + this.arrived.length < window && this.unasked.length > 0)
      this.ask(this.unasked.pop() as Position, Math.min(wanted, MOST_RECORDS));
    while (this.arrived.length === 0 && this.asked > 0 && !this.failure) {
      await new Promise<void>((resolve) => {
        this.wake = resolve;
      });
      // Answers come in envelopes, and the others of this one have yet to be heard.
      await new Promise<void>((resolve) => this.exchange.host.soon(resolve));
    }
    if (this.failure) throw this.failure;
    const { arrived } = this;
    this.arrived = [];
    this.window += arrived.length;
    return arrived;
  }

  /** Call for a segment that was passed on whole, and did not finish its partition. */
  goOn(position: Position): void {
    this.unasked.push(position);
  }

  private ask({ partition, after }: Position, records: number): void {
    const { client, signal } = this.exchange;
    const request = segmentRequest(partition, { after, records, query: this.query });
    this.asked++;
    void client.routing
      .route(request, { timeout: this.holdMs, signal })
      .then(({ row }) => this.hear(partition, parseSegment(row)))
      .catch((error) => {
        const isUnavailable =
          isTransient(error) || (error instanceof ShardlabError && error.code === 'PARTITION_LOST');
        if (isUnavailable) this.arrived.push({ partition, segment: undefined });
        else this.failure ??= error;
      })
      .then(() => {
        this.asked--;
        this.wake();
      });
  }

  private hear(partition: number, segment: Segment): void {
    const { bytes, records } = this.usual;
    this.usual = {
      bytes: Math.max(segment.messages.length, 0.9 * bytes),
      records: Math.max(segment.count, 0.9 * records),
    };
    this.arrived.push({ partition, segment });
  }
}
