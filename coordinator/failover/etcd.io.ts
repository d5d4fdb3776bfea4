import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { noop } from 'cockatiel';
import { Etcd3, type IOptions } from 'etcd3';
import type { Host } from '../../proto/host/host.js';
import { type Trouble, troubleOf } from './etcd-trouble.js';

const RETRY_MS = 100;
/** Short, so that a member that hangs is left before the lease runs out. */
const QUICK_MS = 1000;
/** A shorter silence may be etcd's own election, or one member's failure. */
const SILENCE_MS = 3000;
/** Logging in takes etcd a password hash, which is slow by design. */
const LOGIN_MS = 5000;

export interface EtcdOptions {
  /** The client URLs of etcd's members. */
  readonly urls: readonly string[];
  readonly credentials?: IOptions['credentials'];
  readonly login?: { readonly username: string; readonly password: string };
}

type Request<Answer> = (client: Etcd3, options: { deadline: number }) => Promise<Answer>;

/** Asks one member of etcd, and the next when that one fails. */
export class Etcd {
  private readonly clients: Etcd3[];
  private turn = 0;
  /** By the kind of request, since a full etcd fails writes and answers reads. */
  private readonly failing = new Map<string, { sinceMs: number; trouble?: Trouble }>();

  constructor(
    private readonly host: Pick<Host, 'log'>,
    private readonly options: EtcdOptions,
  ) {
    // The library logs in without our gRPC options, and would send the password through a proxy.
    process.env.no_grpc_proxy = options.urls.map((url) => new URL(url).hostname).join();
    this.clients = options.urls.map((url) => this.connect(url));
  }

  /** Why the requests for `purpose` keep failing, if they do. */
  trouble(purpose: string): Trouble | undefined {
    return this.failing.get(purpose)?.trouble;
  }

  /** Undefined if it failed, in which case it may yet take effect. */
  async attempt<Answer>(
    purpose: string,
    request: Request<Answer>,
    timeoutMs = QUICK_MS,
  ): Promise<Answer | undefined> {
    const { host, turn } = this;
    const member = turn % this.clients.length;
    const client = this.clients[member];
    try {
      const answer = await request(client, { deadline: Date.now() + timeoutMs });
      if (this.failing.delete(purpose)) host.log('info', `Can ${purpose} again`);
      return answer;
    } catch (error) {
      const fields = { etcd: this.options.urls[member], cause: (error as Error).message };
      if (!this.failing.has(purpose)) host.log('warn', `Cannot ${purpose}`, fields);
      const sinceMs = this.failing.get(purpose)?.sinceMs ?? performance.now();
      const trouble = troubleOf(error as Error);
      const mayPass = trouble === 'silent' && performance.now() - sinceMs < SILENCE_MS;
      this.failing.set(purpose, { sinceMs, trouble: mayPass ? undefined : trouble });
      // The library keeps a token that a change to etcd's users outdated, or that a stream refused.
      if (
        /auth store is old|invalid auth token/.test(fields.cause) &&
        client === this.clients[member]
      ) {
        client.close();
        this.clients[member] = this.connect(fields.etcd);
      }
      if (this.turn === turn) this.turn++;
      return undefined;
    }
  }

  /** Repeats a request until it is answered, with more patience each time. */
  async insist<Answer>(purpose: string, request: Request<Answer>): Promise<Answer> {
    for (let attempts = 1; ; attempts++) {
      const answer = await this.attempt(purpose, request, Math.min(attempts * 2, 10) * QUICK_MS);
      if (answer !== undefined) return answer;
      await sleep(RETRY_MS);
    }
  }

  async renew(lease: string): Promise<void> {
    await this.attempt('renew the lease', async (client, options) => {
      const stream = await client.leaseClient.leaseKeepAlive(options);
      stream.on('error', () => {});
      stream.write({ ID: lease });
      await once(stream as unknown as NodeJS.EventEmitter, 'data');
      stream.end();
    });
  }

  private connect(url: string): Etcd3 {
    const { credentials, login } = this.options;
    return new Etcd3({
      hosts: url,
      // A Buffer reaches another thread as a plain array of bytes, which gRPC refuses.
      credentials: credentials && {
        rootCertificate: Buffer.from(credentials.rootCertificate),
        certChain: credentials.certChain && Buffer.from(credentials.certChain),
        privateKey: credentials.privateKey && Buffer.from(credentials.privateKey),
      },
      auth: login && { ...login, callOptions: () => ({ deadline: Date.now() + LOGIN_MS }) },
      // Its circuit breaker would stay open for longer than a lease.
      faultHandling: { global: noop, host: () => noop },
      grpcOptions: {
        'grpc.max_receive_message_length': -1,
        'grpc.max_reconnect_backoff_ms': 250,
        'grpc.initial_reconnect_backoff_ms': 100,
        'grpc.enable_http_proxy': 0,
      },
    });
  }
}

/** The bounds of every key that starts with `prefix`, which ends in a slash. */
export function keysUnder(prefix: string): { key: Buffer; range_end: Buffer } {
  return { key: Buffer.from(prefix), range_end: Buffer.from(`${prefix.slice(0, -1)}0`) };
}
