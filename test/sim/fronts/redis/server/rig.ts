import { rowEnd, rowKey } from '../../../../../proto/encoding/rows.js';
import { redis as redisWire } from '../../../../../proto/generated/redis-messages.js';
import { ROWS } from '../../../../../sim/fronts/redis/layout.js';
import { RedisClient } from '../../../../../sim/fronts/redis/scenario/client.js';
import { Gateway } from '../../../../../sim/fronts/redis/server/gateway.js';
import { prepareKeyspace } from '../../../../../sim/fronts/redis/server/keyspace.js';
import { acceptFor } from '../../../../../sim/fronts/redis/server/listener.js';
import { partitionOfKey } from '../../../../../sim/fronts/redis/wire/ask.js';
import { holdersOf, rowsOf, simulate } from '../../../../harness/virtual.js';

export function gatewayOf({ cluster, runtime }, users?) {
  const client = cluster.client();
  return new Gateway(runtime.host, () => client, users);
}

/** A new connection to the gateway. */
export async function clientOf(gateway) {
  return new RedisClient(gateway.host, await gateway.host.listen(0, acceptFor(gateway)));
}

/** As `simulate`, and `body` also gets a `gateway`, and `redis(...words)` to call it. */
export function withGateway(body, options = {}) {
  return simulate({ nodes: 2, partitions: 4, ...options }, async (context) => {
    await prepareKeyspace(context.client);
    const gateway = gatewayOf(context);
    const local = await clientOf(gateway);
    await body({ ...context, gateway, redis: (...words) => local.call(...words) });
  });
}

/** Pipelines the commands, which "; " separates. An error shows as "-" and its code. */
export function pipelined(client, commands) {
  const calls = commands.split('; ').map((command) => client.call(...command.split(' ')));
  return Promise.all(calls.map((call) => call.catch(({ message }) => `-${message.split(' ')[0]}`)));
}

/**
 * Another gateway, whose requests first await `gate(request)`. One that never resolves is as good
 * as a gateway that has died there.
 */
export function gatedGateway({ cluster, runtime }, gate = () => {}) {
  const client = cluster.client();
  const route = client.routing.route.bind(client.routing);
  client.routing.route = async (request, options) => {
    await gate(redisWire.Request.decode(request.extension.body));
    return route(request, options);
  };
  return new Gateway(runtime.host, () => client);
}

/** The first name with this start that lies in this one of the four partitions. */
export function keyIn(partition, start) {
  for (let i = 0; ; i++)
    if (partitionOfKey(Buffer.from(start + i), 4) === partition) return start + i;
}

const UNDER_WAY = ['NOTES', 'LOCKS', 'DRAFTS', 'COMMITS', 'JOURNALS'];

/** The kind of each row that is of one of these kinds. */
export async function leftovers({ cluster, runtime }, kinds = UNDER_WAY) {
  const found = [];
  for (const partition of [0, 1, 2, 3]) {
    const rows = rowsOf(runtime, (await holdersOf(cluster, partition))[0], partition);
    for (let at = 0; at < rows.length; at = rowEnd(rows, at))
      for (const kind of kinds)
        if (ROWS[kind].equals(rowKey(rows, at).subarray(0, 2))) found.push(kind);
  }
  return found;
}
