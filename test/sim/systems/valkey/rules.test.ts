import assert from 'node:assert/strict';
import { startCluster } from '../../../../sim/index.js';
import { planOf } from '../../../../sim/scenario/file/plan.io.js';
import { shardlab, temporaryFolder } from '../../../harness/cli.js';
import { tests } from '../../../harness/suite.js';

const test = tests();
const scenario = (changes = {}) => ({
  cluster: { system: 'valkey' },
  data: [{ set: 'users', generate: 10 }],
  workloads: [{ scan: { set: 'users' } }],
  ...changes,
});

test('a scenario on a real cluster runs on processes, and may name replicas', () => {
  assert.equal(
    planOf(scenario({ faults: [{ at: '1s', do: 'kill', node: 'n2b' }] })).mode,
    'processes',
  );
  assert.throws(() => planOf(scenario(), { mode: 'virtual' }), /cannot run in virtual time/);
});

test('what a real cluster cannot do is refused before anything starts', async () => {
  const fault = (fields) => ({ faults: [{ at: '1s', ...fields }] });
  for (const [changes, cause] of [
    [{ cluster: { system: 'redis', zones: ['a'] } }, /real redis cluster has no "zones"/],
    [{ workloads: [{ count: { set: 'users' } }] }, /"count" needs Shardlab's own cluster/],
    [{ workloads: [{ scan: { set: 'users', where: 'age > 1' } }] }, /have no "where"/],
    [{ workloads: [{ exec: ['true'] }] }, /Give "data" the set redis.keys/],
    [fault({ do: 'skew', node: 'n1', by: '1s' }), /has no fault "skew"/],
    [fault({ do: 'kill', node: 'coordinator' }), /has no coordinator/],
    [fault({ do: 'kill', node: 'n2c' }), /"n2c" is not something/],
    [{ cluster: {}, ...fault({ do: 'failover', node: 'n1' }) }, /Add "system: valkey"/],
  ])
    assert.throws(() => planOf(scenario(changes)), cause);
  for (const [options, cause] of [
    [{ system: 'valkey', minCopies: 1 }, /--min-copies is not for a real valkey cluster/],
    [{ system: 'valkey', nodes: 30 }, /60 servers/],
    [{ system: 'memcached' }, /The systems are shardlab, valkey, redis/],
    [{ slotMigration: 'keys' }, /Only a real cluster has slots/],
  ])
    await assert.rejects(startCluster(options), cause);
});

test('a missing server is bad usage, with the way to install it', async () => {
  const cwd = temporaryFolder();
  const { code, stderr } = await shardlab(['up', '--system', 'valkey', '-d'], {
    cwd,
    env: { PATH: cwd },
  });
  assert.equal(code, 2);
  assert.match(
    stderr,
    /no valkey-server on PATH. Install it with: conda install -c conda-forge valkey-server/,
  );
});

test.run();
