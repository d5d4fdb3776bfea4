import { LOOPBACK } from '../../../../proto/base/endpoint.js';
import { hashOf, Keyring } from '../../../../proto/host/keyring.js';
import { clientCaller } from '../../../../proto/host/served.js';
import type { Via } from '../../../scenario/front-parts.js';
import { COMMAND_TIMEOUT_MS } from '../server/keyspace.js';
import { listen } from '../server/listener.io.js';
import { Gateway } from '../server/session.js';

export const via: Via = {
  placeholders: { '{redis-port}': "the Redis gateway's port" },
  needs: 'Redis keys. Add "{ set: redis.keys, generate: 0 }" to data',
  hides: ['SHARDLAB_REDIS'],
  async open(context) {
    const { host, token, recorder } = context;
    const connect = () => context.connect({ timeoutMs: COMMAND_TIMEOUT_MS });
    const users = token
      ? new Keyring([{ name: 'workloads', role: 'admin', tokenSha256: hashOf(token) }])
      : undefined;
    const gateway = new Gateway(host, connect, users);
    gateway.onAnswer = (served) =>
      recorder.served({ ...served, via: 'redis', caller: clientCaller() });
    const listener = await listen(gateway, { bind: LOOPBACK.bind, port: 0 });
    const address = `127.0.0.1:${listener.port}`;
    return {
      env: {
        SHARDLAB_REDIS: address,
        // So that a script which reads these never reaches a Redis of the user's own.
        REDIS_URL: `redis://${token ? `default:${encodeURIComponent(token)}@` : ''}${address}`,
        REDISCLI_AUTH: token,
      },
      values: { '{redis-port}': String(listener.port) },
      close: () => listener.close(),
    };
  },
};
