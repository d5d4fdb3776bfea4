import { Redis } from 'ioredis';
import { invariant } from '../../../proto/base/errors.js';
import type { Scope } from '../../systems/scope.js';
import type { BenchSystem, ClusterSize } from '../../systems/system.js';

/** Starts a cluster with its gateway, or one server of a peer. Resolves to what connects to it. */
export async function redisEndpoint(
  system: BenchSystem,
  shape: ClusterSize,
  scope: Scope,
): Promise<() => Redis> {
  const address = await system.serve?.('redis', shape, scope);
  invariant(address, 'every system of the benchmarks serves Redis clients');
  return () => {
    const client = new Redis(`redis://${address}`, { protocol: 2, retryStrategy: null });
    scope.defer(() => client.disconnect());
    // A lost connection also fails each command, which is where it is reported.
    return client.on('error', () => {});
  };
}
