import assert from 'node:assert/strict';
import { failureOf, tests } from '../../harness/suite.js';
import { fill, simulate } from '../../harness/virtual.js';

const test = tests();

const adding = (amount) =>
  `function add(rec, bin) rec[bin] = (rec[bin] or 0) + ${amount}; aerospike:update(rec) end`;
const udf = (name, ...args) => ({ udf: { module: 'm', function: name, args } });
const finish = async (client, options) =>
  client.jobs.wait((await client.jobs.run('users', options)).id);

/** How many records hold each value of the bin `n`. */
async function counters(client) {
  const found = {};
  for await (const { bins } of client.scan('users')) found[bins.n] = (found[bins.n] ?? 0) + 1;
  return found;
}

test('a job keeps its version of a module, even on a node that joins after the module is gone', () =>
  simulate({}, async ({ cluster, client, runtime }) => {
    await fill(client, 600);
    await client.udf.register('m', adding(1));
    const first = await client.jobs.run('users', { ...udf('add', 'n'), rps: 40 });
    await client.udf.register('m', adding(10));
    const second = await client.jobs.run('users', { ...udf('add', 'n'), rps: 40 });
    await client.udf.remove('m');
    await client.udf.register('other', adding(100));
    await (await cluster.fault({ do: 'kill', node: 'coordinator' })).undo();
    await cluster.addNode();
    await runtime.sleep('2s');
    await cluster.kill('n2');
    assert.ok((await cluster.status()).nodes.find(({ id }) => id === 'n4').primaries > 0);
    assert.ok((await client.jobs.show(first.id)).changed < 300);
    for (const { id } of [first, second]) {
      const { action, examined, changed } = await client.jobs.wait(id);
      assert.deepEqual([action, examined, changed], ['m.add', 600, 600]);
    }
    assert.deepEqual(await counters(client), { 11: 600 });
  }));

test('errors fail their records, a dry run changes nothing, and a wrong name starts nothing', () =>
  simulate({}, async ({ client }) => {
    await fill(client, 40);
    await client.put('users', 7, { n: [] });
    await client.udf.register('m', adding(1));
    for (const dryRun of [true, false]) {
      const { code, job } = await failureOf(finish(client, { ...udf('add', 'n'), dryRun }));
      assert.deepEqual([code, job.changed, job.failed], ['JOB_FAILED', 39, 1]);
      assert.deepEqual([job.errors[0].key, job.errors[0].code], [7, 'UDF_FAILED']);
      assert.match(job.errors[0].message, /^m\.lua:1: attempt to perform arithmetic/);
    }
    for (const set of ['users', 'empty']) {
      const typo = await failureOf(client.jobs.run(set, udf('ad')));
      assert.equal(typo.message, 'm.lua has no function "ad". It has add.');
    }
    assert.equal((await client.jobs.list()).length, 2);
    const absent = await failureOf(finish(client, { udf: { module: 'x', function: 'add' } }));
    assert.match(absent.message, /^No module "x"/);
    assert.deepEqual(await counters(client), { 1: 39, '': 1 });
  }));

test('a wrong name that no node could check aborts the job', () =>
  simulate({ nodes: 1 }, async ({ cluster, client }) => {
    await fill(client, 10);
    await client.udf.register('m', adding(1));
    const pause = await cluster.fault({ do: 'pause', node: 'n1' });
    const { id } = await client.jobs.run('users', udf('ad'));
    await pause.undo();
    const { message } = await failureOf(client.jobs.wait(id));
    assert.match(message, /aborted: .* 0 changed.* no function "ad". It has add/);
  }));

test('a write that is refused fails its record, unless the function makes up for it', () =>
  simulate({ nodes: 1 }, async ({ client }) => {
    const century = 'record.set_ttl(rec, 100 * 365 * 86400); aerospike:update(rec)';
    const bodies = [
      century,
      `rec.n = 2; aerospike:update(rec); ${century}`,
      'rec.n = 2; aerospike:create(rec)',
      `${century}; rec.n = 1; aerospike:update(rec)`,
      'rec.n = 1; if aerospike:create(rec) ~= 0 then aerospike:update(rec) end',
      'rec.n = 1; aerospike:update(rec); aerospike:create(rec)',
      'aerospike:remove(rec); aerospike:update(rec)',
    ];
    await fill(client, bodies.length);
    const cases = bodies.map((body, key) => `if record.key(rec) == ${key} then ${body} end`);
    await client.udf.register('m', `function f(rec) ${cases.join('\n')} end`);
    const { code, job } = await failureOf(finish(client, udf('f')));
    assert.deepEqual([code, job.changed, job.failed], ['JOB_FAILED', 4, 3]);
    const messageOf = (key) => job.errors.find((error) => error.key === key).message;
    assert.match(messageOf(0), /^m\.lua:1: .*a TTL of 3153600000 s/);
    assert.match(messageOf(1), /^m\.lua:2: .*a TTL of/);
    assert.match(messageOf(2), /^m\.lua:3: Nothing is created/);
    assert.deepEqual(await counters(client), { 1: 3, undefined: 3 });
  }));

test('one record at a limit fails alone, and a job whose records keep hitting one aborts', () =>
  simulate({ nodes: 1 }, async ({ client }) => {
    await fill(client, 100);
    await client.udf.register('m', 'function spin(rec, to) while record.key(rec) < to do end end');
    const { job: few } = await failureOf(finish(client, udf('spin', 1)));
    assert.deepEqual([few.state, few.examined, few.failed], ['done', 100, 1]);
    const { code, job } = await failureOf(finish(client, udf('spin', 100)));
    assert.deepEqual([code, job.failed], ['ABORTED', 5]);
    assert.match(job.reason, /keep hitting a limit\. m\.lua:1: stopped/);
  }));

test('scan-max-udf-transactions bounds the records in a batch', async () => {
  for (const most of [3, 32]) {
    const settings = { scanMaxUdfTransactions: most, backgroundQueryMaxRps: 1e6 };
    await simulate({ nodes: 2, partitions: 1, settings }, async ({ cluster, client }) => {
      await fill(client, 200);
      await client.udf.register('m', adding(1));
      await cluster.fault({ do: 'delay', between: ['n1', 'n2'], by: '5ms' });
      await finish(client, udf('add', 'n'));
      const byTime = {};
      for await (const { lastUpdate } of client.scan('users'))
        byTime[+lastUpdate] = (byTime[+lastUpdate] ?? 0) + 1;
      assert.equal(Math.max(...Object.values(byTime)), most);
    });
  }
});

test('a job replays from its seed, with its random numbers', async () => {
  const run = (seed) =>
    simulate({ seed }, async ({ cluster, client, runtime }) => {
      await fill(client, 100);
      await client.udf.register('m', adding('math.random(1 << 40)'));
      const { id } = await client.jobs.run('users', { ...udf('add', 'n'), rps: 100 });
      await cluster.kill('n1');
      await client.jobs.wait(id);
      return [Object.keys(await counters(client)), runtime.traceHash()];
    });
  const [first, other, again] = [await run(3), await run(4), await run(3)];
  assert.deepEqual(again, first);
  assert.equal(new Set([...first[0], ...other[0]]).size, 200);
});

test.run();
