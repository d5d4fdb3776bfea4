import assert from 'node:assert/strict';
import { aimedAt, readShareIn } from '../../../../sim/scenario/hazards/read-share.js';
import { tests } from '../../../harness/suite.js';

const test = tests();
const records = Array.from({ length: 100 }, () => ({ set: 'test.users', loaded: {} }));
const shareAfter = (...served) => readShareIn({ records, outputs: [{ served }] });

test('a program has read what it scanned, or what it fetched if that is more', () => {
  assert.equal(shareAfter({ records: 6 }, { records: 4 }, { records: 50, writes: true }), 0.1);
  assert.equal(shareAfter({ records: 10 }, { records: 10, writes: false }), 0.1);
  assert.equal(shareAfter({ records: 1 }, { records: 100, writes: false }), 1);
});

test('only the faults that wait for reads move, and only for a program that reads a part', () => {
  const onWrite = { do: 'reset', when: { written: 1 } };
  const scenario = { faults: [{ do: 'kill', when: { served: '20%' } }, onWrite] };
  const moved = [{ do: 'kill', when: { served: '2.0000%' } }, onWrite];
  assert.deepEqual(aimedAt(0.1, scenario).faults, moved);
  for (const share of [0, 0.9, 2]) assert.equal(aimedAt(share, scenario), undefined);
  assert.equal(aimedAt(0.1, { faults: [onWrite] }), undefined);
});

test.run();
