import type { ShardlabError } from '../../proto/base/errors.js';
import type { wire } from '../../proto/base/wire.js';
import { partitionOf, SetName } from '../../proto/encoding/keys.js';
import type { Host } from '../../proto/host/host.js';
import { type Duration, durationMs, every } from '../../proto/host/time.js';
import type { Catalog } from '../../proto/model/catalog.js';
import type { PartitionMap } from '../../proto/model/partition-map.js';
import { type Table, tableOf } from '../../proto/model/set-definitions.js';
import { MapWatcher } from '../../proto/rpc/map-watcher.js';
import {
  aborted,
  clientClosed,
  type Deadline,
  type Routed,
  Router,
} from '../../proto/rpc/router.js';
import type { Admin } from './admin/admin.js';

const MAP_POLL_MS = 50;

export interface CallOptions {
  readonly timeout?: Duration;
  readonly signal?: AbortSignal;
}

/** A client's copy of the map, and its way to each partition's primary. */
export class Routing {
  readonly maps: MapWatcher;
  readonly router: Router;
  /** What `close` must end: scans, and calls that wait. */
  readonly running = new Set<(reason: ShardlabError) => void>();
  private closed = false;

  constructor(
    private readonly host: Host,
    private readonly admin: Admin,
    seeds: readonly string[] | undefined,
    private readonly timeoutMs: number,
  ) {
    this.maps = new MapWatcher(host, admin.coordinator, seeds);
    this.router = new Router(host, this.maps);
  }

  /** False before the first map, and after `close`. */
  get isReady(): boolean {
    return this.maps.isReady && !this.closed;
  }

  /** The map as this client has heard it, which it keeps current. */
  async knownMap(): Promise<PartitionMap> {
    if (!this.isReady) await this.firstMap(this.deadlineOf({}));
    return this.maps.map;
  }

  /** How many partitions the cluster has. */
  async partitions(): Promise<number> {
    return (await this.knownMap()).partitions;
  }

  /** A set's sort key and indexes, if it has any, as far as this client has heard. */
  async definedSet(set: string): Promise<Table | undefined> {
    const name = SetName.parse(set);
    return tableOf((await this.knownMap()).catalog, name);
  }

  /** The coordinator's catalog, or while that is down the one that this client has heard. */
  async currentCatalog(): Promise<Catalog> {
    await this.knownMap();
    return (await this.admin.map().catch(() => this.maps.map)).catalog;
  }

  /** Takes a request to its partition. Call `partitions` first. */
  route(request: Routed, options: CallOptions = {}): Promise<wire.Response> {
    return this.router.send(request, this.deadlineOf(options));
  }

  /** Takes a request to the partition of this digest. */
  async send(
    digest: Buffer,
    request: Omit<Routed, 'partition'>,
    options: CallOptions,
  ): Promise<wire.Response> {
    const deadline = this.deadlineOf(options);
    if (!this.isReady) await this.firstMap(deadline);
    return await this.router.send({ partition: this.partitionOf(digest), ...request }, deadline);
  }

  /** The map must be ready. */
  partitionOf(digest: Buffer): number {
    return partitionOf(digest, this.maps.map.partitions);
  }

  deadlineOf({ timeout = this.timeoutMs, signal }: CallOptions): Deadline {
    return { at: this.host.elapsed() + durationMs(timeout), signal };
  }

  /** Call only while it is not ready. */
  firstMap({ at, signal }: Deadline): Promise<void> {
    if (this.closed) return Promise.reject(clientClosed());
    return new Promise((resolve, reject) => {
      const stop = (error?: ShardlabError): void => {
        unsubscribe();
        poll.cancel();
        this.running.delete(stop);
        if (error) reject(error);
        else resolve();
      };
      const unsubscribe = this.maps.subscribe(() => stop());
      const poll = every(this.host, MAP_POLL_MS, () => {
        if (signal?.aborted) stop(aborted());
        else if (this.maps.denial || this.host.elapsed() >= at) stop(this.maps.unreachable());
        else this.maps.refresh();
      });
      this.running.add(stop);
    });
  }

  checkOpen(): void {
    if (this.closed) throw clientClosed();
  }

  close(): void {
    this.closed = true;
    for (const stop of [...this.running]) stop(clientClosed());
    this.router.close();
    this.maps.close();
  }
}
