// Deletes the keys that match a pattern from a Redis or Valkey cluster, whatever moves meanwhile.
// Usage: REDIS_URL=redis://HOST:PORT node cluster-clean-up.mjs 'session:*'
//
// SCAN covers only the keys that stay on one server. So a pass counts only if every primary had
// the same slots before and after it, and none was migrating. Otherwise another is made.
import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { Cluster } from 'ioredis';

const [pattern] = process.argv.slice(2);
const giveUpAt = Date.now() + 10 * 60_000;
const seeds = new Set([process.env.REDIS_URL]);

/** What each primary says of itself. Another node's word for it may be out of date. */
async function layoutOf(primaries) {
  const lines = await Promise.all(
    primaries.map(async (node) => {
      const own = (await node.cluster('NODES')).split('\n').find((line) => /myself/.test(line));
      const [id, , , , , , epoch, , ...slots] = own.split(' ');
      // A server that restarts has a new run_id, and a cursor means nothing to it.
      return { id, epoch, slots, run: /run_id:(\w+)/.exec(await node.info('server'))[1] };
    }),
  );
  const ranges = lines.flatMap(({ slots }) => slots);
  if (ranges.some((range) => range.startsWith('['))) throw new Error('A slot is migrating.');
  const sizes = ranges.map((range) => range.split('-')).map(([from, to = from]) => to - from + 1);
  if (sizes.reduce((sum, size) => sum + size, 0) !== 16_384)
    throw new Error('These primaries do not have every slot.');
  return JSON.stringify(lines);
}

async function pass(cluster) {
  await cluster.connect();
  // The node that it was given may be the one that fails.
  for (const { options } of cluster.nodes()) seeds.add(`redis://${options.host}:${options.port}`);
  const primaries = cluster.nodes('master');
  const before = await layoutOf(primaries);
  for (const node of primaries) {
    // One key a command, since a command's keys must share a slot. The client follows redirections.
    for await (const keys of node.scanBufferStream({ match: pattern, count: 500 }))
      await Promise.all(keys.map((key) => cluster.unlink(key)));
  }
  if ((await layoutOf(primaries)) !== before) throw new Error('Slots have moved.');
}

/** ioredis leaves connect() unanswered when it finds the cluster down. */
async function failureOf(cluster) {
  await once(cluster, 'end');
  throw new Error('The cluster is down.');
}

if (!pattern) throw new Error("Give a pattern, as in 'session:*'.");
for (;;) {
  const cluster = new Cluster([...seeds], {
    lazyConnect: true,
    clusterRetryStrategy: null,
    redisOptions: { commandTimeout: 2000 },
  }).on('error', () => {});
  try {
    await Promise.race([pass(cluster), failureOf(cluster)]);
    break;
  } catch (error) {
    if (Date.now() > giveUpAt) throw error;
    console.error(`${error.message} Making another pass.`);
    await setTimeout(250);
  } finally {
    cluster.disconnect();
  }
}
