import assert from 'node:assert/strict';
import { startCluster } from '../../../../sim/index.js';
import { shardlab } from '../../../harness/cli.js';
import { failureOf, tests } from '../../../harness/suite.js';
import { fill } from '../../../harness/virtual.js';

const test = tests();

async function start(defer) {
  const cluster = await startCluster({ nodes: 1, partitions: 4 });
  defer(() => cluster.stop());
  const run = (line) => shardlab([...line.split(' '), '--coordinator', cluster.coordinator]);
  return { client: cluster.client(), run };
}

test('scans are listed, limited, changed and aborted from the command line', async ({ defer }) => {
  const { client, run } = await start(defer);
  await fill(client, 1000);
  const scan = client.scan('users', { rps: 1 });
  const records = scan[Symbol.asyncIterator]();
  await records.next();

  assert.equal((await run('config set scan-threads-limit 1')).code, 0);
  const refused = await run('scan users');
  assert.equal(refused.code, 1);
  assert.match(refused.stderr, /query-threads-limit/);

  const changed = await run(`scans set ${scan.id} --rps 2 --priority high`);
  assert.match(changed.stdout, /test\.users +running +high +2 /);
  const listed = JSON.parse((await run('scans list --active --json')).stdout);
  assert.deepEqual(
    listed.map(({ id }) => id),
    [scan.id],
  );
  assert.equal((await run(`scans abort ${scan.id}`)).code, 0);
  const ending = async () => {
    while (!(await records.next()).done);
  };
  assert.equal((await failureOf(ending)).code, 'ABORTED');
});

test('a namespace takes a default TTL, and its sets are listed and truncated', async ({
  defer,
}) => {
  const { client, run } = await start(defer);
  assert.match((await run('namespaces set cache --default-ttl 3600')).stdout, /is now 1h/);
  await fill(client, 30, 'cache.pages');
  assert.match((await run('sets')).stdout, /cache\.pages +30 +30 /);
  const truncated = await run('truncate cache.pages');
  assert.deepEqual([truncated.code, truncated.stderr], [0, '']);
  for (const line of ['truncate usres', 'scan usres', 'index create usres i --partition-key a'])
    assert.match((await run(line)).stderr, /^usres has no records/, line);
  assert.match((await run('namespaces')).stdout, /cache +1h +0 +0\ntest +never/);
});

test.run();
