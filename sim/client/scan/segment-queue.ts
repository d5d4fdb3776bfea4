import type { wire } from '../../../proto/base/wire.js';
import { type Tuner, tunable } from '../../../proto/host/tunable.js';

/** With gRPC's own buffers for each open stream, this bounds what a stalled consumer holds. */
const queueBytes = tunable('scan queue', 1024 * 1024);

/** The segments that have arrived, and that the consumer has yet to take. */
export class SegmentQueue {
  /** All that has ever arrived. */
  readonly total = { records: 0, segments: 0 };
  records = 0;
  private bytes = 0;
  private readonly segments: wire.Segment[] = [];

  constructor(private readonly host: Tuner) {}

  get isFull(): boolean {
    return this.bytes >= queueBytes(this.host);
  }

  push(segment: wire.Segment): void {
    this.segments.push(segment);
    this.bytes += segment.rows.length;
    this.records += segment.count;
    this.total.records += segment.count;
    this.total.segments++;
  }

  shift(): wire.Segment | undefined {
    const segment = this.segments.shift();
    this.bytes -= segment?.rows.length ?? 0;
    this.records -= segment?.count ?? 0;
    return segment;
  }
}
