import assert from 'node:assert/strict';
import { Gateway } from '../../../../../sim/fronts/redis/server/gateway.js';
import { tests } from '../../../../harness/suite.js';
import { clientOf, withGateway } from './rig.js';

const test = tests();
const KEYS = Array.from({ length: 60 }, (_, i) => `k${i}`);
const REPEATING = [{ id: 1, fault: { do: 'repeat-keys' } }];

function repeatingClient({ runtime, client }) {
  const gateway = new Gateway(
    runtime.host,
    () => client,
    undefined,
    () => REPEATING,
  );
  return clientOf(gateway);
}

/** `clientFor(page)` gives the connection for each call. */
async function pagesOf(count, clientFor) {
  const pages = [];
  for (let cursor = '0'; pages.length === 0 || cursor !== '0'; ) {
    const client = await clientFor(pages.length);
    const [next, keys] = await client.call('SCAN', cursor, 'COUNT', count);
    assert.ok(next !== cursor && pages.length < 1000, 'The scan does not get on.');
    pages.push(keys);
    cursor = next;
  }
  return pages;
}

for (const count of [1, 7, 1000]) {
  test(`under repeat-keys, a key comes again in a later page, with COUNT ${count}`, () =>
    withGateway(async (context) => {
      await context.redis('MSET', ...KEYS.flatMap((key) => [key, 1]));
      const client = await repeatingClient(context);
      const pages = await pagesOf(count, () => client);
      const keys = pages.flat();
      assert.deepEqual(new Set(keys), new Set(KEYS));
      assert.ok(keys.length > 1.5 * KEYS.length, `Only ${keys.length} keys came.`);
      const first = pages.find((page) => page.length > 0);
      assert.ok(pages.at(-1).includes(first[0]), 'The first key does not come again at the end.');
      for (const page of pages) assert.equal(new Set(page).size, page.length);
    }));
}

test('repeat-keys loses no key when a node joins and the gateway is replaced', () =>
  withGateway(async (context) => {
    await context.redis('MSET', ...KEYS.flatMap((key) => [key, 1]));
    let client = await repeatingClient(context);
    const pages = await pagesOf(5, async (page) => {
      if (page === 2) await context.cluster.addNode();
      if (page === 7) client = await repeatingClient(context);
      return client;
    });
    assert.deepEqual(new Set(pages.flat()), new Set(KEYS));
  }));

test.run();
