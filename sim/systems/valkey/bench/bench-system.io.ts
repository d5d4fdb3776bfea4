import { Cluster as ClusterClient } from 'ioredis';
import { sum } from 'simple-statistics';
import { badInput } from '../../../../proto/base/errors.js';
import type { Key } from '../../../../proto/encoding/keys.js';
import type { Bins } from '../../../../proto/encoding/values.js';
import { sleep } from '../../../../proto/host/time.js';
import { createProcessHost } from '../../../../proto/os/process-host.io.js';
import type { Scope } from '../../scope.js';
import type { Batches, DataRecord } from '../../system.js';
import {
  type BenchDeployment,
  type BenchSystem,
  type Death,
  type Failure,
  PAGE_RECORDS,
  type Resizing,
  type ScanAll,
} from '../../system.js';
import { type Binary, findBinary } from '../cluster/binary.io.js';
import { SLOTS } from '../cluster/node-report.js';
import { HOST } from '../cluster/server-process.io.js';
import { migrateKeys, migrateSlots, partWay, rebalanced } from '../cluster/slot-moves.io.js';
import {
  luaPage,
  PEER_LOADS,
  peerKey,
  scanAndGetPage,
  scanPeer,
  shardIndexOf,
} from './records.io.js';
import { PeerServer, untilAll } from './server.io.js';
import { PeerShards } from './shards.io.js';

const MIGRATE_TIMEOUT_MS = 60_000;
const SHORT_TIMEOUT_MS = 1000;
/** The peers' default. With the short one, a busy server may be taken for dead. */
const USUAL_TIMEOUT_MS = 15_000;
const RETRY_MS = 5;

export function peerSystem(name: Binary['name']): BenchSystem {
  const { command: binary, version, hasMigrateSlots } = findBinary(name);
  return {
    name,
    version,
    loadMethods: Object.keys(PEER_LOADS),
    async serve(front, _, scope) {
      if (front !== 'redis') throw badInput(`${binary} does not speak the protocol of ${front}.`);
      const server = new PeerServer();
      scope.defer(() => server.kill());
      await server.start({ binary });
      return `${HOST}:${server.port}`;
    },
    async start({ nodes, replicas }, scope, { willFail } = {}) {
      const failureTimeoutMs = willFail ? SHORT_TIMEOUT_MS : USUAL_TIMEOUT_MS;
      const shards = new PeerShards({ binary, failureTimeoutMs }, replicas, scope);
      await shards.create(nodes);
      return new PeerDeployment(shards, hasMigrateSlots, scope);
    },
  };
}

/** A Redis or Valkey cluster. A node of ours stands against one primary and its replicas. */
class PeerDeployment implements BenchDeployment {
  readonly host = createProcessHost('launcher');
  readonly durable = false;
  readonly moveMethod: string;
  readonly scans: Record<string, ScanAll> = {
    'Lua pages': (take) => scanPeer(this.shards, luaPage, take),
    'SCAN and GET': (take) => scanPeer(this.shards, scanAndGetPage, take),
  };
  private readonly client: ClusterClient;
  private page = { shard: 0, cursor: '0' };
  private failed: PeerServer[] = [];
  /** A death that is due once so many more slots have moved. */
  private doom: { slots: number; strike(): Promise<void> } | undefined;

  constructor(
    private readonly shards: PeerShards,
    private readonly hasMigrateSlots: boolean,
    scope: Scope,
  ) {
    this.moveMethod = hasMigrateSlots ? 'MIGRATESLOTS' : 'MIGRATE';
    this.client = new ClusterClient(
      shards.servers.map(({ port }) => ({ host: HOST, port })),
      {
        redisOptions: { protocol: 2 },
        maxRedirections: 2000,
        retryDelayOnFailover: RETRY_MS,
        retryDelayOnClusterDown: RETRY_MS,
        retryDelayOnTryAgain: RETRY_MS,
      },
    );
    this.client.on('error', () => {});
    scope.defer(() => this.client.disconnect());
  }

  pids(): Map<string, number> {
    return new Map(this.shards.servers.map(({ port, pid }) => [`${port}`, pid]));
  }

  async holdings(): Promise<Map<string, number>> {
    const sizes = this.shards.servers.map(
      async ({ port, redis }) => [`${port}`, await redis.dbsize()] as const,
    );
    return new Map(await Promise.all(sizes));
  }

  async load(data: Batches, method = 'raw socket'): Promise<void> {
    await PEER_LOADS[method](this.shards, data);
    await this.shards.replicated();
  }

  async get(key: Key): Promise<Bins | undefined> {
    const json = await this.client.get(peerKey(key));
    return json === null ? undefined : JSON.parse(json);
  }

  put({ key, bins }: DataRecord): Promise<unknown> {
    return this.client.set(peerKey(key), JSON.stringify(bins));
  }

  /** Waits for the shard's new primary itself, so that no client's back-off is counted. */
  async putThroughFailover({ key, bins }: DataRecord): Promise<unknown> {
    const primary = await this.shards.primaryOf(shardIndexOf(this.shards, key));
    const set = (): Promise<boolean> =>
      primary.redis.set(peerKey(key), JSON.stringify(bins)).then(Boolean, (error) => {
        if (/^(MOVED|CLUSTERDOWN)/.test(error.message)) return false;
        throw error;
      });
    return untilAll([primary], 'failover', set);
  }

  async scanPage(): Promise<number> {
    const { length } = this.shards.owning;
    const shard = this.page.shard % length;
    const server = await this.shards.primaryOf(shard);
    const page = await luaPage(server, this.page.cursor, PAGE_RECORDS).catch((error) => {
      // A script may not read the keys of a slot that MIGRATE is still bringing in.
      if (server.answers && !/non local key/.test(error.message)) throw error;
    });
    if (!page) return sleep(this.host, RETRY_MS).then(() => this.scanPage());
    const { cursor, decode } = page;
    this.page = { shard: cursor === '0' ? shard + 1 : shard, cursor };
    return (await decode()).length;
  }

  async prepareGrowth(nodes: number): Promise<Resizing> {
    const { shards, owning } = this.shards;
    await this.shards.addShards(Math.max(0, owning.length + nodes - shards.length));
    return () => this.spreadOver(owning.length + nodes);
  }

  async prepareShrinkage(nodes: number): Promise<Resizing> {
    return () => this.spreadOver(this.shards.owning.length - nodes);
  }

  /** Fails what one machine would hold: a primary, and one replica of each of the next shards. */
  async fail(failure: Failure): Promise<void> {
    const { owning, replicas } = this.shards;
    this.failed = owning.slice(0, replicas).map((shard, index) => shard[index]);
    await Promise.all(this.failed.map((server) => server[failure]()));
  }

  async prepareReplacement(): Promise<Resizing> {
    const { shards } = this;
    const spares = await shards.addSpares(shards.replicas);
    return async () => {
      await Promise.all(this.failed.map((server) => server.kill()));
      const refill = async (spare: PeerServer, index: number): Promise<void> => {
        const primary = await this.shards.primaryOf(index);
        await shards.follow(primary, [spare]);
        shards.shards[index] = [...shards.shards[index].filter(({ answers }) => answers), spare];
      };
      await Promise.all(spares.map(refill));
      await shards.replicated();
    };
  }

  /**
   * A peer makes no copy by itself, and a slot that is open when its primary dies must be mended by
   * hand. So the node dies between two slots, spares take its place, and then the move goes on.
   */
  async prepareDeath(share: number, nodes: number): Promise<() => Promise<Death>> {
    const { shards, host } = this;
    const before = shards.owning.length;
    const replace = await this.prepareReplacement();
    let death: Death | undefined;
    const strike = async (): Promise<void> => {
      this.doom = undefined;
      await shards.agreed();
      const atMs = host.elapsed();
      await this.fail('kill');
      await replace();
      const shortMs = host.elapsed() - atMs;
      const spares = this.failed.map((_, index) => shards.shards[index].at(-1) as PeerServer);
      const synced = await Promise.all(spares.map((spare) => spare.replicatedBytes()));
      const shortShare = shards.owners.filter((owner) => owner < spares.length).length / SLOTS;
      death = { atMs, shortMs, shortShare, bytesAgain: sum(synced) };
      await shards.agreed();
    };
    const slots = (share * SLOTS * Math.abs(nodes - before)) / Math.max(nodes, before);
    this.doom = { slots, strike };
    return async () => {
      await this.doom?.strike();
      return death as Death;
    };
  }

  private async spreadOver(count: number): Promise<void> {
    const { doom } = this;
    const { owners } = this.shards;
    const next = rebalanced(owners, count);
    const moving = next.filter((owner, slot) => owner !== owners[slot]).length;
    if (doom && doom.slots < moving) {
      await this.moveTo(partWay(owners, next, doom.slots / moving));
      await doom.strike();
    } else if (doom) doom.slots -= moving;
    await this.moveTo(next);
  }

  private async moveTo(next: number[]): Promise<void> {
    const { owners, shards } = this.shards;
    const primaries = shards.map(([primary]) => primary);
    const moves = primaries.flatMap((source, from) =>
      primaries.flatMap((target, to) => {
        const slots = [...next.keys()].filter((slot) => owners[slot] === from && next[slot] === to);
        return from === to || slots.length === 0 ? [] : { source, target, slots };
      }),
    );
    const byKeys = (move: (typeof moves)[number]): Promise<void> => {
      const others = primaries.filter((each) => each !== move.source && each !== move.target);
      return migrateKeys(move, { port: move.target.port, timeoutMs: MIGRATE_TIMEOUT_MS }, others);
    };
    await Promise.all(moves.map(this.hasMigrateSlots ? migrateSlots : byKeys));
    this.shards.owners = next;
    await this.shards.replicated();
  }
}
