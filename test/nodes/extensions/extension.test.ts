import assert from 'node:assert/strict';
import { partitionOf, SetName } from '../../../proto/encoding/keys.js';
import { RecordReader } from '../../../proto/encoding/record-reader.js';
import { FRONTS } from '../../../sim/fronts/registry.js';
import { failureOf, tests } from '../../harness/suite.js';
import { holdersOf, simulate } from '../../harness/virtual.js';

const test = tests();
const COUNTERS = new SetName('test', 'counters');
const PARTITIONS = 4;
const rowKeyOf = (key) => COUNTERS.rowKey(COUNTERS.digest(key));
const json = (value) => Buffer.from(JSON.stringify(value));

/** Adds to a counter, which goes at 0. A read gives the next two keys after a position. */
const counting = () => ({
  write(body) {
    const { key, step, ttl, group = 'all' } = JSON.parse(body);
    const rowKey = rowKeyOf(key);
    const apply = (partition) => {
      const n = (partition.get(rowKey)?.bins.n ?? 0) + step;
      if (n === 0) partition.delete(rowKey);
      else partition.put(rowKey, { key, bins: { n, group } }, { ttl });
      return json(n);
    };
    return { rowKeys: [rowKey], grows: true, apply };
  },
  read: (body) => ({
    rowKeys: [],
    run(partition) {
      const after = Buffer.from(JSON.parse(body).after, 'hex');
      const bounds = { prefix: COUNTERS.prefix, after, records: 2, bytes: Infinity };
      const { rows, count, to, stop } = partition.scan(bounds);
      const keys = new RecordReader().read(rows, 0, 0).map(({ key }) => key);
      return { body: json({ keys, after: stop !== 'end' && to.toString('hex') }), records: count };
    },
  }),
});
Object.assign(FRONTS, { counting: { ...FRONTS.redis, extension: counting, namespace: undefined } });

function withCounters(body) {
  return simulate({ nodes: 3, partitions: PARTITIONS }, async (given) => {
    await given.client.routing.partitions();
    const ask = async (partition, request, writes, name = 'counting') => {
      const extension = { name, body: json(request), writes };
      return JSON.parse((await given.client.routing.route({ partition, extension })).row);
    };
    const add = (key, step, more = {}) =>
      ask(partitionOf(COUNTERS.digest(key), PARTITIONS), { key, step, ...more }, true);
    await body({ ...given, ask, add });
  });
}

test('its writes are ordinary records, with generations and index entries', () =>
  withCounters(async ({ client, add }) => {
    const create = { name: 'i', partitionKey: { bin: 'group', type: 'string' } };
    await client.updateTable('counters', { create }, { wait: true });
    await Promise.all([add('a', 2), add('a', 3), add('b', 1), add('b', -1)]);
    assert.equal((await failureOf(add('a', 1, { group: 7 }))).code, 'WRONG_TYPE');
    const { bins, generation } = await client.get('counters', 'a');
    assert.deepEqual([bins.n, generation], [5, 2]);
    await client.waitForIndex('counters', 'i');
    assert.equal(await client.count('counters', { index: 'i' }), 1);
  }));

test('a write whose answer is lost with its primary is applied once', () =>
  withCounters(async ({ cluster, client, runtime, add }) => {
    await add('a', 1);
    const [primary] = await holdersOf(cluster, partitionOf(COUNTERS.digest('a'), PARTITIONS));
    await cluster.fault({ do: 'cut', from: primary, to: 'client' });
    const answer = add('a', 1);
    await runtime.sleep('100ms');
    await cluster.kill(primary);
    assert.deepEqual([await answer, (await client.get('counters', 'a')).bins.n], [2, 2]);
  }));

test('its pages give each live record once', () =>
  withCounters(async ({ runtime, ask, add }) => {
    for (let key = 0; key < 40; key++) await add(key, 1, { ttl: key < 20 ? -1 : 1 });
    await runtime.sleep('1100ms');
    const keys = [];
    for (let partition = 0; partition < PARTITIONS; partition++) {
      for (let page = { after: '', keys }; page.after !== false; keys.push(...page.keys))
        page = await ask(partition, { after: page.after }, false);
    }
    assert.deepEqual(
      keys.toSorted((one, other) => one - other),
      [...Array(20).keys()],
    );
  }));

test('an unknown extension, and a record of another partition, are refused', () =>
  withCounters(async ({ ask }) => {
    assert.match((await failureOf(ask(0, {}, true, 'nobody'))).message, /no extension "nobody"/);
    const other = partitionOf(COUNTERS.digest('a'), PARTITIONS) ^ 1;
    const { message } = await failureOf(ask(other, { key: 'a', step: 1 }, true));
    assert.match(message, /belongs to partition/);
  }));

test.run();
