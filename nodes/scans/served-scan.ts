import { ShardlabError } from '../../proto/base/errors.js';
import { NO_BYTES, wire } from '../../proto/base/wire.js';
import { DEFAULT_NAMESPACE } from '../../proto/encoding/keys.js';
import { Packer } from '../../proto/encoding/packer.js';
import type { Call, NodeHost, Timer } from '../../proto/host/host.js';
import { checkRate } from '../../proto/host/quota.js';
import { tunable } from '../../proto/host/tunable.js';
import type { PartitionMap } from '../../proto/model/partition-map.js';
import { type ScanTerms, supersedes } from '../../proto/model/scan-terms.js';
import type { Backlog } from '../records/backlog.js';
import type { Leadership } from '../replication/leadership.js';
import type { Replicas } from '../replication/replicas.js';
import { type Lookup, lookupOf, needsLookup } from './lookup.js';
import { readLookupSegment } from './lookup-segment.js';
import { type Pushdown, pushdownOf } from './pushdown.js';
import { type ListedScan, type ScanCall, type ScanTable, scanAborted } from './scan-table.js';
import type { ScanScheduler, SteppedTask } from './scheduler.js';
import { readSegment } from './segment.js';

const { MORE, DONE, MOVED } = wire.Segment.Status;

const frameBytes = tunable('scan frame', 64 * 1024);
/** What a segment costs beside its rows, so that a frame of empty partitions is bounded too. */
const SEGMENT_BYTES = 64;
/** Read checks run ahead of the reading: a few at first, as a limited scan may need no more. */
const FIRST_LOOKAHEAD = 8;
const LAST_LOOKAHEAD = 256;
/** How often a call that has lost its place, or has a full backlog, looks for room. */
const READMIT_MS = 200;

/** The rows of the frame being built. A frame is sent within its step, so all scans share this. */
let frameRows = new Packer(0);
const KEPT_FRAME_BYTES = 1024 * 1024;

interface Reading {
  readonly partition: number;
  after: Buffer;
  /** The leadership that confirmed the read. The scan of this partition ends with it (rule 15). */
  leadership: Leadership | undefined;
}

/** What the scans of one node share. */
export interface ScanContext {
  readonly host: NodeHost;
  readonly map: PartitionMap;
  readonly replicas: Replicas;
  readonly scheduler: ScanScheduler;
  readonly table: ScanTable;
  readonly load: { scannedRecords: number };
}

/** One Scan call. It sends a frame per step, and only while the client keeps up. */
export class ServedScan implements SteppedTask, ScanCall {
  readonly activity: ListedScan;
  /** Partitions whose read check has come back, so that a stalled one holds up no other. */
  private readonly ready: Reading[] = [];
  private readonly set: string;
  private readonly pushdown: Pushdown;
  private lookup: { readonly version: number; readonly rows: Lookup } | undefined;
  private opened = 0;
  private finished = 0;
  private lookahead = FIRST_LOOKAHEAD;
  private recordsLeft: number;
  /** How many records the frame being built may still take. */
  private recordsAllowed = 0;
  private stopped = false;
  /** It has sent its last frame, and ends when that is taken. */
  private isFinished = false;
  private readonly backlog: Backlog;
  private readmission: Timer | undefined;

  /** Throws FORBIDDEN if the node has no room for the scan. */
  constructor(
    private readonly context: ScanContext,
    private readonly call: Call<wire.ScanFrame.$Properties, unknown>,
    private readonly request: wire.ScanRequest,
    private readonly prefix: Buffer,
  ) {
    this.pushdown = pushdownOf(request);
    this.recordsLeft = request.limit || Number.POSITIVE_INFINITY;
    const { table } = context;
    const { terms, namespace, set } = request;
    // A scan begins at revision 1. A rate that is raised later is held to the quota instead.
    if (terms && terms.revision <= 1) checkRate(call.user, 'read', terms.rps);
    this.set = `${namespace || DEFAULT_NAMESPACE}.${set}`;
    this.activity = table.find(terms, this.set, call.user);
    if (terms && supersedes(this.activity.terms, terms)) call.send({ terms: this.activity.terms });
    this.backlog = table.backlogOf(this.activity);
    table.admit(this.activity);
    table.attach(this.activity, this);
    this.openMore();
  }

  get isReady(): boolean {
    return this.hasWork && this.activity.workers > 0 && !this.readmission;
  }

  private get hasWork(): boolean {
    return !this.stopped && this.call.writable && this.ready.length > 0;
  }

  get keepsPlace(): boolean {
    return this.call.writable || !this.activity.isSilent;
  }

  /** The client has taken what was sent. */
  drained(): void {
    this.activity.quietSeconds = 0;
    this.backlog.clear(this.call);
    if (this.isFinished) this.call.close();
    else this.wake();
  }

  /** Sends the next frame when its turn comes, if there is room for one. */
  private wake(): void {
    const { scheduler, table } = this.context;
    if (!this.hasWork) return;
    this.readmission?.cancel();
    this.readmission = undefined;
    try {
      table.admit(this.activity); // It has no place if its client fell silent, or it was displaced.
    } catch (error) {
      if (!(error instanceof ShardlabError)) throw error;
      this.displaced();
      return;
    }
    scheduler.wake(this);
  }

  displaced(): void {
    if (this.call.writable) this.held();
    this.readmission?.cancel();
    this.readmission = this.context.host.after(READMIT_MS, () => this.wake());
  }

  stop(): void {
    this.stopped = true;
    this.backlog.clear(this.call);
    this.context.table.detach(this.activity, this);
  }

  held(): void {
    this.call.send({});
  }

  steered(terms: ScanTerms): void {
    this.call.send({ terms });
    if (!terms.aborted) return;
    this.stop();
    this.call.close(scanAborted());
  }

  private openMore(): void {
    const { partitions } = this.request;
    if (this.opened - this.finished > this.lookahead / 2) return;
    // A limited scan checks no more partitions while those that are ready look like enough.
    const perPartition = (this.request.limit - this.recordsLeft) / (this.finished + 1);
    if (this.ready.length * perPartition >= this.recordsLeft) return;
    const end = Math.min(partitions.length, this.opened + this.lookahead);
    this.lookahead = Math.min(2 * this.lookahead, LAST_LOOKAHEAD);
    for (; this.opened < end; this.opened++) {
      const { partition, after } = partitions[this.opened];
      const reading = {
        partition,
        after,
        leadership: this.context.replicas.leadershipOf(partition),
      };
      // Or a write could miss both this scan and a later one of what has changed since it began.
      if (reading.leadership)
        reading.leadership.readAfterBatch((confirmed) => this.resume(reading, confirmed));
      else this.resume(reading, false);
    }
  }

  private resume(reading: Reading, confirmed: boolean): void {
    if (!confirmed) reading.leadership = undefined;
    this.ready.push(reading);
    this.wake();
  }

  step(records: number): number {
    if (this.backlog.isFull) {
      this.displaced();
      return 0;
    }
    const before = this.activity.records;
    this.recordsAllowed = Math.min(records, this.recordsLeft);
    const segments: wire.Segment.$Properties[] = [];
    if (frameRows.bytes.length > KEPT_FRAME_BYTES) frameRows = new Packer(0);
    frameRows.at = 0;
    let room = frameBytes(this.context.host);
    let unexamined = this.context.host.pageLimit?.(this.call.caller) ?? Infinity;
    if (unexamined === 0) this.held();
    while (room > 0 && this.recordsAllowed > 0 && this.ready.length > 0) {
      const examined = Math.min(this.activity.allowance?.read.room ?? Infinity, unexamined);
      if (examined === 0) break;
      try {
        room -= SEGMENT_BYTES + this.readNext(room, examined, segments);
        unexamined -= examinedIn(segments[segments.length - 1]);
      } catch (error) {
        if (!(error instanceof ShardlabError)) throw error;
        this.stop();
        this.call.close(error);
        return 0;
      }
    }
    if (segments.length > 0) this.send(segments);
    this.isFinished = this.recordsLeft === 0 || this.finished === this.request.partitions.length;
    if (this.isFinished) this.stop();
    else this.openMore();
    this.backlog.sent(this.call, frameBytes(this.context.host) - room, () => this.stop());
    if (this.isFinished && this.call.writable) this.call.close();
    return this.activity.records - before;
  }

  private send(segments: wire.Segment.$Properties[]): void {
    const { call, set } = this;
    const records = segments.reduce((sum, each) => sum + examinedIn(each), 0);
    if (records > 0) this.context.host.served?.({ via: 'grpc', caller: call.caller, set, records });
    call.send({ segments });
  }

  /** Adds one segment of the first ready partition, and returns the bytes looked at. */
  private readNext(bytes: number, examined: number, segments: wire.Segment.$Properties[]): number {
    const { host, load } = this.context;
    const [reading] = this.ready;
    const { partition, after, leadership } = reading;
    const lookup = leadership && !leadership.ended ? this.currentLookup() : undefined;
    if (!leadership || leadership.ended || lookup?.isIn?.(partition) === false) {
      segments.push({ partition, status: MOVED, from: after });
      this.ready.shift();
      this.finished++;
      return 0;
    }
    const bounds = {
      partition,
      prefix: this.prefix,
      after,
      bytes,
      records: this.recordsAllowed,
      examined,
      committedMs: leadership.last.timeMs,
      nowMs: host.now(),
      filter: this.pushdown.filter,
      into: lookup ? undefined : frameRows,
    };
    const { rows, positions, count, filteredOut, examinedBytes, to, stop } = lookup
      ? readLookupSegment(host.store, lookup, bounds)
      : readSegment(host.store, bounds);
    const done = stop === 'end';
    segments.push({
      partition,
      status: done ? DONE : MORE,
      epoch: leadership.epoch,
      definition: lookup?.definition,
      from: after,
      to: done ? NO_BYTES : to,
      count,
      filteredOut,
      positions: this.request.countOnly ? undefined : positions,
      ...this.pushdown.contentOf(rows),
    });
    reading.after = to;
    this.recordsLeft -= count;
    this.recordsAllowed -= count;
    this.activity.records += count;
    this.activity.allowance?.read.spend(count + filteredOut);
    if (done) this.activity.partitionsDone++;
    load.scannedRecords += count;
    if (stop !== 'bounds') this.ready.shift();
    if (done) this.finished++;
    if (stop === 'time') this.commitTime(reading, leadership);
    return examinedBytes;
  }

  /** Only for a confirmed read: a node that leads nothing may not have heard of the set's indexes. */
  private currentLookup(): Lookup | undefined {
    const { host, map } = this.context;
    const { catalog } = map;
    if (!needsLookup(this.request)) return undefined;
    if (this.lookup?.version !== catalog.version)
      this.lookup = { version: catalog.version, rows: lookupOf(host.store, catalog, this.request) };
    return this.lookup.rows;
  }

  /** Rule 25: a record is left out as expired only at a time that every member has. */
  private commitTime(reading: Reading, leadership: Leadership): void {
    leadership.write({
      evaluate: (batch) => {
        batch.keepsTime = true;
      },
      settle: (confirmed) => this.resume(reading, confirmed),
    });
  }
}

function examinedIn({ count, filteredOut }: wire.Segment.$Properties): number {
  return (count ?? 0) + (filteredOut ?? 0);
}
