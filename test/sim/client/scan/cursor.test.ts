import assert from 'node:assert/strict';
import fc from 'fast-check';
import { tests } from '../../../harness/suite.js';
import { fill, follow, holdersOf, keysOf, simulate, sorted } from '../../../harness/virtual.js';

const test = tests();

/** Each page's keys, until the scan says that it is finished. */
async function pages(client, limit, afterPage = () => {}) {
  const all = [];
  for (let cursor, finished = false; !finished; ) {
    const scan = client.scan('users', { limit, cursor });
    all.push(await follow(scan));
    [cursor, finished] = [scan.cursor(), scan.finished];
    await afterPage(all.at(-1));
  }
  return all;
}

test('a cursor taken after any record resumes there, on any later topology', async () => {
  const changes = {
    none: () => {},
    join: (cluster) => cluster.addNode(),
    wipe: (cluster) => cluster.settled().then(() => cluster.restart('n1', { wipe: true })),
    coordinator: (cluster) => cluster.restart('coordinator'),
  };
  const stop = fc.tuple(fc.integer({ min: 1, max: 40 }), fc.constantFrom(...Object.keys(changes)));
  const property = fc.asyncProperty(
    fc.nat(),
    fc.constantFrom(1, 4, 32),
    fc.array(stop, { minLength: 1, maxLength: 4 }),
    (seed, partitions, stops) =>
      simulate({ seed, partitions }, async ({ cluster, client }) => {
        const keys = await fill(client, 120);
        const seen = [];
        let cursor;
        for (const [after, change] of stops) {
          const scan = cluster.client().scan('users', { cursor });
          let count = 0;
          for await (const { key } of scan) {
            seen.push(key);
            cursor = scan.cursor();
            if (++count === after) break;
          }
          assert.match(cursor, /^[\w-]+$/);
          await changes[change](cluster);
        }
        seen.push(...(await follow(client.scan('users', { cursor }))));
        assert.deepEqual(sorted(seen), keys);
      }),
  );
  await fc.assert(property, { seed: 1, numRuns: 20 });
});

test('three records on one of five nodes come as three pages of one', () =>
  simulate({ nodes: 5 }, async ({ cluster, client }) => {
    await fill(client, 100);
    const kept = [];
    await follow(client.scan('users'), async (_, { key, partition }) => {
      const [primary] = await holdersOf(cluster, partition);
      if (primary === 'n4' && kept.length < 3) kept.push(key);
      else await client.delete('users', key);
    });
    const [first, second, third, ...rest] = await pages(client, 1);
    assert.deepEqual([first, second, third].sort(), kept.map((key) => [key]).sort());
    assert.ok(rest.length <= 1 && rest.flat().length === 0);
  }));

test("deleting each page's records before the next skips none", () =>
  simulate({ partitions: 4 }, async ({ client }) => {
    const keys = await fill(client, 100);
    const remove = (page) => Promise.all(page.map((key) => client.delete('users', key)));
    assert.deepEqual(sorted((await pages(client, 7, remove)).flat()), keys);
    assert.deepEqual(await keysOf(client), []);
  }));

test('a cursor from before the start yields everything, and a finished one nothing', () =>
  simulate({}, async ({ client }) => {
    const keys = await fill(client, 30);
    const scan = client.scan('users', { cursor: client.scan('users').cursor() });
    assert.deepEqual(sorted(await follow(scan)), keys);
    await fill(client, 60);
    assert.deepEqual(await follow(client.scan('users', { cursor: scan.cursor() })), []);
  }));

test('a cursor that is damaged, or from another set or cluster, is refused', async () => {
  const refused = (work, message) => assert.rejects(work, { code: 'BAD_CURSOR', message });
  const cursor = await simulate({ seed: 1 }, async ({ client }) => {
    await fill(client, 100);
    const scan = client.scan('users', { limit: 10 });
    await follow(scan);
    const text = scan.cursor();
    const resume = (set, cursor) => async () => follow(client.scan(set, { cursor }));
    for (let at = 1; at < text.length - 1; at++) {
      const changed = text.slice(0, at) + (text[at] === 'A' ? 'B' : 'A') + text.slice(at + 1);
      await refused(resume('users', changed), /damaged/);
      await refused(resume('users', text.slice(0, at)), /damaged/);
    }
    await refused(resume('users', ''), /empty/);
    await refused(resume('orders', text), /test\.users, not of test\.orders/);
    await refused(resume({ namespace: 'test' }, text), /not of the namespace test/);
    return text;
  });
  await simulate({ seed: 2 }, ({ client }) =>
    refused(follow(client.scan('users', { cursor })), /another cluster/),
  );
});

test.run();
