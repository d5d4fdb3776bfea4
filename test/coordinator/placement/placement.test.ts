import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { place } from '../../../coordinator/placement/placement.js';
import { tests } from '../../harness/suite.js';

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

test('placement without zones is as it has always been', () => {
  const hash = createHash('sha256');
  for (const replicas of [1, 2, 3]) {
    let placement = nowhere(256);
    for (const nodes of [names(3), names(7), names(7).slice(2), names(9)]) {
      const own = place(placement, nodes, replicas, nodes);
      placement = place(placement, nodes, replicas);
      assert.deepEqual(own, placement, 'nodes that are each a zone');
      hash.update(JSON.stringify(placement));
    }
  }
  assert.equal(hash.digest('hex').slice(0, 16), 'ccfa0dead8fa4bb2');
});

/** No copy can move, from a zone to an emptier one or from a node to an emptier one, but to harm. */
function assertSpread(placement, nodes, zoneOf, replicas) {
  const loads = new Map(nodes.map((node) => [node, heldBy(placement, node)]));
  for (const holders of placement) {
    assert.equal(new Set(holders).size, Math.min(replicas, nodes.length));
    const beside = (node) => holders.filter((other) => zoneOf(other) === zoneOf(node)).length;
    for (const from of holders) {
      for (const to of nodes.filter((node) => !holders.includes(node))) {
        const gain = zoneOf(from) === zoneOf(to) ? 0 : beside(from) - beside(to) - 1;
        assert.ok(gain <= 0, `${holders} would be better spread with ${to}`);
        if (gain === 0) assert.ok(loads.get(from) - loads.get(to) <= 1, `${from} and ${to}`);
      }
    }
  }
}

test('after any joins and leaves, copies are spread over zones, then balanced, and stay', () => {
  const property = fc.property(
    fc.integer({ min: 0, max: 7 }),
    fc.integer({ min: 1, max: 5 }),
    fc.array(fc.constantFrom('a', 'a', 'b', 'b', 'c', 'd', undefined), {
      minLength: 12,
      maxLength: 12,
    }),
    fc.array(fc.subarray(names(12), { minLength: 1 }), { minLength: 1, maxLength: 4 }),
    fc.boolean(),
    (bits, replicas, labels, memberships, beginsWithout) => {
      const labelOf = (node) => labels[node.slice(1) - 1];
      let placement = nowhere(2 ** bits);
      if (beginsWithout) placement = place(placement, memberships[0], replicas);
      for (const nodes of memberships) {
        const next = place(placement, nodes, replicas, nodes.map(labelOf));
        assertSpread(next, nodes, (node) => labelOf(node) ?? node, replicas);
        assert.deepEqual(place(next, nodes, replicas, nodes.map(labelOf)), next);
        placement = next;
      }
    },
  );
  fc.assert(property, { seed: 1, numRuns: Number(process.env.RUNS ?? 300) });
});

test("with zones, a join copies little more than the newcomer's share, and primaries are even", () => {
  const zonesOf = (count) => names(count).map((_, at) => 'abc'[at % 3]);
  for (const replicas of [2, 3]) {
    let placement = place(nowhere(1024), names(3), replicas, zonesOf(3));
    for (let count = 4; count <= 10; count++) {
      const grown = place(placement, names(count), replicas, zonesOf(count));
      const share = heldBy(grown, `n${count}`);
      assert.ok(copiesMade(placement, grown) <= 1.02 * share, `${count} ${replicas}`);
      assertBalanced(
        grown.map(([primary]) => [primary]),
        names(count),
        1,
      );
      placement = grown;
    }
  }
});

test.run();
