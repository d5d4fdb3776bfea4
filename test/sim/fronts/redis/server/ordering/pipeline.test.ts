import assert from 'node:assert/strict';
import { ShardlabError } from '../../../../../../proto/base/errors.js';
import { tests } from '../../../../../harness/suite.js';
import { ANY_SKEW, holdersOf } from '../../../../../harness/virtual.js';
import { clientOf, gatedGateway, keyIn, leftovers, pipelined, withGateway } from '../rig.js';

const test = tests();
const [DATA, READY] = [keyIn(0, 'data'), keyIn(1, 'ready')];
const WRITES = `INCR ${DATA}; GET ${DATA}; INCR ${DATA}; SET ${READY} 1`;
const isOn = (key, request) => String(request.key) === key;

for (const [whose, isOwn] of [
  ['its own', true],
  ['another', false],
]) {
  test(`no client of ${whose} gateway sees a later write while an earlier one is held up`, () =>
    withGateway(async (world) => {
      const slow = gatedGateway(
        world,
        (request) => request.writes && isOn(DATA, request) && world.runtime.sleep('300ms'),
      );
      const written = pipelined(await clientOf(slow), WRITES);
      await world.runtime.sleep('100ms');
      const read = async (commands) =>
        pipelined(await clientOf(isOwn ? slow : world.gateway), commands);
      const seen = await Promise.all(
        [`GET ${READY}; GET ${DATA}`, `MGET ${DATA} ${READY}`, 'DBSIZE', 'KEYS *'].map(read),
      );
      assert.deepEqual(seen, [['1', '2'], [['2', '1']], [2], [[DATA, READY]]]);
      assert.deepEqual(await written, [1, '1', 2, 'OK']);
      await world.runtime.sleep('100ms');
      assert.deepEqual(await leftovers(world), []);
    }));
}

test('reads of one pipeline are repeated if another gateway writes between them', () =>
  withGateway(async (world) => {
    let isFirst = true;
    const reader = gatedGateway(world, async (request) => {
      if (!isOn(READY, request) || !isFirst) return;
      isFirst = false;
      await world.runtime.sleep('50ms');
      await world.redis('SET', DATA, 1);
      await world.redis('SET', READY, 1);
    });
    assert.deepEqual(await pipelined(await clientOf(reader), `GET ${READY}; GET ${DATA}`), [
      '1',
      '1',
    ]);
  }));

test('a node finishes the pipeline of a frozen gateway, which applies nothing twice when it wakes', () =>
  withGateway(async (world) => {
    const { client, redis, runtime } = world;
    const thaw = runtime.sleep('30s');
    const frozen = gatedGateway(world, (request) => isOn(DATA, request) && thaw);
    const written = pipelined(await clientOf(frozen), WRITES);
    await runtime.sleep('20s');
    assert.equal((await client.get('redis.keys', DATA)).bins.value, '2');
    assert.deepEqual(await leftovers(world), []);
    await redis('SET', DATA, 10);
    assert.deepEqual(await written, [1, '1', 2, 'OK']);
    assert.equal(await redis('GET', DATA), '10');
  }));

test('a gateway that wakes after its pipeline is forgotten applies nothing', () =>
  withGateway(async (world) => {
    const { redis, runtime } = world;
    const thaw = runtime.sleep('4m');
    const frozen = gatedGateway(world, (request) => isOn(DATA, request) && thaw);
    const written = pipelined(await clientOf(frozen), WRITES);
    await runtime.sleep('30s');
    const kept = ['ANSWERS', 'MARKS'];
    assert.deepEqual([...new Set(await leftovers(world, kept))].sort(), kept);
    await runtime.sleep('3m');
    assert.deepEqual(await leftovers(world, kept), []);
    assert.deepEqual(await written, ['-IN_DOUBT', '-IN_DOUBT', '-IN_DOUBT', 'OK']);
    assert.equal(await redis('GET', DATA), '2');
  }));

test('a pipeline is finished once, however long a partition was out of reach', () =>
  withGateway(
    async (world) => {
      const { cluster, redis, runtime } = world;
      const [holder] = await holdersOf(cluster, 0);
      const others = [1, 2, 3].map((partition) => holdersOf(cluster, partition));
      const apart = 1 + (await Promise.all(others)).findIndex(([node]) => node !== holder);
      const ready = keyIn(apart, 'ready');
      let paused;
      const gateway = gatedGateway(world, async (request) => {
        if (!isOn(DATA, request)) return;
        paused ??= runtime.sleep('50ms').then(() => cluster.fault({ do: 'pause', node: holder }));
        await paused;
        throw new ShardlabError('TIMEOUT', 'Late.');
      });
      const written = pipelined(await clientOf(gateway), `INCR ${DATA}; SET ${ready} 1`);
      await runtime.sleep('5m');
      await (await paused).undo();
      assert.deepEqual(await written, ['-IN_DOUBT', 'OK']);
      assert.deepEqual([await redis('GET', ready), await redis('GET', DATA)], ['1', '1']);
    },
    { replicas: 1 },
  ));

test('a partition whose time is far ahead of the journal takes its writes', () =>
  withGateway(
    async (world) => {
      await world.cluster.fault({ do: 'skew', node: 'n1', by: '90s' });
      const keys = [0, 1, 2, 3].map((partition) => keyIn(partition, 'k'));
      const writes = keys.map((key) => `INCR ${key}`).join('; ');
      // Each gateway draws the partition that keeps its journals.
      for (let round = 1; round <= 8; round++) {
        const replies = await pipelined(await clientOf(gatedGateway(world)), writes);
        assert.deepEqual(replies, [round, round, round, round]);
      }
    },
    { settings: ANY_SKEW, replicas: 1 },
  ));

for (const [what, commands, stops] of [
  ['pipeline', WRITES, (request) => isOn(DATA, request)],
  ['transaction', `MULTI; INCR ${DATA}; SET ${READY} 1; EXEC`, (request) => request.ending],
]) {
  test(`nodes end a dead gateway's ${what} while their partitions' time stands still`, () =>
    withGateway(
      async (world) => {
        const { cluster, redis, runtime } = world;
        const skew = await cluster.fault({ do: 'skew', node: 'n1', by: '5m' });
        const dying = gatedGateway(world, (request) => stops(request) && new Promise(() => {}));
        pipelined(await clientOf(dying), commands);
        await runtime.sleep('200ms');
        await skew.undo();
        const startedMs = runtime.host.elapsed();
        const expected = what === 'pipeline' ? ['2', '1'] : [null, null];
        assert.deepEqual(await redis('MGET', DATA, READY), expected);
        assert.ok(runtime.host.elapsed() - startedMs < 5000);
      },
      { settings: ANY_SKEW, nodes: 1, replicas: 1 },
    ));
}

test('a write that the gateway gave up on is in doubt, and comes before the later ones show', () =>
  withGateway(async (world) => {
    const failing = gatedGateway(world, (request) => {
      if (request.writes && isOn(DATA, request)) throw new ShardlabError('TIMEOUT', 'Late.');
    });
    const local = await clientOf(failing);
    assert.deepEqual(await pipelined(local, WRITES), ['-IN_DOUBT', '-IN_DOUBT', '-IN_DOUBT', 'OK']);
    assert.deepEqual(await pipelined(local, `GET ${READY}; GET ${DATA}`), ['1', '2']);
  }));

test('without a journal, a pipeline runs one key at a time', () =>
  withGateway(async (world) => {
    const order = [];
    const refused = gatedGateway(world, async (request) => {
      if (request.journal) throw new ShardlabError('PARTITION_LOST', 'Lost.');
      if (isOn(DATA, request)) await world.runtime.sleep('50ms');
      order.push(String(request.key));
    });
    assert.deepEqual(await pipelined(await clientOf(refused), WRITES), [1, '1', 2, 'OK']);
    assert.deepEqual(order, [DATA, DATA, DATA, READY]);
  }));

test('a client that leaves does not leave half of its pipeline', () =>
  withGateway(async (world) => {
    const slow = gatedGateway(
      world,
      (request) => isOn(DATA, request) && world.runtime.sleep('100ms'),
    );
    const leaving = await clientOf(slow);
    const written = pipelined(leaving, WRITES);
    await world.runtime.sleep('50ms');
    leaving.close();
    await written;
    assert.deepEqual(await pipelined(await clientOf(slow), `GET ${READY}; GET ${DATA}`), [
      '1',
      '2',
    ]);
  }));

test('the writes of a pipeline go side by side', () =>
  withGateway(async (world) => {
    const far = await clientOf(gatedGateway(world, () => world.runtime.sleep('100ms')));
    const startedMs = world.runtime.host.elapsed();
    await Promise.all(Array.from({ length: 200 }, (_, i) => far.call('SET', `k${i}`, i)));
    assert.ok(world.runtime.host.elapsed() - startedMs < 600);
  }));

test.run();
