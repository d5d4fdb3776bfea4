// A backfill of a cluster in which no slot moves. Its arguments are further options of SET.
import { once } from 'node:events';
import { Cluster } from 'ioredis';

const options = process.argv.slice(2);
const cluster = new Cluster([process.env.REDIS_URL]);
await once(cluster, 'ready');
for (const node of cluster.nodes('master'))
  for await (const keys of node.scanStream({ count: 1000 }))
    await Promise.all(keys.map((key) => cluster.set(key, 'new', 'XX', ...options)));
cluster.disconnect();
