import type { Host, Timer } from '../proto/host.js';
import type { MapUpdate } from '../proto/partition-map.js';
import { every, HEARTBEAT_MS } from '../proto/time.js';
import type { ScanReport, Transition } from '../proto/transition.js';
import type { wire } from '../proto/wire.js';
import type { Publisher, Subscriber } from './publisher.js';
import type { Status } from './status.js';

export type FeedEvent =
  | ({ readonly type: 'transition' } & Transition)
  | ({ readonly type: 'scan' } & ScanReport)
  | ({ readonly type: 'map' } & MapUpdate)
  | ({ readonly type: 'status' } & Status);

/** Every transition of every machine in the cluster, with the map's changes and the status. */
export class Feed {
  /** Where the feed is served, once it is. */
  url = '';
  private readonly listeners = new Set<(event: FeedEvent) => void>();
  private statusTimer: Timer | undefined;

  constructor(
    private readonly host: Host,
    private readonly publisher: Publisher,
    private readonly status: () => Status,
  ) {}

  /** The listener first gets the whole map and the status. Returns what unsubscribes it. */
  subscribe(listener: (event: FeedEvent) => void): () => void {
    const subscriber: Subscriber = {
      writable: true,
      send: (update) => listener({ type: 'map', ...update }),
    };
    if (this.listeners.size === 0) this.setWatched(true);
    this.listeners.add(listener);
    this.publisher.catchUp(subscriber);
    listener({ type: 'status', ...this.status() });
    return () => {
      this.publisher.unsubscribe(subscriber);
      if (this.listeners.delete(listener) && this.listeners.size === 0) this.setWatched(false);
    };
  }

  publish(transition: Transition): void {
    if (this.listeners.size > 0) this.emit({ type: 'transition', ...transition });
  }

  /** Publishes what a node or a client has sent. */
  relay(transitions: readonly wire.Transition[]): void {
    for (const {
      at,
      process,
      machine,
      id,
      from,
      to,
      event,
      partition,
      node,
      source,
      target,
    } of transitions) {
      this.publish({
        ...{ at, process, machine, id, from, to, event },
        partition: partition ?? undefined,
        node: node ?? undefined,
        source: source ?? undefined,
        target: target ?? undefined,
      });
    }
  }

  relayScans(scans: readonly wire.ScanReport[]): void {
    for (const { id, target, state, delivered, resumes, finished } of scans) {
      this.emit({ type: 'scan', id, target, state, delivered, resumes, finished });
    }
  }

  private emit(event: FeedEvent): void {
    for (const listener of this.listeners) listener(event);
  }

  private setWatched(watched: boolean): void {
    this.publisher.setWatched(watched);
    this.statusTimer?.cancel();
    if (watched) {
      this.statusTimer = every(this.host, HEARTBEAT_MS, () =>
        this.emit({ type: 'status', ...this.status() }),
      );
    }
  }
}
