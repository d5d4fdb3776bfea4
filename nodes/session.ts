import { badInput, type ShardlabError } from '../proto/base/errors.js';
import { COORDINATOR } from '../proto/base/methods.js';
import { wire } from '../proto/base/wire.js';
import type { Host, Stream } from '../proto/host/host.js';
import { RoundTrips } from '../proto/host/round-trips.js';
import { coalesced, every, HEARTBEAT_MS } from '../proto/host/time.js';
import {
  countTransition,
  type Transition,
  type TransitionCounts,
} from '../proto/host/transition.js';
import type { MapUpdate, PartitionMap } from '../proto/model/partition-map.js';
import type { ClusterClock } from './cluster-clock.js';
import type { Commits } from './replication/commits.js';

const RECONNECT_MS = 50;
/** Transitions for the feed are dropped past this many, rather than held for a silent coordinator. */
const MAX_TRANSITIONS = 50_000;

interface Report {
  readonly kind: wire.Report.Kind;
  readonly partition: number;
  readonly epoch: number;
  readonly members: number[];
}

export interface SessionOwner {
  hello(withMap: boolean): wire.Hello.$Properties;
  load(): wire.NodeLoad.$Properties;
  hungUp(error: ShardlabError): void;
  /** The map has taken `update`. */
  mapChanged(update: MapUpdate): void;
}

/** A node's lifeline to the coordinator: heartbeats and reports go out, and maps come in. */
export class CoordinatorSession {
  private trips: RoundTrips;
  private stream: Stream<wire.NodeMessage.$Properties, wire.CoordinatorMessage> | undefined;
  /** Messages sent on this stream. 0 until the coordinator has spoken. */
  private sent = 0;
  /** The newest report of each kind for each partition, to repeat on a new stream (rule 12). */
  private readonly standing = new Map<string, Report>();
  private readonly unsent = new Map<string, Report>();
  /** Why the last stream ended, until a map comes. It keeps retries out of the log. */
  private trouble: string | undefined;
  private transitions: Transition[] = [];
  private replicaCounts: TransitionCounts = {};
  private readonly flushSoon: () => void;
  private owner: SessionOwner | undefined;

  constructor(
    private readonly host: Host,
    private readonly map: PartitionMap,
    private readonly coordinator: string,
    private readonly clock: ClusterClock,
    private readonly commits: Commits,
  ) {
    this.trips = new RoundTrips(host);
    this.flushSoon = coalesced(host, () => this.flush());
  }

  start(owner: SessionOwner): void {
    this.owner = owner;
    this.connect(owner);
    every(this.host, HEARTBEAT_MS, () => this.flush());
  }

  report(kind: wire.Report.Kind, partition: number, epoch: number, members: number[] = []): void {
    const key = `${partition} ${kind}`;
    const report = { kind, partition, epoch, members };
    // Being stuck may pass, and is reported again for as long as it lasts.
    if (kind !== wire.Report.Kind.STUCK) this.standing.set(key, report);
    // It goes to the end, since the order tells whether the partition is stuck or served by now.
    this.unsent.delete(key);
    this.unsent.set(key, report);
    this.flushSoon();
  }

  /** It goes with the next message. */
  publish(transition: Transition): void {
    if (this.map.summarised && transition.machine === 'replica')
      countTransition(this.replicaCounts, transition);
    else if (this.map.watched && this.transitions.length < MAX_TRANSITIONS)
      this.transitions.push(transition);
  }

  private connect(owner: SessionOwner): void {
    this.sent = 0;
    this.trips = new RoundTrips(this.host);
    this.stream = this.host.call(this.coordinator, COORDINATOR.session);
    this.stream.listen({
      message: ({ map: update, trip, time, commitMark, wantsMap }) => {
        const ageMs = this.trips.receive(trip);
        if (this.sent === 0) this.greet(owner.hello(wantsMap));
        if (time) this.clock.hear(time, ageMs);
        this.commits.passMark(commitMark);
        if (!update) return;
        this.trouble = undefined;
        if (this.map.apply(update)) owner.mapChanged(update);
        // The coordinator waits to hear that the whole map has come. Changes need no answer.
        if (update.baseVersion === 0) this.flushSoon();
      },
      close: (error) => {
        const cause = error?.message ?? 'It hung up.';
        if (
          this.trouble === undefined ||
          (cause !== this.trouble && error?.code !== 'UNREACHABLE')
        ) {
          const what =
            this.map.version > 0 && !error?.denied
              ? 'Lost the coordinator'
              : 'Cannot join the cluster';
          this.host.log(error?.denied ? 'error' : 'warn', what, { cause });
        }
        this.trouble = cause;
        if (error) owner.hungUp(error);
        this.stream = undefined;
        // Its folder is another cluster's. A node that has served waits for its own coordinator.
        if (error?.code === 'FORBIDDEN' && this.map.version === 0)
          this.host.crash(
            badInput(`${error.message} Give it another folder, or its own coordinator.`),
          );
        else this.host.after(RECONNECT_MS, () => this.connect(owner));
      },
    });
  }

  private header(): wire.NodeMessage.$Properties {
    const { trips, host, commits } = this;
    return {
      number: ++this.sent,
      trip: trips.next(),
      clockMs: host.now(),
      commit: commits.synced,
    };
  }

  private greet(hello: wire.Hello.$Properties): void {
    this.stream?.send({ ...this.header(), hello });
    this.unsent.clear();
    for (const [key, report] of this.standing) {
      if (report.epoch === this.map.assignments[report.partition]?.epoch)
        this.unsent.set(key, report);
      else this.standing.delete(key);
    }
    this.flushSoon();
  }

  private flush(): void {
    if (this.sent === 0 || !this.stream?.writable) return;
    this.stream.send({
      mapVersion: this.map.version,
      ...this.header(),
      reports: [...this.unsent.values()],
      load: this.owner?.load(),
      transitions: this.transitions,
      replicaCounts: this.replicaCounts,
    });
    this.unsent.clear();
    this.transitions = [];
    this.replicaCounts = {};
  }
}
