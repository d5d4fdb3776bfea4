import { Cluster } from '../../sim/cluster/cluster.js';
import { VirtualRuntime } from '../../sim/runtime/virtual/virtual-runtime.js';

/**
 * Runs `body` against a cluster in virtual time, and stops the cluster afterwards. `options` are
 * those of Cluster and of VirtualRuntime; there are 16 partitions unless given. Fails if a process
 * crashed. Set SHARDLAB_LOG to see what the processes log.
 *
 *   await simulate({ seed: 7, nodes: 3 }, async ({ cluster, client, runtime }) => {
 *     await client.put('users', 1, { name: 'Ada' });
 *     const cut = await cluster.fault({ do: 'isolate', node: 'n2' });
 *     await runtime.sleep('5s');
 *     await cut.undo();
 *     await cluster.settled();
 *     assert.is((await client.get('users', 1)).bins.name, 'Ada');
 *   });
 */
export async function simulate(options, body) {
  const log = process.env.SHARDLAB_LOG
    ? (entry) => console.error(JSON.stringify(entry))
    : undefined;
  const runtime = new VirtualRuntime({ log, ...options });
  const cluster = await runtime.run(() => Cluster.start(runtime, { partitions: 16, ...options }));
  const crashed = new Promise((_, reject) => {
    if (options.allowCrashes) return;
    cluster.onCrash(({ process, cause }) => {
      reject(new Error(`${process} crashed with seed ${options.seed ?? 1}: ${cause}`));
    });
  });
  try {
    const work = () =>
      Promise.race([crashed, body({ cluster, client: cluster.client(), runtime })]);
    return await runtime.run(work, { limit: options.limit });
  } finally {
    await runtime.run(() => cluster.stop());
  }
}

/** Settings under which a node's own clock counts, however wrong it is. */
export const ANY_SKEW = { maxClockSkewMs: 3650 * 86_400_000 };

/** Every row of one partition in one node's store, as one buffer. */
export function rowsOf(runtime, node, partition) {
  const runs = [];
  const everything = Buffer.alloc(0);
  runtime
    .stores()
    .get(node)
    .read(partition, everything, everything, (rows) => runs.push(Buffer.from(rows)) > 0);
  return Buffer.concat(runs);
}

/** Writes records with the keys 0 to `count` - 1, and resolves to those keys. */
export async function fill(client, count, set = 'users') {
  const keys = Array.from({ length: count }, (_, key) => key);
  await client.putMany(
    set,
    keys.map((key) => ({ key, bins: { name: `name${key}` } })),
  );
  return keys;
}

/** The integer keys that a scan delivers, sorted, with any duplicates. */
export async function keysOf(client, set = 'users') {
  return sorted(await follow(client.scan(set)));
}

/** Reads a scan to its end, and gives its keys in order. Awaits `after(count, record)` at each. */
export async function follow(scan, after = () => {}) {
  const keys = [];
  for await (const record of scan) await after(keys.push(record.key), record);
  return keys;
}

export const sorted = (keys) => keys.toSorted((one, other) => one - other);

/** The ids of the nodes that hold a partition in sync, its primary first. */
export async function holdersOf(cluster, partition) {
  const map = await cluster.admin.map();
  const { primary, inSync } = map.assignments[partition];
  return [...new Set([primary, ...inSync])].map((member) => map.nodeOf(member).id);
}
