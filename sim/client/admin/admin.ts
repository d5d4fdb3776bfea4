import { ShardlabError } from '../../../proto/base/errors.js';
import { COORDINATOR, type Method } from '../../../proto/base/methods.js';
import { describePartitions } from '../../../proto/base/partition-list.js';
import type { wire } from '../../../proto/base/wire.js';
import type { Host, Stream, Timer } from '../../../proto/host/host.js';
import { type Duration, durationMs } from '../../../proto/host/time.js';
import type { Catalog } from '../../../proto/model/catalog.js';
import { PartitionMap } from '../../../proto/model/partition-map.js';
import {
  changeSettings,
  DEFAULT_SETTINGS,
  type Settings,
  type SettingsChange,
} from '../../../proto/model/settings.js';
import { callUnary } from '../../../proto/rpc/calls.js';
import { CatalogAdmin } from './catalog-admin.js';
import { type Permitted, sendCommand } from './command.js';
import { IndexAdmin } from './index-admin.js';
import { ScanAdmin } from './scan-admin.js';

const CALL_TIMEOUT_MS = 5000;
const RECONNECT_MS = 50;
const WAIT_TIMEOUT_MS = 600_000;

export type ClusterStatus = wire.ClusterStatus;

/** What an operator asks of the coordinator. */
export class Admin {
  readonly scans: ScanAdmin;
  readonly catalog: CatalogAdmin;
  readonly indexes: IndexAdmin;

  /** @internal */
  constructor(
    private readonly host: Host,
    readonly coordinator: string,
  ) {
    this.scans = new ScanAdmin(host, () => this.map());
    this.catalog = new CatalogAdmin(host, this);
    this.indexes = new IndexAdmin(host, this);
  }

  status(): Promise<ClusterStatus> {
    return this.call(COORDINATOR.getStatus, {});
  }

  /** @internal It may come from a leader that has just been deposed. */
  map(): Promise<PartitionMap> {
    return this.getMap({});
  }

  /** @internal It holds every change that was acknowledged before the call (rule 35). */
  confirmedMap(): Promise<PartitionMap> {
    return this.getMap({ confirmed: true });
  }

  /** @internal The map at hand if its catalog `has` what is sought. Only a confirmed map can lack that. */
  async mapWith(has: (catalog: Catalog) => unknown, atHand?: PartitionMap): Promise<PartitionMap> {
    const map = atHand ?? (await this.map());
    return has(map.catalog) ? map : this.confirmedMap();
  }

  /** @internal Hears the status now, and whenever the map or `settled` changes, across coordinator restarts. */
  watchStatus(
    listener: (status: ClusterStatus) => void,
    denied?: (error: ShardlabError) => void,
  ): { cancel(): void } {
    let stream: Stream<wire.Empty.$Properties, ClusterStatus>;
    let timer: Timer | undefined;
    const connect = (): void => {
      stream = this.host.call(this.coordinator, COORDINATOR.watchStatus);
      stream.listen({
        message: listener,
        close: (error) => {
          if (error?.denied) denied?.(error);
          timer = this.host.after(RECONNECT_MS, connect);
        },
      });
      stream.send({});
    };
    connect();
    return {
      cancel: () => {
        timer?.cancel();
        stream.close();
      },
    };
  }

  /** @internal The first status that `isReached` accepts. It rejects with what that throws, or with TIMEOUT. */
  until(
    isReached: (status: ClusterStatus) => boolean,
    timeout: Duration = WAIT_TIMEOUT_MS,
  ): Promise<ClusterStatus> {
    const timeoutMs = durationMs(timeout);
    let last: ClusterStatus | undefined;
    let watch: Timer;
    let timer: Timer;
    return new Promise<ClusterStatus>((resolve, reject) => {
      timer = this.host.after(timeoutMs, () => reject(this.late(timeoutMs, last)));
      watch = this.watchStatus((status) => {
        last = status;
        try {
          if (isReached(status)) resolve(status);
        } catch (error) {
          reject(error);
        }
      }, reject);
    }).finally(() => {
      timer.cancel();
      watch.cancel();
    });
  }

  /** Waits until every partition has its primary and its copies, and none is moving. */
  settled({ timeout }: { timeout?: Duration } = {}): Promise<ClusterStatus> {
    return this.until(({ settled, lost }) => {
      if (lost.length === 0) return settled;
      const message = `All copies of ${describePartitions(lost)} are gone. "shardlab revive" accepts the loss.`;
      throw new ShardlabError('PARTITION_LOST', message, { partitions: lost });
    }, timeout);
  }

  /** Starts to drain a node. With `force`, gives up on a silent node's data instead. */
  async removeNode(id: string, { force = false }: { force?: boolean } = {}): Promise<void> {
    await this.command(COORDINATOR.removeNode, { id, force });
  }

  /** @internal Tells that a node's storage is gone for good. */
  async forgetStorage(storageId: number): Promise<void> {
    await this.call(COORDINATOR.forgetStorage, { storageId });
  }

  /** @internal Makes a node the partition's primary, until the membership next changes. */
  async movePartition(partition: number, to: string): Promise<void> {
    await this.command(COORDINATOR.movePartition, { partition, to });
  }

  /**
   * Accepts the loss of every lost partition, and returns them. They are then served empty. With
   * `older`, partitions whose only copy is in an older copy of a node's folder are served from that.
   */
  async revive({ older = false }: { older?: boolean } = {}): Promise<number[]> {
    return (await this.command(COORDINATOR.revive, { older })).partitions;
  }

  /** Changes the given settings on the running cluster, and returns all of them. */
  async configure(change: SettingsChange): Promise<Settings> {
    changeSettings(DEFAULT_SETTINGS, change); // Refuses what the wire would round or wrap.
    return changeSettings(DEFAULT_SETTINGS, await this.command(COORDINATOR.configure, change));
  }

  private async getMap(request: wire.GetMapRequest.$Properties): Promise<PartitionMap> {
    const map = new PartitionMap();
    map.apply(await this.call(COORDINATOR.getMap, request));
    return map;
  }

  private call<Response, Sent>(
    method: Method<unknown, Response, Sent>,
    request: NoInfer<Sent>,
  ): Promise<Response> {
    return callUnary(this.host, this.coordinator, method, request, CALL_TIMEOUT_MS);
  }

  /** @internal */
  command<Response, Sent extends Permitted>(
    method: Method<unknown, Response, Sent>,
    request: NoInfer<Sent>,
    timeout: Duration = CALL_TIMEOUT_MS,
  ): Promise<Response> {
    return sendCommand(this.host, this.coordinator, method, request, durationMs(timeout));
  }

  private late(timeoutMs: number, status: ClusterStatus | undefined): ShardlabError {
    const waited = `Gave up after ${timeoutMs / 1000} s`;
    if (!status)
      return new ShardlabError(
        'TIMEOUT',
        `${waited}: the coordinator at ${this.coordinator} does not answer.`,
      );
    const { unavailable, migrations, nodes } = status;
    const causes = [
      ...nodes
        .filter(({ state }) => state !== 'active' && state !== 'left')
        .map(
          ({ id, state, outdated }) =>
            `${id} ${outdated ? 'has an older copy of its folder' : `is ${state}`}`,
        ),
      ...nodes.filter(({ load }) => load?.full).map(({ id }) => `${id} is full`),
      ...(unavailable.length > 0 ? [`${describePartitions(unavailable)} cannot be served`] : []),
      `${migrations} migrations remain`,
    ];
    return new ShardlabError('TIMEOUT', `${waited}: ${causes.join('; ')}.`, {
      partitions: unavailable,
    });
  }
}
