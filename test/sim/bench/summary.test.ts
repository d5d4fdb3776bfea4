import assert from 'node:assert/strict';
import { regressionsOf } from '../../../sim/bench/baseline.io.js';
import { cost, rate } from '../../../sim/bench/benchmark.js';
import { choose, compare, summarise } from '../../../sim/bench/summary.js';
import { tests } from '../../harness/suite.js';

const test = tests();

function variant(system, parameters, times, p99 = 1) {
  const samples = times.map((seconds) => ({
    figures: {
      rate: rate('Rate', 100, seconds),
      seconds: cost('Time', 's', seconds),
      'read.during.p99': cost('p99', 'ms', p99),
    },
    nodes: [{ id: `took ${seconds}` }],
  }));
  return {
    label: [system, ...Object.values(parameters)].join(' '),
    system,
    parameters,
    ...summarise(samples),
  };
}

test('a summary has the median, the range and the details of the middle repeat', () => {
  const { measures, nodes } = variant('shardlab', {}, [4, 1, 2]);
  const { median, min, max, samples } = measures.seconds;
  assert.deepEqual([median, min, max, samples], [2, 1, 4, [4, 1, 2]]);
  assert.equal(nodes[0].id, 'took 2');
});

test('ours is compared with the peer that has the same copies, and with the first point', () => {
  const ratios = compare([
    variant('shardlab', { replicas: 1, chunk: 8 }, [1]),
    variant('valkey', { replicas: 1 }, [2]),
    variant('shardlab', { replicas: 2, chunk: 8 }, [4]),
    variant('valkey', { replicas: 2 }, [3]),
  ]).map(({ variant, against, ratio }) => [variant, against, ratio.toFixed(2)]);
  assert.deepEqual(ratios, [
    ['shardlab 1 8', 'valkey 1', '2.00'],
    ['shardlab 2 8', 'valkey 2', '0.75'],
    ['shardlab 2 8', 'shardlab 1 8', '0.25'],
  ]);
});

test('a difference is better or worse only if noise cannot explain it', () => {
  const reading = (first, second) =>
    compare([variant('shardlab', { n: 1 }, first), variant('shardlab', { n: 2 }, second)])[0]
      .reading;
  assert.equal(reading([4, 5, 6], [1, 2, 3]), 'better');
  assert.equal(reading([1, 2, 3], [4, 5, 6]), 'worse');
  assert.equal(reading([3, 5, 6], [1, 2, 4]), undefined);
  assert.equal(reading([5], [1]), undefined);
  assert.equal(reading([100, 100, 100], [102, 102, 102]), undefined);
});

test('a simulated figure needs no repeats, but must lie outside the bounds of the other', () => {
  const simulated = (value) => ({
    ...variant('shardlab', { value }, [1]),
    ...summarise([
      { figures: { p99: { ...cost('p99', 'ms', value, true), bounds: [value - 1, value + 1] } } },
    ]),
  });
  const readings = compare([5, 4, 2].map(simulated)).map(({ reading }) => reading);
  assert.deepEqual(readings, [undefined, 'better']);
});

test('with too few writes for a p99, the choice goes by the worst', () => {
  const few = variant('shardlab', {}, [1]);
  few.measures['write.during.worst'] = { median: 30 };
  assert.deepEqual([choose([few], 5).variant, choose([few], 30).variant], [null, 'shardlab']);
});

test('the choice is the fastest of ours that keeps to the p99, or none', () => {
  const variants = [
    variant('shardlab', { limit: 1 }, [9], 2),
    variant('shardlab', { limit: 2 }, [5], 4),
    variant('shardlab', { limit: 3 }, [1], 30),
    variant('valkey', {}, [0.5], 1),
  ];
  assert.equal(choose(variants, 5).variant, 'shardlab 2');
  assert.equal(choose(variants, 1).variant, null);
});

test("a regression lies beyond the baseline's worst repeat and the tolerance", () => {
  const baseline = { variants: [variant('shardlab', {}, [1, 1, 2])] };
  const found = (seconds) => regressionsOf([variant('shardlab', {}, [seconds])], baseline, 0.1);
  assert.deepEqual([found(0.1), found(2.1)], [[], []]);
  assert.deepEqual(found(2.5), [
    { measure: 'rate', variant: 'shardlab', baseline: 100, median: 40 },
  ]);
});

test.run();
