import assert from 'node:assert/strict';
import fc from 'fast-check';
import { place } from '../../coordinator/placement.js';
import { tests } from '../harness/suite.js';

const test = tests();

const names = (count) => Array.from({ length: count }, (_, at) => `n${at + 1}`);
const nowhere = (partitions) => Array.from({ length: partitions }, () => []);
const copiesMade = (before, after) =>
  after.flatMap((holders, at) => holders.filter((node) => !before[at].includes(node))).length;
const heldBy = (placement, node) => placement.filter((holders) => holders.includes(node)).length;

function assertBalanced(placement, nodes, replicas) {
  for (const holders of placement) {
    assert.equal(new Set(holders).size, Math.min(replicas, nodes.length));
    assert.ok(holders.every((node) => nodes.includes(node)));
  }
  const primaries = placement.map(([primary]) => [primary]);
  for (const counted of [placement, primaries]) {
    const counts = nodes.map((node) => heldBy(counted, node));
    assert.ok(Math.max(...counts) - Math.min(...counts) <= 1, `uneven: ${counts}`);
  }
}

test('after any joins and leaves, copies and primaries are balanced, and stay where they are', () => {
  const property = fc.property(
    fc.integer({ min: 0, max: 8 }),
    fc.integer({ min: 1, max: 4 }),
    fc.array(fc.subarray(names(12), { minLength: 1 }), { minLength: 1, maxLength: 5 }),
    (bits, replicas, memberships) => {
      let placement = nowhere(2 ** bits);
      for (const nodes of memberships) {
        const next = place(placement, nodes, replicas);
        assertBalanced(next, nodes, replicas);
        assert.deepEqual(place(placement, nodes, replicas), next);
        assert.deepEqual(place(next, nodes, replicas), next);
        placement = next;
      }
    },
  );
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test("a join copies only the newcomer's share, and a leave little more than the leaver's", () => {
  for (const replicas of [1, 2, 3]) {
    let placement = place(nowhere(1024), names(replicas), replicas);
    for (let count = replicas + 1; count <= 10; count++) {
      const grown = place(placement, names(count), replicas);
      assert.equal(copiesMade(placement, grown), heldBy(grown, `n${count}`));
      const shrunk = place(grown, names(count).slice(1), replicas);
      assert.ok(copiesMade(grown, shrunk) <= 1.02 * heldBy(grown, 'n1'), `${count} ${replicas}`);
      placement = grown;
    }
  }
});

test.run();
