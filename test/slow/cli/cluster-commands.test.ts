import assert from 'node:assert/strict';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { shardlab, startShardlab, temporaryFolder } from '../../harness/cli.js';
import { allEnded } from '../../harness/processes.js';
import { tests } from '../../harness/suite.js';

// These tests take one cluster through its life, in order.
const test = tests();
const dir = temporaryFolder();
const env = { SHARDLAB_DIR: dir };

async function run(line, expectedCode = 0) {
  const result = await shardlab(line.split(' '), { env });
  assert.equal(result.code, expectedCode, `${line}: ${result.stderr}`);
  return result;
}

async function json(line, expectedCode = 0) {
  return JSON.parse((await run(`${line} --json`, expectedCode)).stdout);
}

test('up returns a settled cluster, and refuses a second one in its folder', async () => {
  const { coordinator, settled, nodes } = await json('up --detach --nodes 2 --partitions 8');
  assert.match(coordinator, /^127\.0\.0\.1:\d+$/);
  assert.equal(settled, true);
  assert.deepEqual(
    nodes.map(({ id, state, primaries, copies }) => [id, state, primaries, copies]).sort(),
    [
      ['n1', 'active', 4, 8],
      ['n2', 'active', 4, 8],
    ],
  );
  assert.match((await run('up --detach', 2)).stderr, /already running/);
});

test('a node joins and another leaves, as watch shows', async ({ defer }) => {
  const watch = startShardlab(['watch'], { env });
  defer(() => watch.child.kill());
  await watch.printed(/2 active nodes, settled/);
  assert.match((await run('node add')).stdout, /n3 has joined/);
  await watch.printed(/migration partition \d+ .*to n3: .* → done/);
  assert.match((await run('node remove n1')).stdout, /n1 has left/);
  assert.match((await run('node kill n9', 2)).stderr, /no node "n9".*n2, n3/);
});

test('records are served while the coordinator is down, and it returns as it was', async () => {
  await run('put users 1 {"name":"Ada"}');
  await run('coordinator kill');
  assert.match((await run('get users 1')).stdout, /"Ada"/);
  assert.match((await run('status', 1)).stderr, /coordinator is down/);
  await run('coordinator restart');
  assert.deepEqual((await json('status --wait')).nodes.map(({ id }) => id).sort(), ['n2', 'n3']);
});

test('a fault is applied, listed and undone', async () => {
  await run('fault delay n2 n3 --by 5ms');
  const [{ id, fault }, ...others] = await json('fault list');
  assert.deepEqual([fault, others], [{ do: 'delay', between: ['n2', 'n3'], by: '5ms' }, []]);
  assert.match((await run('fault heal')).stdout, /Undid fault 1: delay/);
  assert.match((await run(`fault undo ${id}`, 2)).stderr, /does not hold/);
});

test('status names lost partitions until they are revived', async () => {
  await run('node kill n2');
  assert.match((await run('node restart n3')).stdout, /restarted empty/);
  assert.match((await run('status --wait', 1)).stdout, /Lost partitions: 0-7/);
  assert.match((await run('revive')).stdout, /0-7/);
  assert.deepEqual((await json('status --wait')).lost, []);
});

test("down ends every process, and a purge leaves only the user's files", async () => {
  const { nodes, coordinatorPid } = await json('status');
  writeFileSync(join(dir, 'notes.txt'), 'mine');
  await run('down');
  await allEnded([coordinatorPid, ...nodes.map(({ pid }) => pid)]);
  assert.match((await run('logs n3')).stdout, /n3 +info +serving/);
  await run('down --purge');
  assert.deepEqual(readdirSync(dir), ['notes.txt']);
});

test.run();
