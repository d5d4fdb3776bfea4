import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { closeSync } from 'node:fs';
import { createRequire } from 'node:module';
import { hostAndPort, LOOPBACK } from '../../proto/base/endpoint.js';
import { badInput, ShardlabError } from '../../proto/base/errors.js';
import type { Access } from '../../proto/os/access/access.io.js';
import type { Cluster } from '../cluster/cluster.js';
import { prepareKeyspace } from '../fronts/redis/server/keyspace.js';
import type { GatewayOptions } from '../fronts/redis/server/start-gateway.io.js';
import { logPath, openLog } from '../runtime/processes/folder/folder.io.js';

const ENTRY = '#package/dist/sim/launcher/gateway-child.io.js';
const RESTART_MS = 250;
const RETRY_MS = 5000;

/** What the gateway's process says, once. */
export type GatewayWord = { readonly port: number } | { readonly refusal: string };

/** The launcher's end of the Redis gateway. If the process ends, another takes its port. */
export class GatewayProcess {
  private child: ChildProcess | undefined;
  private restart: NodeJS.Timeout | undefined;
  private isClosed = false;

  constructor(
    private readonly dir: string,
    private readonly access: Access,
    private port: number,
    private readonly listening: (gateway: { redis: string; redisPid?: number }) => void,
  ) {}

  async start(cluster: Cluster): Promise<void> {
    const client = cluster.client();
    await prepareKeyspace(client).finally(() => client.close());
    await this.fork(cluster);
  }

  async close(): Promise<void> {
    this.isClosed = true;
    clearTimeout(this.restart);
    if (this.child?.kill('SIGKILL')) await once(this.child, 'exit');
  }

  private async fork(cluster: Cluster): Promise<void> {
    if (this.isClosed) return;
    const path = logPath(this.dir, 'redis');
    const log = openLog(path);
    const child = fork(createRequire(import.meta.url).resolve(ENTRY), [], {
      execArgv: [],
      stdio: ['ignore', log, log, 'ipc'],
      detached: true,
    });
    closeSync(log);
    this.child = child;
    const seeds = cluster
      .processes()
      .flatMap(
        ({ id, state, address }) => (id !== 'coordinator' && state === 'running' && address) || [],
      );
    const { access, port } = this;
    const options = { coordinator: cluster.coordinator, seeds, access, bind: LOOPBACK.bind, port };
    // Not an argument, which anyone could read.
    child.send(options satisfies GatewayOptions, () => {});
    const word = await new Promise<GatewayWord | undefined>((resolve) => {
      child.once('message', (message: GatewayWord) => resolve(message));
      child.on('error', () => resolve(undefined)).once('close', () => resolve(undefined));
    });
    if (!word) throw new ShardlabError('INTERNAL', `The Redis gateway did not start. See ${path}.`);
    if ('refusal' in word) throw badInput(`--redis-port: ${word.refusal}`);
    this.port = word.port;
    child.once('exit', () => this.forkLater(cluster, RESTART_MS));
    this.listening({ redis: hostAndPort(LOOPBACK.advertise, word.port), redisPid: child.pid });
  }

  private forkLater(cluster: Cluster, delayMs: number): void {
    if (this.isClosed) return;
    // Its log says why it cannot start.
    const again = (): unknown => this.fork(cluster).catch(() => this.forkLater(cluster, RETRY_MS));
    this.restart = setTimeout(again, delayMs);
  }
}
