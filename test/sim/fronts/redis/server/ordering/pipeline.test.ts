import assert from 'node:assert/strict';
import { ShardlabError } from '../../../../../../proto/base/errors.js';
import { tests } from '../../../../../harness/suite.js';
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
