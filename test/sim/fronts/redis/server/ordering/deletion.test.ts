import assert from 'node:assert/strict';
import { ShardlabError } from '../../../../../../proto/base/errors.js';
import { tests } from '../../../../../harness/suite.js';
import { clientOf, gatedGateway, keyIn, leftovers, pipelined, withGateway } from '../rig.js';

const test = tests();
const [A, B] = [keyIn(0, 'a'), keyIn(1, 'b')];
const BOTH = `DEL ${A} ${B}`;
const heldAtB = (world, hold) =>
  clientOf(gatedGateway(world, ({ key, writes }) => writes && String(key) === B && hold()));

test('nobody sees half of a DEL whose gateway dies, however many keys it has', () =>
  withGateway(async (world) => {
    const keys = [A, B, ...Array.from({ length: 700 }, (_, i) => `k${i}`)];
    await world.client.putMany(
      'redis.keys',
      keys.map((key) => ({ key, bins: { value: 'x' } })),
    );
    (await heldAtB(world, () => new Promise(() => {}))).call('UNLINK', ...keys).catch(() => {});
    await world.runtime.sleep('200ms');
    assert.deepEqual([await world.redis('GET', A), await world.redis('GET', B)], [null, null]);
    assert.equal(await world.client.count('redis.keys'), 0);
    assert.deepEqual(await leftovers(world), []);
  }));

for (const writes of [`MSET ${A} 1 ${B} 1`, `SET ${A} 1, SET ${B} 1`]) {
  test(`${writes} does not fall between the keys of a DEL, though that finds none`, () =>
    withGateway(async (world) => {
      const deleted = pipelined(await heldAtB(world, () => world.runtime.sleep('300ms')), BOTH);
      await world.runtime.sleep('100ms');
      for (const write of writes.split(', ')) await world.redis(...write.split(' '));
      assert.deepEqual(await deleted, [0]);
      assert.deepEqual(await world.redis('MGET', A, B), ['1', '1']);
    }));
}

test('a DEL that its gateway gives up on is in doubt, and DBSIZE sees no half of it', () =>
  withGateway(async (world) => {
    await world.redis('MSET', A, 1, B, 1);
    const local = await heldAtB(world, () => {
      throw new ShardlabError('TIMEOUT', 'Late.');
    });
    assert.deepEqual(await pipelined(local, `DBSIZE; ${BOTH}; DBSIZE`), [2, '-IN_DOUBT', 0]);
  }));

test('without a journal, a DEL is a transaction', () =>
  withGateway(async (world) => {
    await world.redis('MSET', A, 1, B, 1);
    let steps = 0;
    const refused = gatedGateway(world, ({ journal, step }) => {
      if (journal) throw new ShardlabError('PARTITION_LOST', 'Lost.');
      if (step) steps++;
    });
    assert.deepEqual(await pipelined(await clientOf(refused), `${BOTH} ${A}; DBSIZE`), [2, 0]);
    assert.equal(steps, 2);
  }));

test.run();
