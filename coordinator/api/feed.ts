import type { wire } from '../../proto/base/wire.js';
import type { Host, Timer } from '../../proto/host/host.js';
import { every, HEARTBEAT_MS } from '../../proto/host/time.js';
import type { Transition, TransitionCounts } from '../../proto/host/transition.js';
import type { Publisher, Subscriber } from '../state/publisher.js';
import type { FeedEvent } from './feed-event.js';
import { FeedSummary, type MigrationUnderWay, type SummaryEvent } from './feed-summary.js';
import type { Status } from './status.js';

const SUMMARY_MS = 500;
const UNDER_WAY = ['copying', 'handoff', 'cleanup'];

/** Every transition of every machine in the cluster, with the map's changes and the status. */
export class Feed {
  /** Where the feed is served, once it is. */
  url = '';
  /** While the coordinator cannot store, its status is out of date, and viewers get none. */
  isStalled = (): boolean => false;
  private readonly listeners = new Set<(event: FeedEvent) => void>();
  private readonly summaries = new Set<FeedSummary>();
  /** By partition, oldest first. Kept while nobody watches, for a viewer who comes in mid-move. */
  private readonly migrations = new Map<number, MigrationUnderWay>();
  private statusTimer: Timer | undefined;

  constructor(
    private readonly host: Host,
    private readonly publisher: Publisher,
    private readonly status: () => Status,
  ) {}

  /** The listener first gets the whole map and the status. Returns what unsubscribes it. */
  subscribe(listener: (event: FeedEvent) => void): () => void {
    return this.attach(listener);
  }

  /** As `subscribe`, with what is said of single partitions folded. */
  subscribeToSummary(listener: (event: SummaryEvent) => void): () => void {
    const summary = new FeedSummary(this.migrations, listener);
    return this.attach((event) => summary.take(event), summary);
  }

  publish(transition: Transition): void {
    if (transition.machine === 'migration') this.follow(transition);
    if (this.listeners.size > 0) this.emit({ type: 'transition', ...transition });
  }

  /** Publishes what a node or a client has sent. */
  relay(transitions: readonly wire.Transition[]): void {
    for (const sent of transitions) {
      this.emit({
        type: 'transition',
        at: sent.at,
        process: sent.process,
        machine: sent.machine,
        id: sent.id,
        from: sent.from,
        to: sent.to,
        event: sent.event,
        partition: sent.partition ?? undefined,
        node: sent.node ?? undefined,
        source: sent.source ?? undefined,
        target: sent.target ?? undefined,
      });
    }
  }

  relayReplicaCounts(counts: TransitionCounts): void {
    for (const summary of this.summaries) summary.takeReplicaCounts(counts);
  }

  relayScans(scans: readonly wire.ScanReport[]): void {
    for (const { id, target, state, delivered, resumes, finished } of scans) {
      this.emit({ type: 'scan', id, target, state, delivered, resumes, finished });
    }
  }

  private attach(listener: (event: FeedEvent) => void, summary?: FeedSummary): () => void {
    const subscriber: Subscriber = {
      writable: true,
      send: (update) => listener({ type: 'map', ...update }),
    };
    this.listeners.add(listener);
    if (summary) this.summaries.add(summary);
    this.viewersChanged();
    this.publisher.catchUp(subscriber);
    if (!this.isStalled()) listener({ type: 'status', ...this.status() });
    return () => {
      this.publisher.unsubscribe(subscriber);
      this.listeners.delete(listener);
      if (summary) this.summaries.delete(summary);
      this.viewersChanged();
    };
  }

  private follow({ partition = 0, source = '', target = '', to, at }: Transition): void {
    if (UNDER_WAY.includes(to)) {
      const sinceMs = this.migrations.get(partition)?.sinceMs ?? at;
      this.migrations.set(partition, { partition, source, target, state: to, sinceMs });
    } else this.migrations.delete(partition);
  }

  private emit(event: FeedEvent): void {
    for (const listener of this.listeners) listener(event);
  }

  /** The cluster does only the work that its present viewers need. */
  private viewersChanged(): void {
    const watched = this.listeners.size > 0;
    const summarised = watched && this.listeners.size === this.summaries.size;
    const { published } = this.publisher;
    if (watched === published.watched && summarised === published.summarised) return;
    this.publisher.setWatched(watched, summarised);
    this.statusTimer?.cancel();
    if (!watched) return;
    this.statusTimer = every(this.host, summarised ? SUMMARY_MS : HEARTBEAT_MS, () => {
      if (!this.isStalled()) this.emit({ type: 'status', ...this.status() });
    });
  }
}
