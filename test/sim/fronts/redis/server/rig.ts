import { prepareKeyspace } from '../../../../../sim/fronts/redis/server/keyspace.js';
import { LocalClient } from '../../../../../sim/fronts/redis/server/local-client.js';
import { Gateway } from '../../../../../sim/fronts/redis/server/session.js';
import { simulate } from '../../../../harness/virtual.js';

/** As `simulate`, and `body` also gets a `gateway`, and `redis(...words)` to call it. */
export function withGateway(body, options = {}) {
  return simulate({ nodes: 2, partitions: 4, ...options }, async (context) => {
    await prepareKeyspace(context.client);
    const gateway = new Gateway(context.runtime.host, () => context.cluster.client());
    const local = new LocalClient(gateway);
    await body({ ...context, gateway, redis: (...words) => local.call(...words) });
  });
}
