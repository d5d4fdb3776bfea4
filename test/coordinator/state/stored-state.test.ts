import * as assert from 'uvu/assert';
import { decodeState, StateEncoder } from '../../../coordinator/state/stored-state.js';
import { PartitionMap } from '../../../proto/model/partition-map.js';
import { tests } from '../../harness/suite.js';

const test = tests('stored state');

const assignment = (partition, epoch) => ({
  partition,
  epoch,
  primary: 7,
  inSync: [7],
  learners: [],
  staleReplicas: [],
  origin: 1,
});
const updateOf = (assignments) => ({
  ...new PartitionMap().updateFor(),
  clusterId: 'c',
  partitions: 256,
  assignments,
});

test('every save holds the newest assignment of every partition', () => {
  const encoder = new StateEncoder();
  const all = Array.from({ length: 256 }, (_, partition) => assignment(partition, 1));
  for (const changed of [[], [0], [63, 64], [255, 0], []]) {
    for (const partition of changed)
      all[partition] = assignment(partition, all[partition].epoch + 1);
    const { map } = decodeState(encoder.encode(updateOf(changed.map((p) => all[p])), all));
    assert.is(map.clusterId, 'c');
    assert.equal(
      map.assignments.map(({ partition, epoch }) => [partition, epoch]),
      all.map(({ partition, epoch }) => [partition, epoch]),
    );
  }
});

test('a file that is cut short anywhere is called damaged', () => {
  const all = Array.from({ length: 128 }, (_, partition) => assignment(partition, 1));
  const bytes = new StateEncoder().encode(updateOf(all), all);
  for (let length = 0; length < bytes.length; length++)
    assert.throws(() => decodeState(bytes.subarray(0, length)), /damaged/, `at ${length}`);
});

test.run();
