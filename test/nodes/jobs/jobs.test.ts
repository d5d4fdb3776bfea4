import assert from 'node:assert/strict';
import { ROW_KIND } from '../../../proto/encoding/keys.js';
import { failureOf, tests } from '../../harness/suite.js';
import { fill, holdersOf, keysOf, simulate } from '../../harness/virtual.js';

const test = tests();

const ADD = { operations: [{ op: 'add', bin: 'n', value: 1 }] };

const countsOf = ({ examined, matched, changed, failed }) => [examined, matched, changed, failed];
const finish = async (client, target, options) =>
  client.jobs.wait((await client.jobs.run(target, options)).id);

/** How many records hold each value of the bin `n`. */
async function counters(client, set = 'users') {
  const found = {};
  for await (const { bins } of client.scan(set)) found[bins.n ?? 0] = (found[bins.n ?? 0] ?? 0) + 1;
  return found;
}

function jobRows(runtime) {
  let runs = 0;
  for (const store of runtime.stores().values()) {
    for (const partition of store.states().keys())
      store.read(partition, Buffer.of(ROW_KIND.JOB), Buffer.of(ROW_KIND.JOB + 1), () => runs++ < 0);
  }
  return runs;
}

test('two jobs change each record once through a join, a kill and a new coordinator', () =>
  simulate({}, async ({ cluster, client, runtime }) => {
    await fill(client, 2000);
    const jobs = await Promise.all(
      [300, 400].map((rps) => client.jobs.run('users', { ...ADD, rps })),
    );
    await runtime.sleep('1s');
    assert.ok(jobRows(runtime) > 0);
    await cluster.addNode();
    await cluster.kill('n2');
    await runtime.sleep('2s');
    await (await cluster.fault({ do: 'kill', node: 'coordinator' })).undo();
    for (const { id } of jobs) {
      const job = await client.jobs.wait(id);
      assert.deepEqual([...countsOf(job), job.partitionsDone], [2000, 2000, 2000, 0, 16]);
    }
    assert.deepEqual(await counters(client), { 2: 2000 });
    await cluster.settled();
    await client.admin.catalog.sets();
    assert.equal(jobRows(runtime), 0);
    await (await cluster.fault({ do: 'kill', node: 'coordinator' })).undo();
    assert.deepEqual(
      (await client.jobs.list()).map(countsOf),
      [0, 1].map(() => [2000, 2000, 2000, 0]),
    );
  }));

test('a job is not done by a step that only a promoted backup has', () =>
  simulate({ partitions: 1, storage: 'disk' }, async ({ cluster, client, runtime }) => {
    await fill(client, 5);
    const [primary, backup] = await holdersOf(cluster, 0);
    const spare = ['n1', 'n2', 'n3'].find((node) => node !== primary && node !== backup);
    await cluster.fault({ do: 'cut', between: [backup, spare] });
    await cluster.fault({ do: 'cut', from: backup, to: primary });
    const { id } = await client.jobs.run('users', ADD);
    await runtime.sleep('300ms');
    const killed = await cluster.fault({ do: 'kill', node: primary });
    await runtime.sleep('1s');
    await cluster.kill(backup);
    await killed.undo();
    await cluster.settled({ timeout: '2m' });
    assert.deepEqual(countsOf(await client.jobs.wait(id)), [5, 5, 5, 0]);
    assert.deepEqual(await counters(client), { 1: 5 });
  }));

test('a job goes on while its client is closed and the coordinator is down', () =>
  simulate({}, async ({ cluster, client, runtime }) => {
    await fill(client, 300);
    const starter = cluster.client();
    const { id } = await starter.jobs.run('users', { ...ADD, rps: 100 });
    starter.close();
    await runtime.sleep('100ms');
    const outage = await cluster.fault({ do: 'kill', node: 'coordinator' });
    await runtime.sleep('5s');
    assert.deepEqual(await counters(client), { 1: 300 });
    await outage.undo();
    assert.equal((await client.jobs.wait(id)).changed, 300);
  }));

test('failures are counted and sampled, and never pass for success', () =>
  simulate({}, async ({ client }) => {
    await fill(client, 100);
    for (let key = 0; key < 30; key++) await client.put('users', `text${key}`, { n: 'x' });
    await client.put('users', 'top', { n: 2n ** 63n - 1n });
    const dry = await failureOf(finish(client, 'users', { ...ADD, dryRun: true }));
    assert.match(dry.message, /100 would change, 31 would fail/);
    assert.equal((await client.get('users', 1)).generation, 1);
    const { code, job } = await failureOf(finish(client, 'users', ADD));
    assert.deepEqual([code, job.state, job.succeeded], ['JOB_FAILED', 'done', false]);
    assert.deepEqual(countsOf(job), [131, 131, 100, 31]);
    assert.equal(job.errors.length, 10);
    assert.equal(job.errors.find((error) => error.code === 'PARAMETER').key, 'top');
    assert.equal((await client.get('users', 'text1')).generation, 1);
  }));

test('a job keeps to its filter and namespace, keeps expiries, and skips what would not change', () =>
  simulate({}, async ({ client, runtime }) => {
    for (const set of ['a.x', 'a.y', 'aa.x']) await fill(client, 20, set);
    await client.put('a.x', 'brief', { name: 'name1' }, { ttl: 1 });
    await client.put('a.x', 1, { name: 'name1' }, { ttl: 1000 });
    await runtime.sleep('1s');
    const mark = { operations: [{ op: 'set', bin: 'n', value: 7 }], where: 'name = "name1"' };
    assert.deepEqual(countsOf(await finish(client, { namespace: 'a' }, mark)), [40, 2, 2, 0]);
    assert.deepEqual(countsOf(await finish(client, { namespace: 'a' }, mark)), [40, 2, 0, 0]);
    const { bins, generation, ttl } = await client.get('a.x', 1);
    assert.deepEqual([bins.n, generation, ttl > 990 && ttl < 1000], [7, 3, true]);
    await finish(client, 'a.y', { operations: [{ op: 'touch', ttl: '1d' }] });
    assert.equal((await client.get('a.y', 2)).ttl, 86_400);
    await finish(client, 'a.x', { operations: [{ op: 'delete' }], where: 'name != "name1"' });
    assert.deepEqual(await keysOf(client, 'a.x'), [1]);
    assert.deepEqual(await counters(client, 'aa.x'), { 0: 20 });
  }));

test('an abort is reported only when nothing more can change, with exact counts', () =>
  simulate({}, async ({ cluster, client, runtime }) => {
    await fill(client, 2000);
    const { id } = await client.jobs.run('users', { ...ADD, rps: 300 });
    await runtime.sleep('1s');
    const cut = await cluster.fault({ do: 'cut', between: ['coordinator', 'n1'] });
    const job = await client.jobs.abort(id);
    await runtime.sleep('2s');
    await cut.undo();
    await runtime.sleep('5s');
    assert.equal(job.state, 'aborted');
    assert.deepEqual(await counters(client), { 0: 2000 - job.changed, 1: job.changed });
    assert.equal((await failureOf(client.jobs.wait(id))).code, 'ABORTED');
    assert.equal((await failureOf(client.jobs.set(id, { rps: 1 }))).code, 'FORBIDDEN');
    assert.equal((await failureOf(client.jobs.wait(id + 100))).code, 'NOT_FOUND');
  }));

for (const revive of [false, true]) {
  test(`a job that loses partitions is never done${revive ? ', even if they are revived' : ''}`, () =>
    simulate({ nodes: 4 }, async ({ cluster, client, runtime }) => {
      await fill(client, 400);
      const { id } = await client.jobs.run('users', { ...ADD, rps: 40 });
      await runtime.sleep('1s');
      const holders = await holdersOf(cluster, 15);
      await Promise.all(holders.map((node) => cluster.fault({ do: 'pause', node })));
      await runtime.sleep('2s');
      assert.match((await client.jobs.show(id)).reason, /waits for .*partition/);
      for (const node of holders) await cluster.admin.removeNode(node, { force: true });
      assert.equal((await failureOf(client.jobs.run('users', ADD))).code, 'PARTITION_LOST');
      if (revive) await cluster.admin.revive();
      const { code, job } = await failureOf(client.jobs.wait(id));
      assert.deepEqual(
        [code, job.state, job.lost.includes(15)],
        ['PARTITION_LOST', 'aborted', true],
      );
      await cluster.admin.revive();
      assert.deepEqual(await counters(client), { 1: job.changed });
    }));
}

test('a job waits out too few copies, and fails no record for it', () =>
  simulate({ nodes: 2, minCopies: 2 }, async ({ cluster, client, runtime }) => {
    await fill(client, 200);
    await cluster.kill('n2');
    await runtime.sleep('4s');
    await cluster.admin.removeNode('n2', { force: true });
    const { id } = await client.jobs.run('users', ADD);
    await runtime.sleep('3s');
    const { changed, reason } = await client.jobs.show(id);
    assert.equal(changed, 0);
    assert.match(reason, /min-copies/);
    await cluster.addNode();
    assert.deepEqual(countsOf(await client.jobs.wait(id)), [200, 200, 200, 0]);
  }));

test('a rate counts for the whole job, can be changed, and is capped by the setting', () =>
  simulate({ settings: { backgroundQueryMaxRps: 1000 } }, async ({ client, runtime }) => {
    await fill(client, 4000);
    assert.match(
      (await failureOf(client.jobs.run('users', { ...ADD, rps: 1001 }))).message,
      /max-rps/,
    );
    const { id } = await client.jobs.run('users', { ...ADD, rps: 100 });
    await runtime.sleep('10s');
    const slow = (await client.jobs.show(id)).changed;
    assert.ok(slow > 900 && slow < 1050, `${slow} records in 10 s`);
    assert.equal((await client.jobs.set(id, { rps: Infinity })).rps, 1000);
    const { started, ended } = await client.jobs.wait(id);
    assert.ok(ended - started > 12_500 && ended - started < 14_000, `${ended - started} ms`);
  }));

test('a scan or a job that waits for its rate holds up no job of lower priority', () =>
  simulate({}, async ({ client }) => {
    await fill(client, 1000);
    const scanned = client.count('users', { rps: 200, priority: 'high' });
    const first = await client.jobs.run('users', { ...ADD, rps: 200 });
    const second = await client.jobs.run('users', { ...ADD, priority: 'low' });
    const { started, ended } = await client.jobs.wait(second.id);
    assert.ok(ended - started < 2000, `${ended - started} ms`);
    assert.equal((await client.jobs.show(first.id)).state, 'running');
    await scanned;
  }));

test('a truncation under a job revives nothing', () =>
  simulate({}, async ({ client, runtime }) => {
    await fill(client, 1000);
    const { id } = await client.jobs.run('users', { ...ADD, rps: 300 });
    await runtime.sleep('1s');
    await client.admin.catalog.truncate('users');
    assert.ok((await client.jobs.wait(id)).changed < 1000);
    assert.deepEqual(await keysOf(client), []);
  }));

test('a job that makes records far larger keeps its batches small', () =>
  simulate({ partitions: 1, nodes: 1 }, async ({ client, runtime }) => {
    await fill(client, 40);
    const operations = [{ op: 'set', bin: 'blob', value: Buffer.alloc(200_000) }];
    assert.deepEqual(countsOf(await finish(client, 'users', { operations })), [40, 40, 40, 0]);
    const { last } = runtime.stores().get('n1').states().get(0);
    assert.ok(last.seq >= 8, `8 MB went in ${last.seq} batches`);
  }));

test('bad jobs are refused before they start, and old ones are forgotten', () =>
  simulate({ settings: { queryMaxDone: 1 } }, async ({ client, runtime }) => {
    for (const [options, cause] of [
      [{}, /needs operations/],
      [{ operations: [] }, /list of operations/],
      [{ operations: [{ op: 'add', bin: 'n', value: 'x' }] }, /Only a number/],
      [{ operations: [{ op: 'set', bin: 'n', value: 'x'.repeat(300_000) }] }, /256 KiB/],
      [{ ...ADD, filter: 'n > 1' }, /no option "filter"/],
      [{ ...ADD, dryRun: 'yes' }, /true or false/],
      [{ ...ADD, rps: 0 }, /above 0/],
    ])
      assert.match((await failureOf(client.jobs.run('users', options))).message, cause);
    assert.deepEqual(await client.jobs.list(), []);
    const [old, last] = [await finish(client, 'none', ADD), await finish(client, 'none', ADD)];
    await runtime.sleep('61s');
    assert.deepEqual(await client.jobs.list(), [last]);
    assert.equal((await failureOf(client.jobs.wait(old.id))).code, 'NOT_FOUND');
  }));

test.run();
