import type { Redis } from 'ioredis';
import type { Host } from '../../../../proto/host/host.js';
import type { Served } from '../../../../proto/host/served.js';
import { Listeners } from '../../../cluster/listeners.js';
import { type Conditions, NO_CONDITIONS } from '../../../runtime/inject/conditions.js';
import { type Network, NodeProxy } from './node-proxy.io.js';

/** The proxies of a cluster's nodes. Each node calls from a loopback address of its own, which names it. */
export class Proxies implements Network {
  /** Hears what a user's program is about to be sent. */
  readonly serving = new Listeners<Served>();
  private readonly bySource = new Map<string | undefined, NodeProxy>();
  private readonly keyed = new Map<string, boolean>();
  private conditions = NO_CONDITIONS;
  private isClosed = false;

  constructor(readonly host: Host) {}

  async open(name: string, port: number): Promise<NodeProxy> {
    const { size } = this.bySource;
    const source = `127.0.${1 + Math.floor(size / 250)}.${1 + (size % 250)}`;
    const proxy = new NodeProxy(name, source, this);
    this.bySource.set(source, proxy);
    this.change(this.conditions);
    await proxy.open(port);
    if (this.isClosed) proxy.close();
    return proxy;
  }

  /** Asks a server which commands have keys, and which of those write. */
  async learnCommands(redis: Redis): Promise<void> {
    const commands = (await redis.call('COMMAND')) as [string, number, string[], number][];
    for (const [name, , flags, firstKey] of commands)
      if (firstKey > 0 || flags.includes('movablekeys'))
        this.keyed.set(name, flags.includes('write'));
  }

  /** Once one node holds a program all do, or it could finish its work on the others. */
  change(conditions: Conditions): void {
    this.conditions = conditions;
    const proxies = [...this.bySource.values()];
    for (const { limits } of proxies) limits.change(conditions);
    const isHeld = this.begunHolds().length > 0;
    for (const proxy of proxies) proxy.change(conditions, isHeld);
  }

  callerAt(address: string | undefined): string {
    return this.bySource.get(address)?.name ?? 'client';
  }

  writes(command: string): boolean | undefined {
    return this.keyed.get(command);
  }

  served({ held, ...served }: Served): void {
    const holds = held ? this.begunHolds().filter((name) => held.holds.includes(name)) : [];
    if (holds.length > 0) this.change(this.conditions);
    this.serving.tell(held && holds.length > 0 ? { ...served, held: { ...held, holds } } : served);
  }

  close(): void {
    this.isClosed = true;
    for (const proxy of this.bySource.values()) proxy.close();
  }

  /** The names of those that have run out on enough servers. */
  private begunHolds(): string[] {
    return this.conditions.flatMap((hold) => {
      if (hold.kind !== 'hold') return [];
      const spent = [...this.bySource.values()].filter(({ limits }) => limits.hasRunOut(hold));
      return spent.length >= (hold.servers ?? 1) ? hold.name : [];
    });
  }
}
