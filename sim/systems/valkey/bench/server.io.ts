import { setTimeout } from 'node:timers/promises';
import { Redis } from 'ioredis';
import { ShardlabError } from '../../../../proto/base/errors.js';
import { HOST, type ServerProcess, startServer } from '../cluster/server-process.io.js';

const POLL_MS = 5;
const TIMEOUT_MS = 600_000;

export interface ServerOptions {
  readonly binary: string;
  /** Without it, the server stands alone. */
  readonly failureTimeoutMs?: number;
}

/** One redis-server or valkey-server on loopback, with a connection to it. */
export class PeerServer {
  id = '';
  pid = 0;
  port = 0;
  busPort = 0;
  /** False once it is frozen or ended. */
  answers = true;
  redis!: Redis;
  private starting: Promise<ServerProcess> | undefined;

  async start({ binary, failureTimeoutMs }: ServerOptions): Promise<void> {
    if (!this.answers) throw new ShardlabError('ABORTED', 'The run was stopped.');
    const settings = {
      'cluster-enabled': failureTimeoutMs ? 'yes' : 'no',
      'cluster-node-timeout': failureTimeoutMs ?? 0,
      'cluster-require-full-coverage': 'no',
      'cluster-allow-replica-migration': 'no',
      'cluster-replica-validity-factor': 0,
      'repl-diskless-sync-delay': 0,
      'repl-diskless-load': 'swapdb',
      save: '',
    };
    this.starting = startServer({ command: binary, settings });
    ({ pid: this.pid, port: this.port, busPort: this.busPort } = await this.starting);
    this.redis = new Redis({ host: HOST, port: this.port, protocol: 2, retryStrategy: null });
    // A lost connection also fails each command, which is where it is reported.
    this.redis.on('error', () => {});
    await this.redis.config('SET', 'client-output-buffer-limit', 'replica 0 0 0');
    if (failureTimeoutMs) this.id = (await this.cluster('MYID')) as string;
  }

  cluster(...words: (string | number)[]): Promise<unknown> {
    return this.redis.call('CLUSTER', ...words);
  }

  /** One field of INFO REPLICATION. */
  async replication(field: string): Promise<string | undefined> {
    return new RegExp(`^${field}:(.*?)\r`, 'm').exec(await this.redis.info('replication'))?.[1];
  }

  /** The bytes that it has had from its primaries. */
  async replicatedBytes(): Promise<number> {
    return Number(/^total_net_repl_input_bytes:(\d+)/m.exec(await this.redis.info('stats'))?.[1]);
  }

  pause(): void {
    this.answers = false;
    process.kill(this.pid, 'SIGSTOP');
  }

  async kill(): Promise<void> {
    this.answers = false;
    await (await this.starting?.catch(() => undefined))?.kill();
    this.redis?.disconnect();
  }
}

/** Resolves once `holds` does for every item. The peers have no event to wait on. */
export async function untilAll<Item>(
  items: readonly Item[],
  what: string,
  holds: (item: Item) => Promise<boolean>,
): Promise<void> {
  const deadlineMs = performance.now() + TIMEOUT_MS;
  const poll = async (item: Item): Promise<void> => {
    while (!(await holds(item))) {
      if (performance.now() > deadlineMs)
        throw new ShardlabError('TIMEOUT', `Gave up waiting for the peer's ${what}.`);
      await setTimeout(POLL_MS);
    }
  };
  await Promise.all(items.map(poll));
}
