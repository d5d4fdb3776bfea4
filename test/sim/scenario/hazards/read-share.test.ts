import assert from 'node:assert/strict';
import { aimedAt, sharesIn } from '../../../../sim/scenario/hazards/read-share.js';
import { tests } from '../../../harness/suite.js';

const test = tests();
const records = Array.from({ length: 100 }, () => ({ set: 'test.users', loaded: {} }));
const scanning = (scanned, fetched = 0) => ({ scanned, fetched, written: 0 });

test('what a program scanned, fetched and wrote is counted apart', () => {
  const served = [
    { records: 6 },
    { records: 4 },
    { records: 50, writes: true },
    { records: 20, writes: false },
  ];
  assert.deepEqual(sharesIn({ records, outputs: [{ served }] }), {
    scanned: 0.1,
    fetched: 0.2,
    written: 0.5,
  });
  assert.deepEqual(sharesIn({ records: [], outputs: [] }), scanning(0));
});

test('only the faults that wait for reads move, and only for a program that reads a part', () => {
  const onWrite = { do: 'reset', when: { written: 1 } };
  const scenario = { faults: [{ do: 'kill', when: { served: '20%' } }, onWrite] };
  const moved = [{ do: 'kill', when: { served: '2.0000%' } }, onWrite];
  assert.deepEqual(aimedAt(scanning(0.1), scenario).faults, moved);
  for (const shares of [scanning(0), scanning(0.9), scanning(2), scanning(0.01, 1)])
    assert.equal(aimedAt(shares, scenario), undefined);
  assert.equal(aimedAt(scanning(0.1), { faults: [onWrite] }), undefined);
});

test('a fault on one kind of read moves by the share of that kind', () => {
  const faults = [{ scanned: '20%' }, { fetched: '20%' }, { fetched: 1 }].map((when) => ({ when }));
  const aimed = (shares) =>
    aimedAt(shares, { faults }).faults.map(({ when }) => Object.values(when)[0]);
  assert.deepEqual(aimed(scanning(1, 0.1)), ['20%', '2.0000%', 1]);
  assert.deepEqual(aimed(scanning(0.5, 1)), ['10.0000%', '20%', 1]);
});

test.run();
