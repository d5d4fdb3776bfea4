import * as assert from 'uvu/assert';
import { startCluster } from '../../../../../sim/index.js';
import { shardlab } from '../../../../harness/cli.js';
import { tests } from '../../../../harness/suite.js';
import { fill } from '../../../../harness/virtual.js';

const test = tests();
const fieldOf = ({ stdout }, name) =>
  stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line)[name]);

test('scan and get run in a pool, in order if it says so', async ({ defer }) => {
  const cluster = await startCluster({ nodes: 2, partitions: 64 });
  defer(() => cluster.stop());
  await fill(cluster.client(), 300);
  const env = { SHARDLAB_COORDINATOR: cluster.coordinator };
  const pool = ['--pool', 'MAX_THREAD_COUNT: 3, threads-read-results=false'];
  const scanned = await shardlab(['scan', 'users', ...pool], { env });
  assert.is(scanned.stderr, '');
  const partitions = fieldOf(scanned, 'partition');
  assert.equal(
    partitions,
    partitions.toSorted((one, other) => one - other),
  );
  assert.equal([partitions.length, new Set(fieldOf(scanned, 'key')).size], [300, 300]);
  const got = await shardlab(['get', 'users', 9, 999, 2, ...pool], { env });
  assert.equal([got.code, fieldOf(got, 'key')], [1, [9, 2]]);
  assert.match(got.stderr, 'No record has the key 999');
});

test('a wrong --pool is refused with its cause', async () => {
  const { code, stderr } = await shardlab(['scan', 'users', '--pool', 'threads=2']);
  assert.is(code, 2);
  assert.match(stderr, 'no setting "threads"');
});

test.run();
