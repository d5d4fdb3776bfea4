import assert from 'node:assert/strict';
import { once } from 'node:events';
import Aerospike from 'aerospike';
import { startCluster } from '../../../dist/sim/index.js';

const JOB_SECONDS = 300;

/** Three real nodes whose set `users` has the keys from 0 up, and both kinds of client. */
export async function loadedCluster(records, defer, config = {}) {
  const settings = { backgroundQueryMaxRps: 1_000_000 };
  const cluster = await startCluster({ nodes: 3, aerospikePort: 0, settings });
  defer(() => cluster.stop());
  const own = cluster.client({ timeout: '60s' });
  for (let first = 0; first < records; first += 50_000) {
    const ids = Array.from({ length: Math.min(50_000, records - first) }, (_, i) => first + i);
    await own.putMany(
      'users',
      ids.map((id) => ({ key: id, bins: { id, name: `name${id}`, age: id % 80, visits: 0 } })),
    );
  }
  const client = await Aerospike.connect({ hosts: cluster.aerospike, ...config });
  defer(() => client.close());
  return { cluster, own, client };
}

/** Each calls `take` with every record, under the client's default policies. */
export const SCANS = {
  async whole(client, take) {
    await once(client.scan('test', 'users').foreach().on('data', take), 'end');
  },
  async 'in pages'(client, take, maxRecords) {
    const scan = client.scan('test', 'users', { paginate: true });
    do for (const record of await scan.results({ maxRecords })) take(record);
    while (scan.scanState);
  },
};

/** A node joins, one drains and one is killed. Each resolves once partitions have moved. */
function changesOf(cluster) {
  const oldest = () =>
    cluster.processes().find(({ id, state }) => /^n\d/.test(id) && state === 'running').id;
  return [
    () => cluster.addNode().then(() => cluster.settled()),
    () => cluster.removeNode(oldest()),
    () => cluster.kill(oldest()),
  ];
}

/**
 * Runs scans side by side, and makes each change when the first is a further fifth through. The links to
 * clients are narrowed meanwhile, or the scans would end first.
 */
export async function scanThroughChanges({ cluster, client }, records, scans) {
  const narrow = (bytes) =>
    cluster.fault({ do: 'bandwidth', to: 'client', limit: Math.ceil(bytes) });
  const seen = scans.map(() => ({ counts: new Uint8Array(records), total: 0 }));
  let wake = () => {};
  const steady = await narrow(30 * records * scans.length);
  const running = Promise.all(
    scans.map((scan, i) => {
      const take = ({ bins }) => {
        seen[i].counts[bins.id]++;
        seen[i].total++;
        wake();
      };
      return scan(client, take, records / 20);
    }),
  );
  for (const [i, change] of changesOf(cluster).entries()) {
    const due = new Promise((resolve) => {
      wake = () => seen.some(({ total }) => total >= (records * (i + 1)) / 5) && resolve();
    });
    await Promise.race([due, running]);
    const slow = await narrow(records / 2);
    await change();
    assert.ok(
      seen.every(({ total }) => total < records),
      'A scan ended before a change had.',
    );
    await slow.undo();
  }
  await steady.undo();
  await running;
  for (const { counts } of seen)
    assert.equal(counts.filter((count) => count === 1).length, records);
}

/** A background job adds 1 to each record while `changes` runs, and is slow enough to outlast it. */
export async function jobThroughChanges({ own, client }, records, changes) {
  const policy = { recordsPerSecond: Math.ceil(records / JOB_SECONDS / client.getNodes().length) };
  const job = await client
    .scan('test', 'users')
    .operate([Aerospike.operations.add('visits', 1)], policy);
  await changes();
  const [{ id, state }] = await own.jobs.list();
  assert.equal(state, 'running');
  await own.jobs.set(id, { rps: Infinity });
  await own.jobs.wait(id);
  await job.wait(100);
  assert.equal((await job.info()).recordsRead, records);
  assert.equal(await own.count('users', { where: 'visits == 1' }), records);
}
