import { Redis } from 'ioredis';
import { startCluster } from '../launcher/launch.io.js';
import type { Scope } from '../systems/scope.js';
import type { ClusterSize } from '../systems/system.js';
import { HOST, PeerServer } from '../systems/valkey/server.io.js';

/** Starts a cluster with its gateway, or one server of a peer. Resolves to what connects to it. */
export async function redisEndpoint(
  name: string,
  shape: ClusterSize,
  scope: Scope,
): Promise<() => Redis> {
  const port = await (name === 'shardlab' ? gatewayPort(shape, scope) : peerPort(name, scope));
  return () => {
    const client = new Redis({ host: HOST, port, protocol: 2, retryStrategy: null });
    scope.defer(() => client.disconnect());
    // A lost connection also fails each command, which is where it is reported.
    return client.on('error', () => {});
  };
}

async function gatewayPort(
  { nodes, replicas, partitions, storage }: ClusterSize,
  scope: Scope,
): Promise<number> {
  const starting = startCluster({ nodes, replicas, partitions, storage, redisPort: 0 });
  scope.defer(() => starting.then((cluster) => cluster.stop()).catch(() => {}));
  return Number((await starting).redis?.split(':')[1]);
}

async function peerPort(name: string, scope: Scope): Promise<number> {
  const server = new PeerServer();
  scope.defer(() => server.kill());
  await server.start({ binary: `${name}-server` });
  return server.port;
}
