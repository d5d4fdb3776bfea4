import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { createInterface } from 'node:readline';
import { setTimeout } from 'node:timers/promises';
import { Redis } from 'ioredis';
import { ShardlabError } from '../../../proto/base/errors.js';

export const HOST = '127.0.0.1';
const POLL_MS = 5;
const TIMEOUT_MS = 600_000;
/** The shell ends the server, and removes its folder, when its input ends: however we die. */
const SCRIPT = `dir=$(mktemp -d) || exit; exec 3<&0
"$@" --dir "$dir" & server=$!; echo "pid $server"
(read -r _ <&3; kill -9 $server) >/dev/null 2>&1 & reader=$!
trap '' PIPE; wait $server; kill $reader; rm -r "$dir"`;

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
  private shell: ChildProcessWithoutNullStreams | undefined;
  private ended: Promise<unknown> | undefined;

  async start({ binary, failureTimeoutMs }: ServerOptions): Promise<void> {
    [this.port, this.busPort] = await Promise.all([freePort(), freePort()]);
    if (!this.answers) throw new ShardlabError('ABORTED', 'The run was stopped.');
    const settings = {
      bind: HOST,
      port: this.port,
      'cluster-port': this.busPort,
      'cluster-enabled': failureTimeoutMs ? 'yes' : 'no',
      'cluster-node-timeout': failureTimeoutMs ?? 0,
      'cluster-require-full-coverage': 'no',
      'cluster-allow-replica-migration': 'no',
      'cluster-replica-validity-factor': 0,
      'repl-diskless-sync-delay': 0,
      'repl-diskless-load': 'swapdb',
      save: '',
    };
    const flags = Object.entries(settings).flatMap(([name, value]) => [`--${name}`, `${value}`]);
    const shell = spawn('/bin/sh', ['-c', SCRIPT, 'sh', binary, ...flags], { detached: true });
    this.shell = shell;
    this.ended = once(shell, 'exit');
    shell.stdin.on('error', () => {});
    await this.listening(shell, binary);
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

  pause(): void {
    this.answers = false;
    process.kill(this.pid, 'SIGSTOP');
  }

  async kill(): Promise<void> {
    this.answers = false;
    this.shell?.stdin.end();
    await this.ended;
    this.redis?.disconnect();
  }

  private listening(shell: ChildProcessWithoutNullStreams, binary: string): Promise<void> {
    let lastLine = '';
    let isReady = false;
    return new Promise((resolve, reject) => {
      for (const input of [shell.stdout, shell.stderr]) {
        createInterface({ input }).on('line', (line) => {
          if (line.startsWith('pid ')) this.pid = Number(line.slice(4));
          else if (input === shell.stdout || !lastLine) lastLine = line;
          isReady ||= line.includes('Ready to accept connections');
          if (isReady && this.pid) resolve();
        });
      }
      shell.on('close', () =>
        reject(new ShardlabError('UNREACHABLE', `${binary} did not start: ${lastLine}`)),
      );
    });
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

async function freePort(): Promise<number> {
  const server = createServer().listen(0, HOST);
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}
