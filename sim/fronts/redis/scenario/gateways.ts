import { ShardlabError } from '../../../../proto/base/errors.js';
import { hashOf, Keyring } from '../../../../proto/host/keyring.js';
import { pick } from '../../../runtime/virtual/seeded-random.js';
import type { WorkloadContext } from '../../../scenario/workloads/workload.js';
import { Gateway } from '../server/gateway.js';
import { acceptFor } from '../server/listener.js';
import { RedisError } from '../wire/words.js';
import { RedisClient, type RedisValue } from './client.js';
import type { Words } from './modelled-key.js';
import type { Send } from './several-keys.js';

const TIMEOUT_MS = 5000;
/** The errors that faults may cause. After the first alone, a write may have been applied. */
const PASSING =
  /^(IN_DOUBT|TIMEOUT|UNREACHABLE|ABORTED|PARTITION_LOST|DISK_FAILED|OOM|QUOTA_EXCEEDED|STALE_REQUEST) /;

/** The cluster's gateway and a workload's own, since what one has read ahead must not hide a write by another. */
export class Gateways {
  readonly addresses: string[] = [];

  constructor(private readonly context: WorkloadContext) {}

  async start(): Promise<void> {
    this.addresses.push(this.context.frontAddress('redis'), await this.startOwn());
  }

  send(...commands: Words[]): Promise<RedisValue[]> {
    return this.connected((send) => send(...commands));
  }

  /** Opens a connection to either gateway. */
  connected<Result>(work: (send: Send) => Promise<Result>): Promise<Result> {
    const { host, random, token } = this.context;
    const client = new RedisClient(host, pick(random, this.addresses), token);
    const call = (words: Words): Promise<RedisValue> =>
      client.call(...words).catch((error) => {
        if (error instanceof RedisError && PASSING.test(error.message)) return error;
        if (error instanceof ShardlabError) return new RedisError(`${error.code} ${error.message}`);
        throw error;
      });
    return work((...commands) => Promise.all(commands.map(call))).finally(() => client.close());
  }

  private startOwn(): Promise<string> {
    const { host, connect, token, name } = this.context;
    const users = token
      ? new Keyring([{ name, role: 'admin', tokenSha256: hashOf(token) }])
      : undefined;
    const client = connect({ timeoutMs: TIMEOUT_MS });
    const gateway = new Gateway(host, () => client, users);
    return host.listen(0, acceptFor(gateway));
  }
}
