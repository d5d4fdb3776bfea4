import { once } from 'node:events';
import { noop } from 'cockatiel';
import { Etcd3, type IOptions } from 'etcd3';
import type { Host } from '../../proto/host.js';
import { sleep } from '../../proto/time.js';

const RETRY_MS = 100;
/** Short, so that a member that hangs is left before the lease runs out. */
const QUICK_MS = 1000;

export interface EtcdOptions {
  /** The client URLs of etcd's members. */
  readonly urls: readonly string[];
  readonly credentials?: IOptions['credentials'];
}

type Request<Answer> = (client: Etcd3, options: { deadline: number }) => Promise<Answer>;

/** Asks one member of etcd, and the next when that one fails. */
export class Etcd {
  private readonly clients: Etcd3[];
  private turn = 0;
  /** By the kind of request, since a full etcd fails writes and answers reads. */
  private readonly failing = new Set<string>();

  constructor(
    private readonly host: Host,
    private readonly options: EtcdOptions,
  ) {
    this.clients = options.urls.map(
      (url) =>
        new Etcd3({
          hosts: url,
          credentials: options.credentials,
          // Its circuit breaker would stay open for longer than a lease.
          faultHandling: { global: noop, host: () => noop },
          grpcOptions: {
            'grpc.max_receive_message_length': -1,
            'grpc.max_reconnect_backoff_ms': 250,
            'grpc.initial_reconnect_backoff_ms': 100,
            'grpc.enable_http_proxy': 0,
          },
        }),
    );
  }

  /** Undefined if it failed, in which case it may yet take effect. */
  async attempt<Answer>(
    purpose: string,
    request: Request<Answer>,
    timeoutMs = QUICK_MS,
  ): Promise<Answer | undefined> {
    const { host, turn } = this;
    const member = turn % this.clients.length;
    try {
      const answer = await request(this.clients[member], { deadline: Date.now() + timeoutMs });
      if (this.failing.delete(purpose)) host.log('info', `Can ${purpose} again`);
      return answer;
    } catch (error) {
      const fields = { etcd: this.options.urls[member], cause: (error as Error).message };
      if (!this.failing.has(purpose)) host.log('warn', `Cannot ${purpose}`, fields);
      this.failing.add(purpose);
      if (this.turn === turn) this.turn++;
      return undefined;
    }
  }

  /** Repeats a request until it is answered, with more patience each time. */
  async insist<Answer>(purpose: string, request: Request<Answer>): Promise<Answer> {
    for (let attempts = 1; ; attempts++) {
      const answer = await this.attempt(purpose, request, Math.min(attempts * 2, 10) * QUICK_MS);
      if (answer !== undefined) return answer;
      await sleep(this.host, RETRY_MS);
    }
  }

  /** False if the lease has run out, and undefined if etcd did not say. */
  renew(lease: string): Promise<boolean | undefined> {
    return this.attempt('renew the lease', async (client, options) => {
      const stream = await client.leaseClient.leaseKeepAlive(options);
      stream.on('error', () => {});
      stream.write({ ID: lease });
      const [{ TTL }] = await once(stream as unknown as NodeJS.EventEmitter, 'data');
      stream.end();
      return Number(TTL) > 0;
    });
  }
}

/** The bounds of every key that starts with `prefix`, which ends in a slash. */
export function keysUnder(prefix: string): { key: Buffer; range_end: Buffer } {
  return { key: Buffer.from(prefix), range_end: Buffer.from(`${prefix.slice(0, -1)}0`) };
}
