import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { Etcd3 } from 'etcd3';
import { Etcd } from '../../coordinator/failover/etcd.io.js';
import { EtcdState, peekState } from '../../coordinator/failover/etcd-state.io.js';
import { wire } from '../../proto/base/wire.js';
import { createProcessHost } from '../../proto/os/process-host.io.js';
import { startEtcd } from '../harness/etcd.js';
import { tests } from '../harness/suite.js';

const test = tests();
const KEY = Buffer.from('/t/leader');

/** A message that takes several transactions. */
const large = () =>
  Buffer.from(wire.Batch.encode({ mutations: randomBytes(2 * 2 ** 20) }).finish());

/** `lead` begins a term. Each transaction of its state first passes through `onWrite`. */
async function setUp(defer) {
  const { url } = await startEtcd(defer);
  const [host, client] = [createProcessHost('coordinator'), new Etcd3({ hosts: url })];
  defer(() => host.close());
  defer(() => client.close());
  const etcd = new Etcd(host, { urls: [url] });
  const lead = async (onWrite = (_request) => {}) => {
    await client.delete().key(KEY);
    const { header } = await client.put(KEY).value('leader');
    const fence = {
      key: KEY,
      term: Number(header.revision),
      isBroken: false,
      broken: () => {
        fence.isBroken = true;
      },
    };
    const insist = async (purpose, request) => {
      if (purpose === 'store the state') await onWrite(request);
      return etcd.insist(purpose, request);
    };
    const state = new EtcdState({ insist }, '/t', fence);
    await state.read();
    return { state, fence };
  };
  return { etcd, client, lead };
}

test('a deposed leader stores nothing, even before its successor has', async ({ defer }) => {
  const { etcd, lead } = await setUp(defer);
  const { state, fence } = await lead();
  const first = large();
  assert.equal(await state.save(first), true);
  await lead();
  assert.deepEqual([await state.save(large()), fence.isBroken], [false, true]);
  assert.ok(first.equals(await peekState(etcd, '/t')));
});

test('transactions that arrive again, however late, damage no save', async ({ defer }) => {
  const { etcd, client, lead } = await setUp(defer);
  let writes = 0;
  const cutShort = await lead(() => assert.ok(++writes < 2, 'killed'));
  await assert.rejects(cutShort.state.save(large()), /killed/);

  const earlier = [];
  const { state } = await lead(async (request) => {
    for (const again of earlier) await etcd.insist('repeat', again);
    // The first deletes what the save that was cut short left, under keys that the next save uses.
    earlier.splice(1, 1, request);
  });
  assert.deepEqual(await client.getAll().prefix('/t/state/').keys(), []);
  for (const bytes of [large(), large()]) {
    assert.equal(await state.save(bytes), true);
    assert.ok(bytes.equals(await peekState(etcd, '/t')));
  }
});

test.run();
