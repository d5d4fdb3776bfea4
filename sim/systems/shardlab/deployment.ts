import { ShardlabError } from '../../../proto/base/errors.js';
import type { Key } from '../../../proto/encoding/keys.js';
import type { Bins } from '../../../proto/encoding/values.js';
import type { Host } from '../../../proto/host/host.js';
import { HEARTBEAT_MS, sleep } from '../../../proto/host/time.js';
import type { Client } from '../../client/client.js';
import type { Cluster } from '../../cluster/cluster.js';
import { inParallel } from '../in-parallel.js';
import type { Batches, DataRecord } from '../system.js';
import {
  type BenchDeployment,
  type Death,
  type Failure,
  PAGE_RECORDS,
  type Resizing,
  type ScanAll,
  SET,
} from '../system.js';
import { TimedDeath } from './timed-death.js';

const LOADS_IN_FLIGHT = 2;
/** Long, so that a stall is reported as a latency and does not end the run. */
const CLIENT_TIMEOUT = '2m';
/** A bandwidth limit can make a change take as long as the user likes. */
const SETTLE_TIMEOUT = '1000d';

/** A cluster of ours, on real processes or in virtual time. */
export class ShardlabDeployment implements BenchDeployment {
  readonly host: Host;
  readonly durable: boolean;
  readonly scans: Record<string, ScanAll> = {
    'for await': async (take) => {
      for await (const { bins } of this.client.scan(SET)) take(bins);
    },
  };
  private pageCursor: string | undefined;
  private frozen: string | undefined;

  constructor(
    readonly cluster: Cluster,
    readonly client: Client = cluster.client({ timeout: CLIENT_TIMEOUT }),
  ) {
    this.host = cluster.runtime.host;
    this.durable = cluster.runtime.durable ?? false;
  }

  pids(): Map<string, number> {
    return new Map(this.cluster.processes().flatMap(({ id, pid }) => (pid ? [[id, pid]] : [])));
  }

  async holdings(): Promise<Map<string, number>> {
    // Nodes tell their sizes with their heartbeats.
    await sleep(this.host, 1.5 * HEARTBEAT_MS);
    const { nodes } = await this.cluster.status();
    const living = nodes.filter(({ state }) => state !== 'down');
    return new Map(living.flatMap(({ id, load }) => (load ? [[id, load.records]] : [])));
  }

  load(data: Batches): Promise<void> {
    return inParallel(LOADS_IN_FLIGHT, data.batches(), (batch) =>
      this.client.putMany(data.set, batch),
    );
  }

  async get(key: Key): Promise<Bins | undefined> {
    return (await this.client.get(SET, key))?.bins;
  }

  put({ key, bins }: DataRecord): Promise<unknown> {
    return this.client.put(SET, key, bins);
  }

  putThroughFailover(record: DataRecord): Promise<unknown> {
    return this.put(record);
  }

  async scanPage(): Promise<number> {
    const scan = this.client.scan(SET, { limit: PAGE_RECORDS, cursor: this.pageCursor });
    let records = 0;
    for await (const batch of scan.batches()) records += batch.length;
    this.pageCursor = scan.finished ? undefined : scan.cursor();
    return records;
  }

  /** The new nodes are held just short of `active`, so that starting them is not timed. */
  async prepareGrowth(nodes: number): Promise<Resizing> {
    const { cluster } = this;
    const held: (() => void)[] = [];
    let allHeld = (): void => {};
    const ready = new Promise<void>((resolve) => {
      allHeld = resolve;
    });
    const gate = await cluster.gate({ machine: 'membership', state: 'active' }, ({ from }) => {
      if (from !== 'joining') return;
      return new Promise((release) => held.push(release) === nodes && allHeld());
    });
    const joined = Promise.all(Array.from({ length: nodes }, () => cluster.addNode()));
    await Promise.race([ready, joined]);
    return async () => {
      gate.cancel();
      for (const release of held) release();
      await joined;
      await this.settled();
    };
  }

  async prepareShrinkage(nodes: number): Promise<Resizing> {
    const leavers = this.members().slice(-nodes);
    return async () => {
      await Promise.all(leavers.map((id) => this.cluster.removeNode(id, { wait: false })));
      await this.settled();
    };
  }

  /** The oldest node fails, which in a cluster that has just grown is one that is sending. */
  async fail(failure: Failure): Promise<void> {
    const [oldest] = this.members();
    this.frozen = failure === 'pause' ? oldest : undefined;
    await this.cluster[failure](oldest);
  }

  /** The new node joins once the death is known, as it would if it had to start first. */
  async prepareReplacement(): Promise<Resizing> {
    const grow = await this.prepareGrowth(1);
    let markDown = (): void => {};
    const down = new Promise<void>((resolve) => {
      markDown = resolve;
    });
    const gate = await this.cluster.gate({ machine: 'membership', state: 'down' }, markDown);
    return async () => {
      if (this.frozen) await this.cluster.kill(this.frozen);
      await down;
      gate.cancel();
      await grow();
    };
  }

  /** Nothing takes the dead node's place: the others share its copies. */
  async prepareDeath(share: number, nodes: number): Promise<() => Promise<Death>> {
    const members = this.members();
    const death = new TimedDeath(this.cluster, members[0], share, members.length, nodes);
    await death.ready;
    return async () => {
      await death.strike();
      await this.settled();
      return death.finish();
    };
  }

  async settled(): Promise<void> {
    await this.cluster.settled({ timeout: SETTLE_TIMEOUT });
    const [crash] = this.cluster.crashes;
    if (crash) throw new ShardlabError('INTERNAL', `${crash.process} crashed: ${crash.cause}`);
  }

  /** The nodes that run, oldest first. */
  private members(): string[] {
    return this.cluster
      .processes()
      .flatMap(({ id, state }) => (state === 'running' && id !== 'coordinator' ? id : []));
  }
}
