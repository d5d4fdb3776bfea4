import assert from 'node:assert/strict';
import { compareCopies } from '../../../../sim/systems/shardlab/final-state.js';
import { tests } from '../../../harness/suite.js';

const test = tests();
const NODES = ['n1', 'n2'];

/** `copyOf` gives a node's batch and checksum at each look. Resolves to how the comparison ended. */
async function compared(copyOf) {
  let looks = 0;
  const cluster = {
    shape: { replicas: 2 },
    processes: () => NODES.map((id) => ({ id, state: 'running' })),
    runtime: { host: { after: (_, run) => setImmediate(run, looks++) } },
  };
  const map = { assignments: [{ partition: 0, inSync: [0, 1] }], nameOf: (id) => NODES[id] };
  const [one, other] = await compareCopies(cluster, map, [], async (node) => {
    const [seq, checksum] = copyOf(NODES.indexOf(node), looks);
    return [{ partition: 0, seq, checksum }];
  });
  return { areEqual: one.checksum === other.checksum, looks };
}

test('copies are compared once a long run of batches has ended', async () => {
  const ended = await compared((node, look) => Array(2).fill(Math.min(30, look + node)));
  assert.deepEqual(ended, { areEqual: true, looks: 30 });
});

test('copies that differ at one batch, or stand still apart, or never meet, differ', async () => {
  const atOneBatch = await compared((node, look) => [look, node]);
  const stuck = await compared((node) => [node, node]);
  for (const { areEqual, looks } of [atOneBatch, stuck]) assert.ok(!areEqual && looks <= 8);
  assert.equal((await compared((node, look) => Array(2).fill(look + node))).areEqual, false);
});

test.run();
