import { LOOPBACK } from '../../../../proto/base/endpoint.js';
import { hashOf, Keyring } from '../../../../proto/host/keyring.js';
import { clientCaller } from '../../../../proto/host/served.js';
import { COMMAND_TIMEOUT_MS } from '../../../fronts/redis/server/keyspace.js';
import { type Listener, listen } from '../../../fronts/redis/server/listener.io.js';
import { Gateway } from '../../../fronts/redis/server/session.js';
import { isRedisSet } from '../../run/redis-data.js';
import type { WorkloadContext } from '../workload.js';

/** A Redis gateway for a user's program, if the scenario's data has Redis keys. */
export async function gatewayFor(context: WorkloadContext): Promise<Listener | undefined> {
  if (!context.sets.some(isRedisSet)) return undefined;
  const { host, token, recorder } = context;
  const connect = () => context.connect({ timeoutMs: COMMAND_TIMEOUT_MS });
  const users = token
    ? new Keyring([{ name: 'workloads', role: 'admin', tokenSha256: hashOf(token) }])
    : undefined;
  const gateway = new Gateway(host, connect, users);
  gateway.onAnswer = (served) =>
    recorder.served({ ...served, via: 'redis', caller: clientCaller() });
  return listen(gateway, { bind: LOOPBACK.bind, port: 0 });
}
