import { ShardlabError } from '../base/errors.js';
import { COORDINATOR, RECORDS } from '../base/methods.js';
import type { wire } from '../base/wire.js';
import type { Host, Stream, Timer } from '../host/host.js';
import type { ScanReport, Transition } from '../host/transition.js';
import { hasFailed, type MapUpdate, PartitionMap } from '../model/partition-map.js';
import { callUnary } from './calls.js';
import { Envelopes } from './envelopes.js';

const RECONNECT_MS = 100;
const REFRESH_MS = 250;
const REFRESH_TIMEOUT_MS = 1000;

/** Keeps a client's map current: from the coordinator, or from nodes when that is out of reach. */
export class MapWatcher {
  readonly map = new PartitionMap();
  /** Why the coordinator could not be heard, while that lasts. */
  private trouble: string | undefined;
  /** Why the coordinator turns this client away, while that lasts. */
  denial: ShardlabError | undefined;
  private stream: Stream<wire.ClientEvents.$Properties, wire.MapUpdate> | undefined;
  private timer: Timer | undefined;
  private readonly listeners = new Set<() => void>();
  private readonly transitions: Envelopes<Transition>;
  private refreshedAt: number;
  private refreshes = 0;
  private closed = false;

  constructor(
    private readonly host: Host,
    readonly coordinator: string,
    private readonly seeds: readonly string[] = [],
  ) {
    this.refreshedAt = host.elapsed();
    this.transitions = new Envelopes(host, (transitions) => {
      if (this.stream?.writable) this.stream.send({ transitions });
    });
  }

  /** Partitions have been handed out, and the map says how. */
  get isReady(): boolean {
    return this.map.assignments.length > 0;
  }

  /** Starts to watch, if it has not. Returns what unsubscribes. */
  subscribe(listener: () => void): () => void {
    if (!this.stream && !this.timer && !this.closed) this.connect();
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Work is not getting on, so the map may be stale. Asks a node, a few times a second at most. */
  refresh(): void {
    if (this.host.elapsed() - this.refreshedAt >= REFRESH_MS) this.askNode();
  }

  /** The error for having waited in vain for a first map. */
  unreachable(): ShardlabError {
    if (this.denial) return this.denial;
    const cause = this.trouble ?? 'it has sent no partition map';
    return new ShardlabError(
      'UNREACHABLE',
      `No cluster answers at ${this.coordinator} (${cause}). Check the address, or run "shardlab up".`,
    );
  }

  /** Hands a transition to the coordinator's feed, if anyone reads it. */
  publish(transition: Transition): void {
    if (this.map.watched) this.transitions.add(transition);
  }

  /** Tells the feed how far a scan has come, if anyone reads it. */
  report(scan: () => ScanReport): void {
    if (this.map.watched && this.stream?.writable) this.stream.send({ scans: [scan()] });
  }

  close(): void {
    this.closed = true;
    this.timer?.cancel();
    this.stream?.close();
    this.stream = undefined;
  }

  private connect(): void {
    this.timer = undefined;
    this.stream = this.host.call(this.coordinator, COORDINATOR.watchMap);
    this.stream.listen({
      message: (update) => {
        const isOurs = this.map.clusterId === '' || update.clusterId === this.map.clusterId;
        this.trouble = isOurs ? undefined : 'another cluster now runs there';
        this.denial = undefined;
        this.take(update);
      },
      close: (error) => {
        this.trouble = error?.message ?? 'the connection closed';
        this.denial = error?.denied ? error : undefined;
        this.stream = undefined;
        this.timer = this.host.after(RECONNECT_MS, () => this.connect());
        if (!this.isReady) this.askNode();
      },
    });
  }

  private askNode(): void {
    const known = this.map.nodes.filter((node) => !hasFailed(node)).map((node) => node.address);
    const addresses = known.length > 0 ? known : this.seeds;
    if (addresses.length === 0) return;
    this.refreshedAt = this.host.elapsed();
    const address = addresses[this.refreshes++ % addresses.length];
    const request = { knownVersion: this.map.version };
    callUnary(this.host, address, RECORDS.getMap, request, REFRESH_TIMEOUT_MS).then(
      (update) => update.version > this.map.version && this.take(update),
      () => {}, // The next refresh asks another node.
    );
  }

  private take(update: MapUpdate): void {
    if (this.closed || !this.map.apply(update) || !this.isReady) return;
    for (const listener of [...this.listeners]) listener();
  }
}
