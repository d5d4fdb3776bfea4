import { RateLimiter } from '../../../../proto/base/rate-limiter.js';
import { clientCaller } from '../../../../proto/host/served.js';
import { sleep } from '../../../../proto/host/time.js';
import { queryOf } from '../node/query.js';
import { ByteReader } from '../wire/byte-reader.js';
import { encodeMessage, FIELD, FLAG, numberField, readMessage } from '../wire/messages.js';
import type { Segment } from '../wire/node-requests.js';
import { badRequest, RESULT, Refusal } from '../wire/results.js';
import { type Exchange, HOLD_MS } from './exchange.js';
import { type Position, positionsOf, type ScanRequest } from './scan-request.js';
import { type Arrival, SegmentReader } from './segment-reader.js';

/** A scan with a rate sends this much of it at a time. */
const SLICE_SECONDS = 0.05;
/** Of the client's socket timeout, so that it hears of an unavailable partition before it gives up. */
const HELD_SHARE = 0.8;

/** One node's part of a client's scan or query. */
export class ServedScan {
  records = 0;
  partitionsDone = 0;
  isAborted = false;
  readonly startedMs: number;
  readonly positions: readonly Position[];
  private readonly reader: SegmentReader;
  private readonly pace: RateLimiter;
  private readonly maxRecords: number;
  /** The next frame, and how many records it has and may have. */
  private frame = { messages: [] as Buffer[], records: 0, room: 0 };

  constructor(
    private readonly exchange: Exchange,
    readonly request: ScanRequest,
  ) {
    const { host, map } = exchange;
    const { message, query, rps } = request;
    const { aggregation } = queryOf(message);
    if (rps > 0 && message.flags & FLAG.SHORT_QUERY)
      throw badRequest('A short query takes no rate.');
    this.startedMs = host.elapsed();
    this.positions = positionsOf(message, map, host.name);
    this.maxRecords = (!aggregation && Number(numberField(message, FIELD.MAX_RECORDS))) || Infinity;
    this.pace = new RateLimiter(rps || Infinity, (rate) => rate * SLICE_SECONDS);
    const silentMs = Number(numberField(message, FIELD.SOCKET_TIMEOUT)) || Infinity;
    this.reader = new SegmentReader(
      exchange,
      query,
      this.positions,
      Math.min(HOLD_MS, HELD_SHARE * silentMs),
    );
  }

  get user(): string | undefined {
    return this.exchange.user;
  }

  /** Returning finishes every partition that it has not reported, unless it has sent `maxRecords`. */
  async run(): Promise<void> {
    while (this.left > 0) {
      const arrivals = await this.reader.take(Math.min(this.left, this.slice));
      if (arrivals.length === 0) return;
      for (const arrival of arrivals) if (this.left > 0) await this.pass(arrival);
      await this.flush();
    }
  }

  private get left(): number {
    return this.maxRecords - this.records;
  }

  private get slice(): number {
    return Math.ceil(this.pace.rate * SLICE_SECONDS);
  }

  private async pass({ partition, segment }: Arrival): Promise<void> {
    const isWhole = segment !== undefined && (await this.add(partition, segment));
    if (isWhole && segment.to) this.reader.goOn({ partition, after: segment.to });
    else if (isWhole) this.partitionsDone++;
    else if (this.left > 0) this.reportUnavailable(partition);
  }

  /** Returns whether all of the segment went into frames. */
  private async add(partition: number, { count, messages }: Segment): Promise<boolean> {
    const { host, faults } = this.exchange;
    const unsent = new ByteReader(messages);
    for (let left = count; this.left > 0; ) {
      const { frame } = this;
      const isHidden = this.canResume && faults.hidesPartition(partition);
      frame.room ||= Math.max(
        1,
        Math.min(this.slice, host.pageLimit?.(clientCaller()) ?? Infinity),
      );
      const taken = Math.min(isHidden ? left >> 1 : left, this.left, frame.room - frame.records);
      const from = unsent.at;
      if (taken === left) unsent.take(unsent.left);
      else for (let i = 0; i < taken; i++) readMessage(unsent);
      if (taken > 0) frame.messages.push(messages.subarray(from, unsent.at));
      frame.records += taken;
      this.records += taken;
      left -= taken;
      if (frame.records === frame.room) await this.flush();
      if (isHidden || left === 0) return !isHidden;
    }
    return false;
  }

  /** A client that named no partitions keeps no track of them. */
  private get canResume(): boolean {
    const { fields } = this.request.message;
    return (
      !fields.has(FIELD.MODULE) &&
      (fields.has(FIELD.PARTITIONS) || fields.has(FIELD.RESUME_DIGESTS))
    );
  }

  private reportUnavailable(partition: number): void {
    if (!this.canResume)
      throw new Refusal(RESULT.UNAVAILABLE, `Partition ${partition} is not served.`);
    const report = {
      flags: FLAG.PARTITION_DONE,
      result: RESULT.UNAVAILABLE,
      generation: partition,
    };
    this.frame.messages.push(encodeMessage(report));
  }

  private async flush(): Promise<void> {
    const { exchange, pace, request } = this;
    const { host, signal } = exchange;
    const { messages, records } = this.frame;
    if (messages.length > 0) {
      this.frame = { messages: [], records: 0, room: 0 };
      if (records > 0) exchange.served({ set: `${request.namespace}.${request.set}`, records });
      exchange.send(messages);
      await exchange.drained();
    }
    if (request.rps > 0) pace.spend(records, host.elapsed());
    if (pace.delayMs(host.elapsed()) > 0) await sleep(host, pace.delayMs(host.elapsed()));
    if (this.isAborted || signal.aborted)
      throw new Refusal(RESULT.QUERY_ABORTED, 'The scan was aborted.');
  }
}
