import assert from 'node:assert/strict';
import { startCluster } from '../../../sim/index.js';
import { failureOf, tests } from '../../harness/suite.js';
import { fill } from '../../harness/virtual.js';
import { RUNAWAY_SOURCE, RUNAWAYS } from '../../nodes/udf/runaways.js';

const test = tests();

test('on real processes, a node serves through every runaway script and is never suspected', async ({
  defer,
}) => {
  const cluster = await startCluster({ nodes: 2, partitions: 16 });
  defer(() => cluster.stop());
  const client = cluster.client({ timeout: '50s' });
  await fill(client, 100);
  const suspicions = [];
  await cluster.onTransition((transition) => {
    if (transition.machine === 'membership') suspicions.push(transition);
  });
  const { assignments } = await cluster.admin.map();
  let isOver = false;
  let writes = 0;
  const bystander = (async () => {
    while (!isOver) {
      await client.put('other', writes % 16, { n: writes });
      assert.equal((await client.get('other', writes % 16)).bins.n, writes++);
    }
  })();
  bystander.catch(() => {}); // It is awaited below, unless something else fails first.

  for (const [source, cause] of [
    ['\nfunction f(', /^m\.lua:2: .* near <eof>/],
    [`return ${'('.repeat(100_000)}`, /^m\.lua: .* nest more than/],
    ['while true do end', /^m\.lua:1: stopped .* endless loop/],
  ])
    assert.match((await failureOf(client.udf.register('m', source))).message, cause);

  await client.udf.register('m', RUNAWAY_SOURCE);
  const udf = (i) => ({ module: 'm', function: `f${i}` });
  const writesBefore = writes;
  // All at once and on one record, so that one node has them all to bear.
  await Promise.all(
    RUNAWAYS.map(async ([body, cause], i) => {
      const { code, message } = await failureOf(client.udf.execute('users', 1, udf(i)));
      assert.equal(code, 'UDF_LIMIT', `${body}: ${message}`);
      assert.match(message, new RegExp(`^m\\.lua:${i + 1}: `));
      assert.match(message, cause);
    }),
  );
  // Back to back, these would keep it from its heartbeats.
  const flood = Array.from({ length: 40 }, () => failureOf(client.udf.execute('users', 1, udf(0))));
  for (const { code } of await Promise.all(flood)) assert.equal(code, 'UDF_LIMIT');
  const { id } = await client.jobs.run('users', { udf: udf(1) });
  assert.match((await failureOf(client.jobs.wait(id))).message, /aborted.*hitting a limit/);
  isOver = true;
  await bystander;

  assert.ok(writes > writesBefore + 1);
  assert.deepEqual([suspicions, cluster.crashes], [[], []]);
  assert.deepEqual((await cluster.admin.map()).assignments, assignments);
  await client.udf.register('m', 'function f0(rec) return rec.name end');
  assert.equal(await client.udf.execute('users', 1, udf(0)), 'name1');
});

test.run();
