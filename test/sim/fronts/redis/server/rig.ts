import { RedisClient } from '../../../../../sim/fronts/redis/scenario/client.js';
import { prepareKeyspace } from '../../../../../sim/fronts/redis/server/keyspace.js';
import { acceptFor } from '../../../../../sim/fronts/redis/server/listener.js';
import { Gateway } from '../../../../../sim/fronts/redis/server/session.js';
import { simulate } from '../../../../harness/virtual.js';

/** A new connection to the gateway. */
export async function clientOf(gateway) {
  return new RedisClient(gateway.host, await gateway.host.listen(0, acceptFor(gateway)));
}

/** As `simulate`, and `body` also gets a `gateway`, and `redis(...words)` to call it. */
export function withGateway(body, options = {}) {
  return simulate({ nodes: 2, partitions: 4, ...options }, async (context) => {
    await prepareKeyspace(context.client);
    const gateway = new Gateway(context.runtime.host, () => context.cluster.client());
    const local = await clientOf(gateway);
    await body({ ...context, gateway, redis: (...words) => local.call(...words) });
  });
}
