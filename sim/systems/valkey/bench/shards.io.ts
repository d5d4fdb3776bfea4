import type { Scope } from '../../scope.js';
import { SLOTS } from '../cluster/node-report.js';
import { HOST } from '../cluster/server-process.io.js';
import { PeerServer, type ServerOptions, untilAll } from './server.io.js';

/** A primary, then its replicas. */
export type Shard = PeerServer[];

/** The processes of a peer's cluster, and the shard that owns each slot. */
export class PeerShards {
  /** Those that own slots come first. Emptied ones are kept for the next growth. */
  readonly shards: Shard[] = [];
  /** By slot, an index into `shards`. */
  owners: number[] = [];
  private readonly started: PeerServer[] = [];
  private readonly elections = new Map<number, Promise<void>>();

  constructor(
    private readonly options: ServerOptions,
    readonly replicas: number,
    scope: Scope,
  ) {
    scope.defer(() => Promise.all(this.started.map((server) => server.kill())));
  }

  get servers(): PeerServer[] {
    return this.started.filter(({ answers }) => answers);
  }

  /** The shards that own slots. */
  get owning(): Shard[] {
    return this.shards.slice(0, new Set(this.owners).size);
  }

  async create(nodes: number): Promise<void> {
    this.owners = Array.from({ length: SLOTS }, (_, slot) => Math.floor((slot * nodes) / SLOTS));
    const { owners } = this;
    await this.addShards(nodes, (primary, index) =>
      Promise.all([
        primary.cluster('ADDSLOTSRANGE', owners.indexOf(index), owners.lastIndexOf(index)),
        primary.cluster('SET-CONFIG-EPOCH', index + 1),
      ]),
    );
  }

  async addShards(
    count: number,
    beforeMeeting?: (primary: PeerServer, index: number) => Promise<unknown>,
  ): Promise<void> {
    const added = await Promise.all(Array.from({ length: count }, () => this.start(this.replicas)));
    await Promise.all(added.map(([primary], index) => beforeMeeting?.(primary, index)));
    this.shards.push(...added);
    await this.meet(added.flat());
    await Promise.all(added.map(([primary, ...replicas]) => this.follow(primary, replicas)));
    await this.serving();
  }

  /** Starts servers that know the cluster, and have no part in it yet. */
  async addSpares(count: number): Promise<PeerServer[]> {
    const spares = await this.start(count);
    await this.meet(spares);
    return spares;
  }

  async follow(primary: PeerServer, replicas: readonly PeerServer[]): Promise<void> {
    await untilAll(replicas, 'view of a new primary', async (replica) =>
      new RegExp(`^${primary.id} \\S+ master `, 'm').test(`${await replica.cluster('NODES')}`),
    );
    await Promise.all(replicas.map((replica) => replica.cluster('REPLICATE', primary.id)));
    await untilAll(
      replicas,
      'first sync',
      async (replica) => (await replica.replication('master_link_status')) === 'up',
    );
  }

  /** If the shard's primary has failed, waits for a replica to take over. */
  async primaryOf(index: number): Promise<PeerServer> {
    const { shards } = this;
    if (shards[index][0].answers) return shards[index][0];
    const elected = async (): Promise<boolean> => {
      for (const server of shards[index].filter(({ answers }) => answers)) {
        if ((await server.replication('role')) !== 'master') continue;
        shards[index] = [server, ...shards[index].filter((other) => other !== server)];
        this.elections.delete(index);
        return true;
      }
      return false;
    };
    if (!this.elections.has(index)) this.elections.set(index, untilAll([0], 'election', elected));
    await this.elections.get(index);
    return shards[index][0];
  }

  /** Resolves once every replica has all that its primary has now. */
  async replicated(): Promise<void> {
    const caughtUp = async ([primary, ...replicas]: Shard): Promise<void> => {
      const offset = Number(await primary.replication('master_repl_offset'));
      await untilAll(
        replicas,
        'replicas',
        async (replica) => Number(await replica.replication('slave_repl_offset')) >= offset,
      );
    };
    if (this.replicas > 1) await Promise.all(this.shards.map(caughtUp));
  }

  /** Resolves once every server gives each slot to the primary that owns it. */
  agreed(): Promise<void> {
    return untilAll(this.servers, 'view of the slots', async (server) => {
      const ranges = (await server.cluster('SLOTS')) as [number, number, unknown[]][];
      const ids = Array<unknown>(SLOTS);
      for (const [first, last, [, , id]] of ranges) ids.fill(id, first, last + 1);
      return this.owners.every((owner, slot) => ids[slot] === this.shards[owner][0].id);
    });
  }

  /** Resolves once every server knows who owns every slot, and takes commands. */
  serving(): Promise<void> {
    const ready = new RegExp(`cluster_state:ok.*cluster_slots_ok:${SLOTS}`, 's');
    return untilAll(this.servers, 'cluster', async (server) =>
      ready.test(`${await server.cluster('INFO')}`),
    );
  }

  private async start(count: number): Promise<PeerServer[]> {
    const servers = Array.from({ length: count }, () => new PeerServer());
    this.started.push(...servers);
    await Promise.all(servers.map((server) => server.start(this.options)));
    return servers;
  }

  /** Every pair meets directly, which is quicker than waiting for gossip. */
  private async meet(newcomers: readonly PeerServer[]): Promise<void> {
    const { servers } = this;
    const meetings = newcomers.flatMap((newcomer) =>
      servers
        .slice(0, servers.indexOf(newcomer))
        .map(({ port, busPort }) => newcomer.cluster('MEET', HOST, port, busPort)),
    );
    await Promise.all(meetings);
    await untilAll(servers, 'handshakes', async (server) => {
      const known = `${await server.cluster('NODES')}`;
      return servers.every(({ id }) => known.includes(id));
    });
  }
}
