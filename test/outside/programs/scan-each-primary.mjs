// The usual way to list a cluster's keys with ioredis, which is right only while no slot moves.
import { once } from 'node:events';
import { Cluster } from 'ioredis';

const cluster = new Cluster([process.env.REDIS_URL]);
await once(cluster, 'ready');
await Promise.all(
  cluster.nodes('master').map(async (node) => {
    for await (const keys of node.scanStream({ count: 1000 }))
      for (const key of keys) console.log(key);
  }),
);
cluster.disconnect();
