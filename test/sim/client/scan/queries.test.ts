import assert from 'node:assert/strict';
import fc from 'fast-check';
import { ExecutorPool } from '../../../../sim/client/scan/pools/executor-pool.js';
import { standardRecord } from '../../../../sim/transfer/standard-records.js';
import { failureOf, tests } from '../../../harness/suite.js';
import { ANY_SKEW, simulate } from '../../../harness/virtual.js';

const test = tests();

async function load(client, count) {
  const records = Array.from({ length: count }, (_, id) => standardRecord(id));
  await client.putMany('users', records);
  return records;
}

async function recordsOf(scan) {
  const records = [];
  for await (const batch of scan.batches()) records.push(...batch);
  return records;
}

const keys = (records) => records.map(({ key }) => key).sort((a, b) => a - b);

test('pages of any sizes, filtered or not, add up to the full scan and to the count', () =>
  simulate({ partitions: 32 }, async ({ client }) => {
    const all = await load(client, 120);
    const sizes = fc.array(fc.integer({ min: 3, max: 130 }), { minLength: 1, maxLength: 4 });
    const property = fc.asyncProperty(
      sizes,
      fc.option(fc.integer({ min: 18, max: 80 })),
      async (limits, age) => {
        const query = age === null ? {} : { where: 'age >= :age', parameters: { age } };
        const seen = [];
        let page;
        for (let i = 0; !page?.last; i++) {
          const limit = limits[i % limits.length];
          page = await client.page('users', { ...query, limit, cursor: page?.cursor });
          assert.ok(page.last ? page.records.length <= limit : page.records.length === limit);
          assert.match(page.cursor, /^[\w-]{1,1023}$/);
          seen.push(...page.records);
        }
        assert.deepEqual(keys(seen), keys(all.filter(({ bins }) => bins.age >= (age ?? 0))));
        assert.equal(await client.count('users', query), seen.length);
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 20 });
  }));

test('a limit of 10 with a filter and a forced retry gives exactly 10', () =>
  simulate({}, async ({ cluster, client }) => {
    await load(client, 2000);
    const scan = client.scan('users', { where: 'id % 100 == 0', limit: 10, rps: 8 });
    const seen = [];
    for await (const { key } of scan) {
      if (seen.push(key) !== 2) continue;
      await cluster.fault({ do: 'fail', method: 'Scan', from: 'client' });
      await cluster.kill('n1');
    }
    assert.equal(new Set(seen.filter((key) => key % 100 === 0)).size, 10);
    assert.equal(seen.length, 10);
    assert.ok(scan.progress().resumes > 0);
  }));

test('a page that fails gives back the cursor that it began with', () =>
  simulate({}, async ({ client }) => {
    const all = await load(client, 50);
    const { cursor } = await failureOf(client.page('users', { limit: 50, rps: 10, timeout: '1s' }));
    assert.deepEqual(keys((await client.page('users', { limit: 50, cursor })).records), keys(all));
  }));

test('a scan gives chosen bins or none, and filters on those that it leaves out', () =>
  simulate({}, async ({ client }) => {
    await load(client, 20);
    const [whole] = await recordsOf(client.scan('users', { match: '7' }));
    for (const [bins, expected] of [
      [['name', 'nothing'], { name: whole.bins.name }],
      [[], {}],
    ]) {
      const records = await recordsOf(client.scan('users', { where: 'id == 7', bins }));
      assert.deepEqual(records, [{ ...whole, bins: expected }]);
    }
  }));

test('a filter that matches nothing reports progress frame by frame', () =>
  simulate({ nodes: 1, replicas: 1, partitions: 1 }, async ({ cluster, client, runtime }) => {
    await load(client, 5000);
    await cluster.fault({ do: 'bandwidth', node: 'n1', limit: '1KB' });
    const scan = client.scan('users', { where: 'age > 200' });
    const records = recordsOf(scan);
    const steps = new Set();
    while (!scan.finished) {
      steps.add(scan.progress().filteredOut);
      await runtime.sleep('20ms');
    }
    assert.ok(steps.size > 5, `${[...steps]}`);
    assert.deepEqual([await records, scan.progress().filteredOut], [[], 5000]);
  }));

test("modifiedAfter gives later writes, also once the primary's clock has gone back", () =>
  simulate(
    { nodes: 1, replicas: 1, partitions: 1, settings: ANY_SKEW },
    async ({ cluster, client, runtime }) => {
      await load(client, 20);
      const { lastUpdate } = await client.get('users', 3);
      await runtime.sleep('1s');
      await client.put('users', 3, { a: 1 });
      await cluster.fault({ do: 'skew', node: 'n1', by: '-10s' });
      await client.put('users', 3, { a: 2 });
      for (const modifiedAfter of [lastUpdate, lastUpdate.toISOString(), lastUpdate.getTime()])
        assert.deepEqual(keys(await recordsOf(client.scan('users', { modifiedAfter }))), [3]);
    },
  ));

test('a count keeps to a limit and a rate, and covers a namespace', () =>
  simulate({}, async ({ client, runtime }) => {
    await load(client, 300);
    await client.put('admins', 1, { a: 1 });
    assert.equal(await client.count({ namespace: 'test' }), 301);
    assert.equal(await client.count({ namespace: 'test' }, { where: "setName() == 'admins'" }), 1);
    assert.equal(await client.count('users', { limit: 77 }), 77);
    const startedMs = runtime.host.elapsed();
    assert.equal(await client.count('users', { rps: 100 }), 300);
    assert.ok(Math.abs(runtime.host.elapsed() - startedMs - 3000) < 150);
  }));

test('a cursor serves its filter in any spelling, and no other query', () =>
  simulate({}, async ({ client }) => {
    await load(client, 20);
    const { cursor } = await client.page('users', { where: 'age > 30', limit: 1 });
    assert.equal(
      (await client.page('users', { where: '$.age>30', limit: 2, cursor })).records.length,
      2,
    );
    for (const other of [{}, { where: 'age > 31' }, { where: 'age > 30', bins: [] }])
      assert.throws(() => client.scan('users', { ...other, cursor }), { code: 'BAD_CURSOR' });
  }));

test('segments, each paged through a filter, a rate and a pool, add up through failures', () =>
  simulate({ partitions: 32 }, async ({ cluster, client }) => {
    const all = await load(client, 400);
    const faults = [() => cluster.addNode(), () => cluster.restart('n1')];
    const seen = [];
    const work = async (index) => {
      const query = { where: 'age > 30', segment: { index, total: 3 }, rps: 200, limit: 17 };
      let page;
      for (let i = index; !page?.last; i++) {
        const cursor = page?.cursor;
        page = await client.page('users', { ...query, pool: pools[i % 3], cursor });
        assert.ok(page.last || page.records.length === 17);
        seen.push(...page.records);
        if (index === 0) await faults.shift()?.();
      }
    };
    const pools = [true, false].map(
      (threadsReadResults) => new ExecutorPool('p', { threadsReadResults, maxExecutorPoolSize: 1 }),
    );
    await Promise.all([0, 1, 2].map(work));
    assert.deepEqual(keys(seen), keys(all.filter(({ bins }) => bins.age > 30)));
  }));

test('what a call would have to ignore is refused, and changes nothing', () =>
  simulate({ nodes: 1, partitions: 1 }, async ({ client }) => {
    await load(client, 3);
    const other = { namespace: 'test', set: 'other' };
    for (const [call, message] of [
      [() => client.admin.catalog.truncate(other), /takes no "set"/],
      [() => client.count(other), /takes no "set"/],
      [() => client.get('users', 1, { timout: 1 }), /no option "timout"/],
      [() => client.getMany('users', [1], { bins: ['age'] }), /no option "bins"/],
      [() => client.scan('users').set({ rate: 5 }), /no option "rate"/],
      [() => client.scan('users').listen(() => {}), /onResult/],
      [() => client.putMany('users', [{ key: 9, bins: {}, ttl: 60 }]), /takes no "ttl"/],
      [() => client.putMany('users', [{ key: 9, bins: {} }], { timeout: '5' }), /not a duration/],
    ]) {
      await assert.rejects(async () => call(), { code: 'PARAMETER', message });
    }
    await client.putMany('users', await recordsOf(client.scan('users')));
    assert.equal(await client.count('users', { where: 'generation() == 2' }), 3);
    assert.equal(await client.count('users'), 3);
  }));

test('a write that is committing when an export begins comes in it, or in the next', () =>
  simulate({ storage: 'disk', disk: { sync: 200 } }, async ({ client, runtime }) => {
    await client.put('users', 1, { n: 1 });
    const written = client.put('users', 1, { n: 2 });
    await runtime.sleep('50ms');
    const noted = runtime.host.now();
    const first = await recordsOf(client.scan('users'));
    await written;
    const next = await recordsOf(client.scan('users', { modifiedAfter: noted }));
    assert.equal([...first, ...next].at(-1).bins.n, 2);
  }));

test.run();
